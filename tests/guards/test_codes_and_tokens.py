import json

from sobremesa.server.http.api import routes
from tests.support.wire import begin_race, race_until

WRONG = "CCCCCC"
WITH_A_CODE = [(route.method, route.path) for route in routes if "{code}" in route.path]
OPEN_TO_ALL = [("GET", ""), ("GET", "/qr.svg"), ("POST", "/seats")]
FOR_SEATS = [
    (method, tail)
    for method, path in WITH_A_CODE
    if (method, tail := path.partition("{code}")[2]) not in OPEN_TO_ALL
]


async def by_every_route(api, code, token):
    """The code of each refusal, and of the socket's last."""
    replies = [
        await api.call(method, path.format(code=code), {"name": "Eve"}, token)
        for method, path in WITH_A_CODE
    ]
    phone = await api.phone(code, token).connect()
    await phone.close_code()
    return [*(reply.data["code"] for reply in replies), phone.heard[-1]["code"]]


async def test_every_route_counts_wrong_codes_and_then_tells_a_right_one_from_none(home, neighbour):
    seat = await home.join(await home.create("rainbow"))
    refusals = []
    while len(refusals) <= 30:
        refusals += await by_every_route(home, WRONG, "made-up")
    assert refusals == ["no_table"] * 30 + ["too_often"] * (len(refusals) - 30)
    for code in (seat.code, WRONG, "not-a-code"):
        for token in (None, "made-up"):
            assert set(await by_every_route(home, code, token)) == {"too_often"}

    assert (await seat.call("GET")).status == 200
    assert (await seat.connect()).view
    assert (await neighbour.join(seat.code)).view


async def test_guesses_sent_all_at_once_count_in_their_order(home):
    right = await home.create("rainbow")
    # It opens first, because a system may report the socket that was busy last ahead of the rest.
    lucky = await home.phone(right, None).open()
    guessers = [*[await home.phone(WRONG, None).open() for _ in range(80)], lucky]
    for guesser in guessers:
        await guesser.send({"type": "hello"})
    for guesser in guessers:
        await guesser.until(lambda guesser=guesser: guesser.heard)
    refusals = [guesser.heard[0].get("code") for guesser in guessers]
    assert (refusals.count("no_table"), refusals[-1]) == (30, "too_often")


async def test_a_tables_page_is_the_same_for_any_code(api):
    right, wrong = [
        await api.call("GET", f"/t/{code}") for code in (await api.create("race"), WRONG)
    ]
    assert (right.status, right.data) == (wrong.status, wrong.data)


async def assert_opens_nothing(api, code, token):
    for method, tail in [*FOR_SEATS, ("GET", "")] if token else FOR_SEATS:
        reply = await api.call(method, f"/api/tables/{code}{tail}", {}, token)
        assert (reply.status, reply.data["code"]) == (401, "wrong_token"), (method, tail)
    phone = await api.phone(code, token).connect()
    assert await phone.close_code() == (4401 if token else 4403)
    assert [message["type"] for message in phone.heard] == ["error"]


async def test_a_token_works_at_its_own_table_only_and_not_at_its_rematch(api):
    first, _ = await api.table("race")
    await first.do("start")
    await first.do("quit")
    rematch = (await first.call("POST", "/rematch", {})).data
    for code in (await api.create("race"), rematch["code"]):
        await assert_opens_nothing(api, code, first.token)
    await assert_opens_nothing(api, first.code, rematch["token"])


async def test_a_replaced_token_loses_its_sockets_and_every_route(api):
    first, second = await api.table("race")
    replaced = await first.call("POST", "/token", {})
    assert await first.close_code() == 4401
    await assert_opens_nothing(api, first.code, first.token)
    assert (await api.phone(first.code, replaced.data["token"]).connect()).seat == 0
    await second.do("start")


async def test_nobody_but_its_two_players_can_read_anything_of_a_race(api):
    phones = await api.table("race")
    code = phones[0].code
    await begin_race(phones)
    await race_until(phones, "card")
    await phones[phones[0].view["turn"]].write("answer", hand=1, text="The day of the kites")
    for is_over in (False, True):
        if is_over:
            await phones[0].do("quit")
        await assert_opens_nothing(api, code, None)
        about = await api.call("GET", f"/api/tables/{code}")
        link = f"{api.url}/t/{code}"
        assert about.data == {"code": code, "game": "race", "link": link, "open": False}
        third_seat = await api.call("POST", f"/api/tables/{code}/seats", {"name": "Seat 0"})
        assert third_seat.status == 409
        assert "Seat" not in json.dumps(third_seat.data)
