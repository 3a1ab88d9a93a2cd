import contextlib

import pytest

from tests.contract.client import seated
from tests.contract.players import Rainbow
from tests.contract.rainbow_referee import TIME, RainbowReferee


@contextlib.asynccontextmanager
async def rainbow(server, players, **options):
    async with seated(server.url, "rainbow", players, watched=True, **options) as table:
        team = Rainbow(table, RainbowReferee(players, **options), seed=players)
        await team.begin()
        yield team


@pytest.mark.parametrize(
    ("players", "options"),
    [(2, {}), (3, {}), (7, {}), (2, {"cloud": True}), (3, {"cloud": True, "storm": 3600})],
)
async def test_a_team_fails_starts_over_retries_calls_for_rain_and_wins(server, players, options):
    async with rainbow(server, players, **options) as team:
        await team.fail()
        await team.clear(2)
        await team.fail()
        assert team.progress() == (1, 0, 0)
        await team.clear(3)
        await team.fail()
        assert team.progress() == (4, 1, 1)
        await team.clear_with_rain()
        await team.clear(2)
        await team.clear_with_rain()
    assert team.now["won"] is True


async def test_a_gentle_team_retries_on_its_last_sun_and_wins_at_its_last_level(server):
    async with rainbow(server, 3, gentle=True, levels=3) as team:
        await team.clear(2)
        await team.fail()
        assert team.progress() == (3, 0, 1)
        await team.fail()
        assert team.progress() == (1, 0, 0)
        await team.clear(3)
    assert team.now["won"] is True


async def test_a_storm_that_runs_out_fails_the_attempt(server):
    async with rainbow(server, 2, storm=5) as team:
        await team.do(0, "ready")
        reply = await team.table.seats[1].act(team.now.listed(1, "ready")[0])
        # On a slow machine the storm may end before anyone sees it begin.
        team.referee.ready(1, None, None)
        team.record(None, TIME, await team.table.until(lambda it: it.view["last"]))
    assert reply["type"] == "ack"
    assert team.now["last"]["result"] == "time"


async def test_a_tap_stays_good_through_its_attempt_and_no_longer(server):
    async with rainbow(server, 3) as team:
        await team.clear()
        stale_ready = team.now.listed(0, "ready")[0]
        await team.everyone("ready")
        taps = [(seat, team.now.listed(seat, "play", card=card)[0]) for card, seat in team.held()]
        for seat, tap in taps:
            team.record(seat, tap, await team.table.act(seat, tap))
        assert (await team.table.seats[0].act(stale_ready))["type"] == "refused"
        await team.everyone("ready")
        for seat, tap in taps:
            assert (await team.table.seats[seat].act(tap))["type"] == "refused"
        await team.lay_the_rest()
    assert team.progress() == (4, 2, 1)


async def test_a_lost_socket_pauses_play_and_ready_resumes_it_with_the_same_cards(server):
    async with rainbow(server, 3, levels=3) as team:
        await team.clear(2)
        await team.everyone("ready")
        await team.lay(0)
        table, held = team.table, team.held()
        await table.seats[2].close()
        await table.seats[0].until(lambda it: it.view["phase"] == "ready")
        assert table.seats[0].view["seats"][2]["away"]
        table.seats[2] = await table.open_socket(token=table.tokens[2])
        await table.until_all_present()
        team.now = await table.until(lambda it: it is table.watcher or it.actions)
        assert team.held() == held
        team.referee.phase, team.referee.agreed = "ready", set()
        await team.clear()
    assert team.now["won"] is True
