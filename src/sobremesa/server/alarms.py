"""Short waits for many tables, with one of the loop's timers for all that end in the same ms."""

import asyncio
from collections.abc import Callable
from math import ceil

from sobremesa.server import clock


class Alarms:
    __slots__ = ("_due",)

    def __init__(self) -> None:
        self._due: dict[int, list[Callable[[], None]]] = {}

    def set(self, at: float, ring: Callable[[], None]) -> None:
        """It cannot be cancelled, and may ring a little early: `ring` looks at the time itself."""
        tick = ceil(at)
        if rings := self._due.get(tick):
            rings.append(ring)
        else:
            self._due[tick] = [ring]
            wait = ceil(tick - clock.monotonic())
            asyncio.get_running_loop().call_later(wait / 1000, self._ring, tick)

    def _ring(self, tick: int) -> None:
        for ring in self._due.pop(tick):
            ring()
