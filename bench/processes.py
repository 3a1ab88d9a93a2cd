"""Starting a process on one core, measuring it with all its descendants, and ending it."""

import os
import resource
import signal
import subprocess
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import psutil

USUAL_OPEN_FILES = 1024
_SECONDS_TO_EXIT = 15


class RunFailed(Exception):
    """This run has no figures. The report says why, and the other runs go ahead."""


@contextmanager
def pinned(command: Sequence[str], core: int, **options: Any) -> Iterator[subprocess.Popen[str]]:
    """It starts with a shell's usual limit on open files, and must raise that by itself."""

    def confine() -> None:
        os.sched_setaffinity(0, {core})
        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(USUAL_OPEN_FILES, hard), hard))

    inherited = {name: it for name, it in os.environ.items() if not name.startswith("SOBREMESA_")}
    process = subprocess.Popen(
        command,
        env=inherited | {"NODE_ENV": "production"},
        preexec_fn=confine,
        start_new_session=True,
        text=True,
        **options,
    )
    try:
        yield process
    finally:
        _end(process)


def family(pids: Iterable[int]) -> list[psutil.Process]:
    parents = [psutil.Process(pid) for pid in pids]
    return [each for parent in parents for each in (parent, *parent.children(recursive=True))]


def cpu_seconds(pids: Iterable[int]) -> float:
    """User and system time, of every thread and of children that have ended."""
    total = 0.0
    for process in family(pids):
        with suppress(psutil.NoSuchProcess, OSError):
            times = process.cpu_times()
            total += time.clock_gettime(_cpu_clock(process.pid))
            total += times.children_user + times.children_system
    return total


def resident_bytes(pids: Iterable[int]) -> int:
    return sum(process.memory_info().rss for process in family(pids))


def _cpu_clock(pid: int) -> int:
    """Linux's `clock_getcpuclockid`. The times in /proc are only good to 10 ms."""
    return (~pid << 3) | 2


def _end(process: subprocess.Popen[str]) -> None:
    try:
        # The innermost first, so that a profiler around a server gets to write its report.
        with suppress(psutil.NoSuchProcess, subprocess.TimeoutExpired):
            if process.poll() is None:
                family([process.pid])[-1].terminate()
                process.wait(_SECONDS_TO_EXIT)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
