"""One socket's lag and clock offset, measured by pings. Times are in ms, and passed in."""

from array import array
from bisect import bisect
from math import inf

MAX_HOLD = 300.0

_SAMPLES = 8
_UNANSWERED_PINGS = 16
_MARGIN = 3.0
# A claim that is further out than this is no slow packet, but a wrong clock or a lie.
_PLAUSIBLE_DELAY = 1_000.0
_CLOCK_JUMP = 50.0
_HELD_UP = 80.0


class LagMeter:
    __slots__ = (
        *("_last_tap", "_offset", "_offsets", "_pings", "_quickest", "_round_trips", "_sent"),
        *("answered_up_to", "lag", "round_trip", "usual_delay"),
    )

    def __init__(self) -> None:
        self.answered_up_to = -inf
        """When the latest ping that has been answered was sent."""
        self.round_trip = 0.0
        self.usual_delay = 0.0
        """How long a message usually takes, one way."""
        self.lag = 0.0
        """How long a tap may take to arrive, jitter included."""
        self._offset: float | None = None
        # Side by side in memory: with thousands of sockets, fetching them is most of the work.
        self._round_trips = array("d")
        self._offsets = array("d")
        self._quickest = inf, 0.0
        self._sent: dict[int, float] = {}
        self._pings = 0
        self._last_tap = -inf

    def ping(self, now: float) -> int:
        self._pings += 1
        self._sent[self._pings] = now
        self._sent.pop(self._pings - _UNANSWERED_PINGS, None)
        return self._pings

    @property
    def is_measured(self) -> bool:
        return self._offset is not None

    def on_our_clock(self, client_time: float) -> float | None:
        return None if self._offset is None else client_time + self._offset

    def pong(self, number: int, client_time: float, now: float) -> None:
        sent = self._sent.pop(number, None)
        if sent is None:
            return
        self.answered_up_to = max(sent, self.answered_up_to)
        round_trip, offset = now - sent, (sent + now) / 2 - client_time
        # A phone's clock stands still while it sleeps.
        if self._has_jumped(round_trip, offset):
            del self._round_trips[:], self._offsets[:]
        elif len(self._offsets) == _SAMPLES:
            del self._round_trips[0], self._offsets[0]
        self._round_trips.append(round_trip)
        self._offsets.append(offset)
        self._estimate()

    def tap_time(self, claimed: float | None, arrival: float) -> float:
        """When the tap was made, on the server's clock, as far as it can be believed."""
        age = 0.0 if claimed is None or self._offset is None else arrival - claimed - self._offset
        if not 0 <= age <= self.lag + _PLAUSIBLE_DELAY:
            age = 0.0
        # One socket's taps keep their order, even if the estimate moves between two of them.
        self._last_tap = max(arrival - min(age, self.lag), self._last_tap)
        return self._last_tap

    def _has_jumped(self, round_trip: float, offset: float) -> bool:
        quickest, its_offset = self._quickest
        return abs(offset - its_offset) > (round_trip + quickest) / 2 + _CLOCK_JUMP

    def _estimate(self) -> None:
        samples = sorted(zip(self._round_trips, self._offsets, strict=True))
        round_trips, offsets = zip(*samples, strict=True)
        self._quickest, count = samples[0], len(samples)
        # The quickest round trips had the least room to be lopsided, and were not held up.
        half = (count + 1) // 2
        quick = min(half, bisect(round_trips, round_trips[0] + _HELD_UP))
        self._offset = sum(offsets[:quick]) / quick
        self.round_trip = (round_trips[half - 1] + round_trips[count // 2]) / 2
        # The very slowest is left out: one busy moment of a phone says little of its network.
        jitter = (round_trips[max(count - 2, 0)] - round_trips[0]) / 2
        self.usual_delay = min(self.round_trip / 2, MAX_HOLD)
        self.lag = min(self.usual_delay + jitter + _MARGIN, MAX_HOLD)
