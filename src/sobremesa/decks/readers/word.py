"""Entries from a Word document: its tables, or else its paragraphs."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from sobremesa.decks.columns import find_header
from sobremesa.decks.limits import MAX_DEPTH, MAX_FILLED_ROWS
from sobremesa.decks.messages import refusal, warning
from sobremesa.decks.model import DeckWarning, Entry, Place, Row
from sobremesa.decks.readers.office_zip import repack
from sobremesa.decks.readers.plain_list import read_paragraphs
from sobremesa.decks.rows import filled_rows, read_table, skipped
from sobremesa.decks.vocabulary import ends_sentence, is_sentence

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


def read_word(parts: dict[str, bytes], warnings: list[DeckWarning]) -> list[Entry]:
    try:
        from docx import Document
    except ImportError:  # the pocket cannot run the XML library that it rests on
        raise refusal("not_a_deck.document", format="Word (.docx)") from None

    document = Document(repack(parts))
    styles = {style.style_id: (style.name or "").lower() for style in document.styles}
    places = map(Place, count(1))
    paragraphs: list[tuple[Place, str]] = []
    tables: list[list[Row]] = []
    # The elements, since `Document.paragraphs` passes over tracked insertions and text boxes.
    for block in _blocks(document.element.body):
        if block.tag == f"{_W}tbl":
            cells = ([_text(cell) for cell in row.tc_lst] for row in block.tr_lst)
            tables.append(filled_rows((next(places), row) for row in cells))
            continue
        if (text := _text(block)).count("\n") > MAX_FILLED_ROWS:
            raise refusal("too_large.cells")
        first, *others = text.split("\n")
        lines = zip([first and _marker(block, styles) + first, *others], places, strict=False)
        paragraphs += [(place, line) for line, place in lines if line.strip()]
        if len(paragraphs) > MAX_FILLED_ROWS:
            raise refusal("too_large.prompts")
    if (rows := sum(map(len, tables))) > MAX_FILLED_ROWS:
        raise refusal("too_large.prompts")
    if rows > sum(is_sentence(text) for _, text in paragraphs):
        warnings.extend(warning("skipped_row", place, text=text) for place, text in paragraphs)
        return [entry for table in tables for entry in _table_entries(table, warnings)]
    warnings.extend(skipped(row) for table in tables for row in table)
    return read_paragraphs(paragraphs, warnings)


def _blocks(parent: Any, depth: int = 0) -> Iterator[Any]:
    """Its tables and paragraphs, in order. A text box is written twice, for old and new readers."""
    if depth > MAX_DEPTH:
        raise refusal("too_large.depth")
    for child in parent:
        if child.tag in (f"{_W}p", f"{_W}tbl"):
            yield child
        if child.tag != f"{_W}tbl" and not child.tag.endswith("}Fallback"):
            yield from _blocks(child, depth + 1)


def _text(node: Any) -> str:
    if node.tag == f"{_W}r":
        return str(node.text)
    inner = (_text(child) for child in node if child.tag not in (f"{_W}del", f"{_W}moveFrom"))
    return "\n".join(filter(None, inner)) if node.tag == f"{_W}tc" else "".join(inner)


def _marker(paragraph: Any, styles: dict[str, str]) -> str:
    """Its style, as Markdown would write it."""
    style = styles.get(paragraph.style, "")
    if style == "title" or style.startswith("heading"):
        return "# " if style == "title" else "## "
    if (level := paragraph.find(f"{_W}pPr/{_W}numPr/{_W}ilvl")) is not None:
        return "  " * min(int(level.get(f"{_W}val")), 9) + "- "
    if style.startswith(("list bullet", "list number")):
        return "  " * (int(style[-1]) - 1 if style[-1].isdigit() else 0) + "- "
    text, below = _text(paragraph), paragraph.getnext()
    if len(text.split()) <= 6 and not ends_sentence(text) and _is_bold(paragraph):
        # That is how most people make a heading.
        is_over_text = below is not None and below.tag == paragraph.tag and _text(below)
        return "## " if is_over_text and not _is_bold(below) else ""
    return ""


def _is_bold(paragraph: Any) -> bool:
    bold = "w:r[w:t][w:rPr/w:b[not(@w:val) or @w:val='1' or @w:val='true']]"
    return bool(paragraph.xpath("w:r[w:t]") == paragraph.xpath(bold) != [])


def _table_entries(rows: list[Row], warnings: list[DeckWarning]) -> list[Entry]:
    """A grid of cards to cut out has no header, and a prompt in every cell."""
    cells = [Entry(row.place, cell) for row in rows for cell in row.cells if cell]
    sentences = sum(is_sentence(cell.text) for cell in cells)
    is_grid = find_header(rows) is None and sentences * 4 > len(cells) * 3
    return cells if is_grid else read_table(rows, warnings)
