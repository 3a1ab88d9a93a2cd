"""The small values that all games speak in."""

from typing import Annotated, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

Seat: TypeAlias = int
Millis: TypeAlias = int
Seed: TypeAlias = bytes

Picture: TypeAlias = Annotated[str, Meta(pattern=r"^[a-z-]{1,24}\Z")]
"""The name of one of the page's drawings."""

SEED_BYTES = 16
DAY: Millis = 24 * 60 * 60 * 1000


class Player(Struct, frozen=True):
    name: str
    bot: bool = False
    away: bool = False
    avatar: str | None = None
    kind: str | UnsetType = UNSET
    """Which of its game's `bot_kinds` a bot is, if one was asked for."""

    @property
    def absent(self) -> bool:
        """Nobody, person or bot, is there to play the seat."""
        return self.away and not self.bot

    @property
    def in_person(self) -> bool:
        return not self.away and not self.bot


class Outcome(Struct, frozen=True):
    winners: tuple[Seat, ...]


class Verb(
    Struct, frozen=True, gc=False, tag_field="do", tag=str.lower, forbid_unknown_fields=True
):
    """The base of every action. On the wire, `do` is the class's name in lower case."""
