"""The embedded store: one SQLite file, used from one thread, with one commit for many tables."""

import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from sobremesa.engine.values import DAY
from sobremesa.stores.group_commit import GroupCommit
from sobremesa.stores.health import Health
from sobremesa.stores.marks import mark_of
from sobremesa.stores.sqlite.damage import CURE, as_store_error, is_damage, readable_codes
from sobremesa.stores.sqlite.expiry import Expiry
from sobremesa.stores.sqlite.file import lock_folder, open_database
from sobremesa.stores.sqlite.masking import ERASED_SEED, PAGE_BYTES, PLACE_OF_OPTIONS, masked
from sobremesa.stores.sqlite.move_index import MoveIndex
from sobremesa.stores.sqlite.thread import StoreThread
from sobremesa.tables.store import (
    Activity,
    Change,
    Damaged,
    Follower,
    Move,
    Origin,
    SavedNotes,
    StoredTable,
    StoreError,
)
from sobremesa.tables.timing import clock

Result = TypeVar("Result")

# From 500 moves a second on, commits grow to their largest.
_SECONDS_GATHERING_PER_CHANGE = 0.002
_MOVES_IN_A_STATEMENT = 64
# Every commit waits for a read that is under way, so this keeps one to a few ms.
_MOVES_READ_AT_ONCE = 400

_MOVES_OF_A_TABLE = f"""
    SELECT move_index.seq, entry, action_id FROM move_index JOIN moves USING (id)
    WHERE move_index.code = ?1 AND move_index.seq > ?2
    UNION ALL
    SELECT seq, entry, action_id FROM moves
    WHERE id > (SELECT id FROM indexed) AND code = ?1 AND seq > ?2
    ORDER BY 1 LIMIT {_MOVES_READ_AT_ONCE}
"""

logger = logging.getLogger(__name__)


class History(NamedTuple):
    """What `copy` needs to know about a table, beyond the table itself."""

    code: str
    is_from_version_1: bool
    notes_written: int


