"""A real table and its connections, on a fake clock and a fake network."""

import asyncio
import itertools
import selectors
from collections import deque
from functools import partial

from msgspec import Struct, json

from sobremesa.engine.refusals import Refused
from sobremesa.engine.values import Player
from sobremesa.games.rainbow import RAINBOW, Options
from sobremesa.games.rainbow.actions import Action, Propose, Ready
from sobremesa.games.rainbow.state import Ended
from sobremesa.games.verbs import Agree, Start
from sobremesa.server import clock, jobs, wire
from sobremesa.server.connection import Connection
from sobremesa.server.tables import Tables

_ids = itertools.count()


class _View(Struct, tag_field="type", tag="view"):
    view: "_Seen"
    actions: list[Action]


class _Seen(Struct):
    phase: str
    deal: int
    hand: list[int]
    last: Ended | None


_Sent = _View | wire.Ping | wire.Welcome


class VirtualLoop(asyncio.SelectorEventLoop):
    """Instead of waiting, it jumps to its next timer."""

    def __init__(self):
        self.now = 0.0
        loop = self

        class Jumping(selectors.DefaultSelector):
            def select(self, timeout=None):
                assert timeout is not None, "Nothing is left that could ever happen."
                loop.now += timeout
                return super().select(0)

        super().__init__(Jumping())

    def time(self):
        return self.now


class InstantStore:
    is_shared, is_reachable, server_id = False, True, 0

    async def commit(self, change):
        pass

    def commit_then(self, change, then):
        asyncio.get_running_loop().call_soon(then, None)


class Seat:
    """Both the line that the server writes to, and the phone at its far end."""

    is_open, is_behind = True, False

    def __init__(self, table, number, lag):
        self.table, self.number, self.lag = table, number, lag
        self.connection = Connection(self, table.ledger, number, table.alarms)
        self._on_the_way = deque()
        self.views = []
        """Each with the time at which it reached the phone."""

    @property
    def view(self):
        return self.views[-1][1].view

    def listed(self, kind):
        return next(action for action in self.views[-1][1].actions if isinstance(action, kind))

    def write(self, frames):
        for message in _messages_in(frames):
            # Timers that fall due together run in any order, and a socket keeps its own.
            self._on_the_way.append(message)
            asyncio.get_running_loop().call_later(self.lag / 1000, self._receive)

    async def tap(self, action, after=0, lie=0):
        """Whether the action counted."""
        await pause(after)
        tapped, answer = clock.monotonic(), asyncio.get_running_loop().create_future()
        await pause(self.lag)
        self.table.submit(
            partial(jobs.act, self.number, str(next(_ids)), action),
            answer.set_result,
            tapped=self.connection.meter.tap_time(tapped + lie, clock.monotonic()),
            by=self.number,
        )
        return not isinstance(await answer, Refused)

    def _receive(self):
        sent = self._on_the_way.popleft()
        message = json.decode(sent, type=_Sent)
        if isinstance(message, _View):
            self.views.append((clock.monotonic(), message))
            self.last_view_sent = sent
        elif isinstance(message, wire.Ping):
            pong = partial(self._pong, message.n, clock.monotonic())
            asyncio.get_running_loop().call_later(self.lag / 1000, pong)

    def _pong(self, number, at):
        self.connection.heard_at = clock.monotonic()
        self.connection.meter.pong(number, at, clock.monotonic())


def _messages_in(frames):
    while frames:
        start, size = (4, int.from_bytes(frames[2:4])) if frames[1] == 126 else (2, frames[1])
        yield frames[start : start + size]
        frames = frames[start + size :]


async def pause(ms):
    await asyncio.sleep(ms / 1000)


async def settle():
    await pause(1_000)


async def playing(lags, **options):
    """A rainbow just after "go"."""
    table = await Tables(InstantStore(), keep_days=1).create(RAINBOW, Options(**options))
    seats = []
    for lag in lags:
        number = await table.run(partial(jobs.join, Player("Ana", away=True), b"token"))
        seats.append(Seat(table, number, lag))
        await table.attach(seats[-1].connection)
        seats[-1].connection.greet("build")
    await seats[0].tap(Start())
    await seats[0].tap(Propose("Ice cream"))
    await settle()
    for seat in seats[1:]:
        await seat.tap(seat.listed(Agree))
    await get_ready(seats)
    return seats


async def get_ready(seats):
    await settle()
    for seat in seats:
        await seat.tap(seat.listed(Ready))
    await settle()
