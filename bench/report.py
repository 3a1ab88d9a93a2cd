"""The figures, as Markdown."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bench.claims import verdicts
from bench.markdown import table, with_spread
from bench.plan import Plan
from bench.results import Case, Results
from bench.servers import CONTENDERS

_SATURATED_PERCENT = 90


class _Section(NamedTuple):
    title: str
    size: str
    columns: dict[str, str]


_FLAT_OUT = {
    "cpu_ms_per_move": "CPU ms a move",
    "database_cpu_ms_per_move": "Database CPU ms a move",
    "moves_per_second": "Moves a second",
    "bytes_per_move": "Bytes a move",
    "server_busy": "Server and database, % of a core",
    "load_busy": "Load, % of a core",
}
_SECTIONS = {
    "flat": _Section("Flat out", "Tables", _FLAT_OUT),
    "won": _Section("Flat out, with games that end", "Tables", _FLAT_OUT),
    "cold": _Section("With games that end, no warm-up, and no turns", "Tables", _FLAT_OUT),
    "paced": _Section(
        "At human pace",
        "Tables",
        {
            "p50_ms": "p50 ms",
            "p99_ms": "p99 ms",
            "cpu_ms_per_move": "CPU ms a move",
            "database_cpu_ms_per_move": "Database CPU ms a move",
            "kib_per_table": "KiB a table",
            "load_busy": "Load, % of a core",
            "load_late_p99_ms": "Load late, p99 ms",
        },
    ),
    "stored": _Section(
        "With many stored tables",
        "Stored tables",
        {"start_up_ms": "Start-up ms", "opening_ms": "Opening a table, ms"},
    ),
    "memory": _Section(
        "After games played and left",
        "All games",
        {
            "first_games": "First games",
            "mib_after_first": "MiB after the first",
            "mib_after_all": "MiB after all",
        },
    ),
    "reload": _Section(
        "While a long game reloads",
        "Its moves",
        {
            "reload_ms": "Reload ms",
            "other_tables": "Other tables",
            "worst_during_ms": "Their worst delay, ms",
            "worst_without_ms": "With no reload, ms",
        },
    ),
}


def sections(machine: dict[str, str], plan: Plan, results: Results) -> Iterator[str]:
    yield "## Machine"
    yield "\n".join(f"- {name}: {value}" for name, value in machine.items())
    yield "Each figure is the median of its runs, with the least and the greatest in brackets."
    for part, section in _SECTIONS.items():
        if cases := results.cases(part):
            yield f"## {section.title}"
            yield _table(section, cases, results)
    yield "## What it shows"
    yield verdicts(plan, results)


def _table(section: _Section, cases: list[Case], results: Results) -> str:
    figures = [name for name in section.columns if any(results.values(it, name) for it in cases)]
    headings = ["Server", section.size, "Runs", *map(section.columns.__getitem__, figures)]
    rows = [
        [
            CONTENDERS[case.server].title,
            f"{case.size:,}",
            str(len(results.of(case))),
            *(with_spread(results.values(case, name)) for name in figures),
            "; ".join(_warnings(case, results)) or "none",
        ]
        for case in cases
    ]
    return table([*headings, "Faults and limits"], rows)


def _warnings(case: Case, results: Results) -> Iterator[str]:
    for trouble, count in results.troubles(case).items():
        words = re.sub(r"(?<=[a-z])[A-Z]", lambda capital: f" {capital[0].lower()}", trouble)
        yield f"**{words}: {count:,}**"
    if (results.median(case, "load_busy") or 0) >= _SATURATED_PERCENT:
        yield "the load generator was the limit"
    late, p99 = results.median(case, "load_late_p99_ms"), results.median(case, "p99_ms")
    if late and p99 and late > p99 / 2:
        yield "the load generator's lateness is over half of p99"
