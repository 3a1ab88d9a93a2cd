"""A table does one thing at a time. This is the lock, and it is granted in the order of taps."""

import asyncio
from collections.abc import Callable

from sobremesa.engine.values import Millis
from sobremesa.tables.timing import clock
from sobremesa.tables.timing.tap_queue import TapQueue
from sobremesa.tables.timing.timers import Timers


class Turn:
    """Used in a `with`, which gives the time on the table's clock and then ends the turn."""

    __slots__ = ("_end", "_now")

    def __init__(self, now: Millis, end: Callable[[BaseException | None], None]) -> None:
        self._now = now
        self._end = end

    def __enter__(self) -> Millis:
        return self._now

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self._end(error)


class Turns:
    __slots__ = ("_is_taken", "_timer_at", "_timers", "_waiting")

    def __init__(self, timers: Timers) -> None:
        self._timers = timers
        self._timer_at: float | None = None
        self._waiting: TapQueue[asyncio.Future[None]] = TapQueue()
        self._is_taken = False

    @property
    def is_idle(self) -> bool:
        return not (self._is_taken or self._waiting)

    async def wait(self, tapped: float, hold: float) -> None:
        """Until the turn has come: after earlier taps, and `hold` after this one."""
        if self.is_idle and tapped + hold <= clock.monotonic():
            self._is_taken = True
            return
        turn: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.add(turn, tapped, hold)
        self._grant_next()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.end()
            raise

    def end(self) -> None:
        self._is_taken = False
        self._grant_next()

    def wake_all(self) -> None:
        for turn in self._waiting.clear():
            if not turn.cancelled():
                turn.set_result(None)

    def _grant_next(self) -> None:
        while not self._is_taken and (due := self._waiting.next_release()) is not None:
            turn = self._waiting.release(clock.monotonic())
            if turn is None:
                if due != self._timer_at:
                    self._timer_at = due
                    self._timers.call_at(due, self._on_timer)
                return
            if not turn.cancelled():
                self._is_taken = True
                turn.set_result(None)

    def _on_timer(self) -> None:
        self._timer_at = None
        self._grant_next()
