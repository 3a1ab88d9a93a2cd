"""One commit for many tables: what arrives during one shares the next."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from sobremesa.tables.store import Change, StoreError
from sobremesa.tables.timing.tasks import start_task

Failures = Sequence[StoreError | None]

_MOST_SECONDS_GATHERING = 0.01


class GroupCommit:
    def __init__(
        self,
        write: Callable[[list[Change]], Awaitable[Failures]],
        on_failure: Callable[[StoreError], None],
        seconds_per_change: float,
    ) -> None:
        """A sync costs as much as several moves. So the next commit gathers for so many seconds
        for each change that the last one had. A change that comes alone never waits.
        """
        self._seconds_per_change = seconds_per_change
        self._write = write
        self._on_failure = on_failure
        self._changes: list[Change] = []
        self._waiting: list[asyncio.Future[None]] = []
        self._writer: asyncio.Task[None] | None = None

    def commit(self, change: Change) -> asyncio.Future[None]:
        written: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._changes.append(change)
        self._waiting.append(written)
        if self._writer is None:
            self._writer = start_task(self._write_waiting())
        return written

    async def finish(self) -> None:
        if self._writer:
            await self._writer

    async def _write_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        while batch := self._changes:
            waiting, began = self._waiting, loop.time()
            self._changes, self._waiting = [], []
            failures: Sequence[Exception | None]
            try:
                failures = await self._write(batch)
            except Exception as error:
                failures = [error] * len(batch)
            is_busy = len(batch) > 1 or bool(self._changes)
            for written, failure in zip(waiting, failures, strict=True):
                if isinstance(failure, StoreError):
                    self._on_failure(failure)
                if written.cancelled():
                    continue
                if failure:
                    written.set_exception(failure)
                else:
                    written.set_result(None)
            if is_busy:
                gathering = min(len(batch) * self._seconds_per_change, _MOST_SECONDS_GATHERING)
                await asyncio.sleep(began + gathering - loop.time())
        self._writer = None
