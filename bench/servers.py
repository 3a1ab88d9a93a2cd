"""The servers that are compared, and how each is started."""

import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from bench.database import Database, database_in
from bench.machine import HERE, Cores
from bench.processes import RunFailed, pinned

HOST = "127.0.0.1"
_SECONDS_TO_START = 60


@dataclass(frozen=True)
class Contender:
    title: str
    driver: Literal["sobremesa", "sobremesa-whole", "boardgame", "colyseus"]
    store: Literal["memory", "files", "sqlite", "postgres"]
    game: str = "rainbow"
    servers: int = 1
    splits_tables: bool = False


CONTENDERS = {
    "ours": Contender("Sobremesa, SQLite", "sobremesa", "sqlite"),
    "whole": Contender("Sobremesa, whole views", "sobremesa-whole", "sqlite"),
    "boardgame": Contender("boardgame.io, memory", "boardgame", "memory"),
    "boardgame-files": Contender("boardgame.io, files", "boardgame", "files"),
    "colyseus": Contender("Colyseus, memory", "colyseus", "memory"),
    "race": Contender("Sobremesa, the race", "sobremesa", "sqlite", game="race"),
    "race-whole": Contender("The race, whole views", "sobremesa-whole", "sqlite", game="race"),
    "postgres": Contender("Sobremesa, PostgreSQL", "sobremesa", "postgres"),
    "postgres-two": Contender("Two servers, a table on one", "sobremesa", "postgres", servers=2),
    "postgres-split": Contender(
        "Two servers, a table on both", "sobremesa", "postgres", servers=2, splits_tables=True
    ),
}


@dataclass(frozen=True)
class Running:
    contender: Contender
    ports: list[int]
    pids: list[int]
    database: Database | None


@dataclass(frozen=True)
class Rig:
    """What every run is set up with."""

    cores: Cores
    scratch: Path
    wrapper: Sequence[str]

    @contextmanager
    def folder(self) -> Iterator[Path]:
        with tempfile.TemporaryDirectory(dir=self.scratch, ignore_cleanup_errors=True) as name:
            # PostgreSQL may run as another user.
            Path(name).chmod(0o711)
            yield Path(name)

    @contextmanager
    def serve(
        self, contender: Contender, data: Path | None = None, flags: Sequence[str] = ()
    ) -> Iterator[Running]:
        """Listening, on a new store unless `data` holds one."""
        with ExitStack() as stack:
            folder = data or stack.enter_context(self.folder())
            database = None
            if contender.store == "postgres":
                database = stack.enter_context(database_in(folder, self.cores.database))
            running = Running(contender, [], [], database)
            for number in range(contender.servers):
                port = free_port()
                command = [*self.wrapper, *_command(contender, port, folder, database), *flags]
                core = self.cores.for_server(number)
                process = stack.enter_context(
                    pinned(command, core, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
                )
                print(f"  pid {process.pid}", file=sys.stderr)
                _await_listening(process, port)
                running.ports.append(port)
                running.pids.append(process.pid)
            yield running


def _command(contender: Contender, port: int, folder: Path, database: Database | None) -> list[str]:
    if not contender.driver.startswith("sobremesa"):
        store = [str(folder)] if contender.store == "files" else []
        return ["node", str(HERE / "peers" / f"{contender.driver}.js"), str(port), *store]
    return [
        str(Path(sys.executable).with_name("sobremesa")),
        *("serve", "--host", HOST, "--port", str(port), "--data", str(folder)),
        # Every table comes from one address.
        *("--rate-limits", "off"),
        *(("--database", database.url) if database else ()),
    ]


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


def _await_listening(process: subprocess.Popen[str], port: int) -> None:
    deadline = time.monotonic() + _SECONDS_TO_START
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(ConnectionError), socket.create_connection((HOST, port)):
            return
        time.sleep(0.002)
    raise RunFailed("the server did not start")
