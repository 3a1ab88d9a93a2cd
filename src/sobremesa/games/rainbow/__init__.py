"""Sociedad Arcoíris: one silent team lays colour cards from red to violet."""

from typing import Any

from msgspec.structs import replace

from sobremesa.engine.game import Game
from sobremesa.engine.values import Outcome, Player, Seat, Seed
from sobremesa.games.rainbow import actions as _actions
from sobremesa.games.rainbow import admission, clock, laying, levels, rules, seating
from sobremesa.games.rainbow import view as _view
from sobremesa.games.rainbow.actions import Action, Close
from sobremesa.games.rainbow.bot import KINDS, CountingBot
from sobremesa.games.rainbow.state import MOST_LEVELS, Options, Rainbow
from sobremesa.games.rainbow.view import View

__all__ = ["RAINBOW", "Action", "Options", "Rainbow", "View"]


class RainbowSociety(Game[Options, Rainbow, Action, View]):
    id = "rainbow"
    options_type = Options
    action_type = Action
    bot_kinds = tuple(KINDS)

    join = staticmethod(seating.join)
    replace_bot = staticmethod(seating.replace_bot)
    leave = staticmethod(seating.leave)
    come_back = staticmethod(seating.come_back)
    interrupt = staticmethod(seating.interrupt)
    may_erase = staticmethod(admission.may_erase)
    witnesses = staticmethod(laying.witnesses)
    actions = staticmethod(_actions.actions)
    apply = staticmethod(rules.apply)
    deadline = staticmethod(clock.deadline)
    expire = staticmethod(rules.expire)
    view = staticmethod(_view.view)
    own_part = staticmethod(_view.own_part)
    unaffected = staticmethod(_view.unaffected)

    def setup(self, options: Options, seed: Seed) -> Rainbow:
        return Rainbow(seed, options)

    def outcome(self, state: Rainbow) -> Outcome | None:
        if state.phase != "over":
            return None
        return Outcome(tuple(sorted(state.members)) if state.won else ())

    def options(self, state: Rainbow) -> Options:
        return state.options

    def welcome(self, state: Rainbow) -> dict[str, Any]:
        gifts = [levels.gift_of(level) for level in range(1, MOST_LEVELS)]
        return {"options": state.options, "board": None, "gifts": gifts}

    def players(self, state: Rainbow) -> tuple[Player, ...]:
        return state.players

    def members(self, state: Rainbow) -> tuple[Seat, ...]:
        return state.members

    def rematch(self, state: Rainbow, asked: Options | None) -> tuple[Options, list[Action]]:
        """Watchers are told its code, so it starts closed if anybody was being kept out."""
        options = replace(asked or state.options, guarded=state.options.guarded)
        return options, [Close()] if state.closed_by is not None or state.dismissed else []

    def has_started(self, state: Rainbow) -> bool:
        return state.phase != "lobby"

    def is_live(self, state: Rainbow) -> bool:
        return state.phase == "play"

    def bot(self, seat: Seat, seed: Seed) -> CountingBot:
        return CountingBot(seat, seed)


RAINBOW = RainbowSociety()
