"""Stopping without leaving anybody in doubt: what has been taken in is answered first."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sobremesa.server.errors import Stopping
from sobremesa.server.line import SECONDS_TO_CLOSE, Line

SECONDS_TO_DRAIN = 5
_SECONDS_BETWEEN_LOOKS = 0.05


class Drain:
    __slots__ = ("has_begun", "lines", "unanswered")

    def __init__(self) -> None:
        self.has_begun = False
        self.unanswered = 0
        """Actions and requests."""
        self.lines: dict[Line, asyncio.Task[None]] = {}
        """Each with the task that attends it until it is gone."""

    @contextmanager
    def waiting_for_this(self) -> Iterator[None]:
        self.unanswered += 1
        try:
            yield
        finally:
            self.unanswered -= 1

    async def finish_work(self) -> None:
        # What had arrived by the time of the signal is still read.
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        self.has_begun = True
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_TO_DRAIN):
                while self.unanswered:
                    await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)

    async def close_sockets(self) -> None:
        for line in self.lines:
            line.close(Stopping())
        if self.lines:
            await asyncio.wait(self.lines.values(), timeout=SECONDS_TO_CLOSE)
        for line, attending in self.lines.items():
            line.cut()
            attending.cancel()
