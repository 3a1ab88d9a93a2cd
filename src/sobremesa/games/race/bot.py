"""A partner to practise with: it agrees to any wish, and plays its highest card."""

from collections.abc import Sequence

from sobremesa.engine.chance import Chance
from sobremesa.engine.game import Plan
from sobremesa.engine.values import Millis, Seed
from sobremesa.games.race.actions import Action, Answer, Done, Play, Propose
from sobremesa.games.race.view import View
from sobremesa.games.verbs import Agree

WISH = "¡Otra partida! · Another game!"

_THINKING: Millis = 900
# Long enough for the partner to see what the card or the arrow asks.
_READING: Millis = 2_500


class HighCardBot:
    def __init__(self, seed: Seed) -> None:
        self._seed = seed

    def plan(self, view: View, actions: Sequence[Action], now: Millis) -> Plan[Action] | None:
        if plays := [action for action in actions if isinstance(action, Play)]:
            # A wildcard beats anything, so it is kept for last.
            worth = {card.id: card.value or 0 for card in view.hand}
            return Plan(max(plays, key=lambda play: worth[play.card]), now + _THINKING)
        for action in actions:
            match action:
                case Propose():
                    return Plan(Propose(WISH), now + _THINKING)
                case Agree():
                    return Plan(action, now + _THINKING)
                case Done():
                    return Plan(action, now + _READING)
                case Answer(_, hand):
                    yes = Chance(self._seed, "arrow", hand).below(2) == 1
                    return Plan(Answer(yes, hand), now + _READING)
        return None
