"""What every request shares, and how each finds its table and its seat."""

import asyncio
import re
from collections.abc import Awaitable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field
from typing import TypeVar
from weakref import WeakValueDictionary

from aiohttp import web

from sobremesa.engine.refusals import Malformed
from sobremesa.engine.values import Seat
from sobremesa.page.assets import Assets
from sobremesa.server.http.bodies import read_bytes
from sobremesa.server.http.connection_limit import ConnectionLimit
from sobremesa.server.http.pdfs import Pdfs
from sobremesa.server.http.pocket_site import PocketSite
from sobremesa.server.http.proxies import client_address, client_host, client_scheme
from sobremesa.server.http.rate_limits import Quotas
from sobremesa.server.push.sender import PushSender
from sobremesa.server.runtime.counters import Counters
from sobremesa.server.runtime.listen import is_loopback
from sobremesa.server.runtime.shutdown import Shutdown
from sobremesa.server.settings import Settings
from sobremesa.server.workers.pool import Pools
from sobremesa.server.ws.write_batch import WriteBatch
from sobremesa.stores.health import Health
from sobremesa.tables.api.finished_games import FinishedGames
from sobremesa.tables.api.requests import seat_at
from sobremesa.tables.errors import NoTable
from sobremesa.tables.manager import TableManager
from sobremesa.tables.messages import check_nesting, count_brackets
from sobremesa.tables.table import Table
from sobremesa.tables.timing import clock
from sobremesa.tables.tokens import hashed

_HOST_AND_PORT = re.compile(r"[\w.:\[\]-]{1,260}", re.ASCII)
# A note with 5,000 cards has fewer. Two million would pause every table while they were checked.
_MOST_BRACKETS_CHECKED_HERE = 16_000

Result = TypeVar("Result")


@dataclass(frozen=True)
class Context:
    settings: Settings
    tables: TableManager
    health: Health
    quotas: Quotas
    connection_limit: ConnectionLimit
    assets: Assets
    pools: Pools
    finished_games: FinishedGames
    pdfs: Pdfs
    pushes: PushSender
    network_home: str | None
    """The server's address on the home network, if it listens there."""
    pocket: PocketSite | None = None
    shutdown: Shutdown = field(default_factory=Shutdown)
    write_batch: WriteBatch = field(default_factory=WriteBatch)
    counters: Counters = field(default_factory=Counters)
    _turns: WeakValueDictionary[str, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    def home(self, request: web.Request) -> str:
        """The address to share. One that says `localhost` would lead a phone to itself."""
        if self.settings.home:
            return self.settings.home
        host = client_host(request)
        if not _HOST_AND_PORT.fullmatch(host):
            raise Malformed("The Host header does not name a host.")
        if self.network_home and is_loopback(host):
            return self.network_home
        return f"{client_scheme(request)}://{host}/"

    def address(self, request: web.Request) -> str:
        secret = self.settings.https.secret if self.settings.https else None
        return client_address(request, self.settings.trusted_proxies, secret)

    async def read_json(self, request: web.Request) -> bytes:
        """A body that is safe to `parse`."""
        body = await read_bytes(request)
        if count_brackets(body) > _MOST_BRACKETS_CHECKED_HERE:
            await self.wait_for(
                request, self.pools.uploads.run(self.address(request), check_nesting, body)
            )
        else:
            check_nesting(body)
        return body

    async def wait_for(self, request: web.Request, work: Awaitable[Result]) -> Result:
        """A worker's work has time limits of its own, and the client should hear how it ended."""
        with self.connection_limit.time_limit_paused(request.transport):
            return await work

    async def admit(
        self, address: str, code: str, token: str | None, even_if_spent: bool = False
    ) -> tuple[Table, Seat | None]:
        """An address that has been guessing learns nothing more, but its players' tokens work."""
        guesses = self.quotas.wrong_codes
        async with self._turn_of(address):
            if token is None:
                guesses.check(address, clock.monotonic())
            try:
                table = await self.tables.get(code)
            except NoTable:
                guesses.spend(address, clock.monotonic())
                raise
        if token is not None and table.saved.seat_of(hashed(token)) is None:
            guesses.check(address, clock.monotonic())
        return table, seat_at(table, token, even_if_spent)

    def _turn_of(self, address: str) -> AbstractAsyncContextManager[None]:
        """Of many guesses at once, a right one must not be answered before the wrong ones count."""
        if not self.settings.rate_limits:
            return nullcontext()
        return self._turns.setdefault(address, asyncio.Lock())


CONTEXT = web.AppKey("context", Context)
