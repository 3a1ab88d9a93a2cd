"""Short ways to make a file and to see what was read from it."""

import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

from sobremesa.decks import Deck, DeckError, read_deck
from sobremesa.languages import LANGUAGES


def read(file: str | bytes) -> Deck:
    return read_deck(file.encode() if isinstance(file, str) else file)


def cards(file: str | bytes) -> list[str]:
    """Each prompt as "text/category/kind", less what it lacks."""
    return ["/".join(filter(None, (p.text, p.category, p.kind))) for p in read(file).prompts]


def warned(file: str | bytes) -> list[tuple[str, int | None]]:
    return [(warning.code, warning.row) for warning in read(file).warnings]


def refused(file: str | bytes) -> DeckError:
    with pytest.raises(DeckError) as caught:
        read(file)
    assert caught.value.message.keys() == set(LANGUAGES)
    assert str(caught.value) == caught.value.message["en"]
    return caught.value


def workbook(hidden: str = "", **sheets: list[list[object]]) -> bytes:
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == hidden else "visible"
        for row in rows:
            sheet.append(row)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def zipped(parts: dict[str, bytes]) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return out.getvalue()


def unzipped(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def raw_workbook(rows: str, size: str = "A1", prologue: str = "") -> bytes:
    """A workbook with its one sheet's XML written by hand."""
    sheet = (
        f'{prologue}<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">'
        f'<dimension ref="{size}"/><sheetData>{rows}</sheetData></worksheet>'
    )
    return zipped(unzipped(workbook(Cards=[])) | {"xl/worksheets/sheet1.xml": sheet.encode()})


def raw_row(number: int, text: str = "Sing.", column: str = "A") -> str:
    cell = f'<c r="{column}{number}" t="inlineStr"><is><t>{text}</t></is></c>'
    return f'<row r="{number}">{cell}</row>'


def ods(rows: str) -> bytes:
    """With its one sheet's XML written by hand."""
    names = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {names}><office:body><office:spreadsheet><table:table>{rows}"
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    return zipped({"content.xml": content.encode()})


def ods_row(text: str, rows: int = 1, columns: int = 1) -> str:
    return (
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{columns}"><text:p>{text}</text:p>'
        "</table:table-cell></table:table-row>"
    )


def word(body: str) -> bytes:
    """With its body's XML written by hand."""
    document = (
        '<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">'
        f"<w:body>{body}</w:body></w:document>"
    )
    sample = Path(__file__).parent / "samples/office/list.docx"
    return zipped(unzipped(sample.read_bytes()) | {"word/document.xml": document.encode()})
