"""A bot's sense of how fast its table counts along the spectrum."""

from collections import deque

from sobremesa.engine.values import Millis, Seat
from sobremesa.games.rainbow.state import Ended

REACTION: Millis = 500
"""How long a person takes to lay a card that is plainly next."""

USUAL_MS_PER_RANK = 600
_FASTEST, _SLOWEST = 200, 1_500
# The usual tempo weighs as much as this many ranks seen, so that one hasty card does not set it.
_USUAL_WEIGHT = 25
_MEMORY = 16
# Someone who had not played yet was going to take longer than they had so far.
_STILL_WAITING = 1.25


class Tempo:
    def __init__(self) -> None:
        self._waits: deque[tuple[int, float]] = deque(maxlen=_MEMORY)

    @property
    def ms_per_rank(self) -> float:
        ranks = _USUAL_WEIGHT + sum(skipped for skipped, _ in self._waits)
        time = _USUAL_WEIGHT * USUAL_MS_PER_RANK + sum(waited for _, waited in self._waits)
        return min(max(time / ranks, _FASTEST), _SLOWEST)

    def study(self, attempt: Ended, own_seat: Seat) -> None:
        """Learn from how long the others waited over each gap of a finished attempt."""
        rained = {s.start + place for s in attempt.showers for place in range(s.count)}
        holders = {seat for seat, hand in enumerate(attempt.hands) if hand}
        top, since = 0, 0
        for place, (laid, time) in enumerate(zip(attempt.pile, attempt.times, strict=True)):
            # The only player with cards left has nobody to wait for.
            others = (holders | {later.seat for later in attempt.pile[place:]}) - {laid.seat}
            if laid.seat != own_seat and others and place not in rained:
                self._note(laid.card - top, time - since)
            elif (
                laid.seat == own_seat and attempt.earlier and top < attempt.earlier.card < laid.card
            ):
                self._note_if_slower(attempt.earlier.card - top, (time - since) * _STILL_WAITING)
            top, since = max(top, laid.card), time

    def _note(self, gap: int, waited: float) -> None:
        if gap > 1:
            skipped = gap - 1
            self._waits.append((skipped, min(max(waited - REACTION, 0), skipped * _SLOWEST)))

    def _note_if_slower(self, gap: int, waited: float) -> None:
        if waited - REACTION > (gap - 1) * self.ms_per_rank:
            self._note(gap, waited)
