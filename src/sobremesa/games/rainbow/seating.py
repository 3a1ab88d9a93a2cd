"""People arriving, leaving and coming back. Nobody's phone ends the game, or costs a sun."""

from typing import Literal

from msgspec.structs import replace

from sobremesa.engine.refusals import GameOver, TableFull
from sobremesa.engine.tuples import put, without
from sobremesa.engine.values import Millis, Player, Seat
from sobremesa.games.rainbow import clock
from sobremesa.games.rainbow.levels import await_ready
from sobremesa.games.rainbow.state import MOST_PLAYERS, Paused, Rainbow, Standing

# A removed seat keeps its number, so numbers need a bound of their own.
MOST_SEAT_NUMBERS = 32


def join(state: Rainbow, player: Player, now: Millis) -> Rainbow:
    """A1: up to seven. A dropped seat keeps its place, so that its owner can always return."""
    if state.phase == "over":
        raise GameOver
    if len(members(state)) == MOST_PLAYERS or len(state.players) == MOST_SEAT_NUMBERS:
        raise TableFull
    state = clock.brought_to(state, now)
    return replace(
        state,
        players=(*state.players, player),
        standings=(*state.standings, _on_arrival(state)),
        attempt=replace(state.attempt, hands=(*state.attempt.hands, ())),
    )


def leave(state: Rainbow, seat: Seat, now: Millis, silence: Millis) -> Rainbow:
    state = with_player(clock.brought_to(state, now), seat, away=True)
    state = replace(state, ready=without(state.ready, seat), stopping=without(state.stopping, seat))
    if state.standings[seat] == "in" or not any(player.in_person for player in state.players):
        return pause(state, seat, "away", refund=silence)
    return state


def come_back(state: Rainbow, seat: Seat, now: Millis) -> Rainbow:
    had_substitute = state.players[seat].bot
    state = with_player(clock.brought_to(state, now), seat, away=False, bot=False)
    if state.standings[seat] == "dropped":
        return with_standing(state, seat, _on_arrival(state))
    if had_substitute:
        # The owner has yet to see the hand that the bot was playing.
        return pause(replace(state, ready=without(state.ready, seat)), seat, "away")
    return state


def pause(state: Rainbow, seat: Seat, why: Literal["away", "asked"], refund: Millis = 0) -> Rainbow:
    """Play resumes through `ready`, with the same cards. A vote under way ends at no cost."""
    if state.phase not in ("play", "vote"):
        return state
    return await_ready(replace(clock.stopped(state, refund), paused=Paused(seat, why)))


def members(state: Rainbow) -> tuple[Seat, ...]:
    return state.seats("in", "waiting", "dropped")


def with_player(state: Rainbow, seat: Seat, **changes: bool) -> Rainbow:
    return replace(state, players=put(state.players, seat, replace(state.players[seat], **changes)))


def with_standing(state: Rainbow, seat: Seat, standing: Standing) -> Rainbow:
    return replace(state, standings=put(state.standings, seat, standing))


def _on_arrival(state: Rainbow) -> Standing:
    return "in" if state.phase in ("lobby", "treasure") else "waiting"
