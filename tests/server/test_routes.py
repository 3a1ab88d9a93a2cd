import asyncio

import pytest

from sobremesa.languages import LANGUAGES
from sobremesa.tables.tokens import CODE_LETTERS
from tests.support.wire import begin_race, begin_rainbow, clear_level


def refusal(reply):
    assert reply.data["message"]
    return reply.status, reply.data["code"]


async def test_a_code_has_six_characters_and_is_read_in_any_case(api):
    code = await api.create("race")
    assert len(code) == 6
    assert set(code) <= set(CODE_LETTERS) - set("0O1IL")
    about = await api.call("GET", f"/api/tables/{code.lower()}")
    assert about.data == {"code": code, "game": "race", "link": f"{api.url}/t/{code}", "open": True}


@pytest.mark.parametrize(
    "body",
    [
        [],
        {},
        {"game": "chess"},
        {"game": "race", "options": {"cloud": True}},
        {"game": "rainbow", "options": {"fog": True}},
        {"game": "rainbow", "options": {"cloud": 1}},
        {"game": "rainbow", "options": {"storm": 4}},
        {"game": "rainbow", "options": {"storm": 3601}},
        {"game": "rainbow", "options": {"storm": True}},
        {"game": "rainbow", "options": {"levels": 8}},
    ],
    ids=str,
)
async def test_a_malformed_table_is_refused(api, body):
    assert refusal(await api.call("POST", "/api/tables", body)) == (400, "malformed")


async def test_an_impossible_board_is_refused_in_every_language(api):
    options = {"board": [{"square": 9, "kind": "stop"}] * 2}
    reply = await api.call("POST", "/api/tables", {"game": "race", "options": options})
    assert refusal(reply) == (400, "impossible_board")
    assert tuple(reply.data["words"]) == LANGUAGES
    assert reply.data["words"]["es"] == "Casilla 9: tiene dos señales."
    assert reply.data["words"]["en"] == "Square 9: it has two signs."


async def test_a_name_is_kept_as_typed_and_grants_nothing(api):
    code, name = await api.create("race"), "<b>Zoë</b> 👩‍👩‍👧 שלום'; --"
    first, second = await api.join(code, f" {name} "), await api.join(code, name)
    assert (first.seat, second.seat) == (0, 1)
    assert [seat["name"] for seat in second.view["seats"]] == [name, name]


async def test_a_bad_name_takes_no_seat(api):
    code = await api.create("race")
    for name, cause in [("", "empty_text"), ("ñ" * 41, "long_text"), (7, "malformed")]:
        reply = await api.call("POST", f"/api/tables/{code}/seats", {"name": name})
        assert refusal(reply) == (400, cause)
    assert (await api.join(code, "ñ" * 40)).seat == 0


@pytest.mark.parametrize(("game", "seats"), [("race", 2), ("rainbow", 7)])
async def test_a_rush_for_seats_fills_the_table_once(api, game, seats):
    path = f"/api/tables/{await api.create(game)}"
    rush = [api.call("POST", f"{path}/seats", {"name": "Ana"}) for _ in range(9)]
    replies = await asyncio.gather(*rush)
    assert sorted(each.data["seat"] for each in replies if each.ok) == list(range(seats))
    assert {refusal(each) for each in replies if not each.ok} == {(409, "table_full")}
    assert not (await api.call("GET", path)).data["open"]


async def test_a_token_shows_its_seats_view_without_making_it_present(api):
    code = await api.create("race")
    about = await api.call("GET", f"/api/tables/{code}", token=await api.take_seat(code))
    assert (about.data["seat"], about.data["view"]["seats"][0]["away"]) == (0, True)


async def test_the_record_and_a_rematch_wait_for_the_end(api):
    first, _ = phones = await api.table("race")
    await begin_race(phones)
    assert refusal(await first.call("GET", "/record")) == (409, "not_now")
    assert refusal(await first.call("POST", "/rematch", {})) == (409, "not_now")
    await first.do("quit")
    record = (await first.call("GET", "/record")).data
    assert (record["game"], len(record["log"])) == ("race", first.seq)


async def test_everybody_asking_at_once_gets_one_rematch(api):
    phones = await api.table("rainbow", players=3, levels=3)
    await begin_rainbow(phones)
    for _ in range(3):
        await clear_level(phones)
    body = {"options": {"cloud": True}}
    places = await asyncio.gather(*(phone.call("POST", "/rematch", body) for phone in phones))
    assert len({place.data["code"] for place in places}) == 1
    assert (await phones[2].call("POST", "/rematch", {})).data == places[2].data
    await phones[0].until(lambda: phones[0].heard[-1].get("rematch"))
    again = [await api.phone(each.data["code"], each.data["token"]).connect() for each in places]
    assert [phone.seat for phone in again] == [0, 1, 2]
    assert again[2].view["seats"] == phones[2].view["seats"]
    assert (again[2].view["phase"], again[2].view["options"]["cloud"]) == ("lobby", True)


async def test_an_erased_rematch_can_be_asked_for_again(api):
    first, _ = await api.table("race")
    await first.do("start")
    await first.do("quit")
    place = (await first.call("POST", "/rematch", {})).data
    await api.call("DELETE", f"/api/tables/{place['code']}", token=place["token"])
    again = await first.call("POST", "/rematch", {})
    assert again.status == 201
    assert again.data["code"] != place["code"]


async def test_erasing_a_table_closes_its_sockets_for_good(api):
    first, second = await api.table("race")
    assert (await first.call("DELETE")).status == 204
    assert await second.close_code() == 4404
    assert refusal(await first.call("GET")) == (404, "no_table")


async def test_a_removed_seat_can_no_longer_erase_the_table(api):
    first, stray = await api.table("rainbow")
    await first.do("remove", seat=1)
    assert refusal(await stray.call("DELETE")) == (401, "wrong_token")


async def test_private_choices_send_the_partner_nothing(api):
    first, second = await api.table("race")
    await second.until(lambda: second.notes)
    heard = len(second.heard)
    assert (await first.write("choices", off=["family"], apart=True, spicy=True)).status == 204
    before = first.seq
    await first.do("start")
    await second.in_phase("wishes")
    assert [(each["type"], each["seq"]) for each in second.heard[heard:]] == [("view", before + 1)]


async def test_a_deck_is_previewed_or_refused_with_its_cause(api):
    reply = await api.call("POST", "/api/decks", data="1. ¿Qué tal, hoy?\n2. Baila.".encode())
    assert [prompt["text"] for prompt in reply.data["prompts"]] == ["¿Qué tal, hoy?", "Baila."]
    reply = await api.call("POST", "/api/decks", data=b"%PDF-1.7")
    assert refusal(reply) == (400, "bad_deck")
    assert "PDF" in reply.data["words"]["es"]
