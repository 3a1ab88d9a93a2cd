"""The studio's routes, which keep nothing."""

import json
from itertools import cycle
from pathlib import Path

import pytest

import sobremesa
from sobremesa.decks import exact_rules, limits
from sobremesa.engine.text import MAX_NAME
from sobremesa.games.race import Options
from sobremesa.games.race.board import GOAL
from sobremesa.games.race.content import built_in_board
from sobremesa.games.race.simulation.experiment import RaceExperiment
from sobremesa.games.race.studio import boards
from sobremesa.languages import LANGUAGES
from sobremesa.sim.running import run
from sobremesa.tables.api.requests import MAX_BODY_BYTES
from sobremesa.tables.api.studio import studio_answer
from tests.games.race.table import dealt
from tests.games.race.test_own_cards import BOXED_VALUES, own

WALL = [{"square": square, "kind": "light", "move": -5} for square in range(40, 45)]
CARDS = [
    {"text": '=HYPERLINK("x") <b>', "category": "@Risas", "kind": "challenge", "apart": False},
    {"text": "Dos\nlíneas; y, comas", "category": None, "kind": "question", "apart": True},
    {"text": "Sin nada", "category": "Chispa", "kind": None},
]


def ask(tool, body, name=""):
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    return json.loads(studio_answer(data, "race", tool, name))


def boxed(values, categories="A"):
    prompts = [
        {"text": f"Carta {card % 100}", "category": category, "kind": None}
        for card, category in zip(range(len(values)), cycle(categories))
    ]
    return {"prompts": prompts, "values": list(values)}


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    "deck",
    [
        {"prompts": CARDS, "values": None},
        {"prompts": [*CARDS, CARDS[0]], "values": [20, None, 0, 1]},
        boxed(BOXED_VALUES),
        boxed([None] * 6 + [3] * 99, "ABCDEF"),
    ],
    ids=["plain", "unfinished", "exact", "impossible"],
)
def test_a_deck_comes_back_unchanged_from_its_csv_and_from_the_shared_file(deck, lang):
    csv = ask("csv", {"deck": deck, "lang": lang})["csv"]
    assert '"=' not in csv
    assert '"@' not in csv
    found = ask("file", csv.encode(), "ours.csv")
    assert found == {"deck": deck | {"name": ""}, "board": None, "warnings": []}
    shared = {"deck": deck | {"name": "Ours"}, "board": {"name": "Wall", "signs": WALL}}
    assert ask("file", shared | {"sobremesa": 1}) == shared | {"warnings": []}


def test_an_exported_exact_deck_is_exact_for_the_command_too():
    csv = ask("csv", {"deck": boxed(BOXED_VALUES), "lang": "es"})["csv"]
    assert sobremesa.decks.read_deck(csv.encode()).values == BOXED_VALUES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("signs", [[], WALL], ids=["empty", "impossible"])
def test_a_boards_file_opens_even_if_it_needs_mending(signs, encoding):
    assert ask("file", json.dumps(signs).encode(encoding))["board"]["signs"] == signs


@pytest.mark.parametrize(
    ("deck", "faults"),
    [
        (boxed(BOXED_VALUES, "ABCD"), {}),
        (boxed([1, 1, 1]), {"missing": 101}),
        (boxed([*BOXED_VALUES, None, 0]), {"surplus": 2, "unvalued": 1, "wildcards": 1}),
        (boxed(BOXED_VALUES, ["A", "B", "C", "D", None]), {"categories": 1}),
        (boxed([3] * 104), {"flat": 1}),
    ],
)
def test_every_fault_of_an_exact_deck_is_counted(deck, faults):
    assert ask("deck", {"deck": deck})["faults"] == faults


