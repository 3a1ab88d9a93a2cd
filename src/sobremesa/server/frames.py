"""WebSocket frames, as RFC 6455 lays them out in its section 5, with no extensions and no I/O."""

from struct import Struct

CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10
NORMAL, PROTOCOL_ERROR, NOT_TEXT, TOO_BIG = 1000, 1002, 1007, 1009

_FINAL = _MASKED = 0x80
_MASK_BYTES = 4
_LONGEST_SHORT, _MEDIUM, _LONG = 125, 126, 127
_short, _medium, _long = Struct("!BB").pack, Struct("!BBH").pack, Struct("!BBQ").pack
_WHOLE_TEXT = _FINAL | TEXT
_WHOLE_CONTROLS = (_FINAL | CLOSE, _FINAL | PING, _FINAL | PONG)


class BadFrame(Exception):
    """Nothing after it can be read."""

    def __init__(self, close_code: int, why: str) -> None:
        super().__init__(why)
        self.close_code = close_code


def frame(payload: bytes, kind: int = TEXT) -> bytes:
    """Whole and unmasked, as a server's are."""
    size = len(payload)
    if size <= _LONGEST_SHORT:
        return _short(_FINAL | kind, size) + payload
    if size < 65_536:
        return _medium(_FINAL | kind, _MEDIUM, size) + payload
    return _long(_FINAL | kind, _LONG, size) + payload


class FrameReader:
    __slots__ = ("_begun", "_most_bytes", "_parts", "unread")

    def __init__(self, most_bytes: int) -> None:
        self.unread = bytearray()
        self._most_bytes = most_bytes
        self._begun: int | None = None
        """The kind of a message whose last part has yet to come."""
        self._parts = bytearray()

    def read(self) -> tuple[int, bytes] | None:
        """Take a frame from `unread`. Until a message is whole, its parts are `CONTINUATION`s."""
        unread = self.unread
        if len(unread) < 2:
            return None
        head, size, start = unread[0], unread[1] - _MASKED, 2 + _MASK_BYTES
        if size < 0:
            raise BadFrame(PROTOCOL_ERROR, "A client's frames must be masked.")
        if size > _LONGEST_SHORT:
            start += 2 if size == _MEDIUM else 8
            if len(unread) < start:
                return None
            size = int.from_bytes(unread[2 : start - _MASK_BYTES])
            self._check_size(size)
        end = start + size
        if len(unread) < end:
            return None
        mask = (unread[start - _MASK_BYTES : start] * (size // _MASK_BYTES + 1))[:size]
        payload = (int.from_bytes(unread[start:end]) ^ int.from_bytes(mask)).to_bytes(size)
        del unread[:end]
        if head == _WHOLE_TEXT and self._begun is None and payload.isascii():
            return TEXT, payload
        return self._interpret(head, payload)

    def _interpret(self, head: int, payload: bytes) -> tuple[int, bytes]:
        kind = head & ~_FINAL
        if head in _WHOLE_CONTROLS and len(payload) <= _LONGEST_SHORT:
            return kind, payload
        if kind not in ((TEXT, BINARY) if self._begun is None else (CONTINUATION,)):
            raise BadFrame(PROTOCOL_ERROR, "That frame is of no kind that may come here.")
        self._check_size(len(self._parts) + len(payload))
        self._begun = kind = self._begun or kind
        self._parts += payload
        if not head & _FINAL:
            return CONTINUATION, payload
        message, self._begun = bytes(self._parts), None
        self._parts.clear()
        if kind == TEXT:
            _check_text(message)
        return kind, message

    def _check_size(self, size: int) -> None:
        if size > self._most_bytes:
            raise BadFrame(TOO_BIG, "That message is too large.")


def _check_text(message: bytes) -> None:
    try:
        message.decode()
    except UnicodeDecodeError:
        raise BadFrame(NOT_TEXT, "A text frame must be UTF-8.") from None
