"""A whole race between two bots. Each is made from the table's options, and sees only its view."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeAlias

from sobremesa.engine.chance import Chance, derived_seed
from sobremesa.engine.values import Seed
from sobremesa.games.race import Action, Options, Race, View
from sobremesa.games.race.actions import Answer, Decline, Done, Play
from sobremesa.games.race.bot import HighCardBot
from sobremesa.games.race.notes import Notes
from sobremesa.games.race.opening import dealt_race


class Racer(Protocol):
    def choose(self, view: View, plays: Sequence[Play]) -> Action: ...

    def declines(self, view: View, instead_of: Done | Answer) -> bool:
        """Whether to decline the winning card, or an arrow whose true answer is this one."""


RacerKind: TypeAlias = Callable[[Options, Seed], Racer]


class GoodSport:
    def declines(self, view: View, instead_of: Done | Answer) -> bool:
        return False


class HighestCard(GoodSport):
    """The bot that the server seats."""

    def __init__(self, options: Options, seed: Seed) -> None:
        self._bot = HighCardBot(seed)

    def choose(self, view: View, plays: Sequence[Play]) -> Action:
        plan = self._bot.plan(view, plays, now=0)
        assert plan
        return plan.action


def finished_race(options: Options, kinds: Sequence[RacerKind], seed: Seed) -> Race:
    match = dealt_race(options, seed)
    # Bots read no prompts, and without the notes none are drawn after the first hand's.
    match.notes = Notes()
    bots = [kind(options, derived_seed(seed, "bot", seat)) for seat, kind in enumerate(kinds)]
    coin = Chance(seed, "answers")
    while (seat := match.state.turn) is not None:
        match.act(seat, _decision(bots[seat], match.view(seat), match.actions(seat), coin))
    return match.state


def _decision(bot: Racer, view: View, actions: Sequence[Action], coin: Chance) -> Action:
    if plays := [action for action in actions if isinstance(action, Play)]:
        return bot.choose(view, plays)
    hand = view.hand_number
    # An arrow's true answer is the toss of a coin.
    asked = Done(hand) if view.phase == "card" else Answer(coin.below(2) == 1, hand)
    if bot.declines(view, asked):
        return next(action for action in actions if isinstance(action, Decline))
    return asked
