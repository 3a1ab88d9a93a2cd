"""Reading one socket, no faster than leaves the other tables their share."""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType, web

from sobremesa.server import clock
from sobremesa.server.limits import ReadingPace
from sobremesa.server.line import Line

_SECONDS_BETWEEN_LOOKS = 0.1


class Intake:
    __slots__ = ("_line", "_must_rest", "_pace", "_socket")

    def __init__(self, socket: web.WebSocketResponse, line: Line) -> None:
        self._socket = socket
        self._line = line
        self._pace = ReadingPace()
        self._must_rest = False

    async def next_message(self) -> bytes | None:
        """None once the socket is closing."""
        while True:
            if self._must_rest:
                await self._rest()
            kind, data, _ = await self._socket.receive()
            if kind is WSMsgType.TEXT:
                data = data.encode()
            elif kind not in (WSMsgType.BINARY, WSMsgType.PING, WSMsgType.PONG):
                return None
            self._must_rest = self._pace.count(len(data))
            if kind is WSMsgType.PING:
                with suppress(ConnectionError):
                    await self._socket.pong(data)
            elif kind is not WSMsgType.PONG:
                return bytes(data)

    async def _rest(self) -> None:
        self._must_rest = False
        # Even no time at all lets others in: `receive` never waits while it has a backlog.
        await asyncio.sleep(self._pace.rest(clock.monotonic()) / 1000)
        # A socket that leaves its answers unread is not read either, and so falls silent.
        while self._line.is_open and self._line.is_behind:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
