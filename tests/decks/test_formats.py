"""Markdown, YAML, Anki and source code."""

import pytest

from sobremesa.decks import read_deck
from tests.decks.helpers import cards, refused, warned

GROUPED = ["Why me?/Past", "And you?/Past", "Sing a song./Play"]
README = """\
---
title: Ours
---
# Ours [![stars](stars.svg)](stars)
<p align="center"><img src="us.png"></p>

We wrote these on the train.
<!-- add more -->

## How to play
1. Take turns.
2. Be kind.

## Past
Start with these.

* Why **me**?
* And [you](https://example.org)?

## Play
- Sing a
  song.

## License
Ours alone.
"""


@pytest.mark.parametrize(
    "text",
    [
        README,
        "## Past\n| n | mood |\n|:--|--|\n\n- Why me?\n- And you?\n## Play\n- Sing a song.",
        "# Ours\n```\nx = ['a b']\n```\n## Past\n- Why me?\n- And you?\n## Play\n- Sing a song.",
        "- Past\n  - Why me?\n  - And you?\n- Play\n  - Sing a song.",
        "# Ours\n1. **Past**\n    1. Why me?\n    2. And you?\n2. **Play**\n\t- Sing a song.",
        "Past\n----\nWhy me?\nAnd you?\n\nPlay\n----\nSing a song.",
        "# Ours\nFor long evenings.\n## Past\nWhy me?\nAnd you?\n## Play\nSing a song.",
        "Here you are, with love!\nPast:\n1. Why me?\n2. And you?\nPlay:\n3. Sing a song.",
        "Past:\n  - \"Why me?\"\n  - 'And you?'\nPlay:\n  - Sing a song. # loudly",
        "name: Ours\ngroups:\n- name: Past\n  cards: [Why me?, And you?]\n- name: Play\n  cards:\n"
        "  - >\n    Sing a\n    song.",
        "---\ntext: Why me?\ntopic: Past\n---\ntext: And you?\ntopic: Past\n---\n"
        "text: Sing a song.\ntopic: Play",
        "{Past: ['Why me?', 'And you?'], Play: ['Sing a song.']}",
        "import x from 'y';\n// ours\nexport const Past: string[] = [\n'Why me?', \"And you?\"];\n"
        "const Play = [{ id: 0x1, text: 'Sing a song.' }];\nshow(Past);",
        "CARDS = {\n  'Past': ['Why me?', 'And you?'],\n  'Play': ['Sing a song.'],\n}",
        "#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\n"
        'a;Us::Past;"<div>Why&nbsp;me?</div>"\nb;Us::Past;And {{c1::you::who}}?\n'
        "c;Us::Play;Sing a <i>song</i>.[sound:la.mp3]",
    ],
    ids=range(15),
)
def test_only_the_prompts_are_read_with_their_categories(text):
    assert cards(text) == GROUPED


def test_what_a_page_says_about_its_prompts_is_left_out_with_a_warning():
    assert warned(README) == [("skipped_row", row) for row in (2, 4, 7, 10, 11, 12, 15, 24, 25)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("- Why me?\n  - And you?", ["Why me?", "And you?"]),
        ("- Past\n  - Why me?\n- Sing", ["Why me?/Past", "Sing"]),
        ("## About us\n- Why me?\n## Play\n- Sing", ["Why me?/About us", "Sing/Play"]),
        ("# Ours\n- Say <b>2 * 3</b> ____\n- a_b_c", ["Say <b>2 * 3</b> ____", "a_b_c"]),
        ("Say *hi* now.\nWhy me?", ["Say *hi* now.", "Why me?"]),
        ("1. Why me?\n2. And you?\nSing a song.", ["Why me?", "And you?", "Sing a song."]),
        ('- "Why me?"\n- "And you?"', ["Why me?", "And you?"]),
        ("cards:\n- no\n- 12:30\n- Your #1 fear?", ["no", "12:30", "Your #1 fear?"]),
        ("cards:\n- Tell me: why?\n- 2019: where?", ["Tell me: why?", "2019: where?"]),
        ("dares:\n- *Sing* now\n- [ ] Bow", ["*Sing* now/challenge", "Bow/challenge"]),
        ("cards:\n\t- text:\xa0Sing.\n\t\tspice: 1", ["Sing."]),
        ("#html:false\nSay <b>hi</b> &amp; bow", ["Say <b>hi</b> &amp; bow"]),
        ("#html:true\nSay &lt;b&gt;<br>now", ["Say <b>\nnow"]),
    ],
)
def test_a_prompt_stays_as_its_author_meant_it(text, expected):
    assert cards(text) == expected


def test_the_back_of_a_flashcard_is_left_out_with_a_warning():
    assert warned("#separator:tab\nWhy me?\tIt was your laugh.") == [("skipped_column", 2)]


@pytest.mark.parametrize(
    ("top", "row"),
    [
        ("Our cards\t\t\n\t\t\n#separator:tab\t\t\n#tags column:3", 1),
        ("#separator:tab\n#tags column:3\nOur cards\t\t\n\t\t", 3),
        ("#separator:tab\n# Exported on Monday, by hand.\n#tags column:3", 2),
    ],
)
def test_a_title_above_flashcards_is_left_out_with_a_warning(top, row):
    text = f"{top}\nWhy <b>me</b>?\t\tPast"
    assert cards(text) == ["Why me?/Past"]
    assert warned(text) == [("skipped_row", row)]


def test_a_first_flashcard_with_no_tag_is_no_title():
    assert cards("#tags column:2\nSing.\t\nWhy me?\tPast") == ["Sing.", "Why me?/Past"]


def test_a_yaml_file_with_no_keys_is_known_by_its_name():
    deck = read_deck(b"# ours\n- 'It''s me?'\n- Sing.", "ours.yml")
    assert [prompt.text for prompt in deck.prompts] == ["It's me?", "Sing."]


def test_yaml_builds_no_objects():
    assert cards("cards:\n- !!python/object/apply:builtins.str Sing.") == ["Sing."]


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        ("a: &a [Sing., Bow.]\nb: [*a, *a]\ncards:\n- *a", "damaged", "alias"),
        ("cards:\n  - text: Why me?\n   kind: truth", "damaged", "line 3"),
        ("cards: " + "[" * 33 + "Sing." + "]" * 33, "too_large", "32 levels"),
        ("cards:\n" + "- " * 100_000, "too_large", "32 levels"),
        ("const a = " + "[" * 33 + "'Sing.'" + "]" * 33, "too_large", "32 levels"),
        ("const a = " + "[" * 100_000, "too_large", "32 levels"),
    ],
    ids=range(6),
)
def test_refusals_name_their_cause(text, code, cause):
    error = refused(text)
    assert (error.code, cause in str(error)) == (code, True)
