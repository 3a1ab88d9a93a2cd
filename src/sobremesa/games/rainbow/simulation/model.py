"""A model of a player, to try the bots against. It was not fitted to people.

It shares no timing with the bots, and never adapts to them.
"""

from collections.abc import Sequence
from math import exp, log1p, sqrt
from statistics import NormalDist

from sobremesa.engine.chance import Chance
from sobremesa.engine.game import Plan
from sobremesa.engine.values import Millis, Seed
from sobremesa.games.rainbow.actions import Action, Play
from sobremesa.games.rainbow.habits import Habits, held_by_others, top_card
from sobremesa.games.rainbow.view import View

_QUICKEST_HAND, _SLOWEST_HAND = 400, 1_000


class ModelPlayer:
    """It counts the ranks between the last card that it knows of and its own, and then taps."""

    def __init__(self, seed: Seed, ms_per_rank: float, noise: float) -> None:
        self._chance = Chance(seed, "model")
        self._ms_per_rank = ms_per_rank
        self._sigma = sqrt(log1p(noise * noise))
        self._habits = Habits()
        self._seen = (0, 0)
        self._card = 0
        self._rank = 0.0
        self._since: Millis = 0
        self._stretch_pace = ms_per_rank
        self._hand_delay = 0.0
        self._is_counting = False

    def plan(self, view: View, actions: Sequence[Action], now: Millis) -> Plan[Action] | None:
        if view.phase != "play":
            if self._is_counting:
                self._rank, self._is_counting = self._counted(now), False
            return self._habits.reply(view, actions, now)
        if not view.hand:
            return None
        card = view.hand[0]
        self._keep_count(view, now)
        if not held_by_others(view):
            return Plan(Play(card, view.deal), now + round(self._hand_delay))
        if rain := self._habits.call_for_rain(view, actions, now, self._counted(now)):
            return rain
        due = self._since + (card - 1 - self._rank) * self._stretch_pace + self._hand_delay
        return Plan(Play(card, view.deal), max(round(due), now))

    def _keep_count(self, view: View, now: Millis) -> None:
        """Each stretch of counting has a pace of its own, around the model's."""
        seen = view.deal, top_card(view)
        if self._is_counting and (seen, view.hand[0]) == (self._seen, self._card):
            return
        if seen != self._seen:
            self._rank = top_card(view)
        elif self._is_counting:
            # Under the cloud it has laid a card of its own, and counts on from where it was.
            self._rank = self._counted(now)
        self._seen, self._card, self._since, self._is_counting = seen, view.hand[0], now, True
        bell = NormalDist().inv_cdf(min(max(self._chance.fraction(), 1e-9), 1 - 1e-9))
        self._stretch_pace = self._ms_per_rank * exp(self._sigma * (bell - self._sigma / 2))
        self._hand_delay = _QUICKEST_HAND + self._chance.below(_SLOWEST_HAND - _QUICKEST_HAND)

    def _counted(self, now: Millis) -> float:
        return self._rank + (now - self._since) / self._stretch_pace
