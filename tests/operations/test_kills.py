"""`SOBREMESA_KILLS=50 pytest -s tests/operations/test_kills.py` is the long run."""

import asyncio
import os
import random
from contextlib import suppress

import aiohttp
import pytest

from tests.operations.teams import Team
from tests.support.server import Server
from tests.support.wire import Api

KILLS = int(os.environ.get("SOBREMESA_KILLS", "3"))
SEED = int(os.environ.get("SOBREMESA_SEED", "1"))
TABLES = 20


class Evening:
    """Twenty tables in play. While kills are still to come, a new game follows each that ends."""

    def __init__(self, server, api):
        self.server, self.api = server, api
        self.random = random.Random(SEED)
        self.teams = []
        self.kills = 0
        self.acks = asyncio.Semaphore(0)

    async def kill_at_random_moments(self):
        while self.kills < KILLS:
            self.acks = asyncio.Semaphore(0)
            # Some fall while tables are still coming back from the kill before.
            for _ in range(self.random.choice([1, self.random.randrange(20, 300)])):
                await self.acks.acquire()
            await asyncio.sleep(self.random.uniform(0, 0.005))
            self.server.kill()
            self.kills += 1
            await asyncio.to_thread(self.server.start)

    async def play_on(self, number, team):
        await team.finish()
        while self.kills < KILLS:
            with suppress(aiohttp.ClientError, ConnectionError):
                await (await self.new_team(number)).finish()
            await asyncio.sleep(0.1)

    async def new_team(self, number):
        game, options = ("race", {}) if number % 2 else ("rainbow", {"levels": 4})
        code = await self.api.create(game, **options)
        players = 2 if game == "race" else 2 + number % 3
        phones = [self.api.phone(code, await self.api.take_seat(code)) for _ in range(players)]
        self.teams.append(team := Team(phones, on_ack=lambda: self.acks.release()))
        await team.reconnect()
        return team


@pytest.mark.timeout(400 + 30 * KILLS)
async def test_kills_lose_no_acknowledged_move_and_apply_none_twice(tmp_path, store_flags):
    with Server(tmp_path / "data", "--rate-limits", "off", *store_flags) as server:
        async with Api(server.url) as api:
            evening = Evening(server, api)
            teams = await asyncio.gather(*map(evening.new_team, range(TABLES)))
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(evening.kill_at_random_moments())
                for number, team in enumerate(teams):
                    tasks.create_task(evening.play_on(number, team))
            for team in evening.teams:
                assert team.is_over
                await team.assert_record_is_what_was_acknowledged()
    moves = sum(len(team.acknowledged) for team in evening.teams)
    print(f"\n{evening.kills} kills, {len(evening.teams)} games finished, {moves} moves checked")
