"""Gives each connection one write for all that it was sent in one turn of the event loop."""

import asyncio


class WriteBatch:
    __slots__ = ("_loop", "_unsent")

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._unsent: dict[asyncio.Transport, bytes] = {}

    def add(self, connection: asyncio.Transport, data: bytes) -> None:
        unsent = self._unsent
        if not unsent:
            self._loop.call_soon(self._flush)
        unsent[connection] = unsent.get(connection, b"") + data

    def _flush(self) -> None:
        unsent, self._unsent = self._unsent, {}
        for connection, data in unsent.items():
            if not connection.is_closing():
                connection.write(data)
