"""The frame reader, against the frames of another implementation: the `websockets` library."""

from contextlib import suppress
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from sobremesa.server import frames
from sobremesa.server.frames import BadFrame, FrameReader, frame

MOST = 70_000
EDGES = [0, 1, 3, 4, 125, 126, 127, 65_535, 65_536, MOST]


def sent(kind, payload=b"", final=True):
    return Frame(Opcode(kind), payload, final).serialize(mask=True)


def read_all(*pieces):
    reader, read = FrameReader(MOST), []
    for piece in pieces:
        reader.unread += piece
        read += iter(reader.read, None)
    assert not reader.unread
    return [each for each in read if each[0] != frames.CONTINUATION]


def cut(data, places):
    edges = [0, *sorted(place % (len(data) + 1) for place in places), len(data)]
    return [data[start:end] for start, end in pairwise(edges)]


@pytest.mark.parametrize("size", EDGES)
def test_each_size_both_ways(size):
    payload = (b"\0sobremesa" * size)[:size]
    data = sent(frames.TEXT, payload)
    assert read_all(*cut(data, range(15))) == [(frames.TEXT, payload)]
    assert frame(payload) == Frame(Opcode.TEXT, payload).serialize(mask=False)


places = st.lists(st.integers(0, 1_000), max_size=4)
messages = st.one_of(
    st.tuples(st.just(frames.TEXT), st.text(max_size=200).map(str.encode)),
    st.tuples(st.just(frames.BINARY), st.binary(max_size=200)),
)


@given(st.lists(st.tuples(messages, places), max_size=4), places)
def test_messages_in_any_parts_with_pings_between_in_any_packets(parted, packets):
    data, expected = b"", []
    for (kind, message), where in parted:
        *parts, last = cut(message, where)
        kinds = [kind] + [frames.CONTINUATION] * len(parts)
        for its_kind, part in zip(kinds, parts, strict=False):
            data += sent(its_kind, part, final=False) + sent(frames.PING, b"?")
        data += sent(kinds[-1], last)
        expected += [(frames.PING, b"?")] * len(parts) + [(kind, message)]
    assert read_all(*cut(data, packets)) == expected


BEGUN = sent(frames.TEXT, b"{", final=False)
FAULTS = {
    "unmasked": (frame(b"{}"), 1002),
    "compressed": (b"\xc1\x80abcd", 1002),
    "unknown kind": (b"\x83\x80abcd", 1002),
    "unknown control": (b"\x8b\x80abcd", 1002),
    "a ping in parts": (b"\x09\x80abcd", 1002),
    "a long ping": (b"\x89\xfe\x00\x7eabcd" + bytes(126), 1002),
    "a part of nothing": (sent(frames.CONTINUATION), 1002),
    "a message inside another": (BEGUN + sent(frames.TEXT, b"{}"), 1002),
    "not UTF-8": (sent(frames.TEXT, b"\xff"), 1007),
    "too large, by its head alone": (b"\x81\xff" + b"\xff" * 8 + b"abcd", 1009),
    "too large, in parts": (BEGUN + sent(frames.CONTINUATION, bytes(MOST), final=False), 1009),
}


@pytest.mark.parametrize(("data", "close_code"), FAULTS.values(), ids=FAULTS)
def test_a_bad_frame_has_its_close_code(data, close_code):
    with pytest.raises(BadFrame) as caught:
        read_all(data)
    assert caught.value.close_code == close_code


@given(st.binary(max_size=300))
def test_any_bytes_are_read_or_refused_and_never_grow(data):
    reader = FrameReader(MOST)
    reader.unread += data
    with suppress(BadFrame):
        payloads = [payload for kind, payload in iter(reader.read, None) if kind]
        assert sum(map(len, payloads)) <= len(data)
