"""Whatever the file, the reader gives a sound deck or a DeckError."""

import json
import unicodedata

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from sobremesa.decks import DeckError, read_deck
from tests.decks.helpers import unzipped, workbook, zipped

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)

WORDS = st.sampled_from(
    [
        *["text", "kind", "category", "value", "cards", "name", "dare", "truth", "id", "Total"],
        *["Why me?", "Sing a song.", "1", "", "\0", "\ud800", "\x85", "é", "x" * 60],
    ]
)
SIGNS = st.sampled_from([*',;\t|"\n\n\n\r :[]{}', "- ", "# ", "|---|", "sep=", "```\n", "1. "])
JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS, inner, max_size=4),
    max_leaves=12,
)
PARTS = unzipped(workbook(Cards=[["text", "value"], ["Sing.", 1]]))


def check(data: bytes) -> None:
    try:
        deck = read_deck(data)
    except DeckError as error:
        msgspec.json.encode(error.message)
        return
    msgspec.json.encode(deck)
    assert deck.prompts
    for prompt in deck.prompts:
        assert 0 < len(prompt.text) <= 500
        assert prompt.text == prompt.text.strip()
        assert len(prompt.category or "") <= 40
        for char in (prompt.text + (prompt.category or "")).replace("\n", ""):
            assert unicodedata.category(char) not in ("Cc", "Cs")


@seeded
@given(st.sampled_from([b"", b"\xff\xfe", b"\0\0\xfe\xff", b"PK\x03\x04", b'["']), st.binary())
def test_bytes(start, rest):
    check(start + rest)


@seeded
@given(st.lists(WORDS | SIGNS, max_size=30), st.sampled_from(["utf-8", "utf-16"]))
def test_text(pieces, encoding):
    check("".join(pieces).encode(encoding, "surrogatepass"))


@seeded
@given(JSON)
def test_json(document):
    check(json.dumps(document).encode())


@settings(seeded, max_examples=60)
@given(st.sampled_from(sorted(PARTS)), st.integers(0, 900), st.binary(max_size=3))
def test_a_workbook_with_a_damaged_part(name, at, patch):
    check(zipped(PARTS | {name: PARTS[name][:at] + patch + PARTS[name][at + 3 :]}))
