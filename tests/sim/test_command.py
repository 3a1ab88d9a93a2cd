import json
import os
import re
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest
from typer.testing import CliRunner

from sobremesa.cli import app

COMMAND = (sys.executable, "-m", "sobremesa", "simulate")


def simulate(arguments, *more):
    arguments = ["simulate", *arguments.split(), *map(str, more)]
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


@pytest.mark.parametrize(
    "arguments",
    ["race --games 55 --bots lookahead,random", "rainbow --games 30 --levels 3 --players 2,3"],
)
def test_the_same_seed_prints_the_same_bytes_on_any_number_of_cores(arguments):
    arguments += " --json --seed 7"
    shared = subprocess.run([*COMMAND, *arguments.split(), "--jobs", "3"], capture_output=True)
    assert shared.stderr == b""
    assert shared.stdout == simulate(f"{arguments} --jobs 1").stdout_bytes


def test_another_seed_plays_other_games():
    first, second = (
        json.loads(simulate("race --games 5 --json --seed", s).stdout) for s in (1, -1)
    )
    assert first["games"] == second["games"] == 5
    assert first["landings"] != second["landings"]


def test_a_board_from_a_file_is_played_reported_and_drawn(tmp_path):
    board, svg = tmp_path / "board.json", tmp_path / "landings.svg"
    signs = [{"square": square, "kind": "light", "move": 69} for square in range(1, 10)]
    board.write_text(json.dumps(signs), "utf-8-sig")
    report = simulate("race --games 20 --board", board, "--svg", svg).stdout
    assert "Hands in a game: median 1, mean 1.0" in report
    assert "LLLLLLLLL" in report
    assert "Square 10, plain: 0.0%" in svg.read_text("utf-8")


def test_the_rainbows_report_has_each_team_and_states_its_bound():
    mode = "--cloud --storm 30 --gentle --levels 3 --attempts 4"
    report = simulate(f"rainbow --games 3 --players 2,4 --noise 0,0.5 {mode}").stdout
    assert "3 levels, cloud, storm of 30 s, gentle." in report
    assert "gives up after attempt 4" in report
    assert [line for line in report.splitlines() if "players" in line] == [
        f"{players} players, noise {noise}" for players in (2, 4) for noise in (0, 0.5)
    ]


def test_the_rainbows_report_names_its_models_and_its_kind_of_bot():
    report = simulate("rainbow --games 1 --players 2 --models 0,1,2 --pace 3 --kind sharp").stdout
    assert [line for line in report.splitlines() if "players" in line] == [
        "2 players, noise 0.02, sharp",
        "2 players: 1 modelled at 3 s a shade, noise 0.2; the rest sharp, noise 0.02",
        "2 players: 2 modelled at 3 s a shade, noise 0.2",
    ]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("race --bots genius", "random, highest, counting, lookahead"),
        ("race --bots random,random,random", "or two"),
        ("race --cloud", "--cloud is only for `simulate rainbow`"),
        ("race --board missing.json", "Check the file's name"),
        ("race --games 1 --svg missing/landings.svg", "another place with --svg"),
        ("rainbow --bots random", "--bots is only for `simulate race`"),
        ("rainbow --players 2,8", "from 2 to 7"),
        ("rainbow --players two", "from 2 to 7"),
        ("rainbow --noise nan", "from 0.0 to 1.0"),
        ("rainbow --kind genius", "beginner, steady, sharp"),
        ("rainbow --players 2,4 --models 3", "from 0 to 2"),
        ("rainbow --pace 0", "from 0.05 to 10.0"),
        ("rainbow --storm 0", ">= 5"),
        ("rainbow --levels 8", "<= 7"),
    ],
)
def test_a_wrong_option_gets_its_cause_and_cure(arguments, said):
    result = simulate(arguments)
    assert result.exit_code == 1
    assert said in result.stderr


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"square,kind", "A board is a JSON list of signs"),
        (b"\xff\xfe\x00", "A board is a JSON list of signs"),
        (b'[{"square": 9, "kind": "light"}]', "missing required field `move`"),
        (b'[{"square": 70, "kind": "stop"}]', "Square 70: signs stand on squares 1 to 69"),
    ],
)
def test_a_bad_board_is_refused_with_the_reason(tmp_path, data, said):
    (tmp_path / "board.json").write_bytes(data)
    result = simulate("race --board", tmp_path / "board.json")
    assert result.exit_code == 1
    assert said in result.stderr


@pytest.mark.parametrize(("game", "finished"), [("race", 2), ("rainbow", 0)])
def test_with_no_simulation_bots_leave_a_lobby_and_stop_when_stuck(monkeypatch, game, finished):
    """The race's bots make their own wishes. The rainbow's wait for a person's treasure."""
    monkeypatch.setattr("sobremesa.sim.game_module", lambda game, name: None)
    statistics = json.loads(simulate(f"{game} --games 2 --json").stdout)
    assert (statistics["finished"]["hits"], len(statistics["wins"])) == (finished, 2)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_shows_progress_and_no_worker_outlives_the_command():
    screen, terminal = os.openpty()
    command = [*COMMAND, "race", "--games", "100000", "--jobs", "2"]
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "100"}
    with subprocess.Popen(command, stderr=terminal, env=environment) as process:
        os.close(terminal)
        try:
            shown = b""
            while not re.search(rb"[1-9]\d+/100000", shown):
                shown += os.read(screen, 4096)
            assert len(psutil.Process(process.pid).children()) >= 2
        finally:
            process.kill()
    # The workers share the terminal, so it ends only when the last of them has.
    with suppress(OSError):
        while os.read(screen, 4096):
            pass
    os.close(screen)
