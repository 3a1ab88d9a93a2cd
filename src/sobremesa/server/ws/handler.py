"""One socket's life: `hello`, then actions and pongs, until either end closes it."""

import asyncio
import logging
from functools import partial

from aiohttp import web

from sobremesa.engine.refusals import Refused
from sobremesa.server.context import CONTEXT, Context
from sobremesa.server.http.rate_limits import ActionRate
from sobremesa.server.ws.transport import SocketTransport
from sobremesa.tables import messages
from sobremesa.tables.api.sockets import attached, read_hello
from sobremesa.tables.client import SILENCE_LIMIT, Client, Tap
from sobremesa.tables.errors import Unavailable
from sobremesa.tables.store import StoreError
from sobremesa.tables.table import Table
from sobremesa.tables.timing import clock
from sobremesa.tables.timing.tasks import start_task

_MOST_UNANSWERED = 32

logger = logging.getLogger(__name__)


async def table_socket(request: web.Request) -> web.StreamResponse:
    context = request.app[CONTEXT]
    transport = await SocketTransport.accept(request, context.write_batch)
    with context.shutdown.closing(transport):
        try:
            await _serve(context, request, transport)
        except ConnectionError:
            transport.cut()
        except Exception as error:
            if not isinstance(error, Refused | StoreError):
                logger.error("A socket failed (%s).", type(error).__name__, exc_info=error)
            why = error if isinstance(error, Refused) else Unavailable()
            context.counters.refusals[why.code] += 1
            transport.close(why)
        await transport.finish()
    return transport.socket


async def _serve(context: Context, request: web.Request, transport: SocketTransport) -> None:
    first = await transport.listen(transport.receive, SILENCE_LIMIT / 1000)
    hello = read_hello(first)
    with context.quotas.sockets.taken_by(context.address(request)):
        context.connection_limit.leave(transport.connection)
        table, seat = await context.admit(request, hello.token)
        key = context.tables.key_of(hello.token) if hello.token else None
        build = context.assets.build
        async with attached(transport, table, seat, build, hello, key) as client:
            await transport.listen(partial(_pass_on_moves, context, table, client, transport))


async def _pass_on_moves(
    context: Context, table: Table, client: Client, transport: SocketTransport
) -> None:
    rate = ActionRate(clock.monotonic()) if context.settings.rate_limits else None

    async def play(tap: Tap) -> None:
        refusal = await table.play(client, tap)
        context.shutdown.unanswered -= 1
        if refusal:
            context.counters.refusals[refusal.code] += 1
        else:
            context.counters.count_ack(clock.monotonic() - tap.arrived)

    while (data := await transport.receive()) is not None:
        # While the server stops, an action is left for its sender to repeat to the next one.
        if context.shutdown.has_begun:
            continue
        try:
            if act := client.receive(data):
                if rate:
                    rate.spend(client.heard_at)
                context.shutdown.unanswered += 1
                playing = start_task(play(client.take(act)))
                if len(client.unanswered) >= _MOST_UNANSWERED:
                    # Stop reading until the table has caught up, so a flood waits at its source.
                    await asyncio.shield(playing)
        except Refused as refusal:
            context.counters.refusals[refusal.code] += 1
            client.refuse(messages.act_id(data), refusal)
