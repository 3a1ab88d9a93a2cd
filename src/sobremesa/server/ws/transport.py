"""One WebSocket as a table's `Transport`, with limits on what a client can make the server hold."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar, cast

from websockets.exceptions import PayloadTooBig
from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import SEND_EOF, Protocol, Side, State

from sobremesa.engine.refusals import Malformed, Refused
from sobremesa.server.http.rate_limits import ReadingPace
from sobremesa.server.ws.write_batch import WriteBatch
from sobremesa.tables import messages
from sobremesa.tables.api.sockets import CLOSE_FOR_GOOD
from sobremesa.tables.timing import clock

SECONDS_TO_CLOSE = 2

# Past the protocol's limit a message is answered; past this one, it is not even read.
_UNREADABLE_BYTES = 16 * messages.MAX_MESSAGE_BYTES
# One read can bring 40,000 empty frames, which would hold up every table if parsed in one go.
_BYTES_PARSED_AT_ONCE = 1024
_TEXT = Opcode.TEXT
_PARTS_OF_MESSAGES = frozenset({Opcode.TEXT, Opcode.BINARY, Opcode.CONT})

Result = TypeVar("Result")


class SocketTransport(asyncio.Protocol):
    __slots__ = (
        *("_batch", "_frames", "_is_gone", "_is_resting", "_is_text", "_listener", "_message"),
        *("_pace", "_protocol", "_unparsed", "_waiter", "connection", "is_behind", "is_open"),
    )

    def __init__(self, connection: asyncio.Transport, batch: WriteBatch) -> None:
        self.connection = connection
        self.is_open = True
        self.is_behind = False
        """With 64 KiB unsent, a socket skips to the newest view, and is not read."""
        self._batch = batch
        self._protocol = Protocol(Side.SERVER, max_size=_UNREADABLE_BYTES)
        self._pace = ReadingPace()
        self._unparsed = self._message = b""
        self._frames: list[Frame] = []
        self._is_text = self._is_resting = self._is_gone = False
        self._listener: Callable[[bytes], object] | None = None
        self._waiter: asyncio.Future[Any] | None = None

    def send(self, message: bytes) -> None:
        if self.is_open:
            self._batch.add(self.connection, _text_header(len(message)) + message)

    def close(self, why: Refused, close_code: int = CloseCode.TRY_AGAIN_LATER) -> None:
        if self.is_open:
            self.send(messages.encode(messages.Error(why.code, str(why))))
            if self._protocol.state is State.OPEN:
                self._protocol.send_close(CLOSE_FOR_GOOD.get(why.code, close_code))
            self._end()
            self._send_control_frames()

    def cut(self) -> None:
        self._end()
        self.connection.abort()

    async def listen(self, listener: Callable[[bytes], Result | None]) -> Result | None:
        """Give it each message, until it returns a result or the socket closes.

        While nobody listens the socket is not read, so a flood waits at its source.
        """
        if not self.is_open:
            return None
        self._listener = listener
        try:
            result: Result | None = await self._read_until_woken()
            return result
        finally:
            self._listener = None

    async def finish(self) -> None:
        """Wait a little for the client to hang up too."""
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(SECONDS_TO_CLOSE):
                    while not self._is_gone:
                        await self._read_until_woken()
        finally:
            self.cut()

    def data_received(self, data: bytes) -> None:
        self._unparsed += data
        self._read()

    def connection_lost(self, exc: Exception | None) -> None:
        self._is_gone = True
        self._unparsed = b""
        self._end()

    def pause_writing(self) -> None:
        self.is_behind = True

    def resume_writing(self) -> None:
        self.is_behind = False
        self._read_on()

    def _read_until_woken(self) -> asyncio.Future[Any]:
        waiter = self._waiter = asyncio.get_running_loop().create_future()
        self._read_on()
        return waiter

    def _read_on(self) -> None:
        if not self.connection.is_closing():
            self.connection.resume_reading()
            self._read()

    def _read(self) -> None:
        while self._frames or self._unparsed:
            # A client that leaves its answers unread is not read either, and so falls silent.
            if self._is_resting or (self.is_open and (self.is_behind or not self._listener)):
                self.connection.pause_reading()
                return
            if not self._frames:
                self._protocol.receive_data(self._unparsed[:_BYTES_PARSED_AT_ONCE])
                self._unparsed = self._unparsed[_BYTES_PARSED_AT_ONCE:]
                self._frames = cast("list[Frame]", self._protocol.events_received())
            if self._frames:
                self._take(self._frames.pop(0))
            if not self._frames:
                if self._protocol.parser_exc:
                    self.close(_why_unreadable(self._protocol.parser_exc))
                self._send_control_frames()

    def _take(self, frame: Frame) -> None:
        if self._pace.count(len(frame.data)):
            self._is_resting = True
            rest = self._pace.rest(clock.monotonic())
            asyncio.get_running_loop().call_later(rest / 1000, self._stop_resting)
        if frame.opcode in _PARTS_OF_MESSAGES and self._listener:
            self._message += frame.data
            self._is_text |= frame.opcode is _TEXT
            if frame.fin:
                self._deliver(self._listener)

    def _deliver(self, listener: Callable[[bytes], object]) -> None:
        message, is_text = self._message, self._is_text
        self._message, self._is_text = b"", False
        if is_text and not (message.isascii() or _is_utf8(message)):
            self.close(Malformed("A text frame must be UTF-8."), CloseCode.INVALID_DATA)
        elif (result := listener(message)) is not None:
            self._wake(result)

    def _stop_resting(self) -> None:
        self._is_resting = False
        self._read_on()

    def _send_control_frames(self) -> None:
        """Pongs and the close frame, and then the end of the stream."""
        for data in self._protocol.data_to_send():
            if data == SEND_EOF:
                self._end()
                # After the batch has been written.
                asyncio.get_running_loop().call_soon(self._stop_writing)
            else:
                self._batch.add(self.connection, data)

    def _stop_writing(self) -> None:
        """Closing with bytes unread would reset the connection, and the reason could be lost."""
        if not self.connection.is_closing():
            with suppress(OSError):
                self.connection.write_eof()

    def _end(self) -> None:
        self.is_open = False
        self._wake(None)

    def _wake(self, result: object) -> None:
        self._listener = None
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(result)


@lru_cache(maxsize=4096)
def _text_header(size: int) -> bytes:
    """A server's frames are not masked, so all that have one size begin alike."""
    return Frame(_TEXT, bytes(size)).serialize(mask=False)[:-size]


def _why_unreadable(error: Exception) -> Refused:
    if isinstance(error, PayloadTooBig):
        return messages.too_large()
    return Malformed("That frame is of no kind that may come here.")


def _is_utf8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data
