"""How much one socket, or one address, may ask for. Times are in ms, and passed in."""

from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil, inf

from sobremesa.tables.errors import TooOften, Unavailable

_MINUTE = 60_000
_ACTIONS_A_SECOND = 30
_ACTIONS_IN_A_BURST = 100
_BYTES_IN_A_TURN = 16 * 1024
_TURN = 10
_LEAST_WEIGHT = 512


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


class ReadingPace:
    """Far above any play: 3,200 messages a second. The rest of a flood waits at its source."""

    __slots__ = ("_read", "_since")

    def __init__(self) -> None:
        self._read = 0
        self._since = -inf

    def count(self, size: int) -> bool:
        """Whether the socket's turn is over."""
        self._read += max(size, _LEAST_WEIGHT)
        return self._read >= _BYTES_IN_A_TURN

    def rest(self, now: float) -> float:
        """How long until its next turn."""
        self._since = max(self._since + self._read / _BYTES_IN_A_TURN * _TURN, now)
        self._read = 0
        return self._since - now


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


class Places:
    """For things that are held, as sockets are, and not spent."""

    def __init__(self, most: int, most_for_one: float, what: str) -> None:
        self.most = most
        self.total = 0
        self._most_for_one = most_for_one
        self._what = what
        self._held: Counter[str] = Counter()

    @contextmanager
    def taken_by(self, address: str) -> Iterator[None]:
        if self._held[address] >= self._most_for_one:
            raise TooOften(f"One address is allowed {self._most_for_one} {self._what} at once.")
        if self.total >= self.most:
            raise Unavailable(f"The server is at its limit of {self.most} {self._what}.")
        self.total += 1
        self._held[address] += 1
        try:
            yield
        finally:
            self.total -= 1
            self._held[address] -= 1
            if not self._held[address]:
                del self._held[address]


class Quotas:
    def __init__(self, enabled: bool, most_sockets: int) -> None:
        self.tables = MinuteQuota(60, "new tables", enabled)
        self.decks = MinuteQuota(60, "deck files", enabled)
        self.studio = MinuteQuota(120, "requests of the studio", enabled)
        self.uploads = MinuteQuota(60, "large requests", enabled)
        self.qr_codes = MinuteQuota(120, "QR codes", enabled)
        self.records = MinuteQuota(120, "records and replays", enabled)
        self.pdfs = MinuteQuota(30, "PDFs", enabled)
        self.wrong_codes = MinuteQuota(30, "wrong codes", enabled)
        self.sockets = Places(most_sockets, 500 if enabled else inf, "sockets")
        self.uploads_under_way = Places(32, 8 if enabled else inf, "large requests")
