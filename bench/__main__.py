"""Measure Sobremesa beside boardgame.io and Colyseus, and print the figures as Markdown."""

import argparse
import json
import os
import shlex
import signal
import sys
import tempfile
from dataclasses import asdict, replace
from pathlib import Path
from types import FrameType

from bench import machine, report
from bench.plan import FULL, PARTS, QUICK, Plan
from bench.results import Results
from bench.servers import CONTENDERS, Rig

_ENDING_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGALRM)


class _CutShort(BaseException):
    pass


def main() -> None:
    flags = _parser().parse_args()
    cores, plan, results = _checked_cores(flags.data), _plan(flags), Results()
    about = machine.describe(cores, flags.data)
    os.sched_setaffinity(0, {cores.load})
    for number in _ENDING_SIGNALS:
        signal.signal(number, _cut_short)
    signal.alarm(flags.minutes * 60)
    try:
        with tempfile.TemporaryDirectory(prefix="sobremesa-bench-", dir=flags.data) as scratch:
            # PostgreSQL may run as another user.
            Path(scratch).chmod(0o711)
            rig = Rig(cores, Path(scratch).resolve(), shlex.split(flags.wrap))
            for part in flags.parts:
                PARTS[part](plan, rig, results)
    except _CutShort as reason:
        about["**Cut short**"] = str(reason)
    signal.alarm(0)
    print("\n\n".join(report.sections(about, plan, results)))
    if flags.json:
        runs = [asdict(run) | {"case": run.case._asdict()} for run in results.runs]
        raw = {"machine": about, "plan": asdict(plan), "runs": runs}
        flags.json.write_text(json.dumps(raw, indent=2) + "\n")
    if "**Cut short**" in about or any(run.failure for run in results.runs):
        sys.exit("Some runs were not completed: see the report.")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    add = parser.add_argument
    add("--parts", nargs="+", choices=PARTS, default=list(PARTS), help="default: all")
    add("--servers", nargs="+", choices=CONTENDERS, help="for flat, won, cold and paced")
    add("--runs", type=_positive, help=f"of each case (default: {FULL.runs}, and 1 of memory)")
    add("--seconds", type=_positive, help="measured in each run of flat and paced")
    add("--tables", nargs="+", type=_positive, help="for paced; flat takes the first")
    add("--quick", action="store_true", help="tiny runs, which only show that it all works")
    add("--wrap", default="", metavar="COMMAND", help="put before each server's command")
    add("--json", type=Path, metavar="FILE", help="also write every run's figures here")
    add("--data", type=Path, default=Path("/var/tmp"), help="a folder on disk (%(default)s)")
    add("--minutes", type=_positive, default=60, help="stop after so long (%(default)s)")
    return parser


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above zero")
    return int(text)


def _plan(flags: argparse.Namespace) -> Plan:
    plan = QUICK if flags.quick else FULL
    if flags.runs:
        plan = replace(plan, runs=flags.runs, memory_runs=flags.runs)
    if flags.servers:
        plan = replace(plan, servers=tuple(flags.servers))
    if flags.tables:
        plan = replace(plan, flat_tables=flags.tables[0], paced_tables=tuple(flags.tables))
    if flags.seconds:
        plan = replace(
            plan,
            flat_timing=plan.flat_timing._replace(measured=flags.seconds),
            paced_timing=plan.paced_timing._replace(measured=flags.seconds),
        )
    return plan


def _checked_cores(data: Path) -> machine.Cores:
    if sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2:
        sys.exit("The benchmark needs Linux and two cores, to keep server and load apart.")
    if not (machine.HERE / "node_modules").is_dir():
        sys.exit("The peers are not installed. Run `npm ci` in bench/.")
    if not data.is_dir() or machine.file_system(data) in machine.IN_MEMORY:
        sys.exit(f"{data} is not a folder on a disk. Name one with --data.")
    return machine.Cores.available()


def _cut_short(number: int, _: FrameType | None) -> None:
    # A second Ctrl+C must not interrupt the cleaning up.
    for each in _ENDING_SIGNALS:
        signal.signal(each, lambda *_: None)
    raise _CutShort("by --minutes" if number == signal.SIGALRM else "by a signal")


main()
