"""Tables in text and in workbooks."""

import pytest

from tests.decks.helpers import (
    cards,
    raw_row,
    raw_workbook,
    read,
    refused,
    unzipped,
    warned,
    workbook,
    zipped,
)


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\nTexto;Tipo\nWhy me?;verdad\nSing, now.;RETO",
        'Type,Question\nTruth,Why me?\nDare,"Sing, now."',
        "Card;Card text;Card type\n1;Why me?;Truth\n2;Sing, now.;Dare",
        "Question;Wording;Truth or dare\n1;Why me?;Truth\n2;Sing, now.;Dare",
        "Nº;Lo que toca;Qué es\n1;Why me?;verdad\n2;Sing, now.;reto",
        "truth\tWhy me?\ndare\tSing, now.",
        "Truth;Dare\nWhy me?;Sing, now.",
        "text, kind\nWhy me?, truth\nSing, now., dare",
        "text:kind\nWhy me?:truth\nSing, now.:dare",
        "text         kind\nWhy me?      truth\nSing, now.   dare",
        'text,kind\n"Why me?,""truth"""\n"""Sing, now."",""dare"""',
        "Here:\n| **Prompt** | Type |\n|:--|---|\n| Why me? | truth |\n| Sing, now. | dare |\nBye!",
        "Sure!\n```csv\ntext;kind\nWhy me?;truth\nSing, now.;dare\n```",
        "Timestamp;What shall we ask?;Pick one\n1/1/24;Why me?;truth\n2/1/24;Sing, now.;dare",
    ],
)
def test_shapes_of_table(text):
    assert cards(text) == ["Why me?/question", "Sing, now./challenge"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Question,Answer\nWhy me?,I think that it was your laugh.", ["Why me?"]),
        ("Title,Description\nDuck,Walk like a duck.", ["Walk like a duck."]),
        ("texto,tipo\nBaila,Picante", ["Baila/Picante"]),
        ("Sing a song.,PG\nWhy me?,R", ["Sing a song.", "Why me?"]),
        ("1,Kiss me\n2,Sing a song.", ["Kiss me", "Sing a song."]),
        ('text,category\n"Te quiero" en ruso,A', ['"Te quiero" en ruso/A']),
    ],
)
def test_the_prompt_is_told_from_the_other_columns(text, expected):
    assert cards(text) == expected


def test_no_row_is_dropped_in_silence():
    text = (
        f"text,category,kind\n,Fun\nSing,Fun\n,,\nsing,Fun\ntext,category,kind\n"
        f"Bow,{'x' * 41},\nHop,Fun,riddle\nSit, now,Fun,dare"
    )
    assert cards(text) == ["Sing/Fun", f"Bow/{'x' * 40}", "Hop/Fun", "Sit, now/Fun/challenge"]
    assert warned(text) == [
        ("empty_prompt", 2),
        ("duplicate", 5),
        ("skipped_row", 6),
        ("long_category", 7),
        ("unknown_kind", 8),
        ("extra_cells", 9),
    ]
    assert read(text).warnings[1].message.items() >= {
        ("es", "Fila 5: «sing» repite la fila 3, y se ha omitido."),
        ("en", "Row 5: “sing” repeats row 3, and was left out."),
    }


@pytest.mark.parametrize("names", ["Ana,Luis", "text 1,text 2"])
def test_two_columns_of_sentences_are_ambiguous(names):
    error = refused(f"{names}\n¿Qué tal estás?,How are you?\nBaila un poco.,Dance a bit.")
    assert error.code == "ambiguous"
    assert names.replace(",", ", ") in str(error)


def test_an_open_quote_does_not_swallow_the_rows_below():
    error = refused('text,category\nSing,A\n"Bow,A\nHop,B')
    assert (error.code, str(error)[:6]) == ("damaged", "Row 3:")


