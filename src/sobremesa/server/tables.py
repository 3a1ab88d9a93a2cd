"""All the tables: making them, bringing them from the store, and letting them go."""

import asyncio
import logging
from collections.abc import Iterable
from typing import Any

from msgspec import json

from sobremesa.engine.game import AnyGame
from sobremesa.engine.refusals import Refused
from sobremesa.engine.values import DAY, Millis, Player
from sobremesa.games.registry import GAMES
from sobremesa.server import clock, jobs
from sobremesa.server.errors import NoTable, Unavailable
from sobremesa.server.keys import is_code, new_code, new_seed
from sobremesa.server.ledger import ACTIVITY_PRECISION, Draft, Ledger
from sobremesa.server.store import Conflict, Origin, Store, StoredTable, StoreError
from sobremesa.server.table import Table

LOBBY_LIFETIME: Millis = 2 * DAY
IDLE_IN_MEMORY: Millis = 30_000
_SECONDS_BETWEEN_SWEEPS = 30

logger = logging.getLogger(__name__)


class Tables:
    def __init__(self, store: Store, keep_days: int) -> None:
        self._store = store
        self._lifetime = keep_days * DAY
        self._open: dict[str, Table] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}

    async def create(self, game: AnyGame, options: Any, players: Iterable[Player] = ()) -> Table:
        encoded, players = json.encode(options), list(players)
        while True:
            origin = Origin(
                new_code(), game.id, game.rules_version, encoded, new_seed(), clock.wall()
            )
            draft = Draft(Ledger(game, origin), now=0)
            draft.change.origin = origin
            for player in players:
                jobs.join(player, None, draft)
            try:
                return await self._open_with(draft)
            except Conflict:
                continue

    async def get(self, code: str) -> Table:
        code = code.upper()
        if table := self._open.get(code):
            table.used_at = clock.monotonic()
            return table
        if not is_code(code):
            raise NoTable
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def log_of(self, table: Table) -> list[bytes]:
        return [move.entry for move in (await self._stored(table.code)).moves]

    async def keep_tidy(self) -> None:
        while True:
            try:
                await self.sweep()
            except StoreError as error:
                logger.error("Idle tables could not be erased: %s", error)
            await asyncio.sleep(_SECONDS_BETWEEN_SWEEPS)

    async def sweep(self) -> None:
        idle_since = clock.monotonic() - IDLE_IN_MEMORY
        for table in [each for each in self._open.values() if each.used_at < idle_since]:
            if table.is_idle:
                table.close(Unavailable())
        now = clock.wall()
        games_before = now - ACTIVITY_PRECISION - self._lifetime
        lobbies_before = now - ACTIVITY_PRECISION - min(LOBBY_LIFETIME, self._lifetime)
        while touched := await self._store.sweep(now, games_before, lobbies_before):
            for code in self._open.keys() & touched:
                self._open[code].close(Unavailable("The table has changed. Connect again."))

    def close(self, why: Refused) -> None:
        for table in list(self._open.values()):
            table.close(why)

    async def _stored(self, code: str) -> StoredTable:
        stored = await self._store.load(code)
        if stored is None:
            raise NoTable
        return stored

    async def _load(self, code: str) -> Table:
        try:
            draft = Draft(await _replayed(await self._stored(code)), now=0)
            jobs.recover(draft)
            return await self._open_with(draft)
        finally:
            del self._loading[code]

    async def _open_with(self, draft: Draft) -> Table:
        if change := draft.finished():
            await self._store.commit(change)
            draft.ledger.adopt(draft)
        table = Table(draft.ledger, self._store, on_close=self._forget)
        self._open[table.code] = table
        return table

    def _forget(self, table: Table) -> None:
        del self._open[table.code]


async def _replayed(stored: StoredTable) -> Ledger:
    game = GAMES.get(stored.origin.game)
    if game is None or game.rules_version != stored.origin.rules_version:
        raise Unavailable("This table was made by a newer Sobremesa than this server runs.", 3600)
    try:
        return await Ledger.replayed(game, stored)
    except Exception as error:
        # Only the kind of error is logged: its message could quote what players typed.
        logger.error("Table %s is damaged (%s).", stored.origin.code, type(error).__name__)
        raise Unavailable("This table is damaged in the store, and cannot open.", 3600) from error
