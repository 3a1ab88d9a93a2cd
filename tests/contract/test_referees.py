"""The referees can fail: each is fed a true game in which one step has been doctored."""

import asyncio
import copy
from functools import partial

import pytest

from tests.contract.client import seated
from tests.contract.players import Race, Rainbow
from tests.contract.race_referee import RaceReferee
from tests.contract.rainbow_referee import RainbowReferee
from tests.contract.referee import Foul, judge


@pytest.fixture(scope="module")
def race(server):
    async def play():
        async with seated(server.url, "race", 2) as table:
            referee = partial(RaceReferee, table.seats[0].welcome["board"])
            game = Race(table, referee())
            await game.begin()
            for verb in ("decline", "done"):
                while game.now["phase"] == "hand":
                    await game.anyone("play")
                await game.anyone(verb)
            return referee, game.steps

    return asyncio.run(play())


@pytest.fixture(scope="module")
def rainbow(server):
    async def play():
        async with seated(server.url, "rainbow", 3, watched=True, cloud=True) as table:
            referee = partial(RainbowReferee, 3, cloud=True)
            game = Rainbow(table, referee())
            await game.begin()
            await game.clear(2)
            await game.clear_with_rain()
            await game.fail()
            return referee, game.steps

    return asyncio.run(play())


def show(**fields):
    def doctor(moment):
        for view in moment.views:
            view.update(fields)

    return doctor


def swap_leader(moment):
    show(turn=1 - moment["turn"])(moment)


def share_a_card(moment):
    moment.views[1]["hand"][0] = moment.views[0]["hand"][0]


def inflate_the_pile(moment):
    moment.views[1]["pile"][-1]["value"] += 1


def offer_a_card_to_both(moment):
    moment.actions[0] = moment.actions[1] = moment.actions[moment["turn"]]


def turn_the_pile_over(moment):
    moment.watcher["pile"][0]["card"] = 1


def show_the_watcher_a_hand(moment):
    moment.watcher["hand"] = moment["hand"]


def offer_a_play(moment):
    moment.actions[0].append({"do": "play", "card": 1})


def verb(name):
    return lambda action, after: action["do"] == name


def phase(name):
    return lambda action, after: after["phase"] == name


def result(name):
    return lambda action, after: after["last"] and after["last"]["result"] == name


@pytest.mark.parametrize(
    ("game", "when", "doctor", "rule"),
    [
        ("race", verb("start"), show(positions=[1, 1]), "R1"),
        ("race", verb("refuse"), show(wishes=[{"text": "A pony", "agreed": True}] * 2), "R2"),
        ("race", phase("hand"), share_a_card, "R5"),
        ("race", phase("hand"), offer_a_card_to_both, "R6"),
        ("race", verb("play"), inflate_the_pile, "R7"),
        ("race", phase("card"), swap_leader, "R9"),
        ("race", verb("done"), show(positions=[69, 69]), "R1[034]"),
        ("race", verb("decline"), show(positions=[3, 3]), "R11"),
        ("race", verb("decline"), swap_leader, "R12"),
        ("race", verb("decline"), show(winners=[0]), "R16"),
        ("rainbow", verb("propose"), show(phase="ready"), "A1"),
        ("rainbow", phase("ready"), share_a_card, "A2"),
        ("rainbow", verb("ready"), show(phase="play"), "A3"),
        ("rainbow", phase("play"), show_the_watcher_a_hand, "A3"),
        ("rainbow", result("broken"), show(last=None), "A5"),
        ("rainbow", result("cleared"), show(suns=0), "A6"),
        ("rainbow", result("broken"), show(suns=2), "A7"),
        ("rainbow", verb("rain"), offer_a_play, "A8"),
        ("rainbow", verb("play"), turn_the_pile_over, "A10"),
        ("rainbow", phase("play"), show(storm_ms=1), "A11"),
    ],
)
def test_a_doctored_step_is_a_foul(request, game, when, doctor, rule):
    referee, true_steps = request.getfixturevalue(game)
    steps = copy.deepcopy(true_steps)
    judge(referee(), steps)
    doctor(next(after for _, action, after in steps if when(action, after)))
    with pytest.raises(Foul, match=f"^{rule}:"):
        judge(referee(), steps)
