"""A TCP proxy on loopback, whose connections can be cut, stalled or left half open."""

import socket
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from urllib.parse import urlsplit


class Network:
    """A way to `server.port`. Give it to `phone` as its `server`, or use its `url`."""

    def __init__(self, server):
        self._server_port = server.port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.links = set()
        self.traps = set()
        self.flowing = threading.Event()
        self.flowing.set()

    def __enter__(self):
        self._accepting = threading.Thread(target=self._accept, daemon=True)
        self._accepting.start()
        return self

    def __exit__(self, *_):
        with self._listener:
            _hang_up(self._listener)
            self._accepting.join(1)
        for link in self.links.copy():
            link.cut()

    def in_place_of(self, url):
        return url.replace(f":{urlsplit(url).port}", f":{self.port}")

    @contextmanager
    def stalled(self):
        """Hold every byte, of new connections too, and tell nobody."""
        self.flowing.clear()
        try:
            yield
        finally:
            self.flowing.set()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                try:
                    server = socket.create_connection(("127.0.0.1", self._server_port))
                except OSError:
                    client.close()
                else:
                    threading.Thread(target=Link(self, client, server).run, daemon=True).start()


@dataclass(eq=False)
class Trap:
    """Stalls the link that next carries a certain request, or that request's answer."""

    is_request: Callable[[bytes], bool]
    answer: bytes | None = None
    """Wait for these bytes to come back."""
    passing: Callable[[bytes], int] = lambda data: 0
    """How many of the bytes that sprang it still get through."""
    sprung: Future = field(default_factory=Future)
    """Its result is the link."""
    asked_on: "Link | None" = None

    def springs(self, link, data, is_from_client):
        if is_from_client and self.is_request(data):
            self.asked_on = link
            return self.answer is None
        return not is_from_client and self.asked_on is link and self.answer in data


class Link:
    """One connection. While it is stalled, neither end hears even that the other has gone."""

    def __init__(self, network, client, server):
        self._network, self._client, self._server = network, client, server
        self._flowing = threading.Event()
        self._flowing.set()
        network.links.add(self)

    @property
    def is_stalled(self):
        return not self._flowing.is_set()

    def stall(self):
        self._flowing.clear()

    def release(self):
        self._flowing.set()

    def hang_up_on_client(self):
        _hang_up(self._client)

    def hang_up_on_server(self):
        _hang_up(self._server)

    def cut(self):
        self.hang_up_on_server()
        self.hang_up_on_client()
        self.release()

    def run(self):
        with self._client, self._server:
            ends = (self._server, self._client)
            back = threading.Thread(target=self._carry, args=ends, daemon=True)
            back.start()
            self._carry(self._client, self._server)
            back.join()
        self._network.links.remove(self)

    def _carry(self, source, target):
        with suppress(OSError):
            target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                self._wait()
                if trap := self._trap_for(data, source is self._client):
                    self.stall()
                    passing = trap.passing(data)
                    with suppress(OSError):
                        target.sendall(data[:passing])
                    trap.sprung.set_result(self)
                    data = data[passing:]
                    self._wait()
                target.sendall(data)
        self._wait()
        with suppress(OSError):
            target.shutdown(socket.SHUT_WR)

    def _wait(self):
        self._network.flowing.wait()
        self._flowing.wait()

    def _trap_for(self, data, is_from_client):
        for trap in self._network.traps.copy():
            if trap.springs(self, data, is_from_client):
                # Its owner may be taking it away at this moment.
                with suppress(KeyError):
                    self._network.traps.remove(trap)
                    return trap
        return None


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