class SqliteStore:
    is_shared = False
    is_reachable = True
    server_id = 0

    def __init__(self, folder: Path) -> None:
        with ExitStack() as unless_opened:
            self._lock = unless_opened.enter_context(closing(lock_folder(folder)))
            self._database = open_database(folder)
            unless_opened.pop_all()
        self._thread = StoreThread("store")
        self.health = Health(partial(self._on_thread, self._around_damage, self._try_change))
        write = partial(self._on_thread, self._write_all)
        self._commits = GroupCommit(write, self.health.note_failure, _SECONDS_GATHERING_PER_CHANGE)
        self._index = MoveIndex(self._database)
        self._expiry = Expiry(self._database, self._note_damage)
        # After a kill, the journal may hold what was erased just before it.
        self._journal_holds_erased = True
        self._has_met_damage = self._has_named_damage = False

    async def histories(self) -> list[History]:
        """The oldest table first, so that a rematch comes after the table that it follows."""
        query = "SELECT code, is_from_version_1, notes_written FROM tables ORDER BY created_at"
        return [History(*row) for row in await self._on_thread(self._rows, query)]

    async def erased_marks(self) -> list[bytes]:
        return [mark for (mark,) in await self._on_thread(self._rows, "SELECT mark FROM erased")]

    async def rematches_of(self, code: str) -> list[str]:
        query = "SELECT code FROM tables WHERE previous = ?"
        return [its for (its,) in await self._on_thread(self._rows, query, code)]

    async def pushes_due(self, now: int) -> list[str]:
        query = "SELECT code FROM tables WHERE push_at <= ?"
        return [code for (code,) in await self._on_thread(self._rows, query, now)]

    async def push_secret(self, if_none: bytes | None) -> bytes:
        """The first one that was ever offered, or else nothing."""
        offer = "INSERT OR IGNORE INTO push_secret VALUES (1, ?)"
        await self._on_thread(self._rows, offer, if_none)
        rows = await self._on_thread(self._rows, "SELECT secret FROM push_secret")
        return b"".join(secret for (secret,) in rows)

    async def load(self, code: str, after_seq: int = 0) -> StoredTable | None:
        moves: list[Move] = []
        read: Callable[..., StoredTable | None] = partial(self._around_damage, self._read, code)
        while part := await self._on_thread(read, after_seq):
            moves += part.moves
            if len(part.moves) < _MOVES_READ_AT_ONCE:
                return replace(part, moves=moves)
            after_seq = moves[-1].seq
        return None

    async def commit(self, change: Change) -> None:
        """What the change erased or replaced is then in no file, the journal included."""
        await self._commits.commit(change)

    async def sweep(self, now: int, games_before: int, lobbies_before: int) -> list[str]:
        touched = await self._on_thread(self._sweep, now, games_before, lobbies_before)
        if self._has_met_damage and not (touched or self._has_named_damage):
            await self._name_damaged_tables()
        return touched

    async def follow(self, follower: Follower) -> None:
        """The folder's lock keeps every other server out."""

    async def tell_other_servers(self, code: str, message: str) -> None:
        """There are none."""

    async def close(self) -> None:
        await self._commits.finish()
        await self._on_thread(self._close)
        self._thread.stop()
        self._lock.close()

    async def _on_thread(self, work: Callable[..., Result], *arguments: object) -> Result:
        try:
            return await self._thread.run(partial(work, *arguments))
        except sqlite3.Error as error:
            raise as_store_error(error) from error

    async def _name_damaged_tables(self) -> None:
        """This reads every table, so it is done only once damage has been met, and in parts."""
        for code in await self._on_thread(readable_codes, self._database):
            try:
                await self.load(code)
            except Damaged:
                logger.error("Table %s is damaged.", code)
        self._has_named_damage = True

    def _around_damage(self, work: Callable[..., Result], *arguments: object) -> Result:
        try:
            return work(*arguments)
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
        self._note_damage()
        return work(*arguments)

    def _note_damage(self) -> None:
        if not self._has_met_damage:
            self._has_met_damage = True
            logger.error("The store's file is damaged. %s", CURE)
        self._index.fill_around_damage()

    def _close(self) -> None:
        # Once indexed, a move's table can be named even if the move's page is lost.
        with suppress(sqlite3.Error), self._database:
            self._database.execute("BEGIN IMMEDIATE")
            self._index.fill()
        self._database.close()

    def _try_change(self, change: Change) -> None:
        """The pages that were changed and changed back are still written, and synced."""
        run = self._database.execute
        with self._database:
            run("BEGIN IMMEDIATE")
            run("SAVEPOINT trial")
            self._append(_rows_of_moves([change]))
            for statement, values in _all_but_moves(change):
                run(statement, values)
            self._read(change.code, 0)
            run("ROLLBACK TO trial")

    def _write_all(self, changes: list[Change]) -> list[StoreError | None]:
        try:
            self._around_damage(self._write, changes)
        except sqlite3.Error as error:
            is_the_disks = isinstance(error, sqlite3.OperationalError) and not is_damage(error)
            if len(changes) > 1 and not is_the_disks:
                # One table's trouble is not the others'.
                return [self._write_all([change])[0] for change in changes]
            if is_damage(error) and not changes[0].origin:
                logger.error("Table %s is damaged.", changes[0].code)
            return [as_store_error(error) for _ in changes]
        self._empty_journal(any(change.erase or change.notes for change in changes))
        return [None] * len(changes)

    def _write(self, changes: list[Change]) -> None:
        """In few statements, because this thread queues for the interpreter after each one."""
        rows = _rows_of_moves(changes)
        others = [statement for change in changes for statement in _all_but_moves(change)]
        must_index = self._index.is_due_with(len(rows), [change.code for change in changes])
        if len(rows) <= _MOVES_IN_A_STATEMENT and not (others or must_index):
            # A statement by itself is a transaction.
            return self._append(rows)
        with self._database:
            self._database.execute("BEGIN IMMEDIATE")
            self._append(rows)
            if must_index:
                self._index.fill()
            for statement, values in others:
                self._database.execute(statement, values)
        return None

    def _append(self, rows: list[tuple[str, int, bytes, bytes | None]]) -> None:
        for start in range(0, len(rows), _MOVES_IN_A_STATEMENT):
            some = rows[start : start + _MOVES_IN_A_STATEMENT]
            values = ", ".join(["(NULL, ?, ?, ?, ?)"] * len(some))
            self._database.execute(f"INSERT INTO moves VALUES {values}", [*chain(*some)])

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._database.execute(query, values).fetchall()

    def _read(self, code: str, after_seq: int) -> StoredTable | None:
        run, key = self._database.execute, (code,)
        row = run(
            "SELECT game, rules_version, options, seed, created_at, previous, active_at,"
            " started, rematch, access FROM tables JOIN seeds USING (code) WHERE code = ?",
            key,
        ).fetchone()
        if row is None or row[3] == ERASED_SEED:
            return None
        game, rules_version, options, seed, created_at, previous = row[:6]
        active_at, started, rematch, access = row[6:]
        options = masked(options, seed, PLACE_OF_OPTIONS)
        moves = run(_MOVES_OF_A_TABLE, (code, after_seq))
        notes = run("SELECT data, erase_at FROM notes WHERE code = ?", key).fetchone()
        return StoredTable(
            origin=Origin(code, game, rules_version, options, seed, created_at, previous),
            activity=Activity(active_at, bool(started)),
            moves=[Move(seq, masked(entry, seed, seq), its_id) for seq, entry, its_id in moves],
            token_hashes=dict(run("SELECT seat, token_hash FROM seats WHERE code = ?", key)),
            notes=notes and SavedNotes(*notes),
            rematch=rematch,
            access=access,
        )

    def _sweep(self, now: int, games_before: int, lobbies_before: int) -> list[str]:
        touched = self._expiry.sweep(now, games_before, lobbies_before)
        self._empty_journal(bool(touched))
        return touched

    def _empty_journal(self, just_erased: bool) -> None:
        """A reader, such as a backup, can stand in the way; then the next write tries again."""
        self._journal_holds_erased |= just_erased
        if self._journal_holds_erased:
            with suppress(sqlite3.Error):
                self._database.execute("PRAGMA busy_timeout = 0")
                busy, *_ = self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
                self._journal_holds_erased = bool(busy)
            self._database.execute("PRAGMA busy_timeout = 1000")


