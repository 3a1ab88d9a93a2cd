"""`tables` on a store in memory, with no socket."""

import asyncio
import subprocess
import sys
from functools import partial

import pytest

from sobremesa.games.race import RACE
from sobremesa.games.rainbow import RAINBOW
from sobremesa.games.registry import GAMES
from sobremesa.tables import commands, seating, state
from sobremesa.tables.errors import NoTable, TooLarge, Unavailable
from sobremesa.tables.manager import TableManager
from sobremesa.tables.timing import clock
from sobremesa.tables.timing.timers import Timers
from tests.support.memory_store import MemoryStore
from tests.tables.players import LocalPlayer, seat_players

ONWARD = ("start", "agree", "propose", "ready", "play", "done", "answer")


@pytest.fixture
def tables():
    return TableManager(MemoryStore(), keep_days=1)


async def step(players):
    """In the rainbow, whoever holds the reddest card goes first."""
    for player in sorted(players, key=lambda each: str(each.view["hand"][:1]).zfill(4)):
        if onward := [action["do"] for action in player.actions if action["do"] in ONWARD]:
            return await player.do(onward[0])
    raise AssertionError("Nobody can go on.")


async def reopened(tables, table):
    table.close(Unavailable())
    return await tables.get(table.code)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_a_game_is_played_to_its_end_and_comes_back_from_the_store(tables, game):
    table = await tables.create(game, game.options_type())
    players = await seat_players(table)
    while players[0].view["phase"] != "over":
        await step(players)
    assert game.outcome(table.saved.state).winners
    assert max(player.last["ack"]["seq"] for player in players) == table.saved.seq

    again = await reopened(tables, table)
    returned = [await LocalPlayer(again, seat).connect() for seat in (0, 1)]
    assert returned[0].view == players[0].view
    assert players[0].closed_by == "unavailable"


def test_importing_tables_brings_in_no_server_and_no_store():
    program = "import sys, sobremesa.tables.manager, sobremesa.tables.rematch; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "sobremesa.tables.table" in loaded
    assert not loaded & {
        "aiohttp",
        "uvloop",
        "websockets",
        "sqlite3",
        "sobremesa.server",
        "sobremesa.stores",
    }


async def test_a_table_of_older_rules_opens_and_one_of_newer_rules_does_not(tables, monkeypatch):
    table = await tables.create(RACE, RACE.options_type())
    await seat_players(table)
    monkeypatch.setattr(RACE, "rules_version", RACE.rules_version + 1)
    table = await reopened(tables, table)
    assert len(table.saved.state.players) == 2
    monkeypatch.setattr(RACE, "rules_version", 0)
    with pytest.raises(Unavailable, match="newer Sobremesa"):
        await reopened(tables, table)


async def test_a_full_log_grows_no_more_and_its_table_still_opens_and_is_erased(
    tables, monkeypatch
):
    table = await tables.create(RAINBOW, RAINBOW.options_type(storm=5))
    players = await seat_players(table)
    while players[0].view["phase"] != "play":
        await step(players)
    monkeypatch.setattr(state, "MOST_MOVES", limit := table.saved.seq)
    wall = clock.wall
    monkeypatch.setattr(clock, "wall", lambda: wall() + 60_000)
    for _ in range(3):
        table = await reopened(tables, table)
        player = await LocalPlayer(table, 0).connect()
        assert (await player.act(player.actions[0])).code == "too_large"
        table.detach(player.client)
        with pytest.raises(TooLarge):
            await table.run(partial(seating.add_bot, b"0", None))
    assert len(await tables.log_of(table)) == limit
    await table.run(commands.erase)
    with pytest.raises(NoTable):
        await tables.get(table.code)


async def test_a_timer_that_fails_is_logged_and_the_others_due_with_it_still_run(caplog):
    timers, due, called = Timers(), clock.monotonic() + 1, asyncio.Event()
    timers.call_at(due, lambda: 1 / 0)
    timers.call_at(due, called.set)
    await asyncio.wait_for(called.wait(), 60)
    assert caplog.messages == ["A timer failed."]
