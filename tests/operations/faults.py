"""Kills and network faults. Each strikes one move, as the proxy sees that move's id go by."""

import asyncio
import sqlite3
from base64 import b64encode
from collections import Counter
from contextlib import closing, suppress
from enum import StrEnum
from itertools import cycle
from typing import NamedTuple

from tests.support.network import Trap
from tests.support.wire import PATIENCE

_SECONDS_HURRIED = 0.05
# Longer than anybody waits, so that tidying up cannot rescue a server that is stuck.
_SECONDS_LEFT_HALF_OPEN = 2 * PATIENCE


class Place(StrEnum):
    SERVER = "server"
    PHONE = "phone's link"
    DATABASE = "database's link"


class Kind(StrEnum):
    KILL = "kill -9"
    KILL_AGAIN = "kill -9 as tables reopen"
    KILL_BEFORE_WRITE = "kill -9 as a commit waits"
    CUT = "cut"
    CUT_MIDWAY = "cut in mid-message"
    STALL = "stalled"
    LONG_STALL = "stalled until given up"
    CLIENT_GONE = "half open, client gone"
    SERVER_GONE = "half open, server gone"


NETWORK_KINDS = [kind for kind in Kind if not kind.startswith("kill")]


class Fault(NamedTuple):
    place: Place
    kind: Kind
    at_answer: bool = False
    """As the `ack` or the commit's answer travels, and not the `act` or the commit."""


class Saboteur:
    def __init__(self, server, networks, chance, is_hurried):
        """In a hurry, an end that waits on a dead link is told so before its own time is up."""
        self.struck = Counter()
        self.kills_twice = False
        """Whether a second kill follows, as the first `hello` reaches the new server."""
        self._server, self._networks = server, networks
        self._chance, self._is_hurried = chance, is_hurried

    async def strike(self, fault, phone, action_id, answering):
        """False if the task `answering`, which has yet to start, ended without meeting it."""
        network = self._networks[Place.PHONE if fault.place is Place.SERVER else fault.place]
        trap = self._trap(fault, action_id)
        if fault.kind is Kind.KILL and fault.at_answer:
            # In the proxy's thread, or a commit that came after its `ack` would have time to end.
            trap.sprung.add_done_callback(lambda _: self._server.process.kill())
        sprung = asyncio.wrap_future(trap.sprung)
        network.traps.add(trap)
        await asyncio.wait([sprung, answering], return_when=asyncio.FIRST_COMPLETED)
        with suppress(KeyError):
            network.traps.remove(trap)
            return False
        links = [await sprung]
        if fault.place is Place.DATABASE and self._chance.random() < 0.3:
            # The connections that read and listen go the same way.
            links = network.links.copy()
            for link in links:
                link.stall()

        def sendings():
            return phone.sendings[action_id]

        assert sendings() > 1 or not answering.done(), f"Answered ahead of {fault}."
        await self._break(fault, links, answering, sendings)
        await asyncio.wait([answering])
        if fault.place is not Place.SERVER and fault.kind is not Kind.STALL:
            assert sendings() > 1, f"Answered in spite of {fault}: {answering.result()}"
        for link in links:
            asyncio.get_running_loop().call_later(_SECONDS_LEFT_HALF_OPEN, _cut_if_stalled, link)
        self.struck[fault] += 1
        return True

    async def _restart(self):
        if not self.kills_twice:
            return await asyncio.to_thread(self._server.start)
        trap = Trap(lambda data: b'"hello"' in _unmasked(data), passing=len)
        self._networks[Place.PHONE].traps.add(trap)
        await asyncio.to_thread(self._server.start)
        link = await asyncio.wait_for(asyncio.wrap_future(trap.sprung), PATIENCE)
        await asyncio.sleep(self._chance.uniform(0, 0.01))
        self._server.kill()
        link.cut()
        self.struck[Fault(Place.SERVER, Kind.KILL_AGAIN)] += 1
        return await asyncio.to_thread(self._server.start)

    def _trap(self, fault, action_id):
        if fault.place is Place.DATABASE:
            trap = Trap(lambda data: b64encode(action_id.encode()) in data)
            answer = b"SELECT"
        else:
            trap = Trap(lambda data: action_id.encode() in _unmasked(data))
            answer = f'"ack","id":"{action_id}"'.encode()
        if fault.at_answer:
            trap.answer = answer
            parts = [lambda data: data.index(answer)]
        else:
            # The last five bytes of a commit are the message on which PostgreSQL ends it.
            parts = [lambda data: len(data) // 2, lambda data: len(data) - 5]
        if fault.kind is Kind.KILL and not fault.at_answer:
            trap.passing = len
        elif fault.kind is Kind.CUT_MIDWAY:
            trap.passing = self._chance.choice(parts)
        elif fault.kind not in (Kind.CUT, Kind.KILL_BEFORE_WRITE):
            trap.passing = self._chance.choice([trap.passing, *parts])
        return trap

    async def _break(self, fault, links, answering, sendings):
        match fault.kind:
            case Kind.KILL:
                await asyncio.sleep(self._chance.uniform(0, 0.003))
                self._server.kill()
                if self.kills_twice or self._chance.random() < 0.5:
                    links[0].cut()
                # Otherwise, what the server had sent still arrives.
                links[0].release()
                await self._restart()
            case Kind.KILL_BEFORE_WRITE:
                # SQLite writes so soon that no other kill could fall between an early `ack` and it.
                with closing(
                    sqlite3.connect(self._server.data / "sobremesa.db", timeout=PATIENCE)
                ) as file:
                    file.execute("BEGIN IMMEDIATE")
                    links[0].release()
                    await asyncio.wait([answering], timeout=0.3)
                    self._server.kill()
                    file.rollback()
                    await self._restart()
            case Kind.CUT | Kind.CUT_MIDWAY:
                for link in links:
                    link.cut()
            case Kind.STALL:
                await asyncio.sleep(self._chance.uniform(0, 0.1 if self._is_hurried else 1.5))
                assert sendings() > 1 or not answering.done(), f"Answered during {fault}."
                for link in links:
                    link.release()
            case Kind.LONG_STALL:
                # What was held arrives as the move is sent again, or once that has been answered.
                comes_last = self._chance.random() < 0.5
                await self._hurry(links)
                async with asyncio.timeout(PATIENCE):
                    while not answering.done() and (comes_last or sendings() < 2):
                        await asyncio.wait([answering], timeout=0.01)
                for link in links:
                    link.release()
            case Kind.CLIENT_GONE:
                for link in links:
                    link.hang_up_on_client()
            case Kind.SERVER_GONE:
                for link in links:
                    link.hang_up_on_server()
                await self._hurry(links)

    async def _hurry(self, links):
        if self._is_hurried:
            await asyncio.sleep(_SECONDS_HURRIED)
            for link in links:
                link.hang_up_on_client()


def _cut_if_stalled(link):
    if link.is_stalled:
        link.cut()


def _unmasked(data):
    """The payloads of a client's WebSocket frames, if `data` is that."""
    payloads = b""
    while len(data) > 6 and data[0] == 0x81:
        size, start = data[1] & 0x7F, 6
        if size == 126:
            size, start = int.from_bytes(data[2:4]), 8
        mask, payload = data[start - 4 : start], data[start : start + size]
        payloads += bytes(byte ^ key for byte, key in zip(payload, cycle(mask)))
        data = data[start + size :]
    return payloads
