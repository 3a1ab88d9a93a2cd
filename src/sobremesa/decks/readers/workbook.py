"""Entries from the sheets of a workbook, in whichever format."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from sobremesa.decks.cleaning import clean
from sobremesa.decks.columns import find_header
from sobremesa.decks.limits import MAX_FILLED_ROWS, MAX_LINES, MAX_PROMPT_CHARS, MAX_UNPACKED_BYTES
from sobremesa.decks.messages import refusal, warning
from sobremesa.decks.model import DeckWarning, Entry, Place, Row
from sobremesa.decks.readers.spreadsheets import RawSheet
from sobremesa.decks.rows import filled_rows, read_table
from sobremesa.decks.translations import translations
from sobremesa.decks.vocabulary import is_sentence, kind_in, kind_of, names_notes

_MAX_CELLS = 1_500_000  # empty ones too: one sheet may well end in a styled row 1,048,576
_CELL_CHARS = 8 * MAX_PROMPT_CHARS  # enough to tell that a prompt is too long
_ESCAPE = re.compile(r"_x(00[01][0-9A-F])_")  # how a workbook spells a control character
_DEFAULT_NAME = re.compile(
    r"(sheet|hoja|table|tabla|planilha|folha|feuil|feuille|tabelle|blatt|foglio)[ \d]*( - .*)?",
    re.I,
)


class _Sheet(NamedTuple):
    name: str
    visible: bool
    rows: list[Row]


def read_workbook(raw: Iterable[RawSheet], warnings: list[DeckWarning]) -> list[Entry]:
    budget = _Budget()
    sheets = [
        _Sheet(clean(name), visible, filled_rows(budget.records(rows, clean(name))))
        for name, visible, rows in raw
    ]
    if len(sheets) == 1:  # its name would add nothing to a message
        sheets[0].rows[:] = [Row(Place(row.place.row), row.cells) for row in sheets[0].rows]
    left_out = translations((sheet.name for sheet in sheets if sheet.rows), warnings)
    sheets = [sheet for sheet in sheets if sheet.rows and sheet.name not in left_out]
    chosen = _deck_sheets(sheets)
    entries = []
    for sheet in sheets:
        if sheet not in chosen:
            warnings.append(warning("skipped_part", name=sheet.name))
            continue
        found = read_table(sheet.rows, warnings)
        if len(chosen) > 1 and kind_of(sheet.name):
            found = [replace(entry, kind=entry.kind or sheet.name) for entry in found]
        elif len(chosen) > 1 and _is_category(sheet.name, found):
            found = [replace(entry, category=sheet.name) for entry in found]
        entries += found
    return entries


def _is_category(name: str, entries: list[Entry]) -> bool:
    return not _DEFAULT_NAME.fullmatch(name) and not any(entry.category for entry in entries)


def _deck_sheets(sheets: list[_Sheet]) -> list[_Sheet]:
    """The sheets with prompts, without those of notes, totals or lists for drop-downs."""

    def headed(sheet: _Sheet) -> bool:
        return find_header(sheet.rows) is not None

    def has_sentences(sheet: _Sheet) -> bool:
        return any(is_sentence(cell) for row in sheet.rows[:50] for cell in row.cells)

    sheets = [sheet for sheet in sheets if sheet.visible] or sheets
    sheets = [s for s in sheets if not names_notes(s.name)] or sheets
    sheets = [s for s in sheets if has_sentences(s) or kind_in(s.name) or headed(s)] or sheets
    tables = [s for s in sheets if headed(s) and any(len(row.cells) > 1 for row in s.rows)]
    return tables or sheets


class _Budget:
    """What is left to read, over all the sheets: a few bytes can stand for many cells."""

    def __init__(self) -> None:
        self.cells = _MAX_CELLS
        self.rows = MAX_FILLED_ROWS
        self.chars = MAX_UNPACKED_BYTES

    def records(
        self, rows: Iterable[Sequence[object]], sheet: str
    ) -> Iterator[tuple[Place, list[str]]]:
        for number, row in enumerate(rows, 1):
            self.cells -= len(row) or 1
            if self.cells < 0:
                raise refusal("too_large.cells")
            if not row or row.count(None) == len(row):
                continue
            self.rows -= 1
            self.chars -= sum(len(cell) for cell in row if isinstance(cell, str))
            if self.rows < 0:
                raise refusal("too_large.prompts")
            if self.chars < 0 or number > MAX_LINES:
                raise refusal("too_large.cells")
            yield Place(number, sheet), ["" if cell is None else _text(cell) for cell in row]


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), str(cell)[:_CELL_CHARS])
