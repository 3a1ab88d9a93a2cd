"""One socket's lag and clock offset, measured by pings. Times are in ms, and passed in."""

from collections import deque
from typing import NamedTuple

MAX_HOLD = 300.0

_SAMPLES = 8
_UNANSWERED_PINGS = 16
_MARGIN = 3.0
# A claim that is further out than this is no slow packet, but a wrong clock or a lie.
_PLAUSIBLE_DELAY = 1_000.0
_CLOCK_JUMP = 50.0


class _Sample(NamedTuple):
    round_trip: float
    offset: float


class LagMeter:
    __slots__ = ("_last_tap", "_offset", "_pings", "_samples", "_sent", "lag", "usual_delay")

    def __init__(self) -> None:
        self.usual_delay = 0.0
        """How long a message usually takes, one way."""
        self.lag = 0.0
        """How long a tap may take to arrive, jitter included."""
        self._offset: float | None = None
        self._samples: deque[_Sample] = deque(maxlen=_SAMPLES)
        self._sent: dict[int, float] = {}
        self._pings = 0
        self._last_tap = float("-inf")

    def ping(self, now: float) -> int:
        self._pings += 1
        self._sent[self._pings] = now
        self._sent.pop(self._pings - _UNANSWERED_PINGS, None)
        return self._pings

    def pong(self, number: int, client_time: float, now: float) -> None:
        sent = self._sent.pop(number, None)
        if sent is None:
            return
        sample = _Sample(now - sent, (sent + now) / 2 - client_time)
        if self._samples and _disagree(sample, min(self._samples)):
            # A phone's clock stands still while it sleeps.
            self._samples.clear()
        self._samples.append(sample)
        self._estimate()

    def tap_time(self, claimed: float | None, arrival: float) -> float:
        """When the tap was made, on the server's clock, as far as it can be believed."""
        age = 0.0 if claimed is None or self._offset is None else arrival - claimed - self._offset
        if not 0 <= age <= self.lag + _PLAUSIBLE_DELAY:
            age = 0.0
        # One socket's taps keep their order, even if the estimate moves between two of them.
        self._last_tap = max(arrival - min(age, self.lag), self._last_tap)
        return self._last_tap

    def _estimate(self) -> None:
        samples = sorted(self._samples)
        count = len(samples)
        # The quickest round trips had the least room to be lopsided.
        quickest = samples[: (count + 1) // 2]
        self._offset = sum([sample.offset for sample in quickest]) / len(quickest)
        median = (quickest[-1].round_trip + samples[count // 2].round_trip) / 2
        # The very slowest is left out: one busy moment of a phone says little of its network.
        jitter = (samples[max(count - 2, 0)].round_trip - samples[0].round_trip) / 2
        self.usual_delay = min(median / 2, MAX_HOLD)
        self.lag = min(self.usual_delay + jitter + _MARGIN, MAX_HOLD)


def _disagree(one: _Sample, other: _Sample) -> bool:
    return abs(one.offset - other.offset) > (one.round_trip + other.round_trip) / 2 + _CLOCK_JUMP