def test_sheets_give_their_names_as_category_or_kind():
    data = workbook(Recuerdos=[["¿Por qué yo?"]], Retos=[["Baila"]], Hoja3=[["Canta algo."]])
    assert cards(data) == ["¿Por qué yo?/Recuerdos", "Baila/challenge", "Canta algo."]


def test_hidden_sheets_and_notes_are_left_out_with_a_warning():
    data = workbook(
        Instructions=[["Instructions"], ["Write one prompt on each row."]],
        Cards=[["text", "kind"], ["Sing", "dare"], [None, "dare"]],
        Old=[["text", "kind"], ["Bow", "dare"]],
        hidden="Old",
    )
    assert cards(data) == ["Sing/challenge"]
    assert warned(data) == [("skipped_part", None), ("skipped_part", None), ("empty_prompt", 3)]
    assert str(read(data).warnings[2].message["en"]).startswith("Sheet “Cards”, row 3")


def test_a_cell_that_starts_with_an_equals_sign_is_text():
    assert cards(workbook(Cards=[["text"], ["=) Smile"], [42]])) == ["=) Smile", "42"]


@pytest.mark.parametrize("size", ["A1", "A1:XFD1048576"])
def test_the_size_that_a_sheet_claims_is_not_believed(size):
    rows = raw_row(1, "Sing.") + raw_row(2, "Bow,_x000D_\nthen sit.") + '<row r="1048576"/>'
    assert cards(raw_workbook(rows, size)) == ["Sing.", "Bow,\nthen sit."]


def test_a_workbook_as_excel_writes_it_with_shared_and_styled_strings():
    rows = "".join(
        f'<row r="{n + 1}"><c r="B{n + 1}" s="7" t="s"><v>{n}</v></c></row>' for n in (0, 1)
    )
    parts = unzipped(raw_workbook(rows))
    parts["xl/sharedStrings.xml"] = (
        b'<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">'
        b"<si><t>Texto</t></si><si><r><t>Baila </t></r><r><rPr><b/></rPr><t>ya</t></r></si></sst>"
    )
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace(
        b"</Types>",
        b'<Override PartName="/xl/sharedStrings.xml" ContentType="application/'
        b'vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"/></Types>',
    )
    parts["xl/styles.xml"] = b"not even XML"
    assert cards(zipped(parts)) == ["Baila ya"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("text,category,kind\nSit, now,,", ["Sit, now"]),
        ("text,category,kind\nSit, now, please.,Fun,", ["Sit, now, please./Fun"]),
        ("text,category,kind\nSit, then bow.", ["Sit, then bow."]),
        ("text,category,kind,,\nSit, then bow.,Fun,dare,", ["Sit, then bow./Fun/challenge"]),
        ("text,category\nWhy?, and when?,", ["Why?, and when?"]),
        ("text,category\nTake 1,000 steps.,Fun", ["Take 1,000 steps./Fun"]),
        ("texte;thème\nAssis ; puis debout.;", ["Assis ; puis debout."]),
        ("text, category, kind\nSit, then bow., ,", ["Sit, then bow."]),
        ('"text";"tema"\n"Sit";" then bow."', ["Sit; then bow."]),
        ("text\tcategory\nSit\t then bow.", ["Sit, then bow."]),
        ("Truth,Dare\nWhy, then?,Sit, now.", ["Why, then?/question", "Sit, now./challenge"]),
    ],
)
def test_a_prompt_with_an_unquoted_separator_is_whole(text, expected):
    assert (cards(text), warned(text)) == (expected, [("extra_cells", 2)])


@pytest.mark.parametrize("row", ["Sit,Fun,,,", "Sit, Fun,", "Sit, Fun", "Sit, Fun, "])
def test_a_stray_space_or_separator_joins_nothing(row):
    assert cards(f"text,category,kind\n{row}") == ["Sit/Fun"]


def test_a_prompt_is_not_joined_to_its_answer():
    assert cards("text,answer\nName a fruit, An apple.") == ["Name a fruit"]
