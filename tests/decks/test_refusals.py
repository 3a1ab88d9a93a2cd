"""Files that are too large, damaged, or no deck."""

import re
import struct

import pytest

from sobremesa.decks import MAX_DECK_BYTES
from tests.decks.helpers import cards, raw_row, raw_workbook, refused, unzipped, workbook, zipped


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7\n", "PDF"),
        (b"{\\rtf1\\ansi Sing}", "RTF"),
        (b"<!DOCTYPE html><p>Sing", "HTML"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", ".xls"),
        (b"\x89PNG\r\n\x1a\n", "picture"),
        (b"\0\0\0\x18ftypheic", "picture"),
        (bytes(range(256)), "neither text"),
        (zipped({"collection.anki21": b""}), "Notes in Plain Text"),
        (b'val ours = listOf(\n  "Sing.",\n  "Bow.",\n)', "source code"),
        (b"const ours = ['Sing.', translate('Bow.')];", "source code"),
        (zipped({"Index/Document.iwa": b""}), "Numbers"),
        (zipped({"content.xml": b"<text/>"}), "OpenDocument"),
        (zipped({"deck.csv": b"Sing"}), "Unpack"),
    ],
    ids=lambda case: case if isinstance(case, str) else "",
)
def test_a_file_that_is_no_deck_is_named(data, cause):
    error = refused(data)
    assert error.code == "not_a_deck"
    assert cause in str(error)


@pytest.mark.parametrize(
    "text", ["", " \n", "text,kind\n", "text\n", "tema\nRisas", "[]", '{"name": "Ours"}']
)
def test_a_file_with_no_prompts(text):
    assert refused(text).code == "no_prompts"


def numbered(count: int) -> str:
    return "\n".join(f"Sing song {n}." for n in range(count))


def test_a_deck_at_each_limit_is_read():
    assert len(cards(numbered(5000))) == 5000
    assert cards("é" * 500) == ["é" * 500]
    assert cards("[" * 32 + '"Sing a song."' + "]" * 32) == ["Sing a song."]
    assert cards("Sing".ljust(MAX_DECK_BYTES)) == ["Sing"]


OVERSIZED = {
    "2 MiB": lambda: b"a" * (MAX_DECK_BYTES + 1),
    "5,000 prompts": lambda: numbered(5001),
    "Row 2: .* 500 characters": lambda: "Sing\n" + "é" * 501,
    "Row 1: .* 500 characters": lambda: raw_workbook(raw_row(1, "a " * 50_000)),
    "32 levels": lambda: "[" * 33 + '"Sing"' + "]" * 33,
    "nesting": lambda: "[" * 100_000,
    "20 MiB": lambda: zipped({"xl/workbook.xml": b" " * (20 * 2**20 + 1)}),
    "100 columns": lambda: raw_workbook(raw_row(1, column="XFD")),
    "too many rows": lambda: raw_workbook(raw_row(1_000_000)),
    "rows or cells": lambda: raw_workbook("<row/>" * 300_000),
}


@pytest.mark.parametrize("limit", OVERSIZED)
def test_past_a_limit_the_refusal_names_it(limit):
    error = refused(OVERSIZED[limit]())
    assert error.code == "too_large"
    assert re.search(limit, str(error))


def test_a_workbook_that_understates_its_size_is_not_unpacked_past_it():
    data = bytearray(zipped({"xl/workbook.xml": b" " * (21 * 2**20)}))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 100)
    assert refused(bytes(data)).code == "damaged"


def test_many_sheets_that_share_one_large_part():
    parts = unzipped(raw_workbook(" " * 100_000 + raw_row(1)))
    index = parts["xl/workbook.xml"]
    parts["xl/workbook.xml"] = re.sub(rb"<sheet [^>]*>", lambda sheet: sheet[0] * 100, index)
    assert refused(zipped(parts)).code == "too_large"


def test_xml_entities():
    data = raw_workbook(raw_row(1, "&a;"), prologue='<!DOCTYPE x [<!ENTITY a "ha">]>')
    assert "entities" in str(refused(data))


def test_half_a_workbook():
    assert refused(workbook(Cards=[["Sing"]])[:2000]).code == "damaged"
