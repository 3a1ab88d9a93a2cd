"""Kills and network faults under play. `make kills COUNT=1000` is the long run.

Without a count, each kind strikes on each store, and nobody is left waiting for a time-out.
"""

import asyncio
import os
import random
from collections import Counter
from contextlib import ExitStack

import pytest

from tests.operations.faults import NETWORK_KINDS, Fault, Kind, Place, Saboteur
from tests.operations.page_like import PageApi, PagePhone
from tests.operations.teams import Team
from tests.support.network import Network
from tests.support.server import Server

COUNT = int(os.environ.get("SOBREMESA_KILLS", "0"))
SEED = int(os.environ.get("SOBREMESA_SEED", "1"))
TABLES = 12 if COUNT else 4
MOST_TRIES = 20
MOST_MOVES_BESIDE = 5


def every_fault(has_database):
    """In rounds. Faults of phones share one, as each troubles only its own table."""

    def on(place):
        return [Fault(place, kind, at) for kind in NETWORK_KINDS for at in (False, True)]

    kills = [[Fault(Place.SERVER, Kind.KILL, at_answer)] for at_answer in (False, True)]
    first_kill = kills[0] if has_database else [Fault(Place.SERVER, Kind.KILL_BEFORE_WRITE)]
    rounds = [on(Place.PHONE), first_kill, kills[1] + [Fault(Place.SERVER, Kind.KILL_AGAIN)]]
    if COUNT:
        rounds += kills
    elif has_database:
        # A start takes a second, and the faults of the database's link strike the same moment.
        rounds.remove(first_kill)
    return rounds + [[fault] for fault in on(Place.DATABASE) if has_database]


def plan(count, has_database, chance):
    while count:
        rounds = every_fault(has_database)
        chance.shuffle(rounds)
        for faults in rounds:
            if faults := faults[:count]:
                count -= len(faults)
                yield faults


class StruckTeam(Team):
    """While it has a `fault`, each of its moves is a target."""

    def __init__(self, phones, saboteur):
        super().__init__(phones)
        self.fault = None
        self._saboteur = saboteur

    async def _answer_to(self, phone, action, action_id):
        answering = asyncio.create_task(super()._answer_to(phone, action, action_id))
        if self.fault and await self._saboteur.strike(self.fault, phone, action_id, answering):
            self.fault = None
        return await answering


class Evening:
    """Tables in play, where a new game follows each that ends."""

    def __init__(self, api, saboteur, chance):
        self.teams = []
        self._api, self._saboteur, self._chance = api, saboteur, chance
        self._playing = {}

    async def suffer(self, faults):
        tables = self._chance.sample(range(TABLES), TABLES)
        async with asyncio.TaskGroup() as tasks:
            if faults[0].place is Place.PHONE:
                for turn, table in enumerate(tables):
                    tasks.create_task(self._play_into(table, faults[turn::TABLES]))
                return
            self._saboteur.kills_twice = faults[-1].kind is Kind.KILL_AGAIN
            target = tasks.create_task(self._play_into(tables[0], faults[:1]))
            for table in tables[1:]:
                tasks.create_task(self._play_beside(table, target))

    async def finish(self):
        await asyncio.gather(*(team.finish() for team in self._playing.values()))

    async def _play_into(self, table, faults):
        for fault in faults:
            for _ in range(self._chance.randrange(3)):
                await (await self._team_at(table)).step()
            # A move may be refused, and then has no commit and no `ack` to strike.
            for _ in range(MOST_TRIES):
                team = await self._team_at(table)
                team.fault = fault
                await team.step()
                if not team.fault:
                    break
            else:
                raise AssertionError(f"No move met {fault}.")

    async def _play_beside(self, table, target):
        """So that other tables' moves are on their way too, and share the commit."""
        for _ in range(MOST_MOVES_BESIDE):
            if not target.done():
                await (await self._team_at(table)).step()

    async def _team_at(self, table):
        team = self._playing.get(table)
        if team and not team.is_over:
            return team
        if team:
            await asyncio.gather(*(phone.close() for phone in team.phones))
        game, options = ("race", {"goal": 20}) if table % 2 else ("rainbow", {"levels": 3})
        code = await self._api.create(game, **options)
        phones = [
            self._api.phone(code, await self._api.take_seat(code), PagePhone, patches=seat != 1)
            for seat in range(2 if game == "race" else 2 + table % 3)
        ]
        team = self._playing[table] = StruckTeam(phones, self._saboteur)
        self.teams.append(team)
        await team.reconnect()
        return team


def report(store, struck, teams):
    print(f"\n\n{store}, seed {SEED}: {struck.total()} faults")
    print(f"{'':44}{'request':>8}{'answer':>8}")
    for place, kind in sorted({fault[:2] for fault in struck}):
        there, back = (struck[Fault(place, kind, at_answer)] for at_answer in (False, True))
        print(f"{place:17}{kind:27}{there:8}{back:8}")
    phones = [phone for team in teams for phone in team.phones]
    print(
        f"{len(teams)} games finished, with {sum(len(team.acknowledged) for team in teams)} "
        "acknowledged moves, none lost or doubled.\n"
        f"Phones sent {sum(n - 1 for it in phones for n in it.sendings.values())} moves again, "
        f"gave up on {sum(phone.silences for phone in phones)} silent sockets "
        f"and applied {sum(phone.patches for phone in phones)} patches."
    )


@pytest.mark.timeout(400 + 15 * COUNT)
@pytest.mark.parametrize("store", ["sqlite", "postgres"])
async def test_no_fault_loses_an_acknowledged_move_or_applies_one_twice(tmp_path, request, store):
    chance = random.Random(SEED)
    has_database = store == "postgres"
    count = (COUNT + has_database) // 2 if COUNT else sum(map(len, every_fault(has_database)))
    rounds = list(plan(count, has_database, chance))
    with ExitStack() as stack:
        networks, flags = {}, ["--rate-limits", "off"]
        if has_database:
            postgres = request.getfixturevalue("postgres")
            networks[Place.DATABASE] = network = stack.enter_context(Network(postgres))
            flags += ["--database", network.in_place_of(postgres.new_database())]
        server = stack.enter_context(Server(tmp_path / "data", *flags))
        networks[Place.PHONE] = stack.enter_context(Network(server))
        saboteur = Saboteur(server, networks, chance, is_hurried=not COUNT)
        async with PageApi(networks[Place.PHONE].url) as api:
            evening = Evening(api, saboteur, chance)
            for faults in rounds:
                await evening.suffer(faults)
                print(".", end="", flush=True)
            await evening.finish()
            for team in evening.teams:
                await team.assert_record_is_what_was_acknowledged()
    assert saboteur.struck == Counter(fault for faults in rounds for fault in faults)
    report(store, saboteur.struck, evening.teams)
