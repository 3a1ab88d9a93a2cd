"""Bytes on a line to the test's own server, for what no client library would send."""

import json
import socket
import struct
from contextlib import suppress

from tests.support.wire import PATIENCE

CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0x0, 0x1, 0x2, 0x8, 0x9, 0xA
UPGRADE = {
    b"Connection": b"Upgrade",
    b"Upgrade": b"websocket",
    b"Sec-WebSocket-Version": b"13",
    b"Sec-WebSocket-Key": b"c29icmVtZXNhLXRlc3RzIQ==",
}


def dial(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=PATIENCE)


def request(method, path, body=b"", headers=None):
    usual = {b"Host": b"127.0.0.1", b"Connection": b"close", b"Content-Length": b"%d" % len(body)}
    given = (usual | (headers or {})).items()
    lines = b"".join(b"%s: %s\r\n" % (name, value) for name, value in given if value is not None)
    return b"%s %s HTTP/1.1\r\n%s\r\n%s" % (method, path, lines, body)


def exchange(server, data):
    """The first answer's status and body."""
    with dial(server) as line, line.makefile("rb") as reader:
        # The answer to a request that is too large may come before its end.
        with suppress(ConnectionError):
            line.sendall(data)
        status, headers = _read_head(reader)
        size = 0 if data.startswith(b"HEAD") else int(headers.get(b"content-length", 0))
        return status, reader.read(size)


def call(server, method, path, body=b"", token=None):
    """The status, and the body as JSON."""
    headers = {b"Authorization": token and b"Bearer " + token.encode()}
    status, answer = exchange(server, request(method.encode(), path.encode(), body, headers))
    return status, json.loads(answer or b"null")


def seated_table(server, game):
    """Its code, and the tokens of its two seats."""
    code = call(server, "POST", "/api/tables", b'{"game": "%s"}' % game.encode())[1]["code"]
    seats = [call(server, "POST", f"/api/tables/{code}/seats", b'{"name": "A"}') for _ in "12"]
    return code, [seat["token"] for _, seat in seats]


def until_hung_up(line):
    with suppress(ConnectionError):
        while line.recv(65_536):
            pass


def frame(payload, opcode=TEXT):
    """Masked with zeros, which leaves the payload as it is."""
    size = len(payload)
    if size < 126:
        return struct.pack("!BB4x", 0x80 | opcode, 0x80 | size) + payload
    if size < 65_536:
        return struct.pack("!BBH4x", 0x80 | opcode, 0x80 | 126, size) + payload
    return struct.pack("!BBQ4x", 0x80 | opcode, 0x80 | 127, size) + payload


class RawSocket:
    def __init__(self, server, code, early=b""):
        self.line = dial(server)
        self._reader = self.line.makefile("rb")
        self.line.sendall(
            request(b"GET", f"/api/tables/{code}/ws".encode(), headers=UPGRADE) + early
        )
        assert _read_head(self._reader)[0] == 101

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._reader.close()
        self.line.close()

    def send(self, **message):
        self.line.sendall(frame(json.dumps(message).encode()))

    def hello(self, token):
        self.send(type="hello", token=token)
        return self.next_of("view")

    def next_of(self, *kinds):
        """The next message of one of these types. A close frame reads as `close`, with its code."""
        while True:
            first, size = self._reader.read(2)
            if size >= 126:
                size = int.from_bytes(self._reader.read(2 if size == 126 else 8))
            opcode, payload = first & 0xF, self._reader.read(size)
            if opcode == CLOSE:
                return {"type": "close", "code": int.from_bytes(payload[:2])}
            message = json.loads(payload) if opcode == TEXT else {"type": "pong", "data": payload}
            if message["type"] in kinds:
                return message


def _read_head(reader):
    status = int(reader.readline().split()[1])
    lines = iter(lambda: reader.readline().strip().lower(), b"")
    return status, dict(line.split(b": ", 1) for line in lines)
