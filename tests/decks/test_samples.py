"""The same three prompts, however they were saved."""

import csv
import io
import json
import subprocess
import sys
from itertools import product
from pathlib import Path

import msgspec
import pytest

from sobremesa.decks import read_deck

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())
MORE = json.loads((SAMPLES / "more/expected.json").read_bytes())
EVERY = EXPECTED | {f"more/{name}": expected for name, expected in MORE.items()}
UNICODE = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
ROWS = list(csv.reader(io.StringIO((SAMPLES / "clean.csv").read_text("utf-8"))))


def prompts(data: bytes, filename: str = "") -> object:
    return json.loads(msgspec.json.encode(read_deck(data, filename).prompts))


def saved(rows: list[list[str]], separator: str = ",", line_end: str = "\n") -> str:
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator=line_end).writerows(rows)
    return out.getvalue()


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_gives_its_prompts_whatever_it_is_called(name):
    data = (SAMPLES / name).read_bytes()
    assert prompts(data, name) == prompts(data) == prompts(data, "deck.pdf") == EXPECTED[name]
    assert read_deck(data).warnings == ()
    assert read_deck(data).values is None


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("top", [[], [["Cartas"], []], [["Our cards, 2024", "", ""], ["", "", ""]]])
def test_any_separator_line_end_and_title(separator, line_end, top):
    assert prompts(saved(top + ROWS, separator, line_end).encode()) == EXPECTED["clean.csv"]


@pytest.mark.parametrize("separator", ",;\t|")
def test_a_table_with_no_header(separator):
    assert prompts(saved(ROWS[1:], separator).encode()) == EXPECTED["clean.csv"]


@pytest.mark.parametrize(
    "encoding",
    [*UNICODE, "cp1252", "mac_roman", "cp850"],
)
def test_any_encoding(encoding):
    assert prompts(saved(ROWS).encode(encoding)) == EXPECTED["clean.csv"]


@pytest.mark.parametrize("name", MORE)
def test_a_sample_of_each_kind_that_was_once_misread(name):
    data = (SAMPLES / "more" / name).read_bytes()
    assert prompts(data, name) == prompts(data) == MORE[name]


def as_text(data: bytes) -> str:
    return data.decode(next(it for it in ("utf-8-sig", "utf-16", "cp1252") if fits(data, it)))


def can_encode(text: str, encoding: str) -> bool:
    return text.encode(encoding, "replace").decode(encoding) == text


def fits(data: bytes, encoding: str) -> bool:
    is_marked = encoding != "utf-16" or data.startswith(b"\xff\xfe")
    return is_marked and "\ufffd" not in data.decode(encoding, "replace")


@pytest.mark.thorough
@pytest.mark.parametrize("name", [name for name in EVERY if not name.endswith(".xlsx")])
def test_every_sample_saved_again_with_another_encoding_or_line_end(name):
    lines = as_text((SAMPLES / name).read_bytes()).splitlines()
    legacy = [it for it in ("cp1252", "mac_roman", "cp850") if can_encode("".join(lines), it)]
    for encoding, end in product(["utf-8", *UNICODE, *legacy], ["\n", "\r\n", "\r"]):
        assert prompts(end.join(lines).encode(encoding)) == EVERY[name], (encoding, end)


@pytest.mark.parametrize("name", [it for it in EVERY if it.endswith(".csv") and "split" not in it])
def test_every_table_saved_again_with_another_separator(name):
    text = as_text((SAMPLES / name).read_bytes()).removeprefix("sep=;").lstrip()
    rows = list(csv.reader(io.StringIO(text), delimiter=max(",;", key=text.split("\n")[0].count)))
    for separator in ",;\t|":
        assert prompts(saved(rows, separator).encode()) == EVERY[name], separator


def test_the_rules_import_no_reader():
    script = (
        "import sys, sobremesa.games.registry;"
        "assert not {'sobremesa.decks.readers', 'chardet', 'openpyxl'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_no_formats_library_is_imported_until_that_format_is_met():
    script = (
        "import sys; from sobremesa.decks import read_deck; read_deck(b'Sing.');"
        "libraries = {'openpyxl', 'xlrd', 'olefile', 'docx', 'yaml', 'json5', 'markdown_it'};"
        "assert not libraries & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