def test_the_report_names_the_played_cards_and_the_colours_that_a_race_gives():
    table = dealt(own(3))
    [first] = [it.id for it in table.notes.deal.own.values() if it.text == {"und": "Ours 1"}]
    prompts = [{"text": f"Ours {number}", "category": "CHISPA"} for number in range(3)]
    report = ask("deck", {"deck": {"prompts": prompts}, "history": [first]})
    assert (report["played"], report["colours"]) == ([1], {"CHISPA": "romance"})
    colours = ask("deck", {"deck": boxed(BOXED_VALUES, ["Viajes", "Recuerdos"])})["colours"]
    assert colours == {"Recuerdos": "memories", "Viajes": "knowing"}


def test_the_built_in_cards_say_whether_they_work_at_a_distance():
    found = ask("built-in", {"lang": "en"})
    assert {prompt["apart"] for prompt in found["deck"]["prompts"]} == {True, False}
    assert ask("board", {"board": found["board"]}) == {"fault": None}


@pytest.mark.thorough
def test_a_boards_length_agrees_with_the_simulation_and_follows_its_signs():
    [tally] = run([RaceExperiment(Options(), ("highest",) * 2)], games=400, seed=1, jobs=1)
    usual = boards.length(boards.Asked(built_in_board()))
    assert abs(usual.hands - tally.spread("hands").median) <= 1
    assert usual.out_of_cards == 0
    back = [{"square": square, "kind": "light", "move": -40} for square in range(40, 69, 2)]
    assert ask("length", {"board": back})["out_of_cards"] > boards.GAMES / 2


def test_the_pages_limits_are_pythons():
    page = json.loads((Path(sobremesa.__file__).parent / "web/studio/limits.json").read_bytes())
    longest_history = limits.MAX_PROMPTS * len('"own-0123456789abcdef",')
    assert page.pop("bytes") + 2 * longest_history < MAX_BODY_BYTES
    assert page == {
        "cards": limits.MAX_PROMPTS,
        "text": limits.MAX_PROMPT_CHARS,
        "name": MAX_NAME,
        "boxed": exact_rules.CARDS,
        "value": exact_rules.TOP_VALUE,
        "wildcards": exact_rules.MAX_WILDCARDS,
        "categories": exact_rules.MAX_CATEGORIES,
        "goal": GOAL,
    }


async def test_a_server_answers_and_refuses_what_is_malformed(api):
    async def post(tool, body):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        return await api.call("POST", f"/api/studio/race/{tool}", data=data)

    fault = (await post("board", {"board": WALL})).data["fault"]
    assert fault["square"] == 39
    assert "39" in fault["message"]["en"]
    for tool, body, code in [
        ("length", {"board": WALL}, "impossible_board"),
        ("board", {"board": WALL * 100}, "malformed"),
        ("board", b"[" * 100_000, "malformed"),
        ("deck", {"deck": {"prompts": CARDS, "values": [1]}}, "malformed"),
        ("csv", {"deck": {"prompts": CARDS}, "lang": "../es"}, "malformed"),
        ("built-in", b"", "malformed"),
        ("file", b"%PDF-1.7", "bad_deck"),
        ("file", b"[" * 100_000, "too_large"),
        ("file", [{"square": 3, "kind": "bridge"}], "malformed"),
        ("file", {"sobremesa": 2}, "malformed"),
        ("file", {"sobremesa": 1, "deck": {"prompts": [{"text": "a" * 501}]}}, "long_text"),
        ("nothing", {}, "no_route"),
    ]:
        assert (tool, (await post(tool, body)).data["code"]) == (tool, code)


@pytest.mark.parametrize(
    "file",
    [
        "texte,type,valeur\nChante.,Action,3\nTon rêve ?,Vérité,4\nTon rêve ?,Vérité,5",
        "text,value\nChallenge: sing.,3\nQuestion: your dream?,4\nQuestion: your dream?,5",
    ],
)
def test_an_unfinished_exact_deck_gets_the_kinds_that_only_the_whole_file_tells(file):
    deck = ask("file", file.encode())["deck"]
    assert [card["kind"] for card in deck["prompts"]] == ["challenge", "question", "question"]
    assert deck["values"] == [3, 4, 5]
