"""One run of play on a fresh server: flat out, or at human pace."""

import resource
import time
from math import ceil
from typing import NamedTuple

import psutil

from bench.generator import Generator, generating
from bench.processes import RunFailed, cpu_seconds, family, resident_bytes
from bench.results import Figures, Measured, Turns
from bench.servers import Contender, Rig, Running

SECONDS_BETWEEN_MOVES = 2
_WARM_UP_TABLES = 10
_SECONDS_A_TURN = 2
_SECONDS_TO_CATCH_UP = 0.5


class Timing(NamedTuple):
    warm_up: float
    measured: float
    settling: float = 0
    """After the rush of opening thousands of sockets, which servers remember as lag or garbage."""


class _Totals(NamedTuple):
    seconds: float
    moves: int
    bytes: int
    server_cpu: float
    database_cpu: float
    load_cpu: float


def flat_out(rig: Rig, contender: Contender, tables: int, timing: Timing) -> Turns:
    with rig.serve(contender) as server, generating(server, rig.cores.load) as load:
        load.call("open", tables)
        _play_flat_out(load, timing.warm_up)
        turns = []
        for _ in range(ceil(timing.measured / _SECONDS_A_TURN)):
            yield
            before = _totals(server, load)
            _play_flat_out(load, _SECONDS_A_TURN)
            turns.append(_spent_since(before, server, load))
        # Closing a server would take time from the others' last turns.
        yield
        spent = _Totals(*map(sum, zip(*turns, strict=True)))
        return _figures(spent, server), load.call("faults")


def human_pace(rig: Rig, contender: Contender, tables: int, timing: Timing) -> Measured:
    with rig.serve(contender) as server, generating(server, rig.cores.load) as load:
        warm_up(load, timing.warm_up)
        memory_before = resident_bytes(server.pids)
        load.call("open", tables)
        load.call("playOnSchedule", SECONDS_BETWEEN_MOVES * 1000)
        time.sleep(timing.settling)
        # Adding up thousands of sockets stalls the generator, so it is kept out of the recording.
        before = _totals(server, load)
        time.sleep(_SECONDS_TO_CATCH_UP)
        load.call("startRecording")
        time.sleep(timing.measured)
        delays = load.call("stop")
        figures = _figures(_spent_since(before, server, load), server)
        figures["kib_per_table"] = (resident_bytes(server.pids) - memory_before) / 1024 / tables
        figures["open_files"] = _open_files_limit(family(server.pids)[-1])
        figures |= {"p50_ms": delays["p50"], "p99_ms": delays["p99"]}
        figures["load_late_p99_ms"] = delays["lateP99"]
        return figures, load.call("faults")


def warm_up(load: Generator, seconds: float) -> None:
    """A slow pace would not get Node's code compiled, nor fill the caches that no table owns."""
    load.call("open", _WARM_UP_TABLES)
    _play_flat_out(load, seconds)
    load.call("leave")


def _play_flat_out(load: Generator, seconds: float) -> None:
    load.call("startRecording")
    load.call("playFlatOut")
    time.sleep(seconds)
    load.call("stop")


def _spent_since(before: _Totals, server: Running, load: Generator) -> _Totals:
    return _Totals(*(now - then for now, then in zip(_totals(server, load), before, strict=True)))


def _figures(spent: _Totals, server: Running) -> Figures:
    if not spent.moves:
        raise RunFailed("no move was answered")
    figures = {
        "moves": spent.moves,
        "moves_per_second": spent.moves / spent.seconds,
        "bytes_per_move": spent.bytes / spent.moves,
        "cpu_ms_per_move": 1000 * spent.server_cpu / spent.moves,
        "server_busy": 100 * (spent.server_cpu + spent.database_cpu) / spent.seconds,
        "load_busy": 100 * spent.load_cpu / spent.seconds,
    }
    if server.database:
        figures["database_cpu_ms_per_move"] = 1000 * spent.database_cpu / spent.moves
    return figures


def _totals(server: Running, load: Generator) -> _Totals:
    return _Totals(
        **load.call("totals"),
        seconds=time.monotonic(),
        server_cpu=cpu_seconds(server.pids),
        database_cpu=cpu_seconds([server.database.pid]) if server.database else 0,
        load_cpu=cpu_seconds([load.pid]),
    )


def _open_files_limit(process: psutil.Process) -> int:
    return int(process.rlimit(resource.RLIMIT_NOFILE)[0])
