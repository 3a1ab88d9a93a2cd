"""Text in columns: CSV with any separator, and Markdown tables."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from sobremesa.decks.columns import find_header, known_names
from sobremesa.decks.limits import MAX_COLUMNS
from sobremesa.decks.messages import refusal, warning
from sobremesa.decks.model import DeckError, DeckWarning, Place, Row
from sobremesa.decks.readers.markdown import has_few_signs, without_markup
from sobremesa.decks.readers.plain_list import has_marker
from sobremesa.decks.rows import filled_rows, skipped
from sobremesa.decks.vocabulary import ends_sentence, kind_of, names_prompts, role_of

if TYPE_CHECKING:
    from _csv import Reader

_SEPARATORS = "\t;,|"
_RARE_SEPARATORS = ":~^"  # believed only between known column names
_GAP = re.compile(" {2,}")
_SAMPLE_LINES = 60
_SAMPLE_LINE_CHARS = 2_000
_DECLARED = re.compile(r'"?sep=(.)"?[;,\t]*', re.I)
_MARKDOWN_RULE = re.compile(r"(?=.*\|)(?=.*-)[ \t|:+-]+")
_MARKDOWN_BAR = re.compile(r"(?<!\\)\|")


class Record(NamedTuple):
    place: Place
    cells: list[str]
    line: str  # as it was typed


def split_table(lines: list[str], warnings: list[DeckWarning]) -> list[Row] | None:
    """The text's rows, or None where it is a plain list."""
    if declared := _DECLARED.fullmatch(lines[0].strip(" ")):
        lines = ["", *lines[1:]]
    filled = [line[:_SAMPLE_LINE_CHARS] for line in lines if line.strip(_SEPARATORS + " ")]
    sample = filled[:_SAMPLE_LINES]
    if _is_markdown(sample):
        mostly_a_list = sum(map(has_marker, filled)) > sum("|" in line for line in filled)
        return None if mostly_a_list else _markdown_rows(lines, warnings)
    if sample and _is_aligned_header(sample[0]):
        return rows_of(records([_GAP.sub("\t", line.strip()) for line in lines], "\t"))
    separator = declared[1] if declared and declared[1] != '"' else _find_separator(sample)
    if separator is None:
        return None
    found = list(records(lines, separator))
    rows = rows_of(found)
    if (index := find_header(rows)) is not None:
        _rejoin_prompts(rows[index:], {it.place: it for it in found}, separator, warnings)
    return rows


def rows_of(found: Iterable[Record]) -> list[Row]:
    return filled_rows(record[:2] for record in found)


def _is_markdown(sample: list[str]) -> bool:
    """Whether a rule is drawn under a header, and not inside a quoted cell."""
    rule = next((i for i, line in enumerate(sample) if _MARKDOWN_RULE.fullmatch(line)), None)
    return rule is not None and "".join(sample[:rule]).count('"') % 2 == 0


def _is_aligned_header(line: str) -> bool:
    """Column names with runs of spaces between them, as pasted where tabs do not survive."""
    names = _GAP.split(line.strip())
    return len(names) > 1 and all(map(role_of, names)) and not set(line) & set(_SEPARATORS)


def _markdown_rows(lines: list[str], warnings: list[DeckWarning]) -> list[Row]:
    unmark = _unmark if has_few_signs("".join(lines)) else str
    rows = filled_rows(
        (Place(number), list(map(unmark, _MARKDOWN_BAR.split(line, MAX_COLUMNS))))
        for number, line in enumerate((line.strip().removeprefix("|") for line in lines), 1)
        if line.strip(" \t|:+-")
    )
    warnings.extend(skipped(row) for row in rows if "|" not in lines[row.place.row - 1])
    return [row for row in rows if "|" in lines[row.place.row - 1]]


def _unmark(cell: str) -> str:
    return without_markup(cell.strip().replace("\\|", "|")).replace("<br>", "\n")


def records(lines: list[str], separator: str) -> Iterator[Record]:
    """Rows numbered as a spreadsheet shows them."""
    done = rows = 0
    wrapped_row = re.compile(f'{re.escape(separator)}"[^"]*+"$')
    reader = _reader((line + "\n" for line in lines), separator)
    try:
        for rows, record in enumerate(reader, 1):
            done = reader.line_num
            # Excel in another language loads each row into one cell, and saves it in quotes.
            wrapped = (
                len(record) == 1 and wrapped_row.search(record[0]) and record[0].count('"') % 2 == 0
            )
            cells = _split_line(record[0], separator, Place(rows)) if wrapped else record
            yield Record(Place(rows), cells, lines[done - 1])
    except csv.Error:
        # Quotes typed by hand. Line by line, one stray quote cannot swallow the rows below it.
        for number, line in enumerate(lines[done:], rows + 1):
            cells = _split_line(line, separator, Place(number)) if line else []
            yield Record(Place(number), cells, line)


def _reader(lines: Iterator[str], separator: str) -> "Reader":
    return csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ", strict=True)


def _split_line(line: str, separator: str, place: Place) -> list[str]:
    unpadded = re.sub(f'" +(?={re.escape(separator)}|$)', '"', line)
    try:
        return next(_reader(iter([unpadded]), separator))
    except csv.Error:
        if line.count('"') % 2:
            raise refusal("damaged.quotes", place) from None
        return line.split(separator)


