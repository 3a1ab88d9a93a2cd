"""One WebSocket after its handshake. Neither way has a task, and sending never waits."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from sobremesa.engine.refusals import Malformed, Refused
from sobremesa.server import clock, frames, wire
from sobremesa.server.errors import CLOSE_AND_RETRY, CLOSE_FOR_GOOD
from sobremesa.server.frames import BadFrame, FrameReader, frame
from sobremesa.server.limits import ReadingPace
from sobremesa.server.outbox import Outbox

# With this much unsent, a socket skips to the newest view; with the second, it is cut off.
_BEHIND_BYTES = 64 * 1024
_HOPELESS_BYTES = 4 * 1024 * 1024
# Past the protocol's limit a message is answered; past this one, it is not even read.
_UNREADABLE_BYTES = 16 * wire.MAX_MESSAGE_BYTES
SECONDS_TO_CLOSE = 2


class Line(asyncio.Protocol):
    __slots__ = (
        *("_hear", "_is_resting", "_outbox", "_pace", "_reader"),
        *("ended", "gone", "is_behind", "is_open", "transport"),
    )

    def __init__(self, transport: asyncio.Transport, outbox: Outbox, early_bytes: bytes) -> None:
        loop = asyncio.get_running_loop()
        self.is_open = True
        self.is_behind = False
        self.ended: asyncio.Future[None] = loop.create_future()
        """No message passes any more, though the goodbyes may take a little longer."""
        self.gone: asyncio.Future[None] = loop.create_future()
        self.transport = transport
        self._outbox = outbox
        self._hear: Callable[[bytes], None] | None = None
        self._reader = FrameReader(_UNREADABLE_BYTES)
        self._reader.unread += early_bytes
        self._pace = ReadingPace()
        self._is_resting = False
        transport.set_protocol(self)
        transport.set_write_buffer_limits(_BEHIND_BYTES)

    def listen(self, hear: Callable[[bytes], None] | None) -> None:
        """While nobody listens, messages wait: one read's worth here, the rest at its source."""
        if self.is_open:
            self._hear = hear
            asyncio.get_running_loop().call_soon(self._read_on)

    def write(self, data: bytes) -> None:
        if self.is_open:
            self._outbox.post(self.transport, data)

    def write_while_behind(self, data: bytes) -> None:
        if self.transport.get_write_buffer_size() > _HOPELESS_BYTES:
            self.cut()
        else:
            self.write(data)

    def close(self, why: Refused, close_code: int | None = None) -> None:
        code = close_code or CLOSE_FOR_GOOD.get(why.code, CLOSE_AND_RETRY)
        self.write(frame(wire.encode(wire.Error(why.code, str(why)))))
        self._say_goodbye(code.to_bytes(2))

    def cut(self) -> None:
        self._end()
        self.transport.abort()

    def data_received(self, data: bytes) -> None:
        reader = self._reader
        reader.unread += data
        while reader.unread:
            # A socket that leaves its answers unread is not read either, and so falls silent.
            if self._is_resting or self.is_behind or (self._hear is None and self.is_open):
                return self.transport.pause_reading()
            try:
                if (read := reader.read()) is None:
                    break
            except BadFrame as fault:
                return self._give_up(fault)
            kind, payload = read
            if self._pace.count(len(payload)):
                self._rest()
            if kind not in (frames.TEXT, frames.BINARY):
                self._obey(kind, payload)
            elif self._hear:
                self._hear(payload)
        return None

    def pause_writing(self) -> None:
        self.is_behind = True

    def resume_writing(self) -> None:
        self.is_behind = False
        asyncio.get_running_loop().call_soon(self._read_on)

    def connection_lost(self, exc: Exception | None) -> None:
        self._end()
        self._reader.unread.clear()
        if not self.gone.done():
            self.gone.set_result(None)

    def _obey(self, kind: int, payload: bytes) -> None:
        if kind == frames.PING:
            self.write(frame(payload, frames.PONG))
        elif kind == frames.CLOSE:
            self._say_goodbye(frames.NORMAL.to_bytes(2))
            self._reader.unread.clear()
            self.transport.close()

    def _rest(self) -> None:
        """Even no time at all lets the other sockets in."""
        self._is_resting = True
        asyncio.get_running_loop().call_later(self._pace.rest(clock.monotonic()) / 1000, self._wake)

    def _wake(self) -> None:
        self._is_resting = False
        self._read_on()

    def _read_on(self) -> None:
        if not self.transport.is_closing():
            self.transport.resume_reading()
            self.data_received(b"")

    def _give_up(self, fault: BadFrame) -> None:
        why = wire.too_large() if fault.close_code == frames.TOO_BIG else Malformed(str(fault))
        self.close(why, fault.close_code)
        self._reader.unread.clear()
        self._is_resting = True
        # Closing with bytes unread would reset the connection, and the reason could be lost.
        if not self.transport.is_closing():
            with suppress(OSError):
                self.transport.write_eof()

    def _say_goodbye(self, close_code: bytes) -> None:
        if self.is_open:
            self.write(frame(close_code, frames.CLOSE))
            self._outbox.flush()
            self._end()
            loop = asyncio.get_running_loop()
            loop.call_soon(self._read_on)
            overdue = loop.call_later(SECONDS_TO_CLOSE, self.cut)
            self.gone.add_done_callback(lambda _: overdue.cancel())

    def _end(self) -> None:
        self.is_open, self._hear = False, None
        if not self.ended.done():
            self.ended.set_result(None)
