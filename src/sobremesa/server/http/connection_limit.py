"""Every connection that is not yet a socket at a table: how many may wait, and for how long."""

import asyncio
import socket
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple, cast

from aiohttp import web
from aiohttp.http import HttpProcessingError

from sobremesa.engine.refusals import Malformed
from sobremesa.server.http.bodies import refusal_response
from sobremesa.tables.timing import clock

SECONDS_FOR_A_REQUEST = 30
_READ_AHEAD_BYTES = 16 * 1024
_BACKLOG = 1024


class ConnectionLimit:
    """When it is full the longest wait ends, so that idlers cannot keep a player out."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._since: OrderedDict[asyncio.Transport, float] = OrderedDict()
        self._paused: set[asyncio.Transport | None] = set()

    def __len__(self) -> int:
        return len(self._since)

    def enter(self, transport: asyncio.Transport) -> None:
        self._since[transport] = clock.monotonic()
        if len(self._since) > self._most:
            self._cut_oldest()

    def renew(self, transport: asyncio.Transport | None) -> None:
        if transport is not None and transport in self._since:
            self._since[transport] = clock.monotonic()
            self._since.move_to_end(transport)

    def leave(self, transport: asyncio.Transport) -> None:
        self._since.pop(transport, None)

    @contextmanager
    def time_limit_paused(self, transport: asyncio.Transport | None) -> Iterator[None]:
        """While it is the server that keeps the client waiting."""
        self._paused.add(transport)
        try:
            yield
        finally:
            self._paused.discard(transport)

    async def keep_cutting_overdue(self) -> None:
        """One time limit ends idle connections, endless requests and answers never read."""
        while True:
            await asyncio.sleep(1)
            for transport in self._paused:
                self.renew(transport)
            overdue = clock.monotonic() - SECONDS_FOR_A_REQUEST * 1000
            while self._since and next(iter(self._since.values())) < overdue:
                self._cut_oldest()

    def _cut_oldest(self) -> None:
        transport, _ = self._since.popitem(last=False)
        transport.abort()


class _Relay(NamedTuple):
    """Stands for the parser that aiohttp gives the first bytes after an upgrade."""

    protocol: asyncio.Protocol

    def feed_data(self, data: bytes) -> None:
        self.protocol.data_received(data)

    def feed_eof(self) -> None:
        pass


class HttpConnection(web.RequestHandler):
    """aiohttp's protocol, under the limit. It neither logs nor echoes what is not HTTP."""

    __slots__ = ("_connection", "_limit")

    def __init__(self, server: web.Server, limit: ConnectionLimit) -> None:
        super().__init__(
            server,
            loop=asyncio.get_running_loop(),
            access_log=None,  # type: ignore[arg-type]
            auto_decompress=False,
            read_bufsize=_READ_AHEAD_BYTES,
        )
        self._limit = limit

    @classmethod
    async def accept_at(
        cls, listener: socket.socket, server: web.Server, limit: ConnectionLimit
    ) -> asyncio.Server:
        loop, protocol = asyncio.get_running_loop(), partial(cls, server, limit)
        return await loop.create_server(protocol, sock=listener, backlog=_BACKLOG)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._connection = cast(asyncio.Transport, transport)
        self._limit.enter(self._connection)

    def connection_lost(self, exc: BaseException | None) -> None:
        self._limit.leave(self._connection)
        super().connection_lost(exc)

    def hand_over(self, protocol: asyncio.Protocol) -> None:
        """Let go of an upgraded connection, and of all that came after its request.

        It stays under the limit until its new owner makes it `leave`.
        """
        self._connection.set_protocol(protocol)
        self.set_parser(cast(Any, _Relay(protocol)))
        self.transport = None
        super().connection_lost(None)

    def log_exception(self, *args: Any, **details: Any) -> None:
        if not isinstance(details.get("exc_info"), HttpProcessingError | web.RequestPayloadError):
            self.logger.error("A request failed.", exc_info=details.get("exc_info"))

    def handle_error(
        self,
        request: web.BaseRequest,
        status: int = 500,
        exc: BaseException | None = None,
        message: str | None = None,
    ) -> web.StreamResponse:
        # aiohttp quotes an unknown `Expect` in its refusal, and fails if that is not UTF-8.
        odd_expect = isinstance(exc, UnicodeEncodeError) and "Expect" in request.headers
        if not (odd_expect or isinstance(exc, HttpProcessingError | web.RequestPayloadError)):
            return super().handle_error(request, status, exc, message)
        response = refusal_response(Malformed("That could not be read as HTTP."))
        response.force_close()
        return response
