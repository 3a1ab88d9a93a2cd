"""Plain lists, as typed, or pasted from notes and chats."""

import pytest

from tests.decks.helpers import cards, warned


@pytest.mark.parametrize(
    "text",
    [
        "Sing",
        "Kiss me, now\nHug me, later",
        "Pregunta, sin miedo, lo que quieras\nDime, amor, qué quieres",
        "Truth, dare, or both?\nSing, loudly.\nDance, badly.",
        "Sing; then bow.\nDance; then sit.",
        "Dime,amor,qué quieres.\nBaila,canta,ríe.",
        "Would you take 1,000 now?\nOr 2,000 later?",
        "Dame un beso\n¿Qué tal tu día?\nCanta algo.",
        "Beso\n\nAbrazo\n\nUn masaje, por favor.",
        "3 cosas que amas\n1.5 horas contigo\n-5 grados\n5-minute massage",
        '"Te quiero"\nDi "hola", ya\n"Hola", dijo ella',
        "{name} sings a song\n😘",
    ],
)
def test_each_line_is_one_prompt_as_typed(text):
    assert cards(text) == [line for line in text.split("\n") if line]
    assert warned(text) == []


@pytest.mark.parametrize(
    "marker",
    ["- ", "* ", "•\t", "1. ", "1.\t", "12) ", "1.- ", "(1) ", "a) ", "- [x] ", "[ ] ", "☐ "],
)
def test_bullets_and_numbers_go(marker):
    assert cards(f"{marker}Sing, now\n{marker}Why, then?") == ["Sing, now", "Why, then?"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Pregunta\n¿Qué, cómo?", ["¿Qué, cómo?"]),
        ("Pregunta;\n¿Qué, cómo?;", ["¿Qué, cómo?"]),
        ('"Sing,\nthen bow."\nWhy?', ["Sing,\nthen bow.", "Why?"]),
        ("- Sing a song\n  for me.\n- Bow", ["Sing a song for me.", "Bow"]),
        ("1.\n  sing", ["sing"]),
        ("Sing\u00a0now\x07\n\x1b[32mBow\x1b[0m", ["Sing now", "Bow"]),
        ("Sing\x00 now\n" + "Bow " * 20, ["Sing now", "Bow " * 19 + "Bow"]),
        ("# Ours\n## Past\n- Why?\n## Play\n- Sing", ["Why?/Past", "Sing/Play"]),
        ("Past\nWhy?\nWhen?\n\nPlay\nSing.", ["Why?/Past", "When?/Past", "Sing./Play"]),
        ("Verdad:\n- ¿Yo?\nReto:\n- Baila", ["¿Yo?/question", "Baila/challenge"]),
        ("Truth: Why?\nDare: Sing", ["Why?/question", "Sing/challenge"]),
        (
            "# Mild\n## Truth\nWhy?\n## Dare\nSing\n# Hot\n## Dare\nBow",
            ["Why?/Mild/question", "Sing/Mild/challenge", "Bow/Hot/challenge"],
        ),
    ],
)
def test_shapes_of_list(text, expected):
    assert cards(text) == expected


@pytest.mark.parametrize("title", ["# Ours", "Our trip cards", "Road trip\n", "# Source: a friend"])
def test_a_title_is_left_out_with_a_warning(title):
    text = f"{title}\nWhy me?\nSing a song."
    assert cards(text) == ["Why me?", "Sing a song."]
    assert warned(text) == [("skipped_row", 1)]


def test_a_chat_loses_its_stamps_and_notices():
    chat = (
        "12/3/24, 21:04 - Messages are end-to-end encrypted.\n"
        "12/3/24, 9:04 p. m. - Ana: ¿Qué tal, amor?\n"
        "[12/3/24, 21:05:11] Luis: <Media omitted>\n"
        "[21:05, 12/3/2024] Luis: Baila: ya"
    )
    assert cards(chat) == ["¿Qué tal, amor?", "Baila: ya"]
    assert warned(chat) == [("skipped_row", 1), ("skipped_row", 3)]


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
@pytest.mark.parametrize("text", ["Don’t laugh.", "Say “yes”…", "Mi canción", "¿Sí?", "Un año más"])
def test_one_accent_tells_windows_from_mac(text, encoding):
    assert cards(text.encode(encoding)) == [text]


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
def test_accents_that_spanish_does_not_have(encoding):
    assert cards("à deux".encode(encoding)) == ["à deux"]


@pytest.mark.parametrize(
    ("data", "text"),
    [
        (b"BMW o Seat, \xbfcu\xe1l?", "BMW o Seat, ¿cuál?"),
        (b"Un caf\xe9\r\n\x1a", "Un café"),
        (b"\xef\xbb\xbfUn caf\xe9", "Un café"),
    ],
    ids=["starts like a bitmap", "end-of-file mark", "byte-order mark of UTF-8"],
)
def test_windows_text_with_misleading_bytes(data, text):
    assert cards(data) == [text]


def test_lines_in_two_encodings():
    assert cards("¿Qué año?\n".encode() + "¿Qué día?".encode("cp1252")) == [
        "¿Qué año?",
        "¿Qué día?",
    ]


def test_letters_damaged_before_we_saw_them_get_a_warning():
    assert warned("Baila\nÂ¿QuÃ© tal?") == [("garbled", 2)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2019. Where?\n2020 - Why?", ["2019. Where?", "2020 - Why?"]),
        ("- 1999: where?\n1. 2019: why?", ["1999: where?", "2019: why?"]),
        ("18: who were you?\n30: and now?", ["18: who were you?", "30: and now?"]),
        ("11: Where?\n12: Why?", ["Where?", "Why?"]),
        ("999. Where?\n1000. Why?", ["Where?", "Why?"]),
    ],
)
def test_a_year_or_an_age_is_not_a_lists_number(text, expected):
    assert cards(text) == expected
