"""The protocol's messages, and the one way in which outside JSON is read."""

from array import array
from functools import cache
from itertools import accumulate
from json import loads
from typing import Annotated, Any, TypeAlias, TypeVar

from msgspec import Meta, MsgspecError, Raw, Struct, json

from sobremesa.engine.refusals import Malformed
from sobremesa.tables.errors import TooLarge

MAX_MESSAGE_BYTES = 16 * 1024
MAX_NESTING = 32

Decoded = TypeVar("Decoded")
ClientTime: TypeAlias = Annotated[float, Meta(ge=-1e15, le=1e15)]

# As signed bytes, an opening bracket becomes 1 and a closing one -1.
_BRACKETS_AS_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NEITHER_BRACKET_NOR_QUOTE = bytes(set(range(256)) - set(b'[{]}"'))


class _Message(Struct, frozen=True, gc=False, tag_field="type", tag=str.lower):
    pass


class Hello(_Message, frozen=True):
    token: str | None = None
    hidden: bool = False
    lang: str | None = None
    patches: bool = False


class Language(_Message, frozen=True):
    lang: str


class Visibility(_Message, frozen=True):
    hidden: bool


class Act(_Message, frozen=True):
    id: Annotated[str, Meta(min_length=1, max_length=64)]
    action: Raw
    at: ClientTime | None = None


class Pong(_Message, frozen=True):
    n: int
    at: ClientTime | None = None


class Probe(_Message, frozen=True):
    """Asks for a ping."""


class View(_Message, frozen=True, omit_defaults=True):
    seq: int
    rematch: bool
    view: Any
    actions: Any
    next: str | None = None
    held: bool = False


class Patch(_Message, frozen=True):
    seq: int
    ops: Any


class Notes(_Message, frozen=True):
    notes: Any
    sealed: bool


class Ack(_Message, frozen=True):
    id: str
    seq: int


class Refusal(_Message, frozen=True, tag="refused"):
    id: Any
    code: str
    message: str


class Error(_Message, frozen=True):
    code: str
    message: str


class Ping(_Message, frozen=True):
    n: int


Incoming: TypeAlias = Hello | Act | Pong | Probe | Visibility | Language
Outgoing: TypeAlias = View | Patch | Notes | Ack | Refusal | Error | Ping

_INCOMING: json.Decoder[Incoming] = json.Decoder(Incoming)
encode = json.Encoder().encode


def read(message: bytes) -> Incoming:
    if len(message) > MAX_MESSAGE_BYTES:
        raise too_large()
    return decode(message, _INCOMING)


def too_large() -> TooLarge:
    return TooLarge(f"A message may have at most {MAX_MESSAGE_BYTES // 1024} KiB.")


@cache
def decoder_for(shape: Any) -> json.Decoder[Any]:
    return json.Decoder(shape)


def decode(data: bytes, decoder: json.Decoder[Decoded]) -> Decoded:
    check_nesting(data)
    return decode_shallow(data, decoder)


def decode_shallow(data: bytes, decoder: json.Decoder[Decoded]) -> Decoded:
    """For what has passed `check_nesting`."""
    try:
        return decoder.decode(data)
    except (MsgspecError, UnicodeDecodeError) as error:
        # The library quotes what it could not place, which may be long.
        raise Malformed(f"That could not be read: {str(error)[:200]}.") from error


def act_id(data: bytes) -> str | int | None:
    """The id of an `act` that is otherwise unfit, so that it still gets its `refused`."""
    try:
        # The standard parser reads what the strict one would not: NaN, or half an emoji.
        match loads(data):
            case {"type": "act", "id": str(id) | int(id)} if str(id).isprintable():
                return id
    except (ValueError, RecursionError):
        pass
    return None


def count_brackets(data: bytes) -> int:
    return data.count(b"[") + data.count(b"{")


def check_nesting(data: bytes) -> None:
    if count_brackets(data) <= MAX_NESTING:
        return
    # No loop in Python: over two million brackets, one would hold up every table for a second.
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(_BRACKETS_AS_STEPS, _NEITHER_BRACKET_NOR_QUOTE).replace(b'""', b"")
    outside_strings = marks.decode("latin-1").split('"')[::2]
    steps = array("b", "".join(outside_strings).encode("latin-1"))
    if max(accumulate(steps), default=0) > MAX_NESTING:
        raise Malformed(f"JSON may be nested at most {MAX_NESTING} deep.")
