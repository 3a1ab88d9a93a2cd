"""One socket's way out: views, answers and pings. Sending never waits for the other end."""

import asyncio
import struct
from typing import Any

from aiohttp import web
from msgspec import json

from sobremesa.engine.refusals import Refused
from sobremesa.engine.values import Millis, Seat
from sobremesa.server import clock, wire
from sobremesa.server.errors import CLOSE_AND_RETRY, CLOSE_FOR_GOOD
from sobremesa.server.lag import LagMeter
from sobremesa.server.ledger import Ledger

SILENCE_LIMIT: Millis = 10_000

_FIRST_PINGS = 6
_BETWEEN_FIRST_PINGS: Millis = 150
_BETWEEN_PINGS: Millis = 2_000
# With this much unsent, a socket skips to the newest view; with the second, it is cut off.
_BEHIND_BYTES = 64 * 1024
_HOPELESS_BYTES = 4 * 1024 * 1024
_SECONDS_TO_CLOSE = 2
# Timers are no finer than this, so a shorter delay would do more harm than good.
_SHORTEST_DELAY = 2

_encode = json.Encoder().encode


class Line:
    """Writes whole frames straight to the transport: several in one write, and with no task."""

    __slots__ = ("_closing", "_socket", "_transport")

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket = socket
        self._transport = transport
        self._closing: asyncio.Task[bool] | None = None

    @property
    def is_open(self) -> bool:
        return not (self._closing or self._socket.closed or self._transport.is_closing())

    @property
    def is_behind(self) -> bool:
        return self._transport.get_write_buffer_size() > _BEHIND_BYTES

    def write(self, *messages: wire.Outgoing) -> None:
        if not self.is_open:
            return
        if self._transport.get_write_buffer_size() > _HOPELESS_BYTES:
            self._transport.abort()
        else:
            self._transport.write(b"".join([_text_frame(_encode(each)) for each in messages]))

    def close(self, why: Refused) -> None:
        if not self.is_open:
            return
        self.write(wire.Error(why.code, str(why)))
        code = CLOSE_FOR_GOOD.get(why.code, CLOSE_AND_RETRY)
        self._closing = asyncio.create_task(self._socket.close(code=code, drain=False))
        asyncio.get_running_loop().call_later(_SECONDS_TO_CLOSE, self._transport.abort)

    def cut(self) -> None:
        self._transport.abort()

    async def wait_closed(self) -> None:
        if self._closing:
            await self._closing


class Connection:
    def __init__(self, line: Line, ledger: Ledger, seat: Seat | None) -> None:
        self.seat = seat
        self.meter = LagMeter()
        self.heard_at = clock.monotonic()
        self.silence: Millis = 0
        """How long it had been silent, if that is why it was cut."""
        self._line = line
        self._ledger = ledger
        self._token_hash = None if seat is None else ledger.token_hashes[seat]
        self._views_wait = True
        self._shown: tuple[int, str | None] | None = None
        self._notes_source: Any = None
        self._notes_shown: Any = None
        self._pulse: asyncio.TimerHandle | None = None

    @property
    def is_revoked(self) -> bool:
        return self.seat is not None and self._ledger.token_hashes[self.seat] != self._token_hash

    def greet(self, build: str) -> None:
        game = self._ledger.game
        self._views_wait = False
        self.send(wire.Welcome(self.seat, game.id, build=build, **game.welcome(self._ledger.state)))
        self._beat()

    def send(self, *messages: wire.Outgoing) -> None:
        """The messages, and whatever has changed at the table, in one write."""
        if not self._line.is_open:
            return
        if not (self._views_wait or self._line.is_behind):
            messages += self._news()
        if messages:
            self._line.write(*messages)

    def delay_views(self, delay: float) -> None:
        if delay >= _SHORTEST_DELAY and not self._views_wait:
            self._views_wait = True
            asyncio.get_running_loop().call_later(delay / 1000, self._resume_views)

    def close(self, why: Refused) -> None:
        self._line.close(why)

    def stop_pinging(self) -> None:
        if self._pulse:
            self._pulse.cancel()

    def _resume_views(self) -> None:
        self._views_wait = False
        self.send()

    def _news(self) -> tuple[wire.Outgoing, ...]:
        ledger, seat = self._ledger, self.seat
        game, state = ledger.game, ledger.state
        news: tuple[wire.Outgoing, ...] = ()
        if self._shown != (ledger.seq, ledger.rematch):
            self._shown = (ledger.seq, ledger.rematch)
            actions = () if seat is None else game.actions(state, seat)
            news += (wire.View(ledger.seq, game.view(state, seat), actions, bool(ledger.rematch)),)
        if game.backstage and seat is not None and ledger.notes is not self._notes_source:
            self._notes_source = ledger.notes
            # Nothing goes out when only the partner's private part has changed.
            if (notes := game.backstage.read(state, ledger.notes, seat)) != self._notes_shown:
                self._notes_shown = notes
                news += (wire.Notes(notes),)
        return news

    def _beat(self) -> None:
        now = clock.monotonic()
        patience = self.heard_at + SILENCE_LIMIT - now
        if patience < 1:
            self.silence = round(now - self.heard_at)
            self._line.cut()
            return
        number = self.meter.ping(now)
        self.send(wire.Ping(number))
        wait = _BETWEEN_FIRST_PINGS if number < _FIRST_PINGS else _BETWEEN_PINGS
        self._pulse = asyncio.get_running_loop().call_later(min(wait, patience) / 1000, self._beat)


def _text_frame(payload: bytes) -> bytes:
    """RFC 6455, 5.2: a final text frame, unmasked, as a server's are."""
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", 0x81, size) + payload
    if size < 65_536:
        return struct.pack("!BBH", 0x81, 126, size) + payload
    return struct.pack("!BBQ", 0x81, 127, size) + payload
