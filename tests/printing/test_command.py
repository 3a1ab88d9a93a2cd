"""`sobremesa print`, as people type it."""

import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from sobremesa.cli import app
from tests.printing.reading import Pdf, printed, race_cards, squeezed


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ours.txt").write_text("Say 你好\nSing to me.\nSing to me.", encoding="utf-8")
    (tmp_path / "empty.txt").touch()
    arrow = '[{"square": 9, "kind": "arrow", "yes": 1, "no": -1, "question": "שלום?"}]'
    (tmp_path / "ours.json").write_text(arrow, encoding="utf-16")
    (tmp_path / "off.json").write_text('[{"square": 70, "kind": "stop"}]')
    return lambda line: CliRunner().invoke(app, ["print", *line.split()], catch_exceptions=False)


def test_it_writes_what_the_flags_ask_for(run, tmp_path):
    assert run("rainbow -o game.pdf --lang en --paper a4 --low-ink").exit_code == 0
    assert (tmp_path / "game.pdf").read_bytes() == printed("rainbow", low_ink=True).data


def test_it_passes_on_the_warnings_of_a_deck_and_a_board(run):
    result = run("race -o game.pdf --paper letter --deck ours.txt --board ours.json")
    assert result.exit_code == 0
    assert result.stderr.count("Warning: ") == 3
    assert "你 (U+4F60)" in result.stderr
    assert "U+05E9" in result.stderr


@pytest.mark.thorough
def test_a_shared_file_prints_its_exact_deck_of_long_prompts_and_its_board(run, tmp_path):
    texts = [(f"{n}: ¿qué recuerdas de aquella tarde? " * 20)[:499] + "?" for n in range(104)]
    values = [*(1 + n % 20 for n in range(100)), *[None] * 4]
    deck = {"name": "Ours", "prompts": [{"text": text} for text in texts], "values": values}
    arrow = {"square": 9, "kind": "arrow", "yes": 1, "no": -1, "question": "Shall we?"}
    shared = {"note": "Open it.", "sobremesa": 1, "deck": deck, "board": {"signs": [arrow]}}
    (tmp_path / "shared.txt").write_text(json.dumps(shared))
    result = run("race -o game.pdf --deck shared.txt --board shared.txt")
    assert (result.exit_code, result.stderr) == (0, "")
    pdf = Pdf((tmp_path / "game.pdf").read_bytes())
    assert "Shallwe?" in pdf.fronts[1].text
    for card, value, text in zip(race_cards(pdf), values, texts, strict=True):
        assert card.startswith(squeezed(f"{value or ''}{text}"))


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("chess -o game.pdf", "rainbow"),
        ("race", "--output"),
        ("race -o game.pdf --lang nl", "'es'"),
        ("race -o game.pdf --paper a3", "letter"),
        ("race -o game.pdf --deck absent.csv", "Check the file's name"),
        ("race -o game.pdf --deck empty.txt", "empty.txt: "),
        ("race -o ours.txt --deck ours.txt", "erase your deck"),
        ("rainbow -o game.pdf --deck ours.txt", "Leave the deck out"),
        ("race -o game.pdf --board ours.txt", "A board is a JSON list of signs"),
        ("race -o game.pdf --board off.json", "Square 70"),
        ("race -o ours.json --board ours.json", "erase your board"),
        ("rainbow -o game.pdf --board ours.json", "Leave the board out"),
        ("rainbow -o absent/game.pdf", "Choose another place"),
    ],
)
def test_a_mistake_gets_its_cause_and_cure(run, tmp_path, line, advice):
    result = run(line)
    assert result.exit_code != 0
    assert advice in result.stderr
    assert not (tmp_path / "game.pdf").exists()


def test_other_commands_do_not_load_reportlab():
    check = "import sys, sobremesa.cli; assert 'reportlab' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], check=True)


def test_the_rules_do_not_load_their_sheets():
    check = "import sys, sobremesa.games.registry; assert 'sobremesa.paper' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], check=True)
