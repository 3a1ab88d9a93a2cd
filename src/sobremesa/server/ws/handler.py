"""One socket's life: `hello`, then actions and pongs, until either end closes it."""

import asyncio
import logging
from contextlib import suppress

from aiohttp import web

from sobremesa.engine.refusals import Refused
from sobremesa.server.context import CONTEXT, Context
from sobremesa.server.http.rate_limits import ActionRate
from sobremesa.server.ws.handshake import upgrade
from sobremesa.server.ws.transport import SocketTransport
from sobremesa.tables import messages
from sobremesa.tables.api.sockets import attached, read_hello
from sobremesa.tables.client import SILENCE_LIMIT, Client, Tap, Transport
from sobremesa.tables.errors import Unavailable
from sobremesa.tables.store import StoreError
from sobremesa.tables.table import Table
from sobremesa.tables.timing import clock
from sobremesa.tables.timing.tasks import start_task

_MOST_UNANSWERED = 32

logger = logging.getLogger(__name__)


async def table_socket(request: web.Request) -> web.StreamResponse:
    context = request.app[CONTEXT]
    address, code = context.address(request), request.match_info["code"]
    response, transport = await upgrade(request, context.write_batch)
    start_task(_serve(context, address, code, transport))
    return response


async def _serve(context: Context, address: str, code: str, transport: SocketTransport) -> None:
    with context.shutdown.closing(transport):
        try:
            hello = read_hello(await _first_message(transport))
            with context.quotas.sockets.taken_by(address):
                context.connection_limit.leave(transport.connection)
                table, seat = await context.admit(address, code, hello.token)
                key = context.tables.key_of(hello.token) if hello.token else None
                build = context.assets.build
                async with attached(transport, table, seat, build, hello, key) as client:
                    inbox = _Inbox(context, table, client)
                    while last_move := await transport.listen(inbox.receive):
                        await asyncio.shield(last_move)
        except Exception as error:
            _close_for(error, context, transport)
        await transport.finish()
        context.connection_limit.leave(transport.connection)


async def _first_message(transport: SocketTransport) -> bytes | None:
    with suppress(TimeoutError):
        async with asyncio.timeout(SILENCE_LIMIT / 1000):
            return await transport.listen(lambda message: message)
    return None


def _close_for(error: Exception, context: Context, transport: Transport) -> None:
    if not isinstance(error, Refused | StoreError):
        logger.error("A socket failed (%s).", type(error).__name__, exc_info=error)
    why = error if isinstance(error, Refused) else Unavailable()
    context.counters.refusals[why.code] += 1
    transport.close(why)


class _Inbox:
    """Takes one client's messages, and passes its moves on to the table."""

    __slots__ = ("_client", "_context", "_rate", "_table")

    def __init__(self, context: Context, table: Table, client: Client) -> None:
        self._context = context
        self._table = table
        self._client = client
        self._rate = ActionRate(clock.monotonic()) if context.settings.rate_limits else None

    def receive(self, data: bytes) -> asyncio.Task[None] | None:
        """Once too many moves are unanswered, this gives the last, to wait for."""
        context, client = self._context, self._client
        # While the server stops, an action is left for its sender to repeat to the next one.
        if context.shutdown.has_begun:
            return None
        try:
            if act := client.receive(data):
                if self._rate:
                    self._rate.spend(client.heard_at)
                context.shutdown.unanswered += 1
                move = start_task(self._play(client.take(act)))
                return move if len(client.unanswered) >= _MOST_UNANSWERED else None
        except Refused as refusal:
            context.counters.refusals[refusal.code] += 1
            client.refuse(messages.act_id(data), refusal)
        except Exception as error:
            _close_for(error, context, client.transport)
        return None

    async def _play(self, tap: Tap) -> None:
        context = self._context
        refusal = await self._table.play(self._client, tap)
        context.shutdown.unanswered -= 1
        if refusal:
            context.counters.refusals[refusal.code] += 1
        else:
            context.counters.count_ack(clock.monotonic() - tap.arrived)
