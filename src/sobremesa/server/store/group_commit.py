"""One commit for many tables: what arrives during one shares the next."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence

from sobremesa.server.store import Change, Committed, StoreError

Failures = Sequence[StoreError | None]

# A sync costs as much as several moves. So on a fast disk, the more changes a commit had, the
# longer the next one gathers. A change that comes alone never waits.
_SECONDS_GATHERING_PER_CHANGE = 0.0005
_MOST_SECONDS_GATHERING = 0.01

logger = logging.getLogger(__name__)


class GroupCommit:
    def __init__(self, write: Callable[[list[Change]], Awaitable[Failures]]) -> None:
        self._write = write
        self._changes: list[Change] = []
        self._waiting: list[Committed] = []
        self._writer: asyncio.Task[None] | None = None

    def commit_then(self, change: Change, then: Committed) -> None:
        self._changes.append(change)
        self._waiting.append(then)
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_waiting())

    async def commit(self, change: Change) -> None:
        written: asyncio.Future[Exception | None] = asyncio.get_running_loop().create_future()
        self.commit_then(change, lambda it: None if written.done() else written.set_result(it))
        if failure := await written:
            raise failure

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
            for then, failure in zip(waiting, failures, strict=True):
                try:
                    then(failure)
                except Exception:
                    # One table's fault must not leave every other without an answer.
                    logger.exception("A commit's outcome could not be told.")
            if is_busy:
                gathering = min(len(batch) * _SECONDS_GATHERING_PER_CHANGE, _MOST_SECONDS_GATHERING)
                await asyncio.sleep(began + gathering - loop.time())
        self._writer = None
