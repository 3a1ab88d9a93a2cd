"""Two servers on one PostgreSQL, with a table's players split between them."""

from contextlib import AsyncExitStack

import pytest

from tests.support.postgres import Postgres
from tests.support.server import Server
from tests.support.wire import Api, caught_up


class Cluster:
    def __init__(self, database, servers, apis):
        self.database, self.servers, self.apis = database, servers, apis

    async def table(self, game, players=2, **options):
        """Even seats play on the first server, and odd ones on the second."""
        code = await self.apis[0].create(game, **options)
        phones = [await self.apis[seat % 2].join(code, f"Seat {seat}") for seat in range(players)]
        await caught_up(phones)
        return phones


@pytest.fixture(scope="session")
def postgres():
    """Apart from the other tests' cluster, because these stop it."""
    with Postgres() as cluster:
        yield cluster


@pytest.fixture
async def cluster(postgres, tmp_path):
    database = postgres.new_database()
    flags = ("--rate-limits", "off", "--database", database)
    async with AsyncExitStack() as stack:
        servers = [stack.enter_context(Server(tmp_path / name, *flags)) for name in "ab"]
        apis = [await stack.enter_async_context(Api(server.url)) for server in servers]
        yield Cluster(database, servers, apis)
