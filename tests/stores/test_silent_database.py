"""A connection to PostgreSQL that falls silent holds nothing up for good."""

import asyncio

import pytest

from sobremesa.stores.postgres import session
from sobremesa.stores.postgres.session import Session
from sobremesa.stores.postgres.store import PostgresStore
from sobremesa.tables.store import StoreError, Unsure
from tests.support.network import Network, Trap
from tests.support.postgres import query
from tests.support.wire import PATIENCE


@pytest.fixture
def network(postgres):
    with Network(postgres) as running:
        yield running


@pytest.fixture
def url(postgres, network):
    return network.in_place_of(postgres.new_database())


def stall_at(network, words, **more):
    network.traps.add(trap := Trap(lambda data: words in data, **more))
    return asyncio.wrap_future(trap.sprung)


async def test_a_statement_that_never_arrived_whole_does_not_keep_its_rows_locked(network, url):
    query(url, "CREATE TABLE public.moves AS SELECT 'none' AS last")
    update = "UPDATE public.moves SET last = %s RETURNING last"
    writes = Session(url)
    # All but the five bytes on which PostgreSQL would commit.
    stalled = stall_at(network, b"first", passing=lambda data: len(data) - 5)
    first = asyncio.create_task(writes.rows(update, "first"))
    link = await stalled
    async with asyncio.timeout(PATIENCE):
        while query(url, "SELECT FROM public.moves FOR UPDATE SKIP LOCKED"):
            await asyncio.sleep(0.01)
    link.hang_up_on_client()
    with pytest.raises(Unsure):
        await first
    assert await writes.rows(update, "second") == [("second",)]
    await writes.close()


async def test_silence_as_a_connection_is_set_up_is_a_sure_failure(network, url, monkeypatch):
    monkeypatch.setattr(session, "PATIENCE_SECONDS", 0.1)
    reads = Session(url)
    stalled = stall_at(network, b"search_path")
    with pytest.raises(StoreError) as failure:
        await asyncio.wait_for(reads.rows("SELECT 1"), PATIENCE)
    assert not isinstance(failure.value, Unsure)
    await asyncio.wait_for(stalled, PATIENCE)
    monkeypatch.undo()
    assert await reads.rows("SELECT 1") == [(1,)]
    await reads.close()


async def test_silence_as_a_server_registers_again_does_not_keep_it_out(network, url, monkeypatch):
    store = PostgresStore(url)
    await (await PostgresStore.open(url)).close()
    await store._listener.connection()
    monkeypatch.setattr(session, "PATIENCE_SECONDS", 0.1)
    stalled = stall_at(network, b"LISTEN")
    following = asyncio.create_task(store.follow(None))
    async with asyncio.timeout(PATIENCE):
        await stalled
        monkeypatch.undo()
        while not store.is_reachable:
            await asyncio.sleep(0.01)
    following.cancel()
    await store.close()
