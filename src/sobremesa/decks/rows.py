"""Entries from the rows of a table, whichever kind of file it came in."""

import re
from collections.abc import Collection, Iterable, Sequence

from sobremesa.decks.cleaning import clean, unguard_formula
from sobremesa.decks.columns import Columns, choose_columns, find_header, known_names
from sobremesa.decks.headings import Line, is_title
from sobremesa.decks.limits import MAX_COLUMNS, MAX_FILLED_ROWS
from sobremesa.decks.messages import refusal, warning
from sobremesa.decks.model import DeckWarning, Entry, Place, Row
from sobremesa.decks.translations import translations
from sobremesa.decks.vocabulary import ends_sentence, is_sentence, role_of, words_of

_LANGUAGE = re.compile("lang|language|locale|idioma|langue|sprache|lingua", re.I)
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
        warnings.extend(map(skipped, above))
        if known_names(rows[index]) == 1 and "text" not in map(role_of, rows[index].cells):
            warnings.append(skipped(rows[index]))  # one known word is a guess
        return read_body(rows[index], rows[index + 1 :], warnings)
    start = _first_prompt(rows)
    warnings.extend(map(skipped, rows[:start]))
    header = rows[start - 1] if start and _filled(rows[start - 1]) > 1 else None
    return read_body(header, rows[start:], warnings)


def read_body(header: Row | None, body: list[Row], warnings: list[DeckWarning]) -> list[Entry]:
    titles = header.cells if header else []
    body = _in_one_language(titles, body, warnings)
    filled = (title for c, title in enumerate(titles) if any(row.cell(c) for row in body))
    left_out = translations(filled, warnings)
    ignored = [c for c, title in enumerate(titles) if title in left_out]
    columns = choose_columns(header, body, ignored)
    names = [words_of(title) for title in titles]
    entries = []
    for row in body:
        repeats_header = len(names) == len(row.cells) > 1 and all(
            words_of(cell) == name for cell, name in zip(row.cells, names, strict=True)
        )
        if repeats_header or (row is body[-1] and _is_total(row, columns)):
            warnings.append(skipped(row))
            continue
        category, kind, value, apart = map(row.cell, columns[1:])
        found = [
            Entry(row.place, text, category, kind or named, value, apart, columns.kind is not None)
            for column, named in columns.texts.items()
            if (text := row.cell(column))
        ]
        entries += found or [Entry(row.place, "")]
    warn_of_sentences(header, body, {*columns.texts, *columns[1:], *ignored}, warnings)
    return entries


def warn_of_sentences(
    header: Row | None, body: list[Row], used: Collection[int | None], warnings: list[DeckWarning]
) -> None:
    """Names the other columns that have something that could be a prompt."""
    unused = {
        column
        for row in body
        for column, cell in enumerate(row.cells)
        if cell and column not in used and is_sentence(cell)
    }
    if unused:
        names = [(header and header.cell(column)) or column + 1 for column in sorted(unused)]
        warnings.append(warning("skipped_column", (header or body[0]).place, names=names))


def _in_one_language(titles: list[str], body: list[Row], warnings: list[DeckWarning]) -> list[Row]:
    """Where a column gives each row's language, the rows in the first."""
    column = next((c for c, title in enumerate(titles) if _LANGUAGE.fullmatch(title)), None)
    others = set(translations((row.cell(column) for row in body), warnings))
    return [row for row in body if row.cell(column) not in others]


def _first_prompt(rows: list[Row]) -> int:
    """Where the prompts start, under a title or column names that we do not know."""
    wide = [index for index, row in enumerate(rows[:50]) if _filled(row) > 1]
    if len(wide) * 2 < len(rows[:50]):
        lines = [Line(row.place, row.cells[-1], marked=False) for row in rows[:50]]
        return int(is_title(lines))
    top = wide[0]
    if any(ends_sentence(row.cells[-1]) for row in rows[:top]):
        return 0
    first, rest = rows[top], rows[top + 1 : top + 50]
    if not rest or any(is_sentence(cell) or ends_sentence(cell) for cell in first.cells[1:]):
        return top
    # A short prompt shares its labels or its numbering with the rows below; a header does not.
    below = {pair for row in rest for pair in enumerate(row.cells) if pair[1]}
    labelled = any(pair in below or pair[1].isdigit() for pair in enumerate(first.cells))
    stands_out = not is_sentence(first.cells[0]) and any(map(is_sentence, rest[0].cells))
    return top + (stands_out and not labelled)


def _is_total(row: Row, columns: Columns) -> bool:
    counted = any(cell.isdigit() for cell in row.cells) and not row.cell(columns.category)
    return counted and any(_FOOTER.fullmatch(row.cell(column)) for column in columns.texts)


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def skipped(row: Row) -> DeckWarning:
    return warning("skipped_row", row.place, text=" | ".join(filter(None, row.cells)))
