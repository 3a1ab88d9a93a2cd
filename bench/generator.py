"""The load generator's process. Its calls are the methods of `Crowd`, in load/crowd.js."""

import json
import select
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from bench.machine import HERE
from bench.processes import RunFailed, pinned
from bench.servers import Running

_SECONDS_FOR_A_CALL = 120


class Generator:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        assert process.stdin
        assert process.stdout
        self.pid = process.pid
        self._calls, self._results = process.stdin, process.stdout

    def call(self, method: str, *values: float) -> Any:
        with suppress(BrokenPipeError):
            print(json.dumps([method, *values]), file=self._calls, flush=True)
        if not select.select([self._results], [], [], _SECONDS_FOR_A_CALL)[0]:
            raise RunFailed(f"`{method}` took over {_SECONDS_FOR_A_CALL} s")
        if not (line := self._results.readline()):
            raise RunFailed(f"the load generator failed in `{method}`")
        return json.loads(line)


@contextmanager
def generating(server: Running, core: int) -> Iterator[Generator]:
    contender = server.contender
    command = [
        "node",
        # Its own collections count in the delays that it measures, so they are kept short.
        "--min-semi-space-size=4",
        "--max-semi-space-size=4",
        "--initial-old-space-size=1024",
        "--expose-gc",
        str(HERE / "load" / "main.js"),
        contender.driver,
        contender.game,
        *map(str, server.ports),
    ]
    with pinned(command, core, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        generator = Generator(process)
        if contender.splits_tables:
            generator.call("splitTables")
        yield generator
