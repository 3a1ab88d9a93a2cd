"""A made-up language is added to a copy of the package as one folder, and shows everywhere."""

import codecs
import json
import re
from pathlib import Path

import pypdfium2
import pytest

from sobremesa.languages import FOLDER, LANGUAGES, Catalogue, strings
from tests.support.package import PackageCopy
from tests.support.server import Server
from tests.support.wire import Api, begin_race

TAG = "xx"
RECORD = Path(__file__).parent / "replay/records/race-1.json"
english = Catalogue("en")


def mangled(value):
    """English in ROT13, with its blanks left as they are. Mangling twice gives English again."""
    if isinstance(value, dict):
        return {key: mangled(inner) for key, inner in value.items()}
    return re.sub(r"(\{.*?\})|\w", lambda it: it[1] or codecs.encode(it[0], "rot13"), value)


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    package = PackageCopy(tmp_path_factory.mktemp("language"))
    folder = package.root / "languages" / TAG
    folder.mkdir()
    for file in (FOLDER / "en").iterdir():
        texts = json.loads(file.read_bytes())
        (folder / file.name).write_text(
            json.dumps(texts if file.stem == "grammar" else mangled(texts))
        )
    return package


@pytest.fixture(scope="module")
def server(package):
    with Server(package.root.with_name("data"), program=package.program) as running:
        yield running


@pytest.fixture
async def api(server):
    async with Api(server.url) as api:
        yield api


async def test_the_page_lists_it_and_is_served_its_strings(api):
    page = (await api.call("GET", "/")).data.decode()
    assert re.search(r'data-languages="(.*?)"', page)[1].split(",") == [*LANGUAGES, TAG]
    folder = re.search(r"assets/\w+/", page)[0] + "languages"
    for name in ("shell", "race", "rainbow"):
        ours, theirs = [
            await api.call("GET", f"/{folder}/{tag}/{name}.json") for tag in (TAG, "en")
        ]
        assert mangled(ours.data) == theirs.data


async def test_a_cards_text_comes_in_it(api):
    phones = await api.table("race")
    await begin_race(phones)
    texts = [card["text"] for card in phones[0].view["hand"]]
    await phones[0].send({"type": "language", "lang": TAG})
    await phones[0].until(lambda: TAG in phones[0].view["hand"][0]["text"])
    assert [mangled(card["text"][TAG]) for card in phones[0].view["hand"]] == [
        text["en"] for text in texts
    ]


async def test_a_deck_is_refused_in_it(api):
    reply = await api.call("POST", "/api/decks?name=empty.txt", data=b"\n")
    assert (reply.status, reply.data["code"]) == (400, "bad_deck")
    assert mangled(reply.data["words"][TAG]) == reply.data["words"]["en"]


def test_a_record_is_told_in_it(package):
    lines = package.output("replay", RECORD, "--lang", TAG).splitlines()
    assert lines[0] == mangled("Wish Race")
    assert "    3  Íñigo " + mangled("takes the green car.") in lines
    assert "       Íñigo" + mangled(", on square 0, holds 1, 2, 4, wildcard.") in lines


def test_the_deck_is_exported_in_it_and_read_back(package, tmp_path):
    def exported(tag):
        package.output("deck", "export", "--lang", tag, "-o", tmp_path / "deck.csv")
        return json.loads(package.output("deck", "check", tmp_path / "deck.csv", "--json"))

    ours, theirs = exported(TAG), exported("en")
    assert ours["warnings"] == []
    assert ours["prompts"] == [mangled(it) | {"kind": it["kind"]} for it in theirs["prompts"]]


@pytest.mark.parametrize("game", ["race", "rainbow"])
def test_a_game_is_printed_in_it(package, tmp_path, game):
    package.output("print", game, "--lang", TAG, "-o", tmp_path / "game.pdf")
    pages = pypdfium2.PdfDocument((tmp_path / "game.pdf").read_bytes())
    text = "".join("".join(page.get_textpage().get_text_range() for page in pages).split())

    def is_printed(words):
        return "".join(mangled(words).split()) in text

    assert is_printed(english(f"{game}-box.name"))
    assert is_printed(english(f"{game}.rules.intro"))
    assert any(map(is_printed, strings("en", "race-prompts").values())) == (game == "race")
