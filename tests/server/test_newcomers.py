"""Who a newcomer is at a table, whose seat they get, and a rematch that waits to be changed."""

import asyncio

import pytest

from tests.support.wire import caught_up


async def add_bot(phone):
    return (await phone.call("POST", "/bots", {})).data["seat"]


async def test_a_bot_makes_way_only_for_one_who_asks_for_its_seat(api):
    [ana] = await api.table("rainbow", players=1)
    for _ in range(6):
        await add_bot(ana)
    about = (await api.call("GET", f"/api/tables/{ana.code}")).data
    assert (about["open"], about["bot_seat"]) == (False, True)
    seats = f"/api/tables/{ana.code}/seats"
    assert (await api.call("POST", seats, {"name": "Leo"})).data["code"] == "table_full"
    asked = {"name": "Leo", "replace_bot": True}
    replies = [await api.call("POST", seats, asked) for _ in range(7)]
    assert [reply.status for reply in replies] == [*[201] * 6, 409]
    assert "bot_seat" not in (await api.call("GET", f"/api/tables/{ana.code}")).data


@pytest.mark.parametrize("game", ["race", "rainbow"])
async def test_two_who_pick_one_animal_at_once_get_one_each(api, game):
    code = await api.create(game)
    asked = {"name": "Fox", "avatar": "fox", "fallbacks": [{"name": "Owl", "avatar": "owl"}]}
    joins = [api.call("POST", f"/api/tables/{code}/seats", asked) for _ in range(2)]
    reply, _ = await asyncio.gather(*joins)
    view = (await api.call("GET", f"/api/tables/{code}", token=reply.data["token"])).data["view"]
    people = [(seat["name"], seat["avatar"]) for seat in view["seats"]]
    assert people == [("Fox", "fox"), ("Owl", "owl")]


async def test_a_new_bot_takes_a_name_that_nobody_at_the_table_has(api):
    ana, _ = await api.table("rainbow")
    await add_bot(ana)
    for _ in range(7):
        seat = await add_bot(ana)
        await ana.until(lambda seat=seat: ana.listed("remove", seat=seat))
        assert ana.view["seats"][seat]["name"] != ana.view["seats"][2]["name"]
        await ana.do("remove", seat=seat)


@pytest.mark.parametrize(("game", "kinds"), [("race", "none"), ("rainbow", "beginner, steady")])
async def test_an_unknown_kind_of_bot_is_refused_with_those_that_there_are(api, game, kinds):
    [ana] = await api.table(game, players=1)
    reply = await ana.call("POST", "/bots", {"kind": "genius"})
    assert (reply.status, reply.data["code"]) == (400, "malformed")
    assert kinds in str(reply.data)
    assert await add_bot(ana) == 1


async def test_a_bot_keeps_its_kind_in_the_record_and_at_a_rematch(api):
    [ana] = await api.table("rainbow", players=1)
    await ana.call("POST", "/bots", {"kind": "beginner"})
    await ana.do("start")
    await ana.do("propose", {"text": "Ice cream"})
    await ana.do("stop")
    assert "beginner" in str((await ana.call("GET", "/record")).data)
    place = (await ana.call("POST", "/rematch", {})).data
    again = await api.phone(place["code"], place["token"]).connect()
    assert again.view["seats"][1]["kind"] == "beginner"


async def test_a_rematch_is_held_for_one_who_comes_second_to_change_it(api):
    ana, leo = phones = await api.table("race")
    await ana.do("start")
    await ana.do("quit")
    await caught_up(phones)

    async def go_on(phone, body):
        place = (await phone.call("POST", "/rematch", body)).data
        return await api.phone(place["code"], place["token"]).connect()

    def is_held(phone):
        return [it for it in phone.heard if it["type"] == "view"][-1].get("held", False)

    first = await go_on(ana, {})
    assert not is_held(first)
    await go_on(leo, {"hold": True})
    await first.until(lambda: not first.view["seats"][1]["away"])
    assert is_held(first)
