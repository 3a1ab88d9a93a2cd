from statistics import mean, stdev

import pytest
from msgspec.structs import replace

from sobremesa.games.rainbow.bot import BRISK_MS_PER_RANK, CountingBot, Kind
from sobremesa.games.rainbow.tempo import REACTION, Tempo
from tests.games.rainbow.table import dealt, rainbow_at
from tests.games.table import seed, verb_of

USUAL_MS_PER_RANK = Tempo().ms_per_rank


def bot(number=0, seat=1, noise=None):
    return CountingBot(seat, seed(number), None if noise is None else Kind(noise))


def as_bots(table, *seats, **kind):
    players = enumerate(table.state.players)
    table.rig(
        players=tuple(replace(it, bot=True, **kind) if n in seats else it for n, it in players)
    )
    return table


def watched(table, player, cards, waits):
    """The cards go down after these waits, with the bot looking on."""
    for card, wait in zip(cards, waits, strict=True):
        plan(player, table)
        table.wait(wait)
        table.play(card)
    return plan(player, table)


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
    assert waits == [round(skipped * USUAL_MS_PER_RANK) for skipped in (0, 10, 20, 40)]


def test_it_counts_from_the_last_card_laid():
    table, player = rainbow_at([[30, 49], [41]]), bot(noise=0)
    planned = watched(table, player, [30], [5_000])
    assert planned.at - table.now == REACTION + round(10 * player.tempo.ms_per_rank)


@pytest.mark.parametrize(
    ("kind", "noise"),
    [
        ({}, 0.08),
        ({"kind": "beginner"}, 0.2),
        ({"kind": "steady"}, 0.08),
        ({"kind": "sharp"}, 0.02),
    ],
)
def test_its_waits_stray_as_far_as_its_seats_kind_says(kind, noise):
    table = as_bots(rainbow_at([[25], [31]]), 1, **kind)
    waits, true = [plan(bot(number), table).at for number in range(200)], wait_for(31, bot(noise=0))
    assert mean(waits) == pytest.approx(true, rel=0.03)
    assert stdev(waits) / true == pytest.approx(noise, rel=0.2)


def test_a_sharp_bot_aims_at_the_middle_of_a_run_of_its_own():
    def moment(hand):
        return plan(bot(), as_bots(rainbow_at([[1, 2, 3], hand]), 1, kind="sharp")).at

    later = moment([20, 21, 22]) - moment([20, 30, 40])
    assert later == pytest.approx(USUAL_MS_PER_RANK, abs=1)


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


@pytest.mark.parametrize("cloud", [False, True])
@pytest.mark.parametrize("pace", [300, 1_000, 3_000])
def test_one_attempt_teaches_it_the_pace_and_so_it_does_after_a_restart(pace, cloud):
    table, player = as_bots(rainbow_at([[10, 20, 30], [49]], cloud=cloud), 1), bot()
    watched(table, player, [10, 20, 30, 49], [REACTION + 9 * pace] * 4)
    restarted = bot()
    plan(restarted, table)
    assert player.tempo.ms_per_rank == pytest.approx(pace, rel=0.2)
    assert restarted.tempo.ms_per_rank == player.tempo.ms_per_rank


def test_it_follows_a_slow_player_within_an_attempt():
    table, player = as_bots(rainbow_at([[6, 12, 20], [23]]), 1), bot()
    planned = watched(table, player, [6, 12], [15_500, 15_500])
    assert planned.at - table.now > REACTION + 7 * 3_000


def test_one_look_out_of_the_window_does_not_slow_it_down():
    table, player = as_bots(rainbow_at([[10, 20, 30, 40], [49]]), 1), bot()
    watched(table, player, [10, 20, 30, 40, 49], [3_200, 3_200, 3_200, 30_000, 500])
    assert player.tempo.ms_per_rank == pytest.approx(300, rel=0.15)


def test_it_allows_for_a_slow_hand():
    table, player = as_bots(rainbow_at([[1, 2, 3], [5]]), 1), bot()
    assert watched(table, player, [1, 2], [2_000, 2_000]).at - table.now > 2_500


def test_a_flurry_of_taps_does_not_make_it_quicker_than_a_hand():
    table, player = as_bots(rainbow_at([[1, 2, 3, 49], [4]]), 1), bot()
    assert watched(table, player, [1, 2, 3], [10, 10, 10]).at - table.now == 400


def test_it_learns_nothing_from_bots_or_from_a_wait_with_a_vote_in_it():
    table, player = as_bots(rainbow_at([[20], [49], [10]], rains=1), 1, 2), bot()
    table.wait(100)
    watched(table, player, [10], [1])
    table.do(0, "rain")
    plan(player, table)
    table.wait(25_000)
    table.do(0, "refuse")
    watched(table, player, [20, 49], [1_000, 500])
    assert player.tempo.ms_per_rank == pytest.approx(USUAL_MS_PER_RANK)


@pytest.mark.parametrize("cloud", [False, True])
def test_bots_are_brisk_once_no_person_holds_a_card(cloud):
    table, player = as_bots(rainbow_at([[4], [48], [49]], cloud=cloud), 1, 2), bot(noise=0)
    assert watched(table, player, [4], [9_500]).at - table.now < 48 * BRISK_MS_PER_RANK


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
    table, player = rainbow_at([[19, 40], [20]], cloud=True), bot(noise=0)
    planned = plan(player, table)
    table.wait(planned.at - 10)
    table.play(19)
    assert plan(player, table).at == pytest.approx(planned.at, abs=1)


def test_under_the_cloud_a_pause_stops_its_count_and_does_not_restart_it():
    table, player = rainbow_at([[5, 40], [20]], cloud=True), bot(noise=0)
    planned = watched(table, player, [5], [3_000])
    table.wait(2_000)
    table.do(0, "pause")
    plan(player, table)
    table.wait(60_000)
    table.everyone("ready")
    assert plan(player, table).at == pytest.approx(planned.at + 60_000 + REACTION, abs=1)


def test_a_storm_does_not_hurry_a_card_that_has_time():
    assert wait_for(20, storm=30) == wait_for(20)


def test_in_a_storm_it_counts_fast_enough_to_finish():
    assert max(wait_for(49, bot(number), storm=10) for number in range(50)) < 10_000


@pytest.mark.parametrize("options", [{}, {"cloud": True}, {"storm": 30}])
def test_bots_with_no_noise_win_without_a_failure(options):
    table, bots = dealt(players=3, **options), [bot(seat=seat, noise=0) for seat in range(3)]
    as_bots(table, 0, 1, 2)
    assert [play_by_bots(table, bots) for _ in range(7)] == ["cleared"] * 7
    assert table.seen.won
