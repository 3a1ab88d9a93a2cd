"""How a socket begins and ends at a table."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sobremesa.engine.refusals import Malformed
from sobremesa.engine.values import Seat
from sobremesa.tables import messages
from sobremesa.tables.client import Client, Transport
from sobremesa.tables.errors import NoWatchers
from sobremesa.tables.sealing import Key
from sobremesa.tables.table import Table

CLOSE_FOR_GOOD = {"wrong_token": 4401, "removed": 4401, "no_watchers": 4403, "no_table": 4404}
"""The close codes after which a client does not connect again, by refusal."""


def read_hello(first: bytes | None) -> messages.Hello:
    hello = None if first is None else messages.read(first)
    if not isinstance(hello, messages.Hello):
        raise Malformed("A socket's first message is `hello`, within ten seconds.")
    return hello


@asynccontextmanager
async def attached(
    transport: Transport,
    table: Table,
    seat: Seat | None,
    build: str,
    hello: messages.Hello,
    key: Key | None = None,
) -> AsyncIterator[Client]:
    """The seat is present, and has been sent its `welcome` and its view."""
    if seat is None and not table.game.allows_watchers:
        raise NoWatchers
    client = Client(transport, table.saved, seat, table.timers, key, hello)
    try:
        await table.attach(client)
        client.greet(build)
        yield client
    finally:
        table.detach(client)
