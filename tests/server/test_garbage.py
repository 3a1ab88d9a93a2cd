import asyncio
import gc

import pytest

from sobremesa.server import garbage, tables
from sobremesa.server.connection import Connection
from sobremesa.server.ledger import Ledger
from sobremesa.server.serving import serving
from sobremesa.server.settings import Settings
from tests.support.wire import PATIENCE, Api, begin_rainbow, clear_level


@pytest.mark.parametrize(
    ("blocks", "sockets", "collects"),
    [
        (201_000, 0, False),
        (210_000, 0, True),
        (390_000, 4, False),
        (400_000, 4, True),
        (3_000_000, 8_000, False),
        (7_000_000, 8_000, True),
    ],
)
def test_it_collects_when_memory_has_outgrown_the_sockets(blocks, sockets, collects):
    assert garbage.is_time_to_collect(blocks, 200_000, sockets) is collects


async def test_a_table_that_is_left_is_freed_with_no_collection(tmp_path, monkeypatch):
    monkeypatch.setattr(garbage, "is_time_to_collect", lambda *_: False)
    monkeypatch.setattr(tables, "IDLE_IN_MEMORY", 0)
    monkeypatch.setattr(tables, "_SECONDS_BETWEEN_SWEEPS", 0.1)

    def in_memory():
        return sum(type(each) in (Ledger, Connection) for each in gc.get_objects())

    gc.collect()
    before = in_memory()
    async with serving(Settings(tmp_path, host="127.0.0.1", port=0)) as [url]:
        async with Api(url) as api:
            phones = await api.table("rainbow")
            await begin_rainbow(phones)
            await clear_level(phones)
            assert (await phones[0].act({"do": "start"}))["type"] == "refused"
            assert (gc.isenabled(), in_memory()) == (False, before + 3)
        async with asyncio.timeout(PATIENCE):
            while in_memory() > before:
                await asyncio.sleep(0.2)
