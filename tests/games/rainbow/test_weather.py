"""Rain, cloud and storm."""

import pytest

from sobremesa.engine.refusals import NotNow
from tests.games.rainbow.table import dealt, rainbow_at

HANDS = [[3, 15, 40], [20, 30], [8, 45]]


def test_a8_any_player_may_call_for_rain_while_the_team_has_one():
    with_rain, without = rainbow_at(HANDS, rains=1), rainbow_at(HANDS)
    assert all("rain" in with_rain.verbs(seat) for seat in range(3))
    assert not any("rain" in without.verbs(seat) for seat in range(3))


def test_a8_all_the_others_must_agree():
    table = rainbow_at(HANDS, rains=1)
    table.do(1, "rain")
    table.do(0, "agree")
    assert (table.seen.phase, table.pile) == ("vote", [])
    table.do(2, "agree")
    assert (table.seen.phase, table.seen.vote) == ("play", None)


def test_a8_ours_the_caller_must_hold_a_card_and_empty_hands_vote_too():
    table = rainbow_at([[3], [20], [30]], rains=1)
    table.play(3)
    assert "rain" not in table.verbs(0)
    table.do(2, "rain")
    table.do(1, "agree")
    assert {"agree", "refuse"} <= table.verbs(0)


def test_a8_ours_nobody_plays_during_the_vote():
    table = rainbow_at(HANDS, rains=2)
    table.do(1, "rain")
    assert not any({"play", "rain"} & table.verbs(seat) for seat in range(3))


@pytest.mark.parametrize("refuser", [1, 2])
def test_a8_ours_any_refusal_the_callers_included_ends_the_vote_at_no_cost(refuser):
    table = rainbow_at(HANDS, rains=1)
    before = table.seen
    table.do(1, "rain")
    table.do(0, "agree")
    table.do(refuser, "refuse")
    assert table.seen == before


def test_a8_ours_a_yes_meant_for_one_vote_does_not_count_in_the_next():
    table = rainbow_at(HANDS, rains=1)
    table.do(1, "rain")
    [stale] = table.listed(0, "agree")
    table.do(1, "refuse")
    table.do(2, "rain")
    with pytest.raises(NotNow):
        table.act(0, stale)


def test_a9_the_callers_reddest_card_goes_down_after_all_that_come_before_it():
    table = rainbow_at(HANDS, rains=2)
    table.rain(caller=1)
    assert (table.pile, table.hands) == ([3, 8, 15, 20], [[40], [30], [45]])
    assert (table.seen.rains, table.seen.phase) == (1, "play")


def test_a9_rain_can_finish_a_level():
    table = rainbow_at([[3, 15], [20]], level=3, suns=1, rains=1)
    table.rain(caller=1)
    assert (table.seen.last.result, table.progress) == ("cleared", (4, 2, 0))


def test_a10_cards_are_played_face_down_and_the_right_order_clears_the_level():
    table = rainbow_at([[5, 20], [10]], cloud=True)
    table.play(5, 10)
    assert table.pile == [None, None]
    table.play(20)
    assert table.seen.last.result == "cleared"
    assert [laid.card for laid in table.seen.last.pile] == [5, 10, 20]


def test_a10_a_wrong_card_looks_like_a_right_one_until_all_are_down():
    right, wrong = rainbow_at([[20], [10]], cloud=True), rainbow_at([[20], [30]], cloud=True)
    right.play(10)
    wrong.play(30)
    assert (right.view(0), right.view(None)) == (wrong.view(0), wrong.view(None))


def test_a10_ours_any_other_order_is_one_failed_attempt():
    table = rainbow_at([[5, 20], [10, 30]], level=6, suns=3, cloud=True)
    table.play(10, 5, 30, 20)
    assert (table.seen.last.earlier.card, table.progress) == (5, (6, 2, 0))


def test_a10_ours_players_still_see_their_own_hands():
    assert rainbow_at(HANDS, cloud=True).hands == HANDS


def test_a10_ours_a_rain_shows_only_the_callers_card_and_cards_down_stay_as_they_lie():
    table = rainbow_at(HANDS, rains=1, cloud=True)
    table.play(8)
    table.rain(caller=1)
    assert table.pile == [None, None, None, 20]
    table.play(30, 40, 45)
    assert [laid.card for laid in table.seen.last.pile] == [8, 3, 15, 20, 30, 40, 45]
    assert table.seen.last.result == "broken"


def test_a11_running_out_of_time_is_a_failed_attempt():
    table = rainbow_at(HANDS, level=4, suns=2, storm=120)
    table.wait(119_999)
    assert table.seen.last is None
    table.wait(1)
    assert (table.seen.last.result, table.progress) == ("time", (4, 1, 0))


def test_a11_without_a_storm_there_is_no_hurry():
    table = rainbow_at(HANDS)
    table.wait(10**9)
    assert (table.seen.phase, table.seen.storm_ms) == ("play", None)


def test_a11_ours_the_clock_restarts_with_each_attempt_once_all_are_ready():
    table = rainbow_at([[5], [10]], storm=60)
    table.wait(50_000)
    table.play(10)
    table.wait(500_000)
    table.everyone("ready")
    table.wait(1_000)
    table.do(0, "pause")
    assert table.seen.storm_ms == 59_000


def test_a11_ours_the_clock_runs_during_a_vote():
    table = rainbow_at(HANDS, level=4, suns=2, rains=1, storm=60)
    table.do(0, "rain")
    table.wait(60_000)
    assert (table.seen.last.result, table.seen.vote, table.progress) == ("time", None, (4, 1, 1))


def test_a11_ours_the_clock_stops_while_the_table_is_paused():
    table = rainbow_at(HANDS, storm=60)
    table.wait(20_000)
    table.do(0, "pause")
    table.wait(500_000)
    table.everyone("ready")
    table.wait(39_999)
    assert table.seen.last is None
    table.wait(1)
    assert (table.seen.last.result, table.seen.last.duration) == ("time", 60_000)


def test_a11_the_team_can_change_the_time_between_attempts_and_gets_ready_again():
    table = dealt(storm=120)
    hands, [ready_for_less] = table.hands, table.listed(1, "ready")
    table.do(0, "ready")
    table.do(1, "storm", seconds=180)
    assert (table.seen.storm_ms, table.seen.ready, table.hands) == (180_000, (), hands)
    assert ready_for_less not in table.actions(1)
    table.clear()
    assert table.seen.storm_ms == 180_000


def test_a11_a_pause_is_no_way_to_wind_the_clock():
    table = rainbow_at(HANDS, storm=60)
    table.do(0, "pause")
    assert "storm" not in table.verbs(0) | dealt().verbs(0)
