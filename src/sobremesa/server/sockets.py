"""One socket's way in: hello, then actions and pongs."""

import asyncio
from functools import partial

from aiohttp import web

from sobremesa.engine.refusals import Malformed, NotNow, Refused
from sobremesa.server import clock, jobs, wire
from sobremesa.server.connection import SILENCE_LIMIT, Connection
from sobremesa.server.errors import NoWatchers, TooLarge, Unavailable
from sobremesa.server.intake import Intake
from sobremesa.server.limits import ActionRate
from sobremesa.server.line import Line
from sobremesa.server.store import StoreError
from sobremesa.server.table import Table
from sobremesa.server.venue import VENUE, Venue

# Past the protocol's limit a message is answered; past this one, it is not even read.
_UNREADABLE_BYTES = 16 * wire.MAX_MESSAGE_BYTES
_MOST_UNANSWERED = 32


async def table_socket(request: web.Request) -> web.StreamResponse:
    venue, transport = request.app[VENUE], request.transport
    # No compression: it would let a message's size tell which card lies face down.
    socket = web.WebSocketResponse(compress=False, autoping=False, max_msg_size=_UNREADABLE_BYTES)
    if transport is None or not _is_handshake(request, socket):
        raise Malformed("This address takes a WebSocket. A proxy must pass on the Upgrade header.")
    line, address = Line(socket, transport), venue.address(request)
    await socket.prepare(request)
    intake = Intake(socket, line)
    venue.drain.lines.add(line)
    try:
        hello = await _hello(intake)
        with venue.quotas.sockets.taken_by(address):
            venue.doorway.leave(transport)
            await _serve(request, hello, intake, line)
    except (Refused, StoreError) as error:
        why = error if isinstance(error, Refused) else Unavailable()
        venue.tally.refusals[why.code] += 1
        line.close(why)
    finally:
        venue.drain.lines.remove(line)
    await line.wait_closed()
    if transport.get_write_buffer_size():
        # Closing waits for the other end to read, which it may never do.
        venue.doorway.enter(transport)
    return socket


def _is_handshake(request: web.Request, socket: web.WebSocketResponse) -> bool:
    try:
        return request.method == "GET" and socket.can_prepare(request).ok
    except ValueError:  # A key that is not ASCII.
        return False


async def _serve(request: web.Request, hello: wire.Hello, intake: Intake, line: Line) -> None:
    venue = request.app[VENUE]
    table, seat = await venue.admit(request, hello.token)
    if seat is None and not table.game.allows_watchers:
        raise NoWatchers
    connection = Connection(line, table.ledger, seat, table.alarms)
    listener = _Listener(venue, table, connection)
    try:
        await table.attach(connection)
        connection.greet(venue.assets.build)
        # In a task of its own, a message does not wake every handler and middleware above this.
        await asyncio.create_task(listener.listen(intake, line))
    finally:
        table.detach(connection)


async def _hello(intake: Intake) -> wire.Hello:
    try:
        async with asyncio.timeout(SILENCE_LIMIT / 1000):
            data = await intake.next_message()
    except TimeoutError:
        data = None
    hello = _read(data) if data else None
    if not isinstance(hello, wire.Hello):
        raise Malformed("A socket's first message is `hello`, within ten seconds.")
    return hello


def _read(data: bytes) -> wire.Incoming:
    if len(data) > wire.MAX_MESSAGE_BYTES:
        raise TooLarge(f"A message may have at most {wire.MAX_MESSAGE_BYTES // 1024} KiB.")
    return wire.decode(data, wire.INCOMING)


class _Listener:
    __slots__ = ("_actions", "_connection", "_drain", "_rate", "_table", "_tally", "unanswered")

    def __init__(self, venue: Venue, table: Table, connection: Connection) -> None:
        self.unanswered = 0
        self._drain = venue.drain
        self._tally = venue.tally
        self._table = table
        self._actions = wire.decoder_for(table.game.action_type)
        self._connection = connection
        self._rate = ActionRate(clock.monotonic()) if venue.settings.rate_limits else None

    async def listen(self, intake: Intake, line: Line) -> None:
        while (data := await intake.next_message()) is not None and line.is_open:
            # While draining, an action is left for its sender to repeat to the next server.
            if not self._drain.has_begun:
                self._hear(data)
            if self.unanswered >= _MOST_UNANSWERED:
                # Stop reading until the table has caught up, so that a flood waits at its source.
                await self._table.run(jobs.nothing)

    def _hear(self, data: bytes) -> None:
        now = self._connection.heard_at = clock.monotonic()
        try:
            match _read(data):
                case wire.Act() as act:
                    self._act(act, now)
                case wire.Pong(number, float(at)):
                    self._connection.meter.pong(number, at, now)
                case wire.Hello():
                    raise Malformed("A socket says `hello` once.")
        except Refused as refusal:
            self._refuse(wire.act_id(data), refusal)

    def _act(self, act: wire.Act, now: float) -> None:
        seat = self._connection.seat
        if self._rate:
            self._rate.spend(now)
        if seat is None:
            raise NotNow("A watcher has no actions.")
        action = wire.decode(bytes(act.action), self._actions)
        self.unanswered += 1
        self._drain.unanswered += 1
        self._table.submit(
            partial(jobs.act, seat, act.id, action),
            partial(self._answer, act.id, now),
            tapped=self._connection.meter.tap_time(act.at, now),
            by=seat,
        )

    def _answer(self, action_id: str, arrived: float, result: int | Refused) -> None:
        self.unanswered -= 1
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
