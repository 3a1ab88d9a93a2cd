"""What every request shares, and the door through which each gets to a table."""

from dataclasses import dataclass

from aiohttp import web

from sobremesa.engine.values import Seat
from sobremesa.server import clock
from sobremesa.server.addresses import is_loopback
from sobremesa.server.assets import Assets
from sobremesa.server.errors import NoTable, WrongToken
from sobremesa.server.keys import hashed
from sobremesa.server.limits import Quotas
from sobremesa.server.settings import Settings
from sobremesa.server.table import Table
from sobremesa.server.tables import Tables


@dataclass(frozen=True)
class Venue:
    settings: Settings
    tables: Tables
    quotas: Quotas
    assets: Assets
    network_home: str | None
    """The server's address on the home network, if it listens there."""

    def home(self, request: web.Request) -> str:
        """The address to share. One that says `localhost` would lead a phone to itself."""
        if self.settings.home:
            return self.settings.home
        if self.network_home and is_loopback(request.host):
            return self.network_home
        return f"{request.scheme}://{request.host}/"

    def address(self, request: web.Request) -> str:
        return request.remote or ""

    async def admit(self, request: web.Request, token: str | None) -> tuple[Table, Seat | None]:
        """An address that has been guessing learns nothing more, but its players' tokens work."""
        guesses, address = self.quotas.wrong_codes, self.address(request)
        try:
            table = await self.tables.get(request.match_info["code"])
        except NoTable:
            guesses.spend(address, clock.monotonic())
            raise
        seat = None if token is None else table.ledger.seat_of(hashed(token))
        if seat is None:
            guesses.check(address, clock.monotonic())
            if token is not None:
                raise WrongToken
        return table, seat


VENUE = web.AppKey("venue", Venue)
