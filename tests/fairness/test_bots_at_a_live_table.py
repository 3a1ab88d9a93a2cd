"""A model player behind a slow network, and bots that a real table times."""

import asyncio
from functools import partial
from itertools import pairwise

import pytest
from msgspec import Struct, json

from sobremesa.engine.values import Player
from sobremesa.games.rainbow import RAINBOW, Action, Options, View
from sobremesa.games.rainbow.actions import Propose
from sobremesa.games.rainbow.simulation.model import ModelPlayer
from sobremesa.games.rainbow.state import Laid
from sobremesa.games.verbs import Start
from sobremesa.tables import manager, seating
from sobremesa.tables.manager import TableManager
from sobremesa.tables.timing import clock
from sobremesa.tables.timing.tasks import start_task
from tests.fairness.virtual import Seat, in_virtual_time, pause
from tests.games.table import seed
from tests.support.memory_store import MemoryStore

LAG = 80
MOST_ATTEMPTS = 30


class FaceUpView(View, frozen=True):
    pile: list[Laid]


class ViewMessage(Struct):
    view: FaceUpView
    actions: list[Action]


class ModelSeat(Seat):
    def __init__(self, table, number, model):
        super().__init__(table, number, LAG)
        self.model, self.attempts, self._timer = model, {}, None

    def _receive(self):
        views = len(self.views)
        super()._receive()
        if len(self.views) == views:
            return
        told, now = json.decode(self.last_view_sent, type=ViewMessage), round(clock.monotonic())
        if told.view.last:
            self.attempts[told.view.last.deal] = told.view.last
        if self._timer:
            self._timer.cancel()
        if plan := self.model.plan(told.view, told.actions, now):
            self._timer = asyncio.get_running_loop().call_later(
                (plan.at - now) / 1000, lambda: start_task(self.tap(plan.action))
            )


async def game(number, pace, models, bots):
    """Its attempts, and whether it was won."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(manager, "new_seed", lambda: seed(number))
        table = await TableManager(MemoryStore(), keep_days=1).create(RAINBOW, Options())
    seats = []
    for seat in range(models):
        await table.run(partial(seating.join, Player("Ana", away=True), b"%d" % seat))
        seats.append(ModelSeat(table, seat, ModelPlayer(seed(number * 7 + seat), pace, 0.2)))
        await seats[-1].connect()
    for _ in range(bots):
        await table.run(partial(seating.add_bot, b"0", None))
    await seats[0].tap(Start())
    await seats[0].tap(Propose("Ice cream"))
    while seats[0].view.phase != "over" and len(seats[0].attempts) < MOST_ATTEMPTS:
        await pause(5_000)
    for seat in seats:
        table.detach(seat.client)
    return list(seats[0].attempts.values()), table.saved.state.won


def longest_wait(attempts):
    return max(end - start for each in attempts for start, end in pairwise((0, *each.times)))


@in_virtual_time
async def test_a_slow_player_wins_with_a_bot():
    _, won = await game(0, 3_000, models=1, bots=1)
    assert won


@in_virtual_time
async def test_a_quick_player_is_not_kept_waiting_by_three_bots():
    attempts, _ = await game(0, 300, models=1, bots=3)
    assert longest_wait(attempts) < 30_000


@pytest.mark.thorough
@pytest.mark.parametrize("pace", [300, 1_000, 3_000])
@in_virtual_time
async def test_a_steady_bot_is_nearly_as_good_a_partner_as_a_second_model(pace):
    async def cleared(models):
        games = [await game(number, pace, models, 2 - models) for number in range(30)]
        later = [it.result for attempts, _ in games for it in attempts if it.level >= 3]
        return later.count("cleared") / len(later)

    with_a_bot, together = await cleared(models=1), await cleared(models=2)
    print(f"{pace} ms a shade: {with_a_bot:.1%} with a bot, {together:.1%} together")
    assert with_a_bot >= 0.9 * together
