import json

from tests.support.wire import (
    begin_race,
    begin_rainbow,
    by_next_card,
    caught_up,
    clear_level,
    get_ready,
    race_until,
)

ANSWER = "The night that the tent blew away"


def with_nobody_away(view):
    return view | {"seats": [seat | {"away": False} for seat in view["seats"]]}


async def fetch_record(phones):
    """Fetched after one has left, since who is away must make no difference."""
    await phones[1].close()
    await phones[0].until(lambda: phones[0].view["seats"][1]["away"])
    reply = await phones[0].call("GET", "/record")
    assert reply.status == 200
    assert not any(phone.token in json.dumps(reply.data) for phone in phones)
    return reply.data


async def test_a_race_replays_to_the_same_last_view_without_its_typed_answer(api, replay):
    phones = await api.table("race")
    await begin_race(phones)
    await race_until(phones, "card")
    assert (await phones[phones[0].view["turn"]].write("answer", hand=1, text=ANSWER)).status == 204
    await race_until(phones, "over")
    assert phones[0].notes["answers"][0]["text"] == ANSWER

    record = await fetch_record(phones)

    assert ANSWER not in json.dumps(record)
    replayed = json.loads(replay(record, "--json").stdout)
    assert replayed["view"] == with_nobody_away(phones[0].view)
    assert replayed["winners"] == phones[0].view["winners"]


async def test_a_rainbow_replays_to_the_same_last_view(api, replay):
    phones = await api.table("rainbow", players=3, levels=3, storm=3600)
    await begin_rainbow(phones)
    await get_ready(phones)
    await by_next_card(phones)[-1].do("play")
    await caught_up(phones)
    await clear_level(phones)
    await clear_level(phones)

    await get_ready(phones)
    await phones[2].close()
    await phones[0].in_phase("ready")
    await phones[2].connect()
    await get_ready(phones)
    await phones[0].do("rain")
    for phone in phones[1:]:
        await phone.do("agree")
    await caught_up(phones)
    while phones[0].view["phase"] == "play":
        await by_next_card(phones)[0].do("play")
        await caught_up(phones)

    record = await fetch_record(phones)

    assert phones[0].view["won"]
    assert json.loads(replay(record, "--json").stdout)["view"] == with_nobody_away(phones[0].view)
    story = replay(record, "--lang", "en").stdout
    assert "Play is paused for Seat 2." in story
    assert "Play goes on." in story
