from statistics import mean, stdev

import pytest

from sobremesa.games.rainbow.bot import CountingBot
from sobremesa.games.rainbow.tempo import REACTION, USUAL_MS_PER_RANK
from tests.games.rainbow.table import dealt, rainbow_at
from tests.games.table import seed, verb_of


def bot(number=0, seat=1, **noise):
    return CountingBot(seat, seed(number), **noise)


def plan(player, table, seat=1):
    return player.plan(table.view(seat), table.actions(seat), table.now)


def wait_for(card, player=None, **options):
    return plan(player or bot(), rainbow_at([[25], [card]], **options)).at


def play_by_bots(table, bots):
    """One attempt, in which every bot plans again after every change."""
    last = table.seen.last
    while table.seen.last == last:
        plans = [(it, seat) for seat, each in enumerate(bots) if (it := plan(each, table, seat))]
        first, seat = min(plans, key=lambda pair: pair[0].at)
        table.wait(first.at - table.now)
        if table.seen.last == last:
            table.act(seat, first.action)
    return table.seen.last.result


def test_a_bot_goes_by_its_own_view_alone():
    plans = {plan(bot(), rainbow_at([[hidden], [20]])) for hidden in (1, 19, 21, 49)}
    assert len(plans) == 1


def test_it_waits_in_proportion_to_the_gap():
    waits = [wait_for(card, bot(noise=0)) - REACTION for card in (1, 11, 21, 41)]
    assert waits == [skipped * USUAL_MS_PER_RANK for skipped in (0, 10, 20, 40)]


def test_it_counts_from_the_last_card_laid():
    table, player = rainbow_at([[30, 49], [41]]), bot(noise=0)
    plan(player, table)
    table.wait(5_000)
    table.play(30)
    assert plan(player, table).at - table.now == wait_for(11, bot(noise=0))


def test_its_waits_are_noisy_around_the_true_one():
    waits, true = [wait_for(31, bot(number)) for number in range(100)], wait_for(31, bot(noise=0))
    assert mean(waits) == pytest.approx(true, rel=0.03)
    assert stdev(waits) / true == pytest.approx(0.08, abs=0.02)


def test_a_change_that_lays_no_card_does_not_move_its_moment():
    table, player = rainbow_at([[25], [30]]), bot()
    planned = plan(player, table)
    table.wait(3_000)
    table.join("Late")
    assert plan(player, table) == planned


def test_it_plays_level_one_within_forty_seconds():
    assert max(wait_for(49, bot(number)) for number in range(200)) < 40_000


def test_it_does_not_wait_when_it_alone_holds_cards():
    table = rainbow_at([[2], [49]])
    table.play(2)
    assert plan(bot(), table).at == REACTION


@pytest.mark.parametrize("ms_per_rank", [300, 1_200])
def test_it_learns_a_faster_and_a_slower_tables_tempo(ms_per_rank):
    table, player = dealt(), bot(noise=0)
    for _ in range(5):
        table.hold([[16, 32], [49]])
        table.everyone("ready")
        for card in (16, 32):
            table.wait(REACTION + 15 * ms_per_rank)
            table.play(card)
        table.play(49)
        plan(player, table)
    assert (wait_for(21, player) - REACTION) / 20 == pytest.approx(ms_per_rank, rel=0.15)


def test_it_slows_down_after_jumping_ahead_of_someone_who_was_still_waiting():
    table, player = rainbow_at([[20], [30]]), bot(noise=0)
    table.wait(plan(player, table).at)
    table.play(30)
    plan(player, table)
    assert player.tempo.ms_per_rank > USUAL_MS_PER_RANK


@pytest.mark.parametrize(("hand", "verb"), [([45, 47, 49], "rain"), ([8, 47, 49], "play")])
def test_it_calls_for_rain_only_when_that_should_bring_several_cards_down(hand, verb):
    assert verb_of(plan(bot(), rainbow_at([[10, 20, 30], hand], rains=1)).action) == verb


def test_it_does_not_call_again_once_refused():
    table, player = rainbow_at([[10, 20, 30], [45, 47, 49]], rains=1), bot()
    table.act(1, plan(player, table).action)
    assert plan(player, table) is None
    table.do(0, "refuse")
    assert verb_of(plan(player, table).action) == "play"


@pytest.mark.parametrize(("hand", "verb"), [([5, 30], "agree"), ([5], "refuse")])
def test_it_votes_for_rain_unless_the_caller_alone_holds_cards(hand, verb):
    table = rainbow_at([[10, 20], hand], rains=1)
    table.play(5)
    table.do(0, "rain")
    assert verb_of(plan(bot(), table).action) == verb


def test_under_the_cloud_anothers_card_does_not_hold_back_one_that_is_due():
    table, player = rainbow_at([[19, 40], [20]], cloud=True), bot()
    planned = plan(player, table)
    table.wait(planned.at - 10)
    table.play(19)
    assert plan(player, table) == planned


def test_in_a_storm_it_counts_fast_enough_to_finish():
    assert max(wait_for(49, bot(number), storm=10) for number in range(50)) < 10_000


@pytest.mark.parametrize("options", [{}, {"cloud": True}, {"storm": 30}])
def test_bots_with_no_noise_win_without_a_failure(options):
    table, bots = dealt(players=3, **options), [bot(seat=seat, noise=0) for seat in range(3)]
    assert [play_by_bots(table, bots) for _ in range(7)] == ["cleared"] * 7
    assert table.seen.won
