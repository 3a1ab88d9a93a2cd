"""One page or program connected to a table: what it is sent, and how it answers pings."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from math import inf
from typing import Any, Protocol

from msgspec import Struct

from sobremesa.engine.refusals import Malformed, Refused
from sobremesa.engine.values import Millis, Seat
from sobremesa.tables import messages
from sobremesa.tables.sealing import Key, is_sealing, opened_notes
from sobremesa.tables.state import TableState
from sobremesa.tables.timing import clock
from sobremesa.tables.timing.lag import LagMeter
from sobremesa.tables.timing.timers import Timers
from sobremesa.tables.view_writer import ViewWriter

SILENCE_LIMIT: Millis = 10_000

_FIRST_PINGS = 6
_BETWEEN_FIRST_PINGS: Millis = 150
_BETWEEN_PINGS: Millis = 3_000
# Pings go out in groups, which spares the server most of its waking up. A larger group would
# wait for itself, and so spoil the times that it measures.
_PINGED_TOGETHER = 32
# About 0.62 of the time between pings, which spreads any number of groups evenly over it.
_BETWEEN_GROUPS: Millis = 1_870
# Timers are no finer than this, so a shorter delay would do more harm than good.
_SHORTEST_DELAY = 2
# How long a pong may take beyond two usual round trips: a busy phone is slow to answer.
_PATIENCE: Millis = 750
# A page may answer a ping between a touch and the sending of its action.
_TOUCH_TO_MESSAGE: Millis = 250
_PLAIN_HELLO = messages.Hello()

_client_numbers = count()


class Transport(Protocol):
    """Carries messages to a client, such as a WebSocket does. No method waits for the other end."""

    is_open: bool

    @property
    def is_behind(self) -> bool:
        """Whether so much is still unsent that views should be skipped."""

    def send(self, message: bytes) -> None: ...

    def close(self, why: Refused) -> None:
        """Tell the client why, and hang up."""

    def cut(self) -> None:
        """Hang up at once, on a client that no longer answers."""


class Tap(Struct, eq=False, gc=False):
    """An `act` that has arrived, and has yet to be answered."""

    act: messages.Act
    arrived: float
    last_pong: float
    """The client's clock at its last pong before this. No true tap is much older."""


