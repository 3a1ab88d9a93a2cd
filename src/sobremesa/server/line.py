"""A socket's way out. Whole frames go straight to the transport: several in a write, no task."""

import asyncio
from struct import Struct

from aiohttp import web
from msgspec import json

from sobremesa.engine.refusals import Refused
from sobremesa.server import wire
from sobremesa.server.errors import CLOSE_AND_RETRY, CLOSE_FOR_GOOD

# With this much unsent, a socket skips to the newest view; with the second, it is cut off.
_BEHIND_BYTES = 64 * 1024
_HOPELESS_BYTES = 4 * 1024 * 1024
_SECONDS_TO_CLOSE = 2

# RFC 6455, 5.2: the head of a final text frame, unmasked as a server's are, in its three sizes.
_FINAL_TEXT = 0x81
_short, _medium, _long = Struct("!BB").pack, Struct("!BBH").pack, Struct("!BBQ").pack

encode = json.Encoder().encode


def frame(message: bytes) -> bytes:
    size = len(message)
    if size < 126:
        return _short(_FINAL_TEXT, size) + message
    if size < 65_536:
        return _medium(_FINAL_TEXT, 126, size) + message
    return _long(_FINAL_TEXT, 127, size) + message


class Line:
    __slots__ = ("_closing", "_socket", "_transport")

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket = socket
        self._transport = transport
        self._closing: asyncio.Task[bool] | None = None

    @property
    def is_open(self) -> bool:
        return not (self._closing or self._socket.closed or self._transport.is_closing())

    @property
    def is_behind(self) -> bool:
        return self._transport.get_write_buffer_size() > _BEHIND_BYTES

    def write(self, frames: bytes) -> None:
        if not (self._closing or self._transport.is_closing()):
            self._transport.write(frames)

    def write_while_behind(self, frames: bytes) -> None:
        if self._transport.get_write_buffer_size() > _HOPELESS_BYTES:
            self.cut()
        else:
            self.write(frames)

    def close(self, why: Refused) -> None:
        if not self.is_open:
            return
        self.write(frame(encode(wire.Error(why.code, str(why)))))
        code = CLOSE_FOR_GOOD.get(why.code, CLOSE_AND_RETRY)
        self._closing = asyncio.create_task(self._socket.close(code=code, drain=False))
        asyncio.get_running_loop().call_later(_SECONDS_TO_CLOSE, self.cut)

    def cut(self) -> None:
        self._transport.abort()

    async def wait_closed(self) -> None:
        if self._closing:
            await self._closing