def _find_separator(sample: list[str]) -> str | None:
    tables = {}
    for separator in _SEPARATORS:
        if any(separator in line for line in sample):
            tables[separator] = _sample_rows(sample, separator)
    headed = {sep: _known_names(rows, sep, sample) for sep, rows in tables.items()}
    if any(headed.values()):
        return max(headed, key=headed.__getitem__)
    for separator in _RARE_SEPARATORS:
        if sample and separator in sample[0] and all(map(role_of, sample[0].split(separator))):
            return separator
    return next((sep for sep, rows in tables.items() if _in_columns(rows, sep, sample)), None)


def _sample_rows(sample: list[str], separator: str) -> list[Row]:
    found = []
    try:
        for place, cells, _ in records(sample, separator):
            found.append((place, cells[:MAX_COLUMNS]))
    except DeckError:
        pass  # the sample may end inside a quoted cell
    return filled_rows(found)


def _known_names(rows: list[Row], separator: str, sample: list[str]) -> int:
    """How many known column names this separator brings out in a header."""
    index = find_header(rows)
    if index is None:
        return 0
    names = [cell for cell in rows[index].cells if cell]
    known = known_names(rows[index])
    line = next((line for line in sample if all(name in line for name in names)), "")
    if len(names) == 1:
        return int(len(rows[index].cells) > 1 and separator != "\t")
    # "Pregunta, sin miedo, lo que quieras" is prose.
    prose = separator in ",;" and line.count(separator) == line.count(separator + " ")
    if prose and (known * 2 <= len(names) or ends_sentence(line)):
        return 0
    return 0 if has_marker(line) else known


def _in_columns(rows: list[Row], separator: str, sample: list[str]) -> bool:
    """Whether a table with no known header is one at all, and not sentences with commas."""
    split = [row.cells for row in rows if sum(map(bool, row.cells)) > 1]
    if not split or len(split) * 2 < len(rows):
        return False
    if separator == "\t":
        # Word puts a tab after each bullet.
        return not all(len(cells) == 2 and has_marker(f"{cells[0]} x") for cells in split)
    width, count = Counter(map(len, split)).most_common(1)[0]
    if count * 2 <= len(split) or sum(map(has_marker, sample)) * 2 > len(sample):
        return False
    if separator == "|" or any(
        all(kind_of(cells[column]) for cells in split if len(cells) == width) and count > 1
        for column in range(width)
    ):
        return True
    # A program writes no space after a separator, and a person none of these before it.
    tight = re.compile(rf'{separator}(?! |\d{{3}}\b|$)|[?!."]{separator}(?! [a-z])')
    if sum(bool(tight.search(line)) for line in sample) < len(split):
        return False
    runs_on = sum(
        cells[-1][0].islower() and ends_sentence(cells[-1]) and not cells[0][:1].islower()
        for cells in split
    )
    return runs_on * 2 < len(split)


def _rejoin_prompts(
    rows: list[Row], typed: dict[Place, Record], separator: str, warnings: list[DeckWarning]
) -> None:
    """Put together the prompts that were typed with a separator in them and no quotes."""
    names, header = rows[0].cells, typed[rows[0].place]
    texts = [c for c, name in enumerate(names) if names_prompts(name)]
    texts = texts or [c for c, name in enumerate(names) if role_of(name) == "maybe_text"]
    for place, cells in rows[1:]:
        overflows = len(cells) > len(names) and bool(cells[len(names)]) and separator in ",;"
        width, line = len(cells), typed[place].line
        for text in (column for column in texts if column < len(cells)):
            spare = len(typed[place].cells) - len(header.cells) if len(texts) == 1 else 0
            extra = _stray_cells(cells[text:], spare, line, header.line, separator)
            if not extra and overflows and len(texts) == 1 and not ends_sentence(cells[text]):
                extra = len(cells) - len(names)
            if extra and all(pieces := cells[text : text + extra + 1]):
                cells[text : text + extra + 1] = [_joined(pieces, separator, line)]
        if overflows or len(cells) < width:
            warnings.append(warning("extra_cells", place))


def _stray_cells(cells: list[str], spare: int, line: str, header: str, separator: str) -> int:
    """How many cells go on from the first. People put a space after a comma, and programs don't."""
    if f"{separator} " not in (line := line.replace(f'{separator}" ', f"{separator} ")):
        return 0
    line = re.sub(" +", " ", line)
    run = [cells[0], *takewhile(lambda cell: cell and f"{separator} {cell}" in line, cells[1:])]
    to_full_stop = next((count for count, cell in enumerate(run) if ends_sentence(cell)), 0)
    if f"{separator} " in header:
        return to_full_stop if to_full_stop == spare else 0
    if 0 < spare < len(run):
        return spare
    return to_full_stop if to_full_stop and not run[1][0].isupper() else 0


def _joined(pieces: list[str], separator: str, line: str) -> str:
    """With the spaces that were typed round each separator: none in "1,000"."""
    text, sign = pieces[0], separator if separator in ",;" else ","
    for piece in pieces[1:]:
        gaps = (f"{sign} ", f" {sign} ", sign)
        text += next((gap for gap in gaps if text + gap + piece in line), gaps[0]) + piece
    return text
