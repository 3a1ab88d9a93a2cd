"""La carrera del deseo: quick card hands move a couple's cars, and the first home gets a wish."""

from typing import Any

from sobremesa.engine.game import Game
from sobremesa.engine.values import Millis, Outcome, Player, Seat, Seed
from sobremesa.games.race import actions as _actions
from sobremesa.games.race import rules, seating, translation
from sobremesa.games.race import view as _view
from sobremesa.games.race.actions import Action
from sobremesa.games.race.board import GOAL, check_board, signs_before
from sobremesa.games.race.bot import HighCardBot
from sobremesa.games.race.content import built_in_board
from sobremesa.games.race.notes import RaceNotes
from sobremesa.games.race.state import Options, Race
from sobremesa.games.race.view import View

__all__ = ["RACE", "Action", "Options", "Race", "View"]


class WishRace(Game[Options, Race, Action, View]):
    id = "race"
    rules_version = 2
    options_type = Options
    action_type = Action
    allows_watchers = False
    private_notes = RaceNotes()

    join = staticmethod(seating.join)
    actions = staticmethod(_actions.actions)
    awaited = staticmethod(_actions.awaited)
    automatic = staticmethod(_actions.automatic)
    apply = staticmethod(rules.apply)
    view = staticmethod(_view.view)

    def setup(self, options: Options, seed: Seed) -> Race:
        if options.board == built_in_board():
            return Race(seed, built_in_board(), swaps=options.swaps, goal=options.goal)
        check_board(options.board)
        return Race(seed, options.board, swaps=options.swaps, goal=options.goal)

    def leave(self, state: Race, seat: Seat, now: Millis, silence: Millis) -> Race:
        return seating.with_presence(state, seat, away=True)

    def come_back(self, state: Race, seat: Seat, now: Millis) -> Race:
        return seating.with_presence(state, seat, away=False)

    def outcome(self, state: Race) -> Outcome | None:
        return Outcome(state.winners) if state.phase == "over" else None

    def options(self, state: Race) -> Options:
        return Options(state.board, state.swaps, state.goal)

    def welcome(self, state: Race) -> dict[str, Any]:
        """A view has only the last hands until the end, so a client gets the others here, once."""
        options = {"swaps": state.swaps} if state.swaps else {}
        options |= {"goal": state.goal} if state.goal < GOAL else {}
        story = () if state.phase == "over" else state.story
        board = signs_before(state.goal, state.board)
        welcome = {"options": options, "board": board, "story": story}
        return welcome | {"whole_board": state.board} if board != state.board else welcome

    def view_in(self, state: Race, seat: Seat | None, language: str) -> View:
        return translation.view_in(self.view(state, seat), language)

    def welcome_in(self, state: Race, language: str) -> dict[str, Any]:
        welcome = self.welcome(state)
        return welcome | {"story": translation.story_in(welcome["story"], language)}

    def players(self, state: Race) -> tuple[Player, ...]:
        return state.players

    def members(self, state: Race) -> tuple[Seat, ...]:
        return state.members

    def has_started(self, state: Race) -> bool:
        return state.phase != "lobby"

    def bot(self, seat: Seat, seed: Seed) -> HighCardBot:
        return HighCardBot(seed)


RACE = WishRace()
