"""A real table and its connections, on a fake clock and a fake network."""

import asyncio
import itertools
import selectors
from collections import deque
from functools import partial, wraps
from itertools import count

import pytest
from msgspec import Raw, Struct, json

from sobremesa.engine.values import Player
from sobremesa.games.rainbow import RAINBOW, Options
from sobremesa.games.rainbow.actions import Action, Propose, Ready
from sobremesa.games.rainbow.state import Ended
from sobremesa.games.verbs import Agree, Start
from sobremesa.tables import client, manager, messages, seating
from sobremesa.tables.client import Client
from sobremesa.tables.manager import TableManager
from sobremesa.tables.timing import clock
from sobremesa.tables.timing.tasks import start_task
from tests.support.memory_store import MemoryStore

_ids = itertools.count()


class _View(Struct, tag_field="type", tag="view"):
    view: "_Seen"
    actions: list[Action]


class _Seen(Struct):
    phase: str
    deal: int
    hand: list[int]
    last: Ended | None


class _Welcome(Struct, tag_field="type", tag="welcome"):
    pass


_Sent = _View | _Welcome | messages.Ping | messages.Ack | messages.Refusal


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


class Seat:
    """Both the transport that the table sends to, and the phone at its far end."""

    is_open, is_behind = True, False

    def __init__(self, table, number, lag):
        self.table, self.number, self.lag = table, number, lag
        self.client = Client(self, table.saved, number, table.timers)
        self._on_the_way = deque()
        self._going_up = deque()
        self.cut_until = 0
        self.views = []
        """Each with the time at which it reached the phone."""

    @property
    def view(self):
        return self.views[-1][1].view

    def listed(self, kind):
        return next(action for action in self.views[-1][1].actions if isinstance(action, kind))

    def send(self, message):
        # Timers that fall due together run in any order, and a socket keeps its own.
        self._on_the_way.append(message)
        self._after_the_network(self._receive)

    def cut(self):
        """After ten seconds of silence. A page connects again, once its network is back."""
        self.table.detach(self.client)
        self.client = Client(self, self.table.saved, self.number, self.table.timers)
        start_task(self._connect_again())

    async def _connect_again(self):
        await pause(max(self.cut_until - clock.monotonic(), 0))
        await self.connect()

    async def connect(self):
        await self.table.attach(self.client)
        self.client.greet("build")

    def cut_off(self, duration):
        """Nothing gets through either way, and then all of it does, in order."""
        self.cut_until = clock.monotonic() + duration

    def _after_the_network(self, deliver):
        wait = max(self.cut_until - clock.monotonic(), 0) + self.lag
        asyncio.get_running_loop().call_later(wait / 1000, deliver)

    def _send_up(self, message, answer=None):
        self._going_up.append((json.encode(message), answer))
        self._after_the_network(self._arrive)

    def _arrive(self):
        data, answer = self._going_up.popleft()
        if act := self.client.receive(data):
            answer.set_result(
                asyncio.create_task(self.table.play(self.client, self.client.take(act)))
            )

    async def tap(self, action, after=0, lie=0):
        """Whether the action counted."""
        await pause(after)
        act = messages.Act(str(next(_ids)), Raw(json.encode(action)), clock.monotonic() + lie)
        self._send_up(act, arrived := asyncio.get_running_loop().create_future())
        return await (await arrived) is None

    def _receive(self):
        sent = self._on_the_way.popleft()
        message = json.decode(sent, type=_Sent)
        if isinstance(message, _View):
            self.views.append((clock.monotonic(), message))
            self.last_view_sent = sent
        elif isinstance(message, messages.Ping):
            self._send_up(messages.Pong(message.n, clock.monotonic()))


async def pause(ms):
    await asyncio.sleep(ms / 1000)


async def settle():
    await pause(1_000)


async def playing(lags, **options):
    """A rainbow just after "go"."""
    table = await TableManager(MemoryStore(), keep_days=1).create(RAINBOW, Options(**options))
    seats = []
    for lag in lags:
        number = await table.run(
            partial(seating.join, Player("Ana", away=True), b"%d" % len(seats))
        )
        seats.append(Seat(table, number, lag))
        await seats[-1].connect()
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


def by_next_card(seats):
    return sorted((seat for seat in seats if seat.view.hand), key=lambda seat: seat.view.hand[0])


def in_virtual_time(test):
    """With a fake clock and fixed deals."""

    @wraps(test)
    def run(*args, **kwargs):
        with pytest.MonkeyPatch.context() as patch, asyncio.Runner(loop_factory=VirtualLoop) as it:
            patch.setattr(clock, "monotonic", lambda: it.get_loop().time() * 1000)
            patch.setattr(clock, "wall", lambda: 0)
            patch.setattr(manager, "new_seed", lambda: bytes(16))
            patch.setattr(client, "_client_numbers", count())
            it.run(test(*args, **kwargs))

    return run
