"""One commit for many tables: what arrives during one shares the next."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from sobremesa.server.store import Change, StoreError

Failures = Sequence[StoreError | None]

# A sync costs as much as several moves. So on a fast disk, once changes queue up, commits are
# spaced by this much to gather more of them. A change that comes alone never waits.
_SECONDS_BETWEEN_BUSY_COMMITS = 0.005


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
        loop = asyncio.get_running_loop()
        while batch := self._waiting:
            self._waiting, began = [], loop.time()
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
            if self._waiting or len(batch) > 1:
                await asyncio.sleep(began + _SECONDS_BETWEEN_BUSY_COMMITS - loop.time())
        self._writer = None
