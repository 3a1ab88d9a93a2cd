"""Clients that get over a bad network in the way that the page does."""

import asyncio
import json
import secrets
from collections import Counter
from contextlib import suppress

import aiohttp
import jsonpatch

from tests.support.wire import PATIENCE, Api, Phone

SECONDS_OF_SILENCE = 7
"""As in the page's `socket.js`."""


class PageApi(Api):
    async def call(self, *arguments, **more):
        async with asyncio.timeout(PATIENCE):
            while True:
                with suppress(aiohttp.ClientError):
                    if (reply := await super().call(*arguments, **more)).status != 503:
                        return reply
                await asyncio.sleep(0.1)

    async def take_seat(self, code, name="Ana"):
        seat = {"name": name, "token": secrets.token_urlsafe(32)}
        reply = await self.call("POST", f"/api/tables/{code}/seats", seat)
        assert reply.status == 201, reply.data
        return reply.data["token"]


class PagePhone(Phone):
    """Gives up on a silent socket, but leaves it open until the next one works."""

    def __init__(self, api, code, token, patches):
        super().__init__(api, code, token)
        self.greeting = {"lang": "en", "patches": patches}
        self.sendings = Counter()
        """By an action's id."""
        self.patches = self.silences = 0
        self._tapped_at = {}

    async def connect(self):
        doubted, self.socket = self.socket, None
        if doubted:
            await self._listener
        try:
            return await super().connect()
        finally:
            if doubted:
                await doubted.close()

    async def act(self, action, id):
        self.sendings[id] += 1
        return await super().act(action, id, at=self._tapped_at.setdefault(id, self.clock()))

    async def receive(self, text):
        if not self._silence.expired():
            self._silence.reschedule(asyncio.get_running_loop().time() + SECONDS_OF_SILENCE)
        message = json.loads(text)
        if message["type"] == "patch":
            self.patches += 1
            jsonpatch.apply_patch(self._whole, message["ops"], in_place=True)
            text = json.dumps(self._whole | {"seq": message["seq"]})
        elif message["type"] == "view":
            self._whole = message
        del self.heard[:-1]
        await super().receive(text)

    async def _listen(self):
        try:
            async with asyncio.timeout(SECONDS_OF_SILENCE) as self._silence:
                await super()._listen()
        except TimeoutError:
            self.silences += 1
