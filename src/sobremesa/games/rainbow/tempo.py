"""A bot's sense of how fast the people at its table count along the spectrum.

It keeps a weight for each of many paces. Every wait that it sees makes some of them likelier.
"""

from collections.abc import Collection, Iterable, Iterator
from math import exp, log
from statistics import median
from typing import NamedTuple

from sobremesa.engine.values import Millis, Seat
from sobremesa.games.rainbow.state import Ended

REACTION: Millis = 500
"""How long it takes to lay a card that is plainly next, until people show otherwise."""

_QUICKEST_REACTION, _SLOWEST_REACTION = 400, 3_000
_REACTIONS_KEPT = 7
_PACES = [150 * 1.12**step for step in range(31)]
"""From 0.15 to 4.5 s a rank."""
_FIRST_GUESS = 500
# The scale of a logistic curve over the logarithm of a wait. It is a spread of about a quarter.
_SCATTER = 0.14
# Some waits say nothing of a pace: a slip of the finger, or a look out of the window.
_STRAY = 0.02
# Someone who had not played yet was going to take longer than they had so far.
_STILL_WAITING = 1.5
_KEPT_AFTER_AN_ATTEMPT = 0.8


class Wait(NamedTuple):
    """How long a person held a card that lay `skipped` ranks beyond the next."""

    skipped: int
    ms: float
    is_over: bool = True
    """Otherwise another card came first, and the person would have waited longer."""


class Tempo:
    def __init__(
        self, log_weights: Iterable[float] = (), reactions: Iterable[float] = (REACTION,)
    ) -> None:
        self._log_weights = list(log_weights) or [0.0] * len(_PACES)
        self._reactions = list(reactions)[-_REACTIONS_KEPT:]
        reaction = round(median(self._reactions))
        self.reaction = min(max(reaction, _QUICKEST_REACTION), _SLOWEST_REACTION)
        self.ms_per_rank = _mean_pace(self._log_weights)

    def after(self, waits: Iterable[Wait]) -> "Tempo":
        log_weights, reactions = self._log_weights, list(self._reactions)
        for wait in waits:
            if wait.skipped > 0:
                log_weights = [
                    weight + log(_likelihood(wait, self.reaction + wait.skipped * pace))
                    for pace, weight in zip(_PACES, log_weights, strict=True)
                ]
            elif wait.skipped == 0 and wait.is_over:
                reactions.append(wait.ms)
            elif wait.skipped == 0 and wait.ms > self.reaction:
                reactions.append(wait.ms * _STILL_WAITING)
        return Tempo(log_weights, reactions)

    def faded(self) -> "Tempo":
        """People change their pace, so older attempts count for less."""
        return Tempo((it * _KEPT_AFTER_AN_ATTEMPT for it in self._log_weights), self._reactions)


def waits_in(
    attempt: Ended, people: Collection[Seat], stops: Collection[int], cloud: bool
) -> Iterator[Wait]:
    """`stops` has the size of the pile at each pause or vote, which spoils the wait around it."""
    rained = {shower.start + place for shower in attempt.showers for place in range(shower.count)}
    held = {card: seat for seat, hand in enumerate(attempt.hands) for card in hand}
    held |= {laid.card: laid.seat for laid in attempt.pile}
    top, since = 0, 0
    for place, (laid, time) in enumerate(zip(attempt.pile, attempt.times, strict=True)):
        peoples = [card for card, seat in held.items() if seat in people]
        # The only player with cards left has nobody to wait for.
        if not peoples or len(set(held.values())) == 1:
            return
        if place in stops or place in rained:
            if cloud:
                return
        elif laid.seat in people:
            yield Wait(laid.card - top - 1, time - since)
        elif not cloud:
            yield Wait(min(peoples) - top - 1, time - since, is_over=False)
        del held[laid.card]
        # Under the cloud, people have only the start to count from.
        if not cloud:
            top, since = laid.card, time


def _likelihood(wait: Wait, expected: float) -> float:
    still_waiting = 1 / (1 + (max(wait.ms, 1) / expected) ** (1 / _SCATTER))
    likelihood: float = 4 * still_waiting * (1 - still_waiting) if wait.is_over else still_waiting
    return likelihood + _STRAY


def _mean_pace(log_weights: list[float]) -> float:
    most = max(log_weights)
    weights = {
        log(pace): exp(weight - most - log(pace / _FIRST_GUESS) ** 2 / 2)
        for pace, weight in zip(_PACES, log_weights, strict=True)
    }
    return exp(sum(pace * weight for pace, weight in weights.items()) / sum(weights.values()))
