"""The built-in prompts: enough of each sort, and honestly tagged."""

import json
import re
import tomllib
from collections import Counter
from itertools import combinations
from pathlib import Path
from statistics import mean

import pytest

from sobremesa.languages import FOLDER
from tests.games.race.likeness import find

CONTENT = Path(__file__).parents[3] / "src" / "sobremesa" / "games" / "race" / "content"

CATEGORIES = ("memories", "knowing", "play", "romance")
WARM_SIZES = dict.fromkeys(CATEGORIES, 125) | {"wildcards": 72, "arrows": 144}
ALWAYS_DEALABLE = dict.fromkeys(CATEGORIES, 55) | {"wildcards": 40, "arrows": 100}
# A quarter more than ten games play, on average.
TEN_GAMES = dict.fromkeys(CATEGORIES, 72) | {"wildcards": 43, "arrows": 100}
# What a prompt adds, on average, to the view of a client that names no language.
MEAN_BYTES = {"memories": 187, "knowing": 191, "play": 200, "romance": 185, "wildcards": 197}
LANGUAGES = ("es", "en")
KINDS = {"question", "challenge", "instruction"}
SWITCHABLE = {
    "attraction",
    "body",
    "childhood",
    "family",
    "feelings",
    "food",
    "future",
    "performing",
    "touch",
    "work",
}

TEXTS = {tag: json.loads((FOLDER / tag / "race-prompts.json").read_bytes()) for tag in LANGUAGES}
POOLS = {
    name: [
        row | {tag: TEXTS[tag][row["id"]] for tag in LANGUAGES}
        for row in tomllib.loads((CONTENT / f"{name}.toml").read_text("utf-8"))["prompts"]
    ]
    for name in WARM_SIZES
}
PROMPTS = [prompt for pool in POOLS.values() for prompt in pool]
CARDS = [prompt for name, pool in POOLS.items() if name != "arrows" for prompt in pool]

# Words that give a topic away, so that a new prompt cannot slip past a player's veto untagged.
TELLTALES = {
    "attraction": r"flirt\w*|attractive|blush|fantasy|pickup",
    "body": r"skin|haircut|outfit|scar|eyebrow|neck",
    "childhood": r"childhood|kid|school|playground|teenage|teachers?",
    "family": r"family|relatives?|parents?|mother|father",
    "food": r"food|eat|eaten|meal|dish|pizza|recipe|restaurant|cook\w*|drink",
    "future": r"future|someday",
    "performing": r"sing|sung|dance|hum|karaoke|serenade|impression|act out",
    "touch": r"kiss\w*|hug|massage|stroke|tickl\w+|touched|handshake|my (?:palm|wrist)",
    "work": r"at work|your work|what job|dream job|business|out-of-office",
}


@pytest.mark.parametrize("pool", POOLS)
def test_pool_is_large_enough(pool):
    assert sum(not p.get("spicy") for p in POOLS[pool]) >= WARM_SIZES[pool]


@pytest.mark.parametrize("pool", POOLS)
def test_pool_fills_a_deck_with_every_topic_off_and_the_players_apart(pool):
    left = [
        p for p in POOLS[pool] if p["topics"] == ["everyday"] and p["apart"] and not p.get("spicy")
    ]
    assert len(left) >= ALWAYS_DEALABLE[pool]


@pytest.mark.parametrize("pool", POOLS)
def test_pool_lasts_ten_games_with_any_three_topics_off_and_the_players_apart(pool):
    topics = [set(p["topics"]) for p in POOLS[pool] if p["apart"] and not p.get("spicy")]
    for off in combinations(sorted(SWITCHABLE), 3):
        assert sum(each.isdisjoint(off) for each in topics) >= TEN_GAMES[pool], off


def test_spicy_prompts_are_romance_about_attraction():
    spicy = [p for p in PROMPTS if "spicy" in p]
    assert len(spicy) >= 60
    for prompt in spicy:
        assert prompt["spicy"] is True, prompt["id"]
        assert prompt in POOLS["romance"], prompt["id"]
        assert "attraction" in prompt["topics"], prompt["id"]


def test_ids_are_unique_slugs():
    ids = Counter(p["id"] for p in PROMPTS)
    assert [slug for slug, uses in ids.items() if uses > 1] == []
    assert [slug for slug in ids if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", slug)] == []


def test_fields_and_tags_are_valid():
    for prompt in PROMPTS:
        assert set(prompt) - {"spicy"} == {"id", "kind", "topics", "apart", "es", "en"}, prompt
        assert prompt["kind"] in KINDS, prompt["id"]
        assert isinstance(prompt["apart"], bool), prompt["id"]
        topics = prompt["topics"]
        assert 0 < len(topics) == len(set(topics)), prompt["id"]
        assert topics == ["everyday"] or set(topics) <= SWITCHABLE, prompt["id"]


@pytest.mark.parametrize("topic", TELLTALES)
def test_a_prompt_that_names_a_topic_is_tagged_with_it(topic):
    named = [p for p in PROMPTS if find(TELLTALES[topic], p["en"])]
    assert named
    assert [p["id"] for p in named if topic not in p["topics"]] == []


def test_touch_is_only_talked_about_at_a_distance():
    tasks = [p for p in PROMPTS if "touch" in p["topics"] and p["kind"] != "question"]
    assert [p["id"] for p in tasks if p["apart"]] == ["kiss-in-words", "guess-my-weakness"]


def test_two_cards_in_three_work_apart_by_typing_or_say_to_use_the_chat():
    def can_be_typed(prompt):
        shown = find(r"photos?|pictures?|show me|see it", prompt["en"])
        return not shown and "performing" not in prompt["topics"]

    apart = [p for p in CARDS if p["apart"] and (can_be_typed(p) or "our chat" in p["en"])]
    assert len(apart) / len(CARDS) >= 2 / 3


@pytest.mark.parametrize("pool", CATEGORIES)
def test_category_has_plenty_for_a_couple_in_one_room(pool):
    assert sum(not p["apart"] for p in POOLS[pool]) >= 18


def test_most_arrows_are_about_each_other():
    about_us = [p for p in POOLS["arrows"] if find("I|me|my|we|us|our", p["en"])]
    assert len(about_us) > len(POOLS["arrows"]) / 2


@pytest.mark.parametrize("pool", CATEGORIES)
def test_category_mixes_its_kinds(pool):
    kinds = Counter(p["kind"] for p in POOLS[pool])
    assert 0.4 <= kinds["question"] / kinds.total() <= 0.6
    assert min(kinds["challenge"], kinds["instruction"]) / kinds.total() >= 0.2


def test_arrows_are_yes_or_no_questions():
    for prompt in POOLS["arrows"]:
        assert prompt["kind"] == "question", prompt["id"]
        assert not re.search(r"¿(qué|cuál|cómo|cuánd|cuánt|dónde|quién)", prompt["es"].casefold())


@pytest.mark.parametrize(("pool", "most"), MEAN_BYTES.items())
def test_more_prompts_make_no_view_larger(pool, most):
    warm = [prompt for prompt in POOLS[pool] if not prompt.get("spicy")]
    sizes = [len("".join(prompt[key] for key in ("id", *LANGUAGES)).encode()) for prompt in warm]
    assert mean(sizes) <= most
