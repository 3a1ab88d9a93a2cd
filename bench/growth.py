"""What a long life does to Sobremesa: many stored tables, many games gone by, a very long game."""

import re
import time
from collections.abc import Sequence
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

from bench.generator import generating
from bench.play import warm_up
from bench.processes import RunFailed, resident_bytes
from bench.results import Measured
from bench.servers import CONTENDERS, HOST, Rig, free_port
from bench.stocking import TOKEN

_OURS = CONTENDERS["ours"]
_SECONDS_TO_ANSWER = 30
_SECONDS_TO_LEAVE_MEMORY = 120
_SECONDS_TO_SETTLE = 2
_SECONDS_WATCHED = 1
# With 200 other tables, a move falls due every 2 ms, so no stall can slip between two.
_MS_BETWEEN_MOVES = 400


def start_and_open(rig: Rig, data: Path, codes: Sequence[str]) -> Measured:
    """Start-up lasts until a first table has opened, so that work put off until then counts."""
    start = time.perf_counter()
    with rig.serve(_OURS, data) as server:
        _time_opening(server.ports[0], codes[0])
        start_up = 1000 * (time.perf_counter() - start)
        openings = [_time_opening(server.ports[0], code) for code in codes[1:]]
    return {"start_up_ms": start_up, "opening_ms": median(openings)}, {}


def play_and_leave(rig: Rig, first: int, total: int) -> Measured:
    metrics_port = free_port()
    with (
        rig.serve(_OURS, flags=("--metrics-port", str(metrics_port))) as server,
        generating(server, rig.cores.load) as load,
    ):
        figures: dict[str, float] = {"first_games": first}
        for name, games in (("mib_after_first", first), ("mib_after_all", total - first)):
            # In parts, since one call has a time limit.
            for played in range(0, games, first):
                load.call("playShortGames", min(first, games - played))
            _await_no_tables(metrics_port)
            figures[name] = resident_bytes(server.pids) / 2**20
        return figures, load.call("faults")


def reload_among_others(rig: Rig, data: Path, code: str, others: int) -> Measured:
    with rig.serve(_OURS, data) as server, generating(server, rig.cores.load) as load:
        warm_up(load, _SECONDS_TO_SETTLE)
        load.call("open", others)
        time.sleep(_SECONDS_TO_SETTLE)

        load.call("playOnSchedule", _MS_BETWEEN_MOVES)
        load.call("startRecording")
        reload_ms = _time_opening(server.ports[0], code)
        time.sleep(_SECONDS_WATCHED)
        during = load.call("stop")

        load.call("playOnSchedule", _MS_BETWEEN_MOVES)
        load.call("startRecording")
        time.sleep(reload_ms / 1000 + _SECONDS_WATCHED)
        without = load.call("stop")

        figures = {"worst_during_ms": during["worst"], "worst_without_ms": without["worst"]}
        return figures | {"reload_ms": reload_ms, "other_tables": others}, load.call("faults")


def _time_opening(port: int, code: str) -> float:
    """The ms from asking for a seat's view of a table that is not in memory, to having it."""
    start = time.perf_counter()
    _get(port, f"/api/tables/{code}")
    return 1000 * (time.perf_counter() - start)


def _await_no_tables(metrics_port: int) -> None:
    for _ in range(_SECONDS_TO_LEAVE_MEMORY):
        if re.search(r"^sobremesa_tables 0(\.0)?$", _get(metrics_port, "/metrics"), re.MULTILINE):
            return time.sleep(_SECONDS_TO_SETTLE)
        time.sleep(1)
    raise RunFailed(f"idle tables were still in memory after {_SECONDS_TO_LEAVE_MEMORY} s")


def _get(port: int, path: str) -> str:
    with closing(HTTPConnection(HOST, port, timeout=_SECONDS_TO_ANSWER)) as connection:
        connection.request("GET", path, headers={"Authorization": f"Bearer {TOKEN}"})
        response = connection.getresponse()
        if response.status != 200:
            raise RunFailed(f"{path} answered {response.status}")
        return response.read().decode()
