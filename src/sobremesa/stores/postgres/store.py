"""The shared store: any number of servers on one PostgreSQL.

A server is alive for as long as it holds an advisory lock on its id. PostgreSQL frees that lock
the moment the server is killed, and within seconds if it merely falls silent.
"""

import asyncio
import logging
from typing import Self

import psycopg
from msgspec import json
from msgspec.structs import replace

from sobremesa.stores.errors import CannotOpen
from sobremesa.stores.group_commit import Failures, GroupCommit
from sobremesa.stores.health import Health
from sobremesa.stores.postgres.copies import Copies
from sobremesa.stores.postgres.schema import migrate
from sobremesa.stores.postgres.session import LOCK_SPACE, PATIENCE_SECONDS, Session, cause
from sobremesa.tables.store import (
    BETWEEN_ROLL_CALLS,
    Activity,
    Change,
    Conflict,
    Damaged,
    Follower,
    Leases,
    Move,
    Origin,
    SavedNotes,
    StoredTable,
    StoreError,
)

_SECONDS_BETWEEN_TRIES = 0.5
# Short, because the order of commits is the order of taps at a table that two servers share.
_SECONDS_GATHERING_PER_CHANGE = 0.0005
_ERASED = 2**62

_LIVE_SERVERS = f"""ARRAY(
    SELECT objid::integer FROM pg_locks
    WHERE locktype = 'advisory' AND classid = {LOCK_SPACE} AND granted
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
)"""
# One statement, so that all of it is of one moment.
_LOAD = f"""
    SELECT code, game, rules_version, options, seed, created_at, previous,
        active_at, started, rematch, access, revision, leases::text, {_LIVE_SERVERS},
        data, erase_at, seqs, entries, action_ids, seat_numbers, token_hashes
    FROM tables LEFT JOIN notes USING (code),
    LATERAL (
        SELECT array_agg(seq) AS seqs, array_agg(entry) AS entries,
            array_agg(action_id) AS action_ids
        FROM moves WHERE moves.code = tables.code AND seq > %s
    ) AS log,
    LATERAL (
        SELECT array_agg(seat) AS seat_numbers, array_agg(token_hash) AS token_hashes
        FROM seats WHERE seats.code = tables.code
    ) AS keys
    WHERE code = %s
"""
_ROLL_CALL = f"""
    SELECT {_LIVE_SERVERS},
        (SELECT json_object_agg(code, revision) FROM tables WHERE code = ANY(%s))
"""
_IDLE = """
    SELECT code FROM tables
    WHERE (started AND active_at < %s OR NOT started AND active_at < %s) AND code <> ALL(%s)
"""
_ERASE_IDLE = f"""
    DELETE FROM tables WHERE code IN ({_IDLE} LIMIT 100 FOR UPDATE SKIP LOCKED) RETURNING code
"""
_ERASE_LAPSED = """
    WITH lapsed AS (
        UPDATE tables SET revision = revision + 1 WHERE code IN (
            SELECT code FROM tables JOIN notes USING (code) WHERE erase_at < %s
            LIMIT 100 FOR UPDATE SKIP LOCKED
        ) RETURNING code
    ) DELETE FROM notes USING lapsed WHERE notes.code = lapsed.code RETURNING notes.code
"""

logger = logging.getLogger(__name__)


