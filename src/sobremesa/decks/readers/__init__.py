"""Tells a file's format from its bytes, and hands it to the reader of that format."""

import re

from sobremesa.decks import limits
from sobremesa.decks.columns import find_header
from sobremesa.decks.messages import refusal, warning
from sobremesa.decks.model import DeckError, DeckWarning, Entry, Place
from sobremesa.decks.readers.anki import looks_like_anki, read_anki
from sobremesa.decks.readers.delimited import split_table
from sobremesa.decks.readers.encoding import decode
from sobremesa.decks.readers.json_entries import read_json
from sobremesa.decks.readers.json_syntax import (
    looks_like_code,
    looks_like_json,
    parse_code,
    parse_json,
)
from sobremesa.decks.readers.office_zip import unpack
from sobremesa.decks.readers.plain_list import read_list
from sobremesa.decks.readers.spreadsheets import ods_sheets, xls_sheets, xlsx_sheets
from sobremesa.decks.readers.unsupported import is_zip, refuse_documents, refuse_other_files
from sobremesa.decks.readers.word import read_word
from sobremesa.decks.readers.workbook import read_workbook
from sobremesa.decks.readers.yaml_syntax import parse_yaml
from sobremesa.decks.rows import read_table

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# A Markdown page's settings. More YAML after it would make it the first of several documents.
_FRONT_MATTER = re.compile(r"---\n(\w+:.*\n(?:[\w -].*\n){0,30}?)---\n(?!\s*+\w+:)")


def read_entries(data: bytes, filename: str, warnings: list[DeckWarning]) -> list[Entry]:
    if len(data) > limits.MAX_DECK_BYTES:
        raise refusal("too_large.file")
    if is_zip(data) or data.startswith(_OLD_OFFICE):
        return _read_office(data, filename, warnings)
    refuse_other_files(data)
    return _read_text(decode(data), filename, warnings)


def _read_office(data: bytes, filename: str, warnings: list[DeckWarning]) -> list[Entry]:
    try:
        if not is_zip(data):
            return read_workbook(xls_sheets(data), warnings)
        found, parts = unpack(data, filename)
        if found == "docx":
            return read_word(parts, warnings)
        return read_workbook((xlsx_sheets if found == "xlsx" else ods_sheets)(parts), warnings)
    except DeckError:
        raise
    except Exception as error:  # zipfile, zlib, the XML parsers and each library have their own
        raise refusal("damaged.workbook") from error


def _read_text(text: str, filename: str, warnings: list[DeckWarning]) -> list[Entry]:
    refuse_documents(text)
    text = text.rstrip()
    if text.count("\n") > limits.MAX_LINES:
        raise refusal("too_large.cells")
    text = _inside_fence(text, warnings)
    if looks_like_anki(text):
        return read_anki(text.split("\n"), warnings)
    if looks_like_json(text):
        return read_json(parse_json(text), warnings)
    if front := _FRONT_MATTER.match(text):
        warnings.append(warning("skipped_row", Place(2), text=front[1]))
        text = "\n" * front[0].count("\n") + text[front.end() :]
    if document := parse_yaml(text, filename):
        return read_json(document, warnings)
    rows = split_table(text.split("\n"), warnings)
    # A table's cell may quote some code.
    if (rows is None or find_header(rows) is None) and looks_like_code(text):
        return read_json(parse_code(text), warnings)
    return read_list(text, warnings) if rows is None else read_table(rows, warnings)


def _inside_fence(text: str, warnings: list[DeckWarning]) -> str:
    """The code block of a chat assistant's answer, if it is most of the text; else all of it."""
    pieces = re.split(r"^```\w*$", text, maxsplit=3, flags=re.M)
    if len(pieces) != 3 or len(pieces[1]) * 2 < len(text):
        return text
    before, inside, after = pieces
    if before.count('"') % 2:  # the block is inside a quoted cell
        return text
    for piece, row in ((before, 1), (after, (before + inside).count("\n") + 2)):
        if piece.strip():
            warnings.append(warning("skipped_row", Place(row), text=piece.strip()))
    return "\n" * before.count("\n") + inside
