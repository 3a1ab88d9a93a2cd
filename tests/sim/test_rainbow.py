from statistics import mean, stdev

import pytest

from sobremesa.engine.game import Plan
from sobremesa.engine.new_match import take_everywhere
from sobremesa.experiments.bot_play import next_change
from sobremesa.games.rainbow import Options
from sobremesa.games.rainbow.actions import Ready
from sobremesa.games.rainbow.bot import CountingBot
from sobremesa.games.rainbow.opening import dealt_rainbow
from sobremesa.games.rainbow.simulation.experiment import Models, RainbowExperiment
from sobremesa.games.rainbow.simulation.model import ModelPlayer
from sobremesa.library.seeds import seed_from
from sobremesa.sim.running import run
from tests.games.rainbow.table import rainbow_at


def simulated(games=40, players=3, noise=0.08, attempts=12, models=None, **options):
    experiment = RainbowExperiment(Options(**options), players, noise, attempts, models=models)
    (tally,) = run([experiment], games, seed=1, jobs=1)
    return experiment.statistics(tally)


def test_the_counts_agree_with_each_other():
    team = simulated(noise=0.3, levels=4)
    assert [level.level for level in team.levels] == [1, 2, 3, 4]
    assert team.levels[0].reached.rate == 1
    assert 0 < team.flawless.hits < team.won.hits == team.levels[-1].cleared.hits < 40
    attempts = sum(level.cleared.trials for level in team.levels)
    assert attempts == sum(result.hits for result in team.results.values())
    assert round(attempts / 40, 2) == team.attempts.mean


def test_a_team_gives_up_after_its_attempts():
    team = simulated(attempts=2)
    assert (team.attempts.least, team.attempts.most, team.won.hits) == (2, 2, 0)
    assert team.levels[2].cleared.rate is None


def test_a_poor_sense_of_time_makes_it_harder():
    assert simulated(20, noise=0.6).won.high < simulated(20).won.low


def test_four_bots_win_under_the_cloud():
    assert simulated(10, players=4, attempts=30, cloud=True).won.hits == 10


def test_a_model_has_the_pace_and_the_noise_that_it_is_given():
    table = rainbow_at([[41], [49]])
    models = [ModelPlayer(seed_from(number), 3_000, 0.2) for number in range(400)]
    waits = [model.plan(table.view(0), table.actions(0), 0).at for model in models]
    assert mean(waits) == pytest.approx(40 * 3_000, rel=0.03)
    assert stdev(waits) / mean(waits) == pytest.approx(0.2, abs=0.02)


@pytest.mark.parametrize("games", [20, pytest.param(300, marks=pytest.mark.thorough)])
@pytest.mark.parametrize("pace", [0.3, 1, 3])
def test_a_steady_bot_is_nearly_as_good_a_partner_as_a_second_model(pace, games):
    with_a_bot, together = (
        simulated(games, players=2, attempts=50, models=Models(seats, pace, 0.2))
        for seats in (1, 2)
    )
    assert with_a_bot.later_levels.rate >= 0.9 * together.later_levels.rate
    assert with_a_bot.won.rate >= 0.95


@pytest.mark.thorough
@pytest.mark.parametrize("cloud", [False, True])
@pytest.mark.parametrize("players", [2, 4, 7])
def test_a_quick_table_never_waits_for_long(players, cloud):
    team = simulated(100, players, models=Models(1, 0.5, 0.2), cloud=cloud)
    assert team.longest_wait.most < 40


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("players", "models", "levels"), [(3, 3, 5), (4, 4, 3), (5, 5, 3), (4, 1, 6), (7, 1, 4)]
)
def test_the_cloud_is_nearly_unwinnable_from_where_the_lobby_warns(players, models, levels):
    in_reach, beyond = (
        simulated(100, players, attempts=50, models=Models(models, 1, 0.2), cloud=True, levels=it)
        for it in (levels, levels + 1)
    )
    assert beyond.won.rate < 0.1 < in_reach.won.rate


def test_a_storm_runs_out_on_bots_that_plan_too_late():
    class LateBot(CountingBot):
        def plan(self, view, actions, now):
            return Plan(actions[0], now + 5_000)

    match = dealt_rainbow(Options(storm=5), seed_from(1), players=2)
    take_everywhere(match, Ready)
    next_change(match, [LateBot(seat, seed_from(seat)) for seat in (0, 1)])
    assert (match.now, match.state.last.result, match.state.last.pile) == (5_000, "time", ())