class PostgresStore:
    is_shared = True

    def __init__(self, url: str) -> None:
        self.server_id = 0
        self._reads, self._writes, self._listener = Session(url), Session(url), Session(url)
        self.health = Health(lambda change: self.commit(replace(change, erase=True)))
        self.copies = Copies(self._writes)
        self._commits = GroupCommit(
            self._write_all, self.health.note_failure, _SECONDS_GATHERING_PER_CHANGE
        )
        self._undeletable: list[str] = []

    @classmethod
    async def open(cls, url: str) -> Self:
        store = cls(url)
        try:
            await migrate(store._writes)
            await store._register()
        except (StoreError, psycopg.Error) as error:
            raise CannotOpen(
                f"Cannot use the database: {error}. Check --database, that PostgreSQL 14 or later "
                "is running, and that the user may create a schema there."
            ) from error
        finally:
            if not store.is_reachable:
                await store.close()
        return store

    @property
    def is_reachable(self) -> bool:
        return self.server_id != 0

    async def load(self, code: str, after_seq: int = 0) -> StoredTable | None:
        if not self.is_reachable:
            raise StoreError("the database is out of reach")
        try:
            rows = await self._reads.rows(_LOAD, after_seq, code)
        except StoreError:
            # Reading twice is harmless, and a connection that died idle is found out only now.
            rows = await self._reads.rows(_LOAD, after_seq, code)
        if not rows:
            return None
        origin = rows[0][:7]
        active_at, started, rematch, access, revision, leases, live = rows[0][7:14]
        notes, erase_at, *log, seats, token_hashes = rows[0][14:]
        return StoredTable(
            origin=Origin(*origin),
            activity=Activity(active_at, started),
            moves=sorted(map(Move, *log)) if log[0] else [],
            token_hashes=dict(zip(seats or (), token_hashes or (), strict=True)),
            notes=notes and SavedNotes(notes, erase_at),
            rematch=rematch,
            access=access,
            revision=revision,
            leases={id: its for id, its in json.decode(leases, type=Leases).items() if id in live},
        )

    async def commit(self, change: Change) -> None:
        await self._commits.commit(change)

    async def rematches_of(self, code: str) -> list[str]:
        rows = await self._reads.rows("SELECT code FROM tables WHERE previous = %s", code)
        return [code for (code,) in rows]

    async def pushes_due(self, now: int) -> list[str]:
        query = "SELECT code FROM tables WHERE push_at <= %s"
        return [code for (code,) in await self._reads.rows(query, now)] if self.is_reachable else []

    async def push_secret(self, if_none: bytes) -> bytes:
        """The first one that any server offered."""
        [(secret,)] = await self._reads.rows(
            "INSERT INTO push_secret VALUES (true, %s)"
            " ON CONFLICT (one) DO UPDATE SET one = true RETURNING secret",
            if_none,
        )
        return bytes(secret)

    async def tell_other_servers(self, code: str, message: str) -> None:
        payload = f"{code} from {self.server_id} {message}"
        await self._reads.rows("SELECT pg_notify('sobremesa', %s)", payload)

    async def sweep(self, now: int, games_before: int, lobbies_before: int) -> list[str]:
        idle = (games_before, lobbies_before, self._undeletable)
        try:
            erased = await self._reads.rows(_ERASE_IDLE, *idle)
        except Damaged:
            erased = await self._reads.rows(f"{_IDLE} LIMIT 100", *idle)
            for (code,) in erased:
                try:
                    query = f"DELETE FROM tables WHERE code IN ({_IDLE} AND code = %s) RETURNING 1"
                    await self._reads.rows(query, *idle, code)
                except Damaged:
                    logger.error("Table %s is damaged, and cannot be erased.", code)
                    self._undeletable.append(code)
        return [code for (code,) in erased + await self._reads.rows(_ERASE_LAPSED, now)]

    async def follow(self, follower: Follower) -> None:
        while True:
            try:
                if not self.is_reachable:
                    await self._register()
                    logger.warning("The database is back.")
                await self._listen(follower)
            except (StoreError, psycopg.Error) as error:
                if self.is_reachable:
                    why = cause(error) if isinstance(error, psycopg.Error) else error
                    logger.error("The database is out of reach: %s", why)
                    self.server_id = 0
                    follower.on_cut_off()
                await self._disconnect()
                await asyncio.sleep(_SECONDS_BETWEEN_TRIES)

    async def close(self) -> None:
        await self._commits.finish()
        await self._disconnect()

    async def _disconnect(self) -> None:
        for session in (self._listener, self._reads, self._writes):
            await session.close()

    async def _register(self) -> None:
        """Under a new id each time, so that no lease of an earlier life counts."""
        await self._listener.rows(
            f"LISTEN sobremesa; SET idle_session_timeout = '{PATIENCE_SECONDS}s'"
        )
        [(self.server_id, _)] = await self._listener.rows(
            "SELECT id, pg_advisory_lock(%s, id) FROM CAST(nextval('server_ids') AS integer) AS id",
            LOCK_SPACE,
        )

    async def _listen(self, follower: Follower) -> None:
        connection = await self._listener.connection()
        while True:
            async for notice in connection.notifies(timeout=BETWEEN_ROLL_CALLS / 1000):
                match notice.payload.split(" ", 3):
                    case [code, revision] if revision.isdecimal():
                        follower.on_change(code, int(revision))
                    case [code, "from", sender, message] if sender != str(self.server_id):
                        follower.on_message(code, message)
            codes = follower.open_codes()
            [(live, revisions)] = await self._listener.rows(_ROLL_CALL, codes)
            if self.server_id not in live:
                raise StoreError("this server's lock is gone")
            follower.on_roll_call(dict.fromkeys(codes, _ERASED) | (revisions or {}), live)

    async def _write_all(self, changes: list[Change]) -> Failures:
        if not self.is_reachable:
            raise StoreError("the database is out of reach")
        # Every server locks rows in the order of their codes, so they cannot deadlock.
        in_order = sorted(changes, key=lambda change: change.code)
        try:
            rows = await self._writes.rows(
                "SELECT commit_change_2(change) FROM jsonb_array_elements(%s::jsonb) AS change",
                json.encode(in_order).decode(),
            )
        except Damaged as error:
            # One table's trouble is not the others'.
            return [error] if len(changes) == 1 else [await self._write_one(it) for it in changes]
        won = {id(change) for change, (written,) in zip(in_order, rows, strict=True) if written}
        return [None if id(change) in won else Conflict() for change in changes]

    async def _write_one(self, change: Change) -> StoreError | None:
        try:
            return (await self._write_all([change]))[0]
        except StoreError as error:
            return error
