import asyncio

import pytest

from sobremesa.decks import Deck, DeckPrompt
from sobremesa.languages import LANGUAGES
from sobremesa.printing import make_pdf

ARROW = {"square": 9, "kind": "arrow", "yes": 1, "no": -1, "question": "שלום?"}
OURS = {"deck": {"prompts": [{"text": "Say 你好", "apart": True}]}, "board": [ARROW]}


async def test_the_server_gives_the_same_pdf_as_the_command(api):
    path = "/api/print/rainbow.pdf?lang=en&paper=letter&low_ink=true"
    replies = await asyncio.gather(*(api.call("GET", path) for _ in range(3)))
    expected = make_pdf("rainbow", lang="en", paper="letter", low_ink=True)
    assert [(reply.content_type, reply.data) for reply in replies] == [
        ("application/pdf", expected)
    ] * 3


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("chess.pdf", 404, "race, rainbow"),
        ("--help.pdf", 404, "race, rainbow"),
        ("race.pdf?lang=nl", 400, "language"),
        ("race.pdf?paper=a3", 400, "paper"),
        ("race.pdf?paper=%ff%00", 400, "paper"),
        ("race.pdf?low_ink=perhaps", 400, "low_ink"),
    ],
)
async def test_what_cannot_be_printed_is_refused_with_the_cause(api, path, status, cause):
    reply = await api.call("GET", f"/api/print/{path}")
    assert reply.status == status
    assert cause in reply.data["message"]


@pytest.mark.thorough
async def test_it_prints_a_couples_own_and_keeps_nothing_of_it(api):
    path = "/api/print/race.pdf?lang=en&paper=a4"
    deck = Deck((DeckPrompt("Say 你好"),))
    reply = await api.call("POST", path, OURS)
    assert reply.data == make_pdf("race", lang="en", paper="a4", deck=deck, board=[ARROW])
    for method in ("GET", "POST"):
        assert (await api.call(method, path)).data == make_pdf("race", lang="en", paper="a4")


async def test_a_page_can_warn_of_missing_letters_first_and_bad_parts_are_refused(api):
    reply = await api.call("POST", "/api/print/race/warnings", OURS)
    card, question = reply.data["warnings"]
    assert (card["code"], question["code"]) == ("letters", "letters")
    assert all("Say 你好" in card["message"][language] for language in LANGUAGES)

    for body, code, cause in [
        ({"board": [ARROW, ARROW]}, "impossible_board", "Square 9"),
        ({"board": [{"square": 3}]}, "malformed", "kind"),
        ({"deck": {"prompts": [{"text": "a" * 501}]}}, "long_text", "501"),
        ({"deck": {"prompts": [{"text": "a"}], "values": [1]}}, "malformed", "104"),
        ({"deck": {"prompts": [{"text": "a"}] * 104, "values": [21] * 104}}, "malformed", "20"),
        ({"decks": {}}, "malformed", "decks"),
    ]:
        reply = await api.call("POST", "/api/print/race.pdf", body)
        assert (reply.status, reply.data["code"]) == (400, code)
        assert cause in reply.data["message"]
        assert ("words" in reply.data) == (code == "impossible_board")
    assert (await api.call("POST", "/api/print/rainbow.pdf", OURS)).status == 400
