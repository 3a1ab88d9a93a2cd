"""From an HTTP request to a WebSocket."""

from contextlib import suppress
from http import HTTPStatus
from typing import cast

from aiohttp import web
from websockets import Headers, InvalidHeaderValue, Request, ServerProtocol

from sobremesa.engine.refusals import Malformed
from sobremesa.server.http.connection_limit import HttpConnection
from sobremesa.server.ws.transport import SocketTransport
from sobremesa.server.ws.write_batch import WriteBatch

# Not the extensions, so nothing is compressed: a size would tell which card lies face down.
_HEADERS_READ = ("Connection", "Upgrade", "Sec-WebSocket-Key", "Sec-WebSocket-Version")


async def upgrade(
    request: web.Request, batch: WriteBatch
) -> tuple[web.StreamResponse, SocketTransport]:
    """The answer, which has been sent, and the socket, of which aiohttp then keeps nothing."""
    response = _answer_to(request)
    await response.prepare(request)
    await response.write_eof()
    if request.transport is None:
        raise ConnectionResetError
    transport = SocketTransport(request.transport, batch)
    cast(HttpConnection, request.protocol).hand_over(transport)
    return response, transport


def _answer_to(request: web.Request) -> web.StreamResponse:
    given = [(name, value) for name in _HEADERS_READ for value in request.headers.getall(name, ())]
    with suppress(InvalidHeaderValue):
        answer = ServerProtocol().accept(Request("/", Headers(given), request.method))
        if answer.status_code == HTTPStatus.SWITCHING_PROTOCOLS:
            return web.StreamResponse(status=answer.status_code, headers=answer.headers.raw_items())
    raise Malformed("This address takes a WebSocket. A proxy must pass on the Upgrade header.")
