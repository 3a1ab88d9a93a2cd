"""Entries from a table, whichever kind of file it came in."""

import re
from collections.abc import Iterable, Sequence

from sobremesa.decks.cleaning import clean, unguard_formula
from sobremesa.decks.columns import choose_columns, find_header
from sobremesa.decks.limits import MAX_COLUMNS, MAX_FILLED_ROWS
from sobremesa.decks.messages import refusal, warning
from sobremesa.decks.model import DeckWarning, Entry, Place, Row
from sobremesa.decks.vocabulary import ends_sentence, is_sentence, names_a_deck, words_of

_FOOTER = re.compile(r"(sub)?total(es)?\b\W*\d*", re.I)


def filled_rows(records: Iterable[tuple[Place, Sequence[str]]]) -> list[Row]:
    """The rows that hold something, with their cells cleaned."""
    rows = []
    for place, record in records:
        if not any(record):
            continue
        if any(record[MAX_COLUMNS:]):
            raise refusal("too_large.columns", place)
        cells = [cell and unguard_formula(clean(cell)) for cell in record[:MAX_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(place, cells))
        if len(rows) > MAX_FILLED_ROWS:
            raise refusal("too_large.prompts")
    return rows


def read_table(rows: list[Row], warnings: list[DeckWarning]) -> list[Entry]:
    if not rows:
        return []
    index = find_header(rows)
    if index is not None:
        # A title is no loss, but a sentence above the header may have been meant as a prompt.
        above = [row for row in rows[:index] if any(map(ends_sentence, row.cells))]
        warnings.extend(map(_skipped, above))
        return read_body(rows[index], rows[index + 1 :], warnings)
    start = _first_prompt(rows)
    warnings.extend(map(_skipped, rows[:start]))
    header = rows[start - 1] if start and _filled(rows[start - 1]) > 1 else None
    return read_body(header, rows[start:], warnings)


def read_body(header: Row | None, body: list[Row], warnings: list[DeckWarning]) -> list[Entry]:
    columns = choose_columns(header, body)
    names = [words_of(name) for name in header.cells] if header else []
    entries = []
    for row in body:
        repeats_header = len(names) == len(row.cells) > 1 and all(
            words_of(cell) == name for cell, name in zip(row.cells, names, strict=True)
        )
        if repeats_header or _is_footer(row, body, columns.texts):
            warnings.append(_skipped(row))
            continue
        labels = row.cell(columns.category), row.cell(columns.kind), row.cell(columns.value)
        category, kind, value = labels
        found = [
            Entry(row.place, text, category, kind or named_kind, value)
            for column, named_kind in columns.texts.items()
            if (text := row.cell(column))
        ]
        entries += found or [Entry(row.place, "")]
    return entries


def _first_prompt(rows: list[Row]) -> int:
    """Where the prompts start, under a title or column names that we do not know."""
    start = next((i for i, row in enumerate(rows[:6]) if any(map(is_sentence, row.cells))), 0)
    if not start and len(rows) > 1 and _filled(rows[0]) == 1:
        title = rows[0].cells[-1]
        if not ends_sentence(title) and (_filled(rows[1]) > 1 or names_a_deck(title)):
            return 1 + _first_prompt(rows[1:7])
    rest = rows[start : start + 50]
    if _filled(rest[0]) == 1:
        # In a single column, a short first row is a title only if it stands out.
        title = rows[0].cells[-1]
        stands_out = all(ends_sentence(row.cells[-1]) for row in rest) and start == 1
        return start if names_a_deck(title) or (stands_out and len(title.split()) < 3) else 0
    # A short prompt shares its labels or its numbering with the rows below; a header does not.
    below = {pair for row in rest for pair in enumerate(row.cells) if pair[1]}
    for index, row in enumerate(rows[:start]):
        labelled = any(pair in below or pair[1].isdigit() for pair in enumerate(row.cells))
        if _filled(row) > 1 and labelled:
            return index
    return start


def _is_footer(row: Row, body: list[Row], texts: Iterable[int]) -> bool:
    counted = any(cell.isdigit() for cell in row.cells)
    return row is body[-1] and counted and any(_FOOTER.fullmatch(row.cell(c)) for c in texts)


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _skipped(row: Row) -> DeckWarning:
    return warning("skipped_row", row.place, text=" | ".join(filter(None, row.cells)))