class Client:
    def __init__(
        self,
        transport: Transport,
        saved: TableState,
        seat: Seat | None,
        timers: Timers,
        key: Key | None = None,
        hello: messages.Hello = _PLAIN_HELLO,
    ) -> None:
        """A client with no seat is a watcher."""
        self.seat = seat
        self.transport = transport
        self.meter = LagMeter()
        self.heard_at = self.used_at = clock.monotonic()
        self.unanswered: list[Tap] = []
        self.silence: Millis = 0
        """How long it had been silent, if that is why it was cut."""
        self._saved = saved
        self._token_hash = None if seat is None else saved.token_hashes[seat]
        self.key = key
        self.is_hidden = hello.hidden
        self.on_visibility: Callable[[], None] = lambda: None
        self._views = ViewWriter(saved, seat, hello)
        self._views_wait = True
        self._updates_sent: int | None = None
        self._build = ""
        self._notes_source: Any = None
        self._keys_seen = saved.access.keys
        self._notes_shown: Any = None
        self._last_pong = -inf
        self._on_word: asyncio.Event | None = None
        self._timers = timers
        self._ping_phase = next(_client_numbers) // _PINGED_TOGETHER * _BETWEEN_GROUPS

    @property
    def is_revoked(self) -> bool:
        return self.seat is not None and self._saved.token_hashes[self.seat] != self._token_hash

    def greet(self, build: str) -> None:
        self._build = build
        self.transport.send(messages.encode(self._views.welcome(build)))
        self._resume_views()
        self._ping()

    def receive(self, data: bytes) -> messages.Act | None:
        """Read a message. An `act` is returned, for `take` and `Table.play`."""
        self.heard_at = clock.monotonic()
        message = messages.read(data)
        if isinstance(message, messages.Act):
            return message
        if isinstance(message, messages.Pong):
            if message.at is not None:
                self.meter.pong(message.n, message.at, self.heard_at)
                self._last_pong = message.at
                if self._on_word:
                    self._on_word.set()
        elif isinstance(message, messages.Probe):
            self.send(messages.Ping(self.meter.ping(self.heard_at)))
        elif isinstance(message, messages.Visibility):
            self.is_hidden = message.hidden
            self.on_visibility()
        elif isinstance(message, messages.Language):
            self._start_again_in(message.lang)
        else:
            raise Malformed("A socket says `hello` once.")
        return None

    def take(self, act: messages.Act) -> Tap:
        """Count an `act` that was just received as unanswered, until `Table.play` is done."""
        self.used_at = self.heard_at
        self.unanswered.append(tap := Tap(act, self.heard_at, self._last_pong))
        if self._on_word:
            self._on_word.set()
        return tap

    def claimed_time(self, tap: Tap) -> float:
        """When the tap was made by the client's own word, however long the network held it up."""
        at = tap.act.at
        if at is None or at < tap.last_pong - _TOUCH_TO_MESSAGE:
            return tap.arrived
        claimed = self.meter.on_our_clock(at)
        return tap.arrived if claimed is None else min(claimed, tap.arrived)

    async def answers_since(self, time: float) -> bool:
        """Whether it proves, in good time, that no tap from before `time` is still on its way."""
        if not self._is_heard_since(time):
            self.send(messages.Ping(self.meter.ping(clock.monotonic())))
            on_word = self._on_word = self._on_word or asyncio.Event()
            with suppress(TimeoutError):
                async with asyncio.timeout((_PATIENCE + 2 * self.meter.round_trip) / 1000):
                    while not self._is_heard_since(time):
                        on_word.clear()
                        await on_word.wait()
        return self._is_heard_since(time)

    def send(self, message: messages.Outgoing) -> None:
        self.transport.send(messages.encode(message))

    def refuse(self, action_id: str | int | None, why: Refused) -> None:
        if action_id is None:
            self.send(messages.Error(why.code, str(why)))
        else:
            self.send(messages.Refusal(action_id, why.code, str(why)))

    def send_news(self) -> None:
        """The view and the notes, if they have changed. One that is behind gets them later."""
        saved = self._saved
        if self._updates_sent == saved.updates:
            return
        if self._views_wait or self.transport.is_behind or self.is_revoked:
            return
        self._updates_sent = saved.updates
        if view := self._views.next():
            self.send(view)
        if saved.notes is not self._notes_source or saved.access.keys != self._keys_seen:
            self._send_notes()

    def delay_views(self, delay: float) -> None:
        if delay >= _SHORTEST_DELAY and not self._views_wait:
            self._views_wait = True
            asyncio.get_running_loop().call_later(delay / 1000, self._resume_views)

    def _is_heard_since(self, time: float) -> bool:
        """A later tap counts as a pong does. On another server, it would not wait for the pong."""
        return self.meter.answered_up_to >= time or any(
            self.claimed_time(tap) >= time for tap in self.unanswered
        )

    def _start_again_in(self, language: str) -> None:
        """The welcome has texts too, so the client is sent all that a new one is."""
        if not self.is_revoked:
            self._views.start_again_in(language)
            self._updates_sent = self._notes_source = self._notes_shown = None
            self.transport.send(messages.encode(self._views.welcome(self._build)))
            self.send_news()

    def _resume_views(self) -> None:
        self._views_wait = False
        self.send_news()

    def _send_notes(self) -> None:
        saved = self._saved
        self._notes_source, self._keys_seen = saved.notes, saved.access.keys
        if saved.game.private_notes and self.seat is not None:
            notes = opened_notes(saved, self.key)
            readable = saved.game.private_notes.read(saved.state, notes, self.seat)
            message = messages.Notes(readable, is_sealing(saved))
            # Nothing goes out when only the partner's private part has changed.
            if message != self._notes_shown:
                self._notes_shown = message
                self.send(message)

    def _ping(self) -> None:
        if not self.transport.is_open:
            return
        now = clock.monotonic()
        patience = self.heard_at + SILENCE_LIMIT - now
        if patience < 1:
            self.silence = round(now - self.heard_at)
            self.transport.cut()
            return
        number = self.meter.ping(now)
        self.send(messages.Ping(number))
        self.send_news()
        due = int(now) + _BETWEEN_FIRST_PINGS
        if number >= _FIRST_PINGS:
            due += (self._ping_phase - due) % _BETWEEN_PINGS
        self._timers.call_at(min(due, now + patience), self._ping)
