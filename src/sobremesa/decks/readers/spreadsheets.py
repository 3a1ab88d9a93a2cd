"""The cells of each sheet in an .xlsx, .xls or .ods file. Each library is imported when needed."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from typing import NamedTuple
from warnings import filterwarnings
from xml.etree.ElementTree import Element

from sobremesa.decks.limits import MAX_COLUMNS, MAX_DEPTH, MAX_LINES, MAX_PROMPT_CHARS
from sobremesa.decks.messages import refusal
from sobremesa.decks.readers.office_zip import repack

_MAX_XLS_SHEETS = 50  # they may all point at the same two megabytes
_UNCALCULATED = re.compile(rb"</f>(<v ?/>|<v></v>)?</c>")
_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)


class RawSheet(NamedTuple):
    name: str
    visible: bool
    rows: Iterable[Sequence[object]]  # with None for an empty cell


def xlsx_sheets(parts: dict[str, bytes]) -> Iterator[RawSheet]:
    from openpyxl import load_workbook

    filterwarnings("ignore", module="openpyxl")  # about features that it would lose on saving
    # A program that writes "=)" in a cell makes a formula with no result: read it as typed.
    calculated = not any(_UNCALCULATED.search(part) for part in parts.values())
    book = load_workbook(repack(parts), read_only=True, data_only=calculated, keep_links=False)
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # the size it claims is often wrong
        yield RawSheet(sheet.title, sheet.sheet_state == "visible", sheet.values)


def xls_sheets(data: bytes) -> Iterator[RawSheet]:
    from olefile import OleFileIO
    from xlrd import XLRDError, open_workbook

    try:
        # xlrd can open the container itself, but never ends if its sectors form a loop.
        with OleFileIO(io.BytesIO(data)) as container:
            stream = container.openstream(next(filter(container.exists, ("Workbook", "Book"))))
        book = open_workbook(
            file_contents=stream.read(), logfile=io.StringIO(), on_demand=True, ragged_rows=True
        )
    except (OSError, StopIteration, XLRDError) as error:
        raise refusal("not_a_deck.old_office") from error
    if book.nsheets > _MAX_XLS_SHEETS:
        raise refusal("too_large.cells")
    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        rows = map(sheet.row_values, range(sheet.nrows))
        cells = ([None if cell == "" else cell for cell in row] for row in rows)
        yield RawSheet(sheet.name, not sheet.visibility, cells)
        book.unload_sheet(index)


def ods_sheets(parts: dict[str, bytes]) -> Iterator[RawSheet]:
    from defusedxml.ElementTree import fromstring

    content = fromstring(parts["content.xml"])
    if (book := content.find(f"*/{_OFFICE}spreadsheet")) is None:
        raise refusal("not_a_deck.document", format="OpenDocument")
    styles = content.iterfind(f"*/*/*[@{_TABLE}display='false']/..")
    hidden = {style.get(f"{_STYLE}name") for style in styles}
    for table in book.iterfind(f"{_TABLE}table"):
        visible = table.get(f"{_TABLE}style-name") not in hidden
        yield RawSheet(table.get(f"{_TABLE}name", ""), visible, _ods_rows(table))


def _ods_rows(table: Element) -> Iterator[list[str | None]]:
    """A row or a cell may stand for any number like it, and is repeated only to past the limit."""
    for row in table.iter(f"{_TABLE}table-row"):
        cells: list[str | None] = []
        for cell in row:
            text = "\n".join(map(_ods_text, cell.iterfind(f"{_TEXT}p"))) or None
            times = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
            cells += [text] * min(times, max(MAX_COLUMNS + 1 - len(cells), 1))
        times = int(row.get(f"{_TABLE}number-rows-repeated", 1))
        yield from repeat(cells if any(cells) else [], min(times, MAX_LINES + 1))


def _ods_text(node: Element, depth: int = 0) -> str:
    if depth > MAX_DEPTH:
        raise refusal("too_large.depth")
    spaces = " " * min(int(node.get(f"{_TEXT}c", 1)), MAX_PROMPT_CHARS // 10)
    own = {f"{_TEXT}s": spaces, f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}.get(node.tag)
    inner = (_ods_text(child, depth + 1) + (child.tail or "") for child in node)
    return own or (node.text or "") + "".join(inner)
