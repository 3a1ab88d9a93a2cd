"""All that a program at a rainbow decides apart from when to lay a card."""

from collections.abc import Sequence

from sobremesa.engine.game import Plan
from sobremesa.engine.values import Millis
from sobremesa.games.rainbow.actions import Action, Rain, Ready
from sobremesa.games.rainbow.state import RANKS
from sobremesa.games.rainbow.view import View
from sobremesa.games.verbs import Agree, Refuse

_THINKING: Millis = 900
# A rain is worth spending when it should bring down this many of the others' cards.
_WORTH_A_RAIN = 2


class Habits:
    def __init__(self) -> None:
        self._deal_of_last_vote = 0

    def reply(self, view: View, actions: Sequence[Action], now: Millis) -> Plan[Action] | None:
        """Outside play: it agrees, and it is ready."""
        if view.vote:
            self._deal_of_last_vote = view.deal
        # A caller who alone holds cards can lay them with no help.
        wasteful = view.vote and view.hand_sizes[view.vote.caller] == sum(view.hand_sizes)
        wanted = Refuse if wasteful else Agree | Ready
        reply = next((action for action in actions if isinstance(action, wanted)), None)
        return Plan(reply, now + _THINKING) if reply else None

    def call_for_rain(
        self, view: View, actions: Sequence[Action], now: Millis, counted: float
    ) -> Plan[Action] | None:
        """`counted` is the rank up to which all cards are thought to be down."""
        skipped = max(view.hand[0] - counted - 1, 0)
        unseen = max(RANKS[-1] - counted - len(view.hand), 1)
        is_worth_it = held_by_others(view) * skipped / unseen >= _WORTH_A_RAIN
        if is_worth_it and Rain(view.deal) in actions and self._deal_of_last_vote != view.deal:
            return Plan(Rain(view.deal), now + _THINKING)
        return None


def held_by_others(view: View) -> int:
    return sum(view.hand_sizes) - len(view.hand)


def top_card(view: View) -> int:
    """The highest that can be seen on the pile, or 0."""
    return max((laid.card for laid in view.pile if laid.card), default=0)
