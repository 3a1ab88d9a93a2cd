"""The prompts of each language: all there, fit for a card, all different, and for any couple."""

import json
import tomllib
import unicodedata
from collections import Counter
from pathlib import Path

import pytest

from sobremesa.games.race.content import POOL_NAMES, prompts
from sobremesa.languages import FOLDER, LANGUAGES
from tests.games.race.likeness import find, likeness, words

NEARLY_THE_SAME = 0.5
ARROWS = prompts("arrows")
PROMPTS = [*ARROWS, *(prompt for pool in POOL_NAMES for prompt in prompts(pool))]
TEXTS = {tag: json.loads((FOLDER / tag / "race-prompts.json").read_bytes()) for tag in LANGUAGES}
in_each_language = pytest.mark.parametrize("language", LANGUAGES)


@in_each_language
def test_every_text_belongs_to_a_prompt(language):
    assert TEXTS[language].keys() == {prompt.id for prompt in PROMPTS}


@in_each_language
def test_texts_are_tidy_and_fit_a_card(language):
    arrows = {prompt.id for prompt in ARROWS}
    for name, text in TEXTS[language].items():
        assert 15 <= len(text) <= (90 if name in arrows else 160), name
        assert text == " ".join(unicodedata.normalize("NFC", text).split()), name
        assert text.rstrip("»”“ ")[-1] in ("?" if name in arrows else ".?!"), name


@in_each_language
def test_a_question_asks_something(language):
    questions = [prompt.id for prompt in PROMPTS if prompt.kind == "question"]
    assert [name for name in questions if "?" not in TEXTS[language][name]] == []


@in_each_language
def test_marks_come_in_pairs(language):
    pairs = ["«»", "()", *(("¿?", "¡!") if language == "es" else ())]
    for name, text in TEXTS[language].items():
        for pair in pairs:
            marks = "".join(char for char in text if char in pair)
            assert marks == pair * (len(marks) // 2), name


@in_each_language
def test_no_two_prompts_are_nearly_the_same(language):
    # A rewording is slipped in, to show that the measure would find one.
    reworded = " ".join(reversed(words(TEXTS[language]["street-plaque"])[2:-2]))
    alike = likeness(TEXTS[language] | {"reworded": reworded})
    found = [pair for pair, score in alike.items() if score >= NEARLY_THE_SAME]
    assert found == [("street-plaque", "reworded")]


@in_each_language
def test_no_opening_is_worn_out(language):
    openings = Counter(" ".join(words(text)[:3]) for text in TEXTS[language].values())
    assert {opening: uses for opening, uses in openings.items() if uses > 6} == {}


@in_each_language
def test_wording_suits_any_couple(language):
    """Each fault has patterns of words, and examples to show that those would catch it."""
    file = Path(__file__).parent / "unwanted" / f"{language}.toml"
    if not file.exists():
        pytest.skip(f"To guard against gendered or regional words, list them in {file}.")
    for fault, listed in tomllib.loads(file.read_text("utf-8")).items():
        pattern = "|".join(listed["words"])
        assert all(find(pattern, example) for example in listed["examples"]), fault
        found = {name: it for name, text in TEXTS[language].items() if (it := find(pattern, text))}
        assert found == {}, fault
