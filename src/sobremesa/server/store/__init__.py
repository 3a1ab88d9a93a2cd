"""Where tables are kept. A store holds bytes, and knows nothing of any game."""

from typing import NamedTuple, Protocol

from msgspec import Struct

from sobremesa.engine.values import Seat, Seed


class StoreError(Exception):
    """Nothing was written."""


class Conflict(StoreError):
    """The table is not as the writer believed: its code or `seq` is taken, or it is gone."""


class Origin(Struct, frozen=True):
    """What a table began with. `created_at`, like every time here, is ms of the wall clock."""

    code: str
    game: str
    rules_version: int
    options: bytes
    seed: Seed
    created_at: int


class Move(NamedTuple):
    seq: int
    entry: bytes
    action_id: str | None


class Activity(NamedTuple):
    at: int
    started: bool


class SavedNotes(NamedTuple):
    data: bytes
    erase_at: int | None


class Change(Struct):
    """One table's part in a commit, written whole or not at all. None leaves a thing as it is."""

    code: str
    moves: list[Move] = []
    token_hashes: dict[Seat, bytes] = {}
    origin: Origin | None = None
    activity: Activity | None = None
    notes: SavedNotes | None = None
    rematch: str | None = None
    erase: bool = False


class StoredTable(Struct, frozen=True):
    origin: Origin
    activity: Activity
    moves: list[Move]
    token_hashes: dict[Seat, bytes]
    notes: SavedNotes | None
    rematch: str | None


class Store(Protocol):
    async def load(self, code: str) -> StoredTable | None: ...

    async def commit(self, change: Change) -> None:
        """Return once the change is on disk, and what it erased or replaced is in no file."""

    async def sweep(self, now: int, games_before: int, lobbies_before: int) -> list[str]:
        """Erase some of the idle tables and lapsed notes, and name the tables touched."""

    async def close(self) -> None: ...
