"""Nobody's phone ends the game."""

from tests.support.wire import begin_rainbow, by_next_card, caught_up, clear_level, get_ready


async def playing(api, players=2, **options):
    phones = await api.table("rainbow", players, **options)
    await begin_rainbow(phones)
    await get_ready(phones)
    return phones


async def test_a_closed_socket_pauses_play_which_resumes_with_the_same_cards(api):
    first, second = phones = await playing(api, storm=600)
    hands, stale = [phone.view["hand"] for phone in phones], first.listed("play")
    await second.close()
    await first.in_phase("ready")
    time_left = first.view["storm_ms"]
    assert (await first.act(stale))["code"] == "not_now"
    await second.connect()
    await get_ready(phones)
    assert [phone.view["hand"] for phone in phones] == hands
    assert (first.view["storm_ms"], first.view["deal"]) == (time_left, 1)


async def test_a_silent_socket_pauses_play_and_its_silence_costs_no_storm_time(api):
    first, second = await playing(api, storm=600)
    second.answers_pings = False
    await first.in_phase("ready")
    assert first.view["paused"] == {"seat": 1, "why": "away"}
    await first.do("stop")
    log = (await first.call("GET", "/record")).data["log"]
    [left] = [entry for entry in log if entry["entry"] == "left"]
    go = [entry for entry in log if entry.get("action", {}).get("do") == "ready"][-1]
    paused = next(each["view"] for each in first.heard if each.get("view", {}).get("paused"))
    assert left["silence"] >= 9_999
    assert paused["storm_ms"] == min(600_000 - (left["at"] - left["silence"] - go["at"]), 600_000)


async def test_a_token_takes_its_seat_back_whatever_older_socket_lingers(api):
    asleep, second = await playing(api)
    asleep.answers_pings = False
    awake = await api.phone(asleep.code, asleep.token).connect()
    assert (awake.view["phase"], awake.view["hand"]) == ("play", asleep.view["hand"])
    await by_next_card([awake, second])[0].do("play")


async def test_the_others_go_on_without_a_seat_which_is_dealt_in_once_back(api):
    *staying, gone = await playing(api, players=3)
    await gone.close()
    await staying[0].do("drop", seat=2)
    await gone.connect()
    await caught_up([*staying, gone])
    assert (gone.view["hand_sizes"], gone.view["level"], gone.view["last"]) == ([1, 1, 0], 1, None)
    await clear_level(staying)
    await gone.until(lambda: gone.view["hand_sizes"] == [2, 2, 2])


async def test_a_bot_stands_in_until_the_owner_is_back(api):
    first, second = await playing(api)
    hand = second.view["hand"]
    await second.close()
    await first.do("substitute", seat=1)
    await first.until(lambda: first.view["ready"] == [1])
    await second.connect()
    assert (second.view["seats"][1]["bot"], second.view["hand"]) == (False, hand)
    assert second.listed("ready")
