"""One commit for many tables. What arrives during one shares the next, so none waits idly."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from sobremesa.server.store import Change, StoreError

Failures = Sequence[StoreError | None]


class GroupCommit:
    def __init__(self, write: Callable[[list[Change]], Awaitable[Failures]]) -> None:
        self._write = write
        self._waiting: list[tuple[Change, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def commit(self, change: Change) -> None:
        written = asyncio.get_running_loop().create_future()
        self._waiting.append((change, written))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_waiting())
        await written

    async def finish(self) -> None:
        if self._writer:
            await self._writer

    async def _write_waiting(self) -> None:
        while batch := self._waiting:
            self._waiting = []
            failures: Sequence[Exception | None]
            try:
                failures = await self._write([change for change, _ in batch])
            except Exception as error:
                failures = [error] * len(batch)
            for (_, written), failure in zip(batch, failures, strict=True):
                if written.cancelled():
                    continue
                if failure:
                    written.set_exception(failure)
                else:
                    written.set_result(None)
        self._writer = None
