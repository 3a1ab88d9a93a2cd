import json
from pathlib import Path

import pytest

from sobremesa.games.race.content import POOL_NAMES, prompts
from sobremesa.languages import LANGUAGES
from tests.cli.command import run

SAMPLES = Path(__file__).parents[1] / "decks" / "samples"


@pytest.mark.parametrize("name", ["excel-spanish.csv", "workbook.xlsx"])
def test_check_prints_a_files_prompts(name):
    expected = json.loads((SAMPLES / "expected.json").read_bytes())[name]
    result = run("deck", "check", SAMPLES / name, "--json")
    assert json.loads(result.stdout) == {"prompts": expected, "warnings": []}


def test_check_warns_of_a_repeated_row(tmp_path):
    (tmp_path / "ours.txt").write_text("Sing me a song.\nSing me a song.\n")
    result = run("deck", "check", tmp_path / "ours.txt")
    assert result.stdout == "   1  Sing me a song.\nPrompts: 1.\n"
    assert result.stderr.startswith("Warning: ")
    printed = json.loads(run("deck", "check", tmp_path / "ours.txt", "--json").stdout)
    [details] = printed["warning_details"]
    assert (details["code"], details["row"]) == ("duplicate", 2)
    assert printed["warnings"] == [details["message"]["en"]]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_an_export_imports_unchanged(tmp_path, lang):
    run("deck", "export", "--lang", lang, "-o", tmp_path / "deck.csv")
    assert json.loads(run("deck", "check", tmp_path / "deck.csv", "--json").stdout) == {
        "prompts": [
            {"text": prompt.text_in(lang), "category": names[lang], "kind": prompt.kind}
            for pool, names in POOL_NAMES.items()
            for prompt in prompts(pool)
        ],
        "warnings": [],
    }


def test_failures_name_their_cause(tmp_path):
    (tmp_path / "scan.csv").write_bytes(b"%PDF-1.7")
    for arguments, cause in [
        (["check", tmp_path / "missing.csv"], "No such file"),
        (["check", tmp_path / "scan.csv", "--json"], "PDF"),
        (["export", "-o", tmp_path / "nowhere" / "deck.csv"], "Cannot write"),
    ]:
        result = run("deck", *arguments)
        assert (result.returncode, result.stdout) == (1, "")
        assert result.stderr.startswith("sobremesa: ")
        assert cause in result.stderr
