"""A PostgreSQL cluster with its default durability, on one core."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from bench.processes import RunFailed, family
from scripts.programs import locate


class Database(NamedTuple):
    url: str
    pid: int


@contextmanager
def database_in(folder: Path, core: int) -> Iterator[Database]:
    if not locate("initdb"):
        raise RunFailed("PostgreSQL is not installed; `make programs` installs it")
    # Imported late: the other servers need neither pytest nor the driver.
    from tests.support.postgres import Postgres

    try:
        with patch("tempfile.tempdir", str(folder)), Postgres() as cluster:
            [pid] = _postmasters(folder)
            for process in family([pid]):
                process.cpu_affinity([core])
            yield Database(cluster.new_database(), pid)
    finally:
        # A cluster that was interrupted while it started is not stopped by its own exit.
        for pid in _postmasters(folder):
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGQUIT)


def _postmasters(folder: Path) -> list[int]:
    pids = [int(file.read_text().split()[0]) for file in folder.glob("*/data/postmaster.pid")]
    # While `initdb` works, the file holds a negative number.
    return [pid for pid in pids if pid > 0]
