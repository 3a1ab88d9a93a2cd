import pytest

from tests.contract.client import seated
from tests.contract.players import Race
from tests.contract.race_referee import RaceReferee


def race_at(table, seed):
    return Race(table, RaceReferee(table.seats[0].welcome["board"]), seed)


@pytest.mark.parametrize(("seed", "declining"), [(1, 0), (2, 0.1), (3, 0.2), (4, 0.3)])
async def test_a_race_keeps_the_rules_to_its_end(server, seed, declining):
    async with seated(server.url, "race", 2) as table:
        race = race_at(table, seed)
        await race.begin()
        await race.finish(declining)
    assert race.now["winners"]


async def test_a_couple_who_decline_everything_run_out_of_cards_and_both_win(server):
    async with seated(server.url, "race", 2) as table:
        race = race_at(table, seed=5)
        await race.begin()
        await race.finish(declining=1)
    assert race.referee.seen["declined card"] == 97
    assert race.now["winners"] == [0, 1]


async def test_an_act_sent_again_gets_the_same_ack_and_its_id_serves_no_other(server):
    async with seated(server.url, "race", 2) as table:
        race = race_at(table, seed=6)
        await race.begin()
        leader, other = table.seats[race.now["turn"]], table.seats[1 - race.now["turn"]]
        play = leader.actions[0]
        assert (await other.act(play, "theirs"))["type"] == "refused"
        ack = await leader.act(play, "mine")
        assert ack["type"] == "ack"
        assert await leader.act(play, "mine") == ack
        after = await table.until(lambda it: it.seq >= ack["seq"])
        assert len(after["pile"]) == 1
        mover = table.seats[after["turn"]]
        assert (await leader.act(mover.actions[0], "mine"))["type"] == "refused"
        free_id = "theirs" if mover is other else "another"
        assert (await mover.act(mover.actions[0], free_id))["type"] == "ack"
