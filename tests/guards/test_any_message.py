"""Whatever comes over a socket is answered, harms no table, and leaves the log empty."""

import socket
from contextlib import ExitStack

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.guards.odd_json import spoiled_bytes
from tests.guards.raw import (
    BINARY,
    CLOSE,
    CONTINUATION,
    PING,
    TEXT,
    UPGRADE,
    RawSocket,
    dial,
    frame,
    request,
    seated_table,
    until_hung_up,
)

ONWARD = ("start", "propose", "agree", "ready", "play", "done", "answer")


@pytest.fixture(scope="module")
def table(capped_server):
    return seated_table(capped_server, "rainbow")


def as_frame(payload):
    """Bytes that are not UTF-8 would end the socket before the server's own code saw them."""
    return frame(payload, TEXT if payload.decode(errors="ignore").encode() == payload else BINARY)


def filled_in(action):
    return action | {"text": "A picnic"} if "text" in action else action


def listed_now(server, code, token):
    with RawSocket(server, code) as other_device:
        return other_device.hello(token)["actions"]


@pytest.mark.parametrize("game", ["race", "rainbow"])
@settings(max_examples=40)
@given(data=st.data())
def test_any_action_at_any_moment(capped_server, game, data):
    code, tokens = seated_table(capped_server, game)
    with ExitStack() as stack:
        seats = [stack.enter_context(RawSocket(capped_server, code)) for _ in tokens]
        for seat, token in zip(seats, tokens, strict=True):
            seat.hello(token)
        for step in range(12):
            seat, listed = seats[step % 2], listed_now(capped_server, code, tokens[step % 2])
            act = {"type": "act", "id": f"odd-{step}", "at": 1.5}
            choices = listed or [{"do": "start"}]
            action = filled_in(choices[data.draw(st.integers(0, 59)) % len(choices)])
            seat.line.sendall(as_frame(data.draw(spoiled_bytes(act | {"action": action}))))
            answer = seat.next_of("ack", "refused", "error")["type"]
            assert answer != "close"
            if (game, action["do"], answer) == ("race", "remove", "ack"):
                # It came through whole, and the removed seat's socket is rightly closed.
                break
            if onward := [each for each in listed if each["do"] in ONWARD]:
                seat.send(type="act", id=str(step), action=filled_in(onward[0]))
                assert seat.next_of("ack", "refused")["id"] == str(step)
    assert capped_server.errors.read_text() == ""


@settings(max_examples=150)
@given(pong=spoiled_bytes({"type": "pong", "n": 1, "at": 1.5}))
def test_any_pong(capped_server, table, pong):
    with RawSocket(capped_server, table[0]) as seat:
        seat.hello(table[1][0])
        seat.line.sendall(as_frame(pong))
        seat.send(type="act", id="a", action={"do": "ready", "ballot": 0}, at=-1e15)
        assert seat.next_of("refused")["code"] == "not_now"
    assert capped_server.errors.read_text() == ""


@settings(max_examples=150)
@given(hello=spoiled_bytes({"type": "hello", "token": "made-up"}))
def test_any_hello(capped_server, table, hello):
    with RawSocket(capped_server, table[0]) as stranger:
        stranger.line.sendall(as_frame(hello))
        answer = stranger.next_of("welcome")
        assert answer.get("code") in (1013, 4401) or answer["seat"] is None
    assert capped_server.errors.read_text() == ""


@settings(max_examples=150)
@given(greets=st.booleans(), first=st.integers(0, 255), rest=st.binary(max_size=40))
def test_any_frame(capped_server, table, greets, first, rest):
    with RawSocket(capped_server, table[0]) as seat:
        if greets:
            seat.hello(table[1][0])
        seat.line.sendall(bytes([first]) + frame(rest)[1:] + rest)
        seat.line.shutdown(socket.SHUT_WR)
        until_hung_up(seat.line)
    assert capped_server.errors.read_text() == ""


def test_the_protocols_own_ping_gets_its_pong(capped_server, table):
    with RawSocket(capped_server, table[0]) as seat:
        seat.line.sendall(frame(b"there?", PING))
        assert seat.next_of("pong") == {"type": "pong", "data": b"there?"}


def test_a_hello_that_does_not_wait_for_the_handshake_counts(capped_server, table):
    with RawSocket(capped_server, table[0], early=frame(b'{"type": "hello"}')) as watcher:
        assert watcher.next_of("welcome")["seat"] is None


def test_a_goodbye_is_answered_and_the_line_hung_up(capped_server, table):
    with RawSocket(capped_server, table[0]) as seat:
        seat.hello(table[1][0])
        seat.line.sendall(frame((1001).to_bytes(2), CLOSE))
        assert seat.next_of("close") == {"type": "close", "code": 1001}
        until_hung_up(seat.line)


def test_a_bad_frame_is_told_why_though_more_follow_it(capped_server, table):
    with RawSocket(capped_server, table[0]) as seat:
        seat.hello(table[1][0])
        seat.line.sendall(frame(b"\xff") + frame(b"{}") * 1_000)
        assert "UTF-8" in seat.next_of("error")["message"]
        assert seat.next_of("close") == {"type": "close", "code": 1007}


def test_a_message_may_come_in_parts_with_a_ping_between_them(capped_server, table):
    hello = '{"type": "hello", "note": "ñ"}'.encode()
    # The cut falls inside the ñ.
    first, last = frame(hello[:-3]), frame(hello[-3:], CONTINUATION)
    unfinished = bytes([TEXT]) + first[1:]
    with RawSocket(capped_server, table[0]) as watcher:
        watcher.line.sendall(unfinished + frame(b"there?", PING))
        assert watcher.next_of("pong")["data"] == b"there?"
        watcher.line.sendall(last)
        assert watcher.next_of("welcome", "error")["type"] == "welcome"


def test_a_frame_of_no_known_kind_is_told_why(capped_server, table):
    with RawSocket(capped_server, table[0]) as seat:
        seat.hello(table[1][0])
        seat.line.sendall(frame(b"", 0x3))
        assert "no kind" in seat.next_of("error")["message"]
        assert seat.next_of("close") == {"type": "close", "code": 1002}


def test_what_follows_a_hello_in_the_same_packet_waits_for_the_seat(capped_server, table):
    hello = b'{"type": "hello", "token": "%s"}' % table[1][0].encode()
    act = b'{"type": "act", "id": "%d", "action": {"do": "ready", "ballot": 0}}'
    early = frame(hello) + b"".join(frame(act % number) for number in range(80))
    with RawSocket(capped_server, table[0], early=early) as seat:
        assert [seat.next_of("refused")["id"] for _ in range(80)] == [*map(str, range(80))]


def test_a_connection_that_has_served_a_request_can_become_a_socket(capped_server, table):
    path = f"/api/tables/{table[0]}/ws".encode()
    health = request(b"GET", b"/healthz", headers={b"Connection": b"keep-alive"})
    upgrade = request(b"GET", path, headers=UPGRADE) + frame(b'{"type": "hello"}')
    with dial(capped_server) as line:
        line.sendall(health + upgrade)
        heard = b""
        while b"welcome" not in heard:
            heard += (more := line.recv(4096))
            assert more
