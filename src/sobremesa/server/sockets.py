"""One socket's way in: hello, then actions and pongs."""

import asyncio
import logging
from functools import partial
from typing import Any

from aiohttp import web

from sobremesa.engine.refusals import Malformed, NotNow, Refused
from sobremesa.engine.values import Seat
from sobremesa.server import clock, jobs, wire
from sobremesa.server.connection import SILENCE_LIMIT, Connection
from sobremesa.server.errors import NoWatchers, Unavailable
from sobremesa.server.handshake import shake_hands
from sobremesa.server.limits import ActionRate
from sobremesa.server.line import Line
from sobremesa.server.store import StoreError
from sobremesa.server.table import Table
from sobremesa.server.venue import VENUE, Venue

_MOST_UNANSWERED = 32

logger = logging.getLogger(__name__)


async def table_socket(request: web.Request) -> web.StreamResponse:
    venue, code = request.app[VENUE], request.match_info["code"]
    address = venue.address(request)
    response, line = await shake_hands(request, venue.outbox)
    venue.doorway.enter(line.transport)
    venue.drain.lines[line] = asyncio.create_task(_attend(venue, line, address, code))
    return response


async def _attend(venue: Venue, line: Line, address: str, code: str) -> None:
    try:
        token = (await _hello(line)).token
        with venue.quotas.sockets.taken_by(address):
            venue.doorway.leave(line.transport)
            await _serve(venue, line, *await venue.admit_from(address, code, token))
    except Exception as error:
        if not isinstance(error, Refused | StoreError):
            logger.error("A socket failed (%s).", type(error).__name__, exc_info=error)
        why = error if isinstance(error, Refused) else Unavailable()
        venue.tally.refusals[why.code] += 1
        line.close(why)
    await line.gone
    venue.doorway.leave(line.transport)
    del venue.drain.lines[line]


async def _serve(venue: Venue, line: Line, table: Table, seat: Seat | None) -> None:
    if seat is None and not table.game.allows_watchers:
        raise NoWatchers
    connection = Connection(line, table.ledger, seat, table.alarms)
    try:
        await table.attach(connection)
        connection.greet(venue.assets.build)
        line.listen(_Listener(venue, table, connection, line).hear)
        await line.ended
    finally:
        table.detach(connection)


async def _hello(line: Line) -> wire.Hello:
    first: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()

    def hear(data: bytes) -> None:
        line.listen(None)
        first.set_result(data)

    line.listen(hear)
    either: list[asyncio.Future[Any]] = [first, line.ended]
    await asyncio.wait(either, timeout=SILENCE_LIMIT / 1000, return_when=asyncio.FIRST_COMPLETED)
    hello = wire.read(first.result()) if first.done() else None
    if not isinstance(hello, wire.Hello):
        raise Malformed("A socket's first message is `hello`, within ten seconds.")
    return hello


class _Listener:
    __slots__ = (
        *("_actions", "_connection", "_drain", "_line"),
        *("_rate", "_table", "_tally", "_unanswered"),
    )

    def __init__(self, venue: Venue, table: Table, connection: Connection, line: Line) -> None:
        self._unanswered = 0
        self._line = line
        self._drain = venue.drain
        self._tally = venue.tally
        self._table = table
        self._actions = wire.decoder_for(table.game.action_type)
        self._connection = connection
        self._rate = ActionRate(clock.monotonic()) if venue.settings.rate_limits else None

    def hear(self, data: bytes) -> None:
        # While draining, an action is left for its sender to repeat to the next server.
        if self._drain.has_begun:
            return
        now = self._connection.heard_at = clock.monotonic()
        try:
            message = wire.read(data)
            if isinstance(message, wire.Act):
                self._act(message, now)
            elif isinstance(message, wire.Hello):
                raise Malformed("A socket says `hello` once.")
            elif message.at is not None:
                self._connection.meter.pong(message.n, message.at, now)
        except Refused as refusal:
            self._refuse(wire.act_id(data), refusal)
        if self._unanswered >= _MOST_UNANSWERED:
            # Stop reading until the table has caught up, so that a flood waits at its source.
            self._line.listen(None)
            self._table.submit(jobs.nothing, lambda _: self._line.listen(self.hear))

    def _act(self, act: wire.Act, now: float) -> None:
        seat = self._connection.seat
        if self._rate:
            self._rate.spend(now)
        if seat is None:
            raise NotNow("A watcher has no actions.")
        action = wire.decode(bytes(act.action), self._actions)
        self._unanswered += 1
        self._drain.unanswered += 1
        self._table.submit(
            partial(jobs.act, seat, act.id, action),
            partial(self._answer, act.id, now),
            tapped=self._connection.meter.tap_time(act.at, now),
            by=seat,
        )

    def _answer(self, action_id: str, arrived: float, result: int | Refused) -> None:
        self._unanswered -= 1
        self._drain.unanswered -= 1
        if isinstance(result, Refused):
            self._refuse(action_id, result)
        else:
            self._connection.send(wire.Ack(action_id, result))
            self._tally.count_ack(clock.monotonic() - arrived)

    def _refuse(self, action_id: str | int | None, why: Refused) -> None:
        self._tally.refusals[why.code] += 1
        if action_id is None:
            self._connection.send(wire.Error(why.code, str(why)))
        else:
            self._connection.send(wire.Refusal(action_id, why.code, str(why)))
