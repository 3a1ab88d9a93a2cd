"""`refused` says that nothing changed, so a move that may have been saved never gets one."""

import asyncio
import json

import pytest

from sobremesa.games.race import RACE
from sobremesa.tables.errors import Unavailable
from sobremesa.tables.manager import TableManager
from tests.support.memory_store import MemoryStore
from tests.tables.players import seat_players


@pytest.fixture
def tables():
    return TableManager(MemoryStore(), keep_days=1)


@pytest.fixture
async def player(tables):
    return (await seat_players(await tables.create(RACE, RACE.options_type())))[0]


def start(player):
    sent = json.dumps({"type": "act", "id": "a", "action": {"do": "start"}}).encode()
    return player.table.play(player.client, player.client.take(player.client.receive(sent)))


async def test_a_saved_move_that_is_sent_again_as_its_table_closes_is_not_refused(player):
    await start(player)
    player.table.close(Unavailable())
    await start(player)
    await asyncio.sleep(0)
    assert "refused" not in player.last
    assert player.closed_by == "unavailable"


async def test_nor_is_one_whose_first_copy_is_being_saved_as_the_store_is_lost(tables, player):
    copies = asyncio.gather(start(player), start(player))
    await asyncio.sleep(0)
    tables.store.is_reachable = False
    tables.on_cut_off()
    await copies
    assert player.table.saved.state.phase == "wishes"
    assert "refused" not in player.last


async def test_a_new_move_at_a_table_that_closes_is_refused(player):
    player.table.close(Unavailable())
    await start(player)
    assert player.last["refused"]["code"] == "unavailable"