def _rows_of_moves(changes: list[Change]) -> list[tuple[str, int, bytes, bytes | None]]:
    return [
        (change.code, seq, masked(entry, (change.origin or change).seed, seq), action_id)
        for change in changes
        for seq, entry, action_id in change.moves
    ]


def _all_but_moves(change: Change) -> Iterator[tuple[str, tuple[object, ...]]]:
    """Each statement, with its values."""
    code = change.code
    if origin := change.origin:
        options = masked(origin.options, origin.seed, PLACE_OF_OPTIONS)
        yield (
            "INSERT INTO tables (code, game, rules_version, options, created_at, active_at,"
            " previous, is_from_version_1) VALUES (?, ?, ?, ?, ?5, ?5, ?6, 0)",
            (code, origin.game, origin.rules_version, options, origin.created_at, origin.previous),
        )
        yield "INSERT INTO seeds VALUES (?, zeroblob(?), ?)", (code, PAGE_BYTES, origin.seed)
    for seat, token_hash in change.token_hashes.items():
        yield "REPLACE INTO seats VALUES (?, ?, ?)", (code, seat, token_hash)
    if activity := change.activity:
        yield "UPDATE tables SET active_at = ?, started = ? WHERE code = ?", (*activity, code)
    if notes := change.notes:
        yield (
            "REPLACE INTO notes VALUES (?, ?, zeroblob(?), ?)",
            (code, notes.erase_at, PAGE_BYTES, notes.data),
        )
        yield "UPDATE tables SET notes_written = notes_written + 1 WHERE code = ?", (code,)
    if change.access:
        values = (change.access, change.push_at, code)
        yield "UPDATE tables SET access = ?, push_at = ? WHERE code = ?", values
    if change.rematch:
        yield "UPDATE tables SET rematch = ? WHERE code = ?", (change.rematch, code)
    if change.erase:
        yield "DELETE FROM tables WHERE code = ?", (code,)
        # An earlier copy of it may be in PostgreSQL, where the next `copy` erases it too.
        yield "REPLACE INTO erased VALUES (?, ?)", (mark_of(change.seed), clock.wall() // DAY)
