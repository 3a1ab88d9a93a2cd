"""Which runs are made, how large, and in what order."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial

from bench import growth, play
from bench.play import Timing
from bench.results import Case, Results, Turns
from bench.servers import CONTENDERS, Rig
from bench.stocking import stock

_SIDE_BY_SIDE = ("ours", "boardgame", "boardgame-files", "colyseus")
_TO_THE_END = ("ours", "whole", "boardgame", "boardgame-files", "colyseus")
_TABLES_OPENED = 100
_MOVES_OF_A_SHORT_GAME = 13


@dataclass(frozen=True)
class Plan:
    runs: int
    flat_tables: int
    flat_timing: Timing
    paced_tables: tuple[int, ...]
    paced_timing: Timing
    stored_tables: tuple[int, int]
    games_left: tuple[int, int]
    long_game_moves: int
    tables_beside_long_game: int
    memory_runs: int = 1
    """Each spends minutes waiting for idle tables to leave."""
    servers: tuple[str, ...] | None = None
    """None leaves it to each part."""


FULL = Plan(
    runs=3,
    flat_tables=100,
    flat_timing=Timing(warm_up=3, measured=8),
    paced_tables=(200, 2_000),
    paced_timing=Timing(warm_up=2, measured=16, settling=16),
    stored_tables=(100, 100_000),
    games_left=(1_000, 10_000),
    long_game_moves=10_000,
    tables_beside_long_game=200,
)
QUICK = Plan(
    runs=1,
    flat_tables=20,
    flat_timing=Timing(warm_up=0.5, measured=1),
    paced_tables=(10, 100),
    paced_timing=Timing(warm_up=0.5, measured=2, settling=2),
    stored_tables=(10, 1_000),
    games_left=(10, 100),
    long_game_moves=1_000,
    tables_beside_long_game=20,
)


def _flat(plan: Plan, rig: Rig, results: Results) -> None:
    tables, timing = plan.flat_tables, plan.flat_timing
    for _ in range(plan.runs):
        results.take_in_turns(
            {
                Case("flat", name, tables): play.flat_out(rig, CONTENDERS[name], tables, timing)
                for name in plan.servers or CONTENDERS
            }
        )


def _won(plan: Plan, rig: Rig, results: Results) -> None:
    for _ in range(plan.runs):
        results.take_in_turns(dict(_won_games("won", plan, rig, plan.flat_timing)))


def _cold(plan: Plan, rig: Rig, results: Results) -> None:
    """With no warm-up and no turns: the plainest way to measure, and the least steady."""
    for _ in range(plan.runs):
        for case, turns in _won_games("cold", plan, rig, plan.flat_timing._replace(warm_up=0)):
            results.take_in_turns({case: turns})


def _won_games(part: str, plan: Plan, rig: Rig, timing: Timing) -> Iterator[tuple[Case, Turns]]:
    for name in plan.servers or _TO_THE_END:
        if CONTENDERS[name].game == "rainbow":
            contender, tables = replace(CONTENDERS[name], game="rainbow-won"), plan.flat_tables
            yield Case(part, name, tables), play.flat_out(rig, contender, tables, timing)


def _paced(plan: Plan, rig: Rig, results: Results) -> None:
    # A race cannot keep a schedule: each move depends on the answer to the last.
    names = [name for name in plan.servers or _SIDE_BY_SIDE if CONTENDERS[name].game != "race"]
    for _ in range(plan.runs):
        for tables in plan.paced_tables:
            for name in names:
                run = partial(play.human_pace, rig, CONTENDERS[name], tables, plan.paced_timing)
                results.take(Case("paced", name, tables), run)


def _stored(plan: Plan, rig: Rig, results: Results) -> None:
    with ExitStack() as stack:
        runs = {}
        for tables in plan.stored_tables:
            data = stack.enter_context(rig.folder())
            codes = stock(data, tables, _MOVES_OF_A_SHORT_GAME)
            runs[tables] = partial(growth.start_and_open, rig, data, codes[:_TABLES_OPENED])
        for _ in range(plan.runs):
            for tables, run in runs.items():
                results.take(Case("stored", "ours", tables), run)


def _memory(plan: Plan, rig: Rig, results: Results) -> None:
    first, total = plan.games_left
    for _ in range(plan.memory_runs):
        run = partial(growth.play_and_leave, rig, first, total)
        results.take(Case("memory", "ours", total), run)


def _reload(plan: Plan, rig: Rig, results: Results) -> None:
    with rig.folder() as data:
        [code] = stock(data, 1, plan.long_game_moves)
        run = partial(growth.reload_among_others, rig, data, code, plan.tables_beside_long_game)
        for _ in range(plan.runs):
            results.take(Case("reload", "ours", plan.long_game_moves), run)


PARTS: dict[str, Callable[[Plan, Rig, Results], None]] = {
    "flat": _flat,
    "won": _won,
    "cold": _cold,
    "paced": _paced,
    "stored": _stored,
    "memory": _memory,
    "reload": _reload,
}
