"""A client written from the public contract alone. It shares no code with the server."""

import asyncio
import contextlib
import json
import secrets
import time
import urllib.request
from dataclasses import dataclass

from websockets.asyncio.client import connect

VERBS = {
    *("start", "propose", "agree", "refuse", "play"),
    *("done", "decline", "answer", "ready", "rain"),
}
PATIENCE_S = 120  # Only a hang lasts this long.


def post(url, body):
    request = urllib.request.Request(
        url, json.dumps(body).encode(), {"Content-Type": "application/json"}
    )
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(request, timeout=PATIENCE_S) as response:
        assert response.status == 201
        return json.load(response)


def clock_ms():
    return time.monotonic() * 1000


class Socket:
    """One connection: it answers pings, and keeps the latest view and the replies to its acts."""

    def __init__(self, connection):
        self.connection = connection
        self.welcome = None
        self.seq = -1
        self.view = None
        self.actions = []
        self.replies = {}
        self.news = asyncio.Event()
        self.listener = asyncio.create_task(self.listen())

    async def send(self, **message):
        await self.connection.send(json.dumps(message))

    async def listen(self):
        try:
            async for text in self.connection:
                await self.take(json.loads(text))
                self.news.set()
        finally:
            self.news.set()

    async def take(self, message):
        match message["type"]:
            case "ping":
                await self.send(type="pong", n=message["n"], at=clock_ms())
            case "welcome":
                self.welcome = message
            case "view":
                assert self.welcome, "a view came before the welcome"
                assert message["seq"] >= self.seq, "seq went down"
                self.seq, self.view = message["seq"], message["view"]
                self.actions = [action for action in message["actions"] if action["do"] in VERBS]
            case "ack" | "refused":
                self.replies[message["id"]] = message
            case "error":
                raise AssertionError(message)

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE_S):
            while not condition(self):
                if self.listener.done():
                    self.listener.result()
                    raise ConnectionError(f"closed with {self.connection.close_code}")
                self.news.clear()
                await self.news.wait()

    async def act(self, action, act_id=None):
        act_id = act_id or secrets.token_hex(16)
        await self.send(type="act", id=act_id, action=action, at=clock_ms())
        await self.until(lambda _: act_id in self.replies)
        return self.replies.pop(act_id)

    async def close(self):
        self.listener.cancel()
        await asyncio.gather(self.listener, return_exceptions=True)
        await self.connection.close()


@dataclass
class Moment:
    """What every seat sees and may do, and what the watcher sees if there is one."""

    views: list
    actions: list
    watcher: dict | None

    def __getitem__(self, field):
        return self.views[0][field]

    def listed(self, seat, verb, **fields):
        return [
            action
            for action in self.actions[seat]
            if action["do"] == verb and fields.items() <= action.items()
        ]


class Table:
    def __init__(self, url):
        self.url = url
        self.tokens = []
        self.seats = []
        self.watcher = None

    @property
    def sockets(self):
        return [*self.seats, self.watcher] if self.watcher else self.seats

    async def open_socket(self, **hello):
        address = self.url.replace("http", "ws", 1) + "/ws"
        socket = Socket(await connect(address, proxy=None, open_timeout=PATIENCE_S))
        await socket.send(type="hello", **hello)
        await socket.until(lambda it: it.view)
        return socket

    async def join(self, name):
        taken = await asyncio.to_thread(post, f"{self.url}/seats", {"name": name})
        assert taken["seat"] == len(self.seats)
        self.tokens.append(taken["token"])
        self.seats.append(await self.open_socket(token=taken["token"]))
        assert self.seats[-1].welcome["seat"] == taken["seat"]

    async def until(self, condition):
        for socket in self.sockets:
            await socket.until(condition)
        return self.moment()

    async def until_all_present(self):
        present = [False] * len(self.seats)
        return await self.until(lambda it: [seat["away"] for seat in it.view["seats"]] == present)

    async def act(self, seat, action):
        """Act, and return the moment at which every socket has seen the outcome."""
        reply = await self.seats[seat].act(action)
        assert reply["type"] == "ack", (action, reply)
        return await self.until(lambda it: it.seq >= reply["seq"])

    def moment(self):
        return Moment(
            views=[socket.view for socket in self.seats],
            actions=[socket.actions for socket in self.seats],
            watcher=self.watcher and self.watcher.view,
        )


@contextlib.asynccontextmanager
async def seated(url, game, players, *, watched=False, **options):
    tables = url.rstrip("/") + "/api/tables"
    made = await asyncio.to_thread(post, tables, {"game": game, "options": options})
    table = Table(f"{tables}/{made['code'].lower()}")
    try:
        for seat in range(players):
            await table.join(f"Player {seat}")
        if watched:
            table.watcher = await table.open_socket()
        await table.until_all_present()
        yield table
    finally:
        for socket in table.sockets:
            await socket.close()
