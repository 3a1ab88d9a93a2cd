"""What `kill -9` leaves behind."""

from tests.support.wire import (
    begin_race,
    begin_rainbow,
    by_next_card,
    caught_up,
    clear_level,
    get_ready,
    race_step,
    race_until,
)


async def restart(server, phones):
    server.kill()
    server.start()
    for phone in phones:
        await phone.connect()
    await caught_up(phones)


async def test_a_race_comes_back_as_it_was_and_is_finished(own_server, own_api):
    phones = await own_api.table("race")
    await begin_race(phones)
    for _ in range(25):
        await race_step(phones)
    await race_until(phones, "card")
    winner = phones[phones[0].view["turn"]]
    await winner.write("answer", hand=winner.view["hand_number"], text="The kites")
    before = [(phone.view, phone.actions) for phone in phones]
    await restart(own_server, phones)
    assert [(phone.view, phone.actions) for phone in phones] == before
    await winner.until(lambda: winner.notes["answers"])
    assert winner.notes["answers"][0]["text"] == "The kites"
    await race_until(phones, "over")
    assert len(phones[0].view["winners"]) == 1


async def test_an_attempt_comes_back_paused_with_its_cards_and_storm_time(own_server, own_api):
    phones = await own_api.table("rainbow", players=3, storm=600, levels=3)
    await begin_rainbow(phones)
    await get_ready(phones)
    mover = by_next_card(phones)[0]
    play = mover.listed("play")
    ack = await mover.act(play, id="the last tap")
    await mover.until(lambda: mover.seq >= ack["seq"])
    await caught_up(phones)
    before = [(phone.view["hand"], phone.view["pile"], phone.view["storm_ms"]) for phone in phones]
    heard = len(phones[0].heard)

    await restart(own_server, phones)

    views = [each["view"] for each in phones[0].heard[heard:] if each["type"] == "view"]
    assert {view["phase"] for view in views} == {"ready"}
    assert [(p.view["hand"], p.view["pile"], p.view["storm_ms"]) for p in phones] == before
    assert await mover.act(play, id="the last tap") == ack
    for _ in range(3):
        await clear_level(phones)
    assert (phones[0].view["won"], phones[0].view["deal"]) == (True, 3)


async def test_private_choices_outlive_a_restart(own_server, own_api):
    phones = await own_api.table("race")
    ours = [{"text": f"Ours {number}"} for number in range(104)]
    await phones[0].write("choices", deck={"prompts": ours, "alone": True, "surprise": True})
    await restart(own_server, phones)
    await begin_race(phones)
    assert all("und" in card["text"] for card in phones[1].view["hand"])


async def test_a_bot_outlives_a_restart(own_server, own_api):
    [person] = await own_api.table("rainbow", players=1)
    await person.call("POST", "/bots", {})
    await person.call("POST", "/bots", {"kind": "sharp"})
    await person.do("start")
    await restart(own_server, [person])
    await person.do("propose", {"text": "Ice cream"})
    await person.until(lambda: sorted(person.view["ready"]) == [1, 2])
    assert person.view["seats"][2]["kind"] == "sharp"
    assert person.view["seats"][1] == {"name": "Bip", "bot": True, "away": False, "avatar": None}
