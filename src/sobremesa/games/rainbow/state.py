"""All there is to a game of Rainbow Society."""

from typing import Annotated, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from sobremesa.engine.values import Millis, Player, Seat, Seed

RANKS = range(1, 50)
"""A2: from the reddest card to the most violet."""

FEWEST_PLAYERS = 2
MOST_PLAYERS = 7
MOST_LEVELS = 7

Rank: TypeAlias = int
Hands: TypeAlias = tuple[tuple[Rank, ...], ...]
StormSeconds: TypeAlias = Annotated[int, Meta(ge=5, le=3600)]
Phase: TypeAlias = Literal["lobby", "treasure", "ready", "play", "vote", "over"]
Standing: TypeAlias = Literal["in", "waiting", "dropped", "removed"]
Result: TypeAlias = Literal["cleared", "broken", "time"]
Gift: TypeAlias = Literal["sun", "rain"]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    cloud: bool = False
    storm: StormSeconds | None = None
    gentle: bool = False
    levels: Annotated[int, Meta(ge=3, le=MOST_LEVELS)] = MOST_LEVELS
    guarded: bool | UnsetType = UNSET
    reddest_only: bool | UnsetType = UNSET


class Team(Struct, frozen=True):
    level: int = 1
    suns: int = 0
    rains: int = 0


class Treasure(Struct, frozen=True, omit_defaults=True):
    text: str
    agreed: tuple[Seat, ...]
    picture: str | None = None


class Vote(Struct, frozen=True):
    caller: Seat
    agreed: tuple[Seat, ...]


class Paused(Struct, frozen=True, omit_defaults=True):
    seat: Seat
    why: Literal["away", "asked"]
    trouble: Literal["network", "server"] | None = None
    """What cut the seat off, if it had not left."""


class Laid(Struct, frozen=True, gc=False):
    seat: Seat
    card: Rank


class Shower(Struct, frozen=True):
    """The stretch of the pile that one rain laid. The caller's card is its last."""

    caller: Seat
    start: int
    count: int


class Clock(Struct, frozen=True, gc=False):
    played: Millis = 0
    storm_left: Millis | None = None
    running_since: Millis | None = None


class Attempt(Struct, frozen=True, gc=False):
    deal: int = 0
    hands: Hands = ()
    pile: tuple[Laid, ...] = ()
    times: tuple[Millis, ...] = ()
    showers: tuple[Shower, ...] = ()
    clock: Clock = Clock()


class Ended(Struct, frozen=True, gc=False):
    """A finished attempt, in which nothing is hidden any more."""

    result: Result
    pile: tuple[Laid, ...]
    hands: Hands
    deal: int
    level: int
    times: tuple[Millis, ...]
    duration: Millis
    showers: tuple[Shower, ...]
    earlier: Laid | None
    suns: int
    rains: int
    """The team's, before the attempt gave or cost any."""


class Rainbow(Struct, frozen=True, gc=False):
    seed: Seed
    options: Options
    phase: Phase = "lobby"
    players: tuple[Player, ...] = ()
    standings: tuple[Standing, ...] = ()
    members: tuple[Seat, ...] = ()
    """The seats that have not been removed, in the order in which they were taken."""
    late: tuple[Seat, ...] = ()
    """Those that were taken after the start."""
    unseen: tuple[Seat, ...] = ()
    """Those that have never connected."""
    closed_by: Seat | None = None
    dismissed: bool = False
    """Whether somebody has been sent away."""
    ballot: int = 0
    treasure: Treasure | None = None
    team: Team = Team()
    best: int = 1
    """The highest level that the team has reached."""
    gentle_offer: Literal["to come", "open", "past"] = "to come"
    adjourned: bool = False
    attempt: Attempt = Attempt()
    ready: tuple[Seat, ...] = ()
    stopping: tuple[Seat, ...] = ()
    paused: Paused | None = None
    vote: Vote | None = None
    last: Ended | None = None
    won: bool = False

    def seats(self, *standings: Standing) -> tuple[Seat, ...]:
        return tuple([seat for seat, its in enumerate(self.standings) if its in standings])

    def is_unanimous(self, seats: tuple[Seat, ...]) -> bool:
        return all(seat in seats for seat in self.seats("in"))
