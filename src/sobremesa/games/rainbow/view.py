"""What one seat, or a watcher, may know."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from sobremesa.engine.values import Millis, Player, Seat
from sobremesa.games.rainbow.state import (
    Ended,
    Laid,
    Options,
    Paused,
    Phase,
    Rainbow,
    Rank,
    Shower,
    Standing,
    Treasure,
    Vote,
)


class FaceDown(Struct, frozen=True, gc=False):
    seat: Seat
    card: None = None


class View(Struct, frozen=True, gc=False):
    phase: Phase
    seats: tuple[Player, ...]
    standings: tuple[Standing, ...]
    closed: bool
    options: Options
    treasure: Treasure | None
    vote: Vote | None
    ready: tuple[Seat, ...]
    stopping: tuple[Seat, ...]
    paused: Paused | None
    level: int
    suns: int
    rains: int
    best: int
    adjourned: bool
    won: bool
    deal: int
    storm_ms: Millis | None
    hand: tuple[Rank, ...]
    hand_sizes: Sequence[int]
    pile: Sequence[Laid | FaceDown]
    showers: tuple[Shower, ...]
    last: Ended | None


class OwnPart(Struct, frozen=True, gc=False):
    hand: tuple[Rank, ...]


def own_part(state: Rainbow, seat: Seat | None) -> OwnPart:
    return OwnPart(() if seat is None else state.attempt.hands[seat])


def unaffected(before: Rainbow, after: Rainbow) -> list[Seat]:
    """A card or a `ready` that ends nothing changes only its own seat's hand and actions."""
    was, now = before.attempt, after.attempt
    if was.deal != now.deal or replace(before, attempt=now, ready=after.ready) != after:
        return []
    return [
        seat
        for seat, hand in enumerate(now.hands)
        if hand == was.hands[seat] and (seat in before.ready) == (seat in after.ready)
    ]


def view(state: Rainbow, seat: Seat | None) -> View:
    attempt = state.attempt
    return View(
        phase=state.phase,
        seats=state.players,
        standings=state.standings,
        closed=state.closed_by is not None,
        options=state.options,
        treasure=state.treasure,
        vote=state.vote,
        ready=state.ready,
        stopping=state.stopping,
        paused=state.paused,
        level=state.team.level,
        suns=state.team.suns,
        rains=state.team.rains,
        best=state.best,
        adjourned=state.adjourned,
        won=state.won,
        deal=attempt.deal,
        storm_ms=attempt.clock.storm_left,
        hand=own_part(state, seat).hand,
        hand_sizes=[*map(len, attempt.hands)],
        pile=_under_cloud(state) if state.options.cloud else attempt.pile,
        showers=attempt.showers,
        last=state.last,
    )


def _under_cloud(state: Rainbow) -> list[Laid | FaceDown]:
    """A10: cards lie face down, but for those of the callers of rain."""
    shown = {shower.start + shower.count - 1 for shower in state.attempt.showers}
    return [
        laid if place in shown else FaceDown(laid.seat)
        for place, laid in enumerate(state.attempt.pile)
    ]
