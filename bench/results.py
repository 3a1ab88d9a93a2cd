"""Every run's figures, and their medians."""

import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple, TypeAlias

import psutil

from bench.processes import RunFailed

Figures: TypeAlias = dict[str, float]
Faults: TypeAlias = dict[str, int]
Measured: TypeAlias = tuple[Figures, Faults]
Turns: TypeAlias = Generator[None, None, Measured]
"""A run that yields whenever another may have the machine."""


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

    @contextmanager
    def going(self) -> Iterator[None]:
        start = time.monotonic()
        try:
            yield
        except (RunFailed, OSError, psutil.Error, subprocess.SubprocessError) as error:
            self.failure = str(error)
            print(f"  failed: {error}", file=sys.stderr)
        self.seconds += time.monotonic() - start


class Results:
    def __init__(self) -> None:
        self.runs: list[Run] = []

    def take(self, case: Case, measure: Callable[[], Measured]) -> None:
        run = _announced(case)
        with run.going():
            run.figures, run.faults = measure()
        self.runs.append(run)

    def take_in_turns(self, cases: dict[Case, Turns]) -> None:
        """A shared machine's speed drifts within a minute. This way it does for all alike."""
        with ExitStack() as stack:
            runs = [
                (_announced(case), stack.enter_context(closing(turns)))
                for case, turns in cases.items()
            ]
            while going := [each for each in runs if not (each[0].figures or each[0].failure)]:
                for run, turns in going:
                    with run.going():
                        try:
                            next(turns)
                        except StopIteration as end:
                            run.figures, run.faults = end.value
        self.runs += [run for run, _ in runs]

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


def _announced(case: Case) -> Run:
    print(f"{case.part}: {case.server}, {case.size:,}", file=sys.stderr)
    return Run(case)
