"""Which runs are made, how large, and in what order."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bench import play
from bench.play import Timing
from bench.results import Case, Results
from bench.servers import CONTENDERS, Rig

SIDE_BY_SIDE = ("ours", "boardgame", "boardgame-files", "colyseus")


@dataclass(frozen=True)
class Plan:
    servers: tuple[str, ...] | None = None
    """None leaves it to each part."""
    runs: int = 3
    flat_tables: int = 100
    flat_timing: Timing = Timing(warm_up=2, measured=5)
    paced_tables: tuple[int, ...] = (200, 2_000)
    paced_timing: Timing = Timing(warm_up=2, measured=10)


FULL = Plan()
QUICK = Plan(
    runs=1,
    flat_tables=20,
    flat_timing=Timing(0.5, 1),
    paced_tables=(10, 100),
    paced_timing=Timing(0.5, 2),
)


def _flat(plan: Plan, rig: Rig, results: Results) -> None:
    for _ in range(plan.runs):
        for name in plan.servers or CONTENDERS:
            run = partial(play.flat_out, rig, CONTENDERS[name], plan.flat_tables, plan.flat_timing)
            results.take(Case("flat", name, plan.flat_tables), run)


def _paced(plan: Plan, rig: Rig, results: Results) -> None:
    # A race's next move depends on the last one's answer, and its games end.
    names = [name for name in plan.servers or SIDE_BY_SIDE if CONTENDERS[name].game == "rainbow"]
    for _ in range(plan.runs):
        for tables in plan.paced_tables:
            for name in names:
                run = partial(play.human_pace, rig, CONTENDERS[name], tables, plan.paced_timing)
                results.take(Case("paced", name, tables), run)


PARTS: dict[str, Callable[[Plan, Rig, Results], None]] = {"flat": _flat, "paced": _paced}
