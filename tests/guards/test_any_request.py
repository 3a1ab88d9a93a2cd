"""Whatever comes over HTTP gets an answer in the documented shape, and leaves the log empty."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.guards.odd_json import spoiled_bytes
from tests.guards.raw import UPGRADE, RawSocket, call, dial, exchange, request, seated_table

SIGNS = [
    {"square": 9, "kind": "arrow", "yes": 3, "no": -2, "question": "Tea?"},
    {"square": 20, "kind": "light", "move": -2},
    {"square": 30, "kind": "stop"},
]
RAINBOW = {"cloud": True, "storm": 60, "gentle": False, "levels": 3}
DECK = {"prompts": [{"text": "Sing.", "category": "Fun", "kind": "challenge"}], "alone": False}
BODIES = [
    ("POST", "/api/tables", {"game": "rainbow", "options": RAINBOW}),
    ("POST", "/api/tables", {"game": "race", "options": {"board": SIGNS}}),
    ("POST", "/api/tables/{lobby}/seats", {"name": "Ana", "avatar": "owl"}),
    ("POST", "/api/tables/{race}/bots", {}),
    ("POST", "/api/tables/{race}/rematch", {"options": {"board": SIGNS}}),
    ("PUT", "/api/tables/{race}/notes", {"note": "choices", "off": ["work"], "history": ["a"]}),
    ("PUT", "/api/tables/{race}/notes", {"note": "choices", "deck": DECK}),
    ("PUT", "/api/tables/{race}/notes", {"note": "choices", "deck": DECK | {"values": [1]}}),
    ("PUT", "/api/tables/{race}/notes", {"note": "answer", "hand": 1, "text": "Yes"}),
    ("PUT", "/api/tables/{race}/notes", {"note": "keepsake", "keep": True}),
    ("POST", "/api/decks?name=deck.json", DECK),
    ("POST", "/api/studio/race/deck", {"deck": DECK, "history": ["a"]}),
    ("POST", "/api/studio/race/board", {"board": SIGNS}),
    ("POST", "/api/studio/race/file", {"sobremesa": 1, "deck": DECK, "board": {"signs": SIGNS}}),
]
PATHS = [
    *(b"/", b"/healthz", b"/t/?", b"/t/?/", b"/manifest.webmanifest", b"/assets/?/?", b"?"),
    *(b"/api/tables/?", b"/api/tables/?/ws", b"/api/tables/?/seats", b"/api/tables/CODE/?"),
    *(b"/api/tables/CODE", b"/api/tables/CODE/qr.svg", b"/api/tables/CODE/ws", b"http://?/"),
    *(b"/api/tables/CODE/replay", b"/api/print/?.pdf"),
    *(b"/api/tables/CODE/record", b"/api/decks", b"/api/tables", b"//?", b"http://a:?/"),
]
HEADERS = [
    *(b"Host", b"Authorization", b"Content-Type", b"Content-Encoding", b"Accept-Encoding"),
    *(b"Cookie", b"Expect", b"Range", b"Forwarded", b"X-Forwarded-For", b"X-Forwarded-Proto"),
    *(b"Sec-WebSocket-Protocol", b"Sec-WebSocket-Extensions", b"Transfer-Encoding", *UPGRADE),
]
ODD_BYTES = [
    *(
        b"",
        b"\0",
        b"\xff\xfe",
        b"\xed\xa0\x80",
        "ßﬃ🪁".encode(),
        b"%00",
        b"%ff",
        b"%ed%a0%80",
        b"%",
    ),
    *(b"%0d%0a", b"..", b"%2e%2e%2f", b"../../settings.py", b"[", b"[::1", b"a:b", b"{code}", b"*"),
    *(b"<b>", b'"', b"-1", b"9" * 30, b"x" * 3_000, b"x" * 9_000, b"Bearer \xff", b"Bearer"),
]
odd_bytes = st.sampled_from(ODD_BYTES) | st.binary(max_size=6).filter(lambda it: b"\n" not in it)


@pytest.fixture(scope="module")
def race(capped_server):
    return seated_table(capped_server, "race")


def assert_well_answered(server, status, body):
    assert status < 500
    # 417 is aiohttp's own answer to an `Expect` that it does not know.
    if status >= 400 and status != 417 and body:
        assert json.loads(body).keys() >= {"code", "message"}
    assert server.errors.read_text() == ""


@settings(max_examples=600)
@given(data=st.data())
def test_any_body(capped_server, race, data):
    method, path, good = data.draw(st.sampled_from(BODIES))
    body = data.draw(spoiled_bytes(good))
    lobby = "{lobby}" in path and seated_table(capped_server, "rainbow")[0]
    path = path.format(race=race[0], lobby=lobby)
    status, answer = call(capped_server, method, path, body, race[1][0])
    assert_well_answered(capped_server, status, json.dumps(answer))
    if path == "/api/tables" and status == 201:
        lobby = answer["code"]
        answer = call(capped_server, "POST", f"{path}/{lobby}/seats", b'{"name": "Ana"}')[1]
    if status == 201 and lobby:
        with RawSocket(capped_server, lobby) as socket:
            assert socket.hello(answer["token"])["view"]["phase"] == "lobby"


@settings(max_examples=800)
@given(
    method=st.sampled_from([b"GET"] * 6 + [b"POST", b"HEAD", b"PUT", b"OPTIONS", b"CONNECT", b"?"]),
    path=st.sampled_from(PATHS),
    part=odd_bytes,
    upgrade=st.booleans(),
    headers=st.dictionaries(st.sampled_from(HEADERS), odd_bytes, max_size=2),
)
@example(b"GET", b"/api/tables/CODE/qr.svg", b"", False, {b"Host": b"x" * 3_000})
@example(b"GET", b"/api/tables/CODE", b"", False, {b"Host": b"\xff"})
@example(b"GET", b"/api/tables/CODE/ws", b"", True, {b"Sec-WebSocket-Key": b"\xff"})
@example(b"GET", b"/api/tables/CODE/ws", b"", True, {b"Sec-WebSocket-Protocol": b"secret"})
@example(b"GET", b"/", b"", False, {b"Expect": b"\xff"})
@example(b"GET", b"/t/?/", b"\xff", False, {})
@example(b"GET", b"http://?/", b"[", False, {})
@example(b"GET", b"http://a:?/", b"9" * 30, False, {})
def test_any_path_and_headers(capped_server, race, method, path, part, upgrade, headers):
    path = path.replace(b"?", part).replace(b"CODE", race[0].encode())
    sent = request(method, path, headers=(UPGRADE if upgrade else {}) | headers)
    assert_well_answered(capped_server, *exchange(capped_server, sent))


@pytest.mark.parametrize("path", [b"/api/tables", b"/nowhere"])
def test_a_body_that_breaks_off_or_goes_wrong_is_not_logged(capped_server, path):
    chunked = {b"Content-Length": None, b"Transfer-Encoding": b"chunked"}
    for rest in (b"", b"secret\r\n", b"2\r\n{}secret"):
        with dial(capped_server) as line:
            line.sendall(request(b"POST", path, b"1\r\n \r\n", chunked))
            call(capped_server, "GET", "/nowhere")
            line.sendall(rest)
    assert_well_answered(capped_server, *exchange(capped_server, request(b"GET", b"/healthz")))


@pytest.mark.parametrize(
    "sent",
    [
        b"\x16\x03\x01\x02\x00\x01secret\r\n\r\n",
        b"GET /secret HTTP/9.x\r\n\r\n",
        b"GET / HTTP/1.1\r\nAuthorization: Bearer secret\0\r\n\r\n",
        b"GET / HTTP/1.1\r\nAuthorization: Bearer secret" + b"x" * 9_000 + b"\r\n\r\n",
        b"POST / HTTP/1.1\r\nContent-Length: -secret\r\n\r\n",
        b"GET / HTTP/1.1\r\n" + b"Secret: secret\r\n" * 500 + b"\r\n",
    ],
    ids=len,
)
def test_what_is_not_http_is_neither_logged_nor_echoed(capped_server, sent):
    status, body = exchange(capped_server, sent)
    assert (status, json.loads(body)["code"], b"secret" in body) == (400, "malformed", False)
    assert capped_server.errors.read_text() == ""
