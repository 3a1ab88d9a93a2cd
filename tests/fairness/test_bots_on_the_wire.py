"""A person's seat and a bot. How bots think is tested with the games."""

import asyncio

import pytest

from tests.support.server import server_after
from tests.support.wire import Api, get_ready

MS_PER_RANK = 200


async def with_a_bot(api, game):
    [person] = await api.table(game, players=1)
    assert (await person.call("POST", "/bots", {})).data == {"seat": 1}
    await person.do("start")
    await person.do("propose", {"text": "Ice cream"})
    return person


async def bots_first_card(api):
    """The person holds still until the bot has played: its card, and when, by the table's clock."""
    person = await with_a_bot(api, "rainbow")
    await get_ready([person])
    await person.until(lambda: person.view["last"] or person.view["pile"])
    if not person.view["last"]:
        await person.do("play")
    last = person.view["last"]
    assert last["pile"][0]["seat"] == 1
    return last["pile"][0]["card"], last["times"][0]


@pytest.mark.thorough
async def test_a_bot_waits_longer_for_later_colours(tmp_path):
    # At the usual tempo, a violet card would keep the test waiting for half a minute.
    brisk = f"from sobremesa.games.rainbow import tempo; tempo._PACES = [{MS_PER_RANK}]"
    with server_after(brisk, tmp_path / "data") as server:
        async with Api(server.url) as api:
            for card, waited in await asyncio.gather(*(bots_first_card(api) for _ in range(8))):
                # A busy machine can only make it later, so the upper bound is tested elsewhere.
                assert waited >= (card - 1) * MS_PER_RANK * 0.75


async def test_a_bot_rests_while_no_person_is_there(api):
    person = await with_a_bot(api, "rainbow")
    await person.close()
    while not (left := (await person.call("GET")).data)["view"]["seats"][0]["away"]:
        await asyncio.sleep(0.05)
    # By the time that a later table's bot has made both of its moves, this one would have too.
    attended = await with_a_bot(api, "rainbow")
    await attended.until(lambda: attended.view["ready"] == [1])
    assert (await person.call("GET")).data["seq"] == left["seq"]


@pytest.mark.thorough
async def test_a_bot_is_a_partner_in_a_race(api):
    person = await with_a_bot(api, "race")
    await person.do("agree")
    while not person.view["story"]:
        await person.until(lambda: person.view["turn"] == 0 or person.view["story"])
        if not person.view["story"]:
            await person.do(person.actions[0]["do"])
    assert person.view["positions"] != [0, 0]
