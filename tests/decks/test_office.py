"""Word, .ods and .xls files. LibreOffice wrote those in `samples/office`."""

import io
import struct
import sys
from pathlib import Path

import docx
import pytest

from tests.decks.helpers import cards, ods, ods_row, read, refused, unzipped, warned, word, zipped

OFFICE = Path(__file__).parent / "samples/office"


@pytest.mark.parametrize("name", ["workbook.ods", "workbook.xls"])
def test_a_workbook_with_a_title_a_number_and_a_hidden_sheet(name):
    data = (OFFICE / name).read_bytes()
    assert cards(data) == [
        "¿Qué  olor te lleva a casa?/Recuerdos/question",
        "Canta,\ny saluda./Recuerdos/challenge",
        "2019/Años",
    ]
    assert [prompt.apart for prompt in read(data).prompts[:2]] == [True, False]
    assert warned(data) == [("skipped_part", None)]


def test_a_document_with_headings_an_introduction_and_nested_lists():
    data = (OFFICE / "list.docx").read_bytes()
    assert cards(data) == [
        "¿Qué olor te lleva a casa?/Recuerdos",
        "¿Qué tarde repetirías?/Recuerdos",
        "Canta *algo*./Retos suaves/challenge",
        "Baila un poco./Juegos",
    ]
    assert warned(data) == [("skipped_row", 2)]


def test_a_title_is_quoted_as_its_author_wrote_it():
    document, saved = docx.Document(), io.BytesIO()
    document.add_heading("For couples", 0)
    document.add_heading("Trust", 1)
    document.add_paragraph("When do you feel safe?")
    document.save(saved)
    [found] = read(saved.getvalue()).warnings
    assert "“For couples”" in found.message["en"]


def with_table(rows):
    document = docx.Document()
    document.add_paragraph("Our cards, for the trip.")
    table = document.add_table(0, 2)
    for texts in rows:
        for cell, text in zip(table.add_row().cells, texts, strict=True):
            cell.text = text
    document.save(file := io.BytesIO())
    return file.getvalue()


def test_a_documents_table_and_its_grid_of_cards():
    table = with_table([["Prompt", "Type"], ["Why me?", "truth"], ["Sing.", "dare"]])
    assert cards(table) == ["Why me?/question", "Sing./challenge"]
    assert warned(table) == [("skipped_row", 1)]
    grid = with_table([["Why me?", "And you?"], ["Sing a song.", "Take a bow."]])
    assert cards(grid) == ["Why me?", "And you?", "Sing a song.", "Take a bow."]


def test_tracked_changes_are_read_as_accepted():
    body = (
        "<w:p><w:r><w:t>Sing </w:t></w:r><w:del><w:r><w:delText>no </w:delText></w:r></w:del>"
        "<w:ins><w:r><w:t>now.</w:t></w:r></w:ins></w:p>"
        "<w:sdt><w:sdtContent><w:p><w:r><w:t>Why?</w:t><w:br/><w:t>Bow.</w:t></w:r></w:p>"
        "</w:sdtContent></w:sdt>"
    )
    assert cards(word(body)) == ["Sing now.", "Why?", "Bow."]


def test_a_bold_line_over_plain_ones_is_a_heading():
    def paragraph(text, style=""):
        return f"<w:p><w:r><w:rPr>{style}</w:rPr><w:t>{text}</w:t></w:r></w:p>"

    body = paragraph("Our first year", "<w:b/>") + paragraph("Why me?")
    body += paragraph("Things to do", "<w:b/>") + paragraph("Sing", '<w:b w:val="0"/>')
    assert cards(word(body)) == ["Why me?/Our first year", "Sing/Things to do"]


def test_where_word_cannot_be_read_the_refusal_has_the_cure(monkeypatch):
    monkeypatch.setitem(sys.modules, "docx", None)
    assert "paste them as text" in str(refused((OFFICE / "list.docx").read_bytes()))


def test_empty_cells_repeated_to_the_end_of_a_sheet_are_no_fault():
    assert cards(ods(ods_row("Sing.") + ods_row("", rows=1_048_575, columns=16_384))) == ["Sing."]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: ods(ods_row("Sing.", rows=10**12)), "5,000 prompts"),
        (lambda: ods(ods_row("Sing.", columns=10**12)), "100 columns"),
        (lambda: ods(ods_row("<text:span>" * 40 + "a" + "</text:span>" * 40)), "32 levels"),
        (lambda: zipped({"content.xml": b" " * (20 * 2**20 + 1)}), "20 MiB"),
        (lambda: zipped({"word/document.xml": b" " * (20 * 2**20 + 1)}), "20 MiB"),
        (lambda: word("<w:p/>" * 200_001), "rows or cells"),
        (lambda: word("<w:sdt>" * 40 + "</w:sdt>" * 40), "32 levels"),
        (lambda: zipped({"content.xml": '<!DOCTYPE x [<!ENTITY a "">]>'.encode("utf-16")}), "enti"),
        (lambda: zipped(unzipped(word("")) | {"word/document.xml": b"<w:"}), "damaged"),
    ],
    ids=lambda case: case if isinstance(case, str) else "",
)
def test_the_same_limits_hold(data, cause):
    assert cause in str(refused(data()))


def test_an_xls_file_whose_sectors_form_a_loop_comes_to_an_end():
    data = bytearray((OFFICE / "workbook.xls").read_bytes())
    [table], [directory] = (struct.unpack_from("<I", data, at) for at in (76, 48))
    struct.pack_into("<I", data, 512 * (table + 1) + 4 * directory, directory)
    assert len(cards(bytes(data))) == 3
