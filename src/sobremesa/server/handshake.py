"""From an HTTP request to a `Line`."""

from base64 import b64encode
from hashlib import sha1

from aiohttp import hdrs, web
from aiohttp.http import WS_KEY

from sobremesa.engine.refusals import Malformed
from sobremesa.server.line import Line
from sobremesa.server.outbox import Outbox


async def shake_hands(request: web.Request, outbox: Outbox) -> tuple[web.StreamResponse, Line]:
    """No compression is offered: a message's size would tell which card lies face down."""
    if not _is_handshake(request):
        raise Malformed("This address takes a WebSocket. A proxy must pass on the Upgrade header.")
    key = request.headers[hdrs.SEC_WEBSOCKET_KEY].encode()
    accept = b64encode(sha1(key + WS_KEY, usedforsecurity=False).digest()).decode()
    response = web.StreamResponse(
        status=101,
        headers={"Upgrade": "websocket", "Connection": "upgrade", "Sec-WebSocket-Accept": accept},
    )
    response.force_close()
    await response.prepare(request)
    return response, _take_over(request.protocol, outbox)


def _take_over(handler: web.RequestHandler, outbox: Outbox) -> Line:
    """To aiohttp the connection is lost, so it frees what it kept, which outweighs a line."""
    early = _EarlyBytes()
    handler.set_parser(early)  # type: ignore[arg-type]
    transport, handler.transport = handler.transport, None
    if transport is None:
        raise ConnectionResetError
    handler.connection_lost(None)
    return Line(transport, outbox, early.data)


def _is_handshake(request: web.Request) -> bool:
    try:
        return request.method == "GET" and web.WebSocketResponse().can_prepare(request).ok
    except ValueError:  # A key that is not ASCII.
        return False


class _EarlyBytes:
    """As its parser, it gets from aiohttp whatever a client sent before it was answered."""

    data = b""

    def feed_data(self, data: bytes) -> None:
        self.data = data

    def feed_eof(self) -> None:
        pass
