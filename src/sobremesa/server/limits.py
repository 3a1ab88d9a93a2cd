"""How often one socket, or one address, may do a thing. Times are in ms, and passed in."""

from collections import deque
from math import ceil

from sobremesa.server.errors import TooOften

_MINUTE = 60_000
_ACTIONS_A_SECOND = 30
_ACTIONS_IN_A_BURST = 100


class ActionRate:
    __slots__ = ("_allowance", "_counted_at")

    def __init__(self, now: float) -> None:
        self._allowance = float(_ACTIONS_IN_A_BURST)
        self._counted_at = now

    def spend(self, now: float) -> None:
        earned = (now - self._counted_at) / 1000 * _ACTIONS_A_SECOND
        self._allowance = min(self._allowance + earned, _ACTIONS_IN_A_BURST)
        self._counted_at = now
        if self._allowance < 1:
            raise TooOften(
                f"A socket may send {_ACTIONS_A_SECOND} actions a second, "
                f"in bursts of {_ACTIONS_IN_A_BURST}."
            )
        self._allowance -= 1


class MinuteQuota:
    def __init__(self, most: int, what: str, enabled: bool) -> None:
        self._most = most
        self._what = what
        self._enabled = enabled
        # Addresses stand in the order of their last use, so the idle ones are at the front.
        self._uses: dict[str, deque[float]] = {}

    def check(self, address: str, now: float) -> None:
        uses = self._uses.get(address)
        if uses and len(uses) == self._most and (wait := uses[0] + _MINUTE - now) > 0:
            message = f"One address is allowed {self._most} {self._what} a minute."
            raise TooOften(message, seconds=ceil(wait / 1000))

    def spend(self, address: str, now: float) -> None:
        if not self._enabled:
            return
        self.check(address, now)
        uses = self._uses.pop(address, None) or deque(maxlen=self._most)
        uses.append(now)
        self._uses[address] = uses
        while self._uses[idlest := next(iter(self._uses))][-1] < now - _MINUTE:
            del self._uses[idlest]


class Quotas:
    def __init__(self, enabled: bool) -> None:
        self.tables = MinuteQuota(60, "new tables", enabled)
        self.decks = MinuteQuota(60, "deck files", enabled)
        self.wrong_codes = MinuteQuota(30, "wrong codes", enabled)
