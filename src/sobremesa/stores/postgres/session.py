"""One connection to PostgreSQL, which opens when needed and never hangs its caller."""

import asyncio
import secrets
import socket
from contextlib import suppress
from typing import Any

import psycopg
from psycopg.errors import DataCorrupted, IndexCorrupted

from sobremesa.tables.store import Damaged, StoreError, Unsure

LOCK_SPACE = 0x50B7E
"""The first key of our advisory locks, which tells them from another program's."""

PATIENCE_SECONDS = 8

# The database may not have heard that this session's last connection ended. If it has all of a
# statement but the last bytes, it keeps the rows locked. So each connection holds a lock on its
# session's mark, by which the next one finds and ends it. If none comes, keepalives do that.
_SET_UP = f"""
    SET search_path = sobremesa;
    SET tcp_keepalives_idle = {PATIENCE_SECONDS};
    SET tcp_keepalives_interval = 1;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';
    SELECT pg_terminate_backend(pid) FROM pg_locks
    WHERE locktype = 'advisory' AND classid = {LOCK_SPACE + 1} AND objid = {{mark}};
    SELECT pg_advisory_lock_shared({LOCK_SPACE + 1}, {{mark}})
"""


class Session:
    def __init__(self, url: str) -> None:
        self._url = url
        self._set_up = _SET_UP.format(mark=secrets.randbits(31))
        self._connection: psycopg.AsyncConnection[Any] | None = None
        self._opening = asyncio.Lock()

    async def connection(self) -> psycopg.AsyncConnection[Any]:
        async with self._opening:
            if self._connection is None or self._connection.closed:
                self._connection = await self._open()
            return self._connection

    async def rows(self, query: str, *values: Any) -> list[Any]:
        return await _rows(await self.connection(), query, *values)

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            _hang_up(connection)
            # A query in flight has to notice before its socket's number can be given to another.
            async with connection.lock:
                await connection.close()

    async def _open(self) -> psycopg.AsyncConnection[Any]:
        try:
            connection = await psycopg.AsyncConnection.connect(
                self._url,
                autocommit=True,
                connect_timeout=PATIENCE_SECONDS,
                client_encoding="UTF8",
                fallback_application_name="sobremesa",
            )
        except (psycopg.OperationalError, psycopg.InterfaceError) as error:
            raise StoreError(cause(error)) from None
        except psycopg.Error:
            # This message would quote the URL, password and all.
            raise StoreError("the URL could not be read") from None
        try:
            await _rows(connection, self._set_up)
        except StoreError as error:
            await connection.close()
            # Not `Unsure`, as nothing of the caller's has been sent.
            raise StoreError(str(error)) from None
        return connection


async def _rows(connection: psycopg.AsyncConnection[Any], query: str, *values: Any) -> list[Any]:
    # Cancelling would ask the silent database to stop, and wait for it. Hanging up does not.
    watchdog = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, _hang_up, connection)
    try:
        cursor = await connection.execute(query, values or None)
        return await cursor.fetchall() if cursor.rownumber is not None else []
    except psycopg.Error as error:
        if isinstance(error, DataCorrupted | IndexCorrupted):
            raise Damaged(cause(error)) from None
        raise (Unsure if connection.closed else StoreError)(cause(error)) from None
    finally:
        watchdog.cancel()


def cause(error: psycopg.Error) -> str:
    """The first line alone: the detail under it can quote what players typed."""
    return str(error).partition("\n")[0]


def _hang_up(connection: psycopg.AsyncConnection[Any]) -> None:
    with suppress(OSError, psycopg.Error):
        line = socket.socket(fileno=connection.fileno())
        try:
            line.shutdown(socket.SHUT_RDWR)
        finally:
            line.detach()
