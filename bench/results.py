"""Every run's figures, and their medians."""

import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple, TypeAlias

import psutil

from bench.processes import RunFailed

Figures: TypeAlias = dict[str, float]
Faults: TypeAlias = dict[str, int]
Measured: TypeAlias = tuple[Figures, Faults]


class Case(NamedTuple):
    """What is measured several times. `size` counts its tables, games or moves."""

    part: str
    server: str
    size: int


@dataclass
class Run:
    case: Case
    figures: Figures = field(default_factory=dict)
    faults: Faults = field(default_factory=dict)
    failure: str | None = None
    seconds: float = 0


class Results:
    def __init__(self) -> None:
        self.runs: list[Run] = []

    def take(self, case: Case, measure: Callable[[], Measured]) -> None:
        print(f"{case.part}: {case.server}, {case.size:,}", file=sys.stderr)
        run, start = Run(case), time.monotonic()
        try:
            run.figures, run.faults = measure()
        except (RunFailed, OSError, psutil.Error, subprocess.SubprocessError) as error:
            run.failure = str(error)
            print(f"  failed: {error}", file=sys.stderr)
        run.seconds = time.monotonic() - start
        self.runs.append(run)

    def cases(self, part: str) -> list[Case]:
        return list(dict.fromkeys(run.case for run in self.runs if run.case.part == part))

    def of(self, case: Case) -> list[Run]:
        return [run for run in self.runs if run.case == case]

    def values(self, case: Case, figure: str) -> list[float]:
        return [run.figures[figure] for run in self.of(case) if figure in run.figures]

    def median(self, case: Case, figure: str) -> float | None:
        values = self.values(case, figure)
        return median(values) if values else None

    def troubles(self, case: Case) -> Counter[str]:
        """Summed over the runs."""
        total: Counter[str] = Counter()
        for run in self.of(case):
            total += Counter({f"failed ({run.failure})": 1} if run.failure else run.faults)
        return total
