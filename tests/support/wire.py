"""Seats that speak the protocol to a real server, for tests that need no page."""

import asyncio
import json
import secrets
import time
from contextlib import suppress

import aiohttp

PATIENCE = 60


class Api:
    def __init__(self, url):
        self.url = url.rstrip("/")
        self._phones = []

    async def __aenter__(self):
        # A connection kept alive would not survive the server's restarts.
        connector = aiohttp.TCPConnector(limit=0, force_close=True)
        self.session = aiohttp.ClientSession(connector=connector)
        return self

    async def __aexit__(self, *_):
        for phone in self._phones:
            await phone.close()
        await self.session.close()

    async def call(self, method, path, body=None, token=None, **more):
        """The response, with its body in `.data`."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        headers |= more.pop("headers", {})
        url = self.url + path
        async with self.session.request(method, url, json=body, headers=headers, **more) as reply:
            is_json = reply.content_type == "application/json"
            reply.data = await reply.json() if is_json else await reply.read()
            return reply

    async def create(self, game, **options):
        reply = await self.call("POST", "/api/tables", {"game": game, "options": options})
        assert reply.status == 201, reply.data
        return reply.data["code"]

    async def take_seat(self, code, name="Ana"):
        reply = await self.call("POST", f"/api/tables/{code}/seats", {"name": name})
        assert reply.status == 201, reply.data
        return reply.data["token"]

    def phone(self, code, token, kind=None, **more):
        self._phones.append((kind or Phone)(self, code, token, **more))
        return self._phones[-1]

    async def join(self, code, name="Ana", **more):
        return await self.phone(code, await self.take_seat(code, name), **more).connect()

    async def table(self, game, players=2, **options):
        code = await self.create(game, **options)
        phones = [await self.join(code, f"Seat {seat}") for seat in range(players)]
        await caught_up(phones)
        return phones


class Phone:
    """Answers pings in the background, and keeps every other message in `heard`."""

    def __init__(self, api, code, token):
        self.api, self.code, self.token = api, code, token
        self.greeting = {}
        self.heard = []
        self.answers = {}
        self.pings = 0
        self.answers_pings = True
        self.view = self.notes = self.socket = None
        self._changed = asyncio.Event()

    def clock(self):
        return time.monotonic() * 1000

    async def open(self):
        await self.close()
        self.view, self.closed = None, False
        self.socket = await self.api.session.ws_connect(f"{self.api.url}/api/tables/{self.code}/ws")
        self._listener = asyncio.create_task(self._listen())
        return self

    async def connect(self):
        await self.open()
        await self.send({"type": "hello", "token": self.token, **self.greeting})
        await self.until(lambda: self.view or self.closed)
        return self

    async def reconnect(self):
        """As a page does: again and again, until the table answers."""
        async with asyncio.timeout(PATIENCE):
            while True:
                with suppress(aiohttp.ClientError, ConnectionError):
                    if (await self.connect()).view:
                        return self
                await asyncio.sleep(0.1)

    async def close(self):
        if self.socket:
            await self.socket.close()
            await self._listener

    async def close_code(self):
        await self.until(lambda: self.closed)
        return self.socket.close_code

    async def send(self, message):
        await self.socket.send_str(message if isinstance(message, str) else json.dumps(message))

    async def until(self, holds):
        async with asyncio.timeout(PATIENCE):
            while not holds():
                if self.closed:
                    raise ConnectionError(
                        f"Closed with {self.socket.close_code}: {self.heard[-1:]}"
                    )
                self._changed.clear()
                await self._changed.wait()

    async def in_phase(self, phase):
        await self.until(lambda: self.view["phase"] == phase)

    def listed(self, verb, **fields):
        wanted = {"do": verb, **fields}.items()
        return next((action for action in self.actions if wanted <= action.items()), None)

    async def act(self, action, id=None, **more):
        """The `ack` or the `refused`."""
        id = id or secrets.token_hex(8)
        self.answers.pop(id, None)
        # If the socket has closed, waiting says so, once the listener has seen it too.
        with suppress(ConnectionError):
            await self.send({"type": "act", "id": id, "action": action, **more})
        await self.until(lambda: id in self.answers)
        return self.answers[id]

    async def do(self, verb, fill=None, **fields):
        """Wait until the action is listed, make it, and wait for the view that follows."""
        await self.until(lambda: self.listed(verb, **fields))
        answer = await self.act(self.listed(verb, **fields) | (fill or {}))
        assert answer["type"] == "ack", answer
        await self.until(lambda: self.seq >= answer["seq"])

    async def call(self, method, path="", body=None):
        return await self.api.call(method, f"/api/tables/{self.code}{path}", body, self.token)

    async def write(self, note, **fields):
        return await self.call("PUT", "/notes", {"note": note, **fields})

    async def receive(self, text):
        message = json.loads(text)
        match message["type"]:
            case "ping":
                self.pings += 1
                if self.answers_pings:
                    await self.send({"type": "pong", "n": message["n"], "at": self.clock()})
            case "welcome":
                self.seat = message["seat"]
            case "view":
                self.seq, self.view, self.actions = (message[k] for k in ("seq", "view", "actions"))
            case "notes":
                self.notes = message["notes"]
            case "ack" | "refused":
                self.answers[message["id"]] = message
        if message["type"] != "ping":
            self.heard.append(message)
        self._changed.set()

    async def _listen(self):
        try:
            async for frame in self.socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    await self.receive(frame.data)
        except ConnectionError:
            pass
        finally:
            self.closed = True
            self._changed.set()


async def caught_up(phones):
    latest = max(phone.seq for phone in phones)
    for phone in phones:
        await phone.until(lambda phone=phone: phone.seq >= latest)


async def begin_race(phones):
    await phones[0].do("start")
    for phone in phones:
        await phone.do("propose", {"text": f"Wish of seat {phone.seat}"})
    for phone in phones:
        await phone.do("agree")
    await caught_up(phones)


async def race_step(phones):
    """The seat on turn takes its first listed action."""
    mover = phones[phones[0].view["turn"]]
    await mover.do(mover.actions[0]["do"])
    await caught_up(phones)


async def race_until(phones, phase):
    while phones[0].view["phase"] != phase:
        await race_step(phones)


async def begin_rainbow(phones):
    """Up to the first deal."""
    await phones[0].do("start")
    await phones[0].do("propose", {"text": "Ice cream"})
    for phone in phones[1:]:
        await phone.do("agree")
    for phone in phones:
        await phone.in_phase("ready")


async def get_ready(phones):
    for phone in phones:
        await phone.do("ready")
    for phone in phones:
        await phone.in_phase("play")


def by_next_card(phones):
    holders = [phone for phone in phones if phone.view["hand"]]
    return sorted(holders, key=lambda phone: phone.view["hand"][0])


async def clear_level(phones):
    await get_ready(phones)
    while phones[0].view["phase"] == "play":
        await by_next_card(phones)[0].do("play")
        await caught_up(phones)
