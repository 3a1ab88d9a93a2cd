import pytest
from msgspec import ValidationError, convert

from sobremesa.engine.refusals import NotNow, TableFull
from sobremesa.games.rainbow import Options
from tests.games.rainbow.table import dealt, lobby, rainbow_at


def test_a1_two_to_seven_play():
    assert "start" not in lobby(1).verbs(0)
    assert "start" in lobby(2).verbs(0)
    with pytest.raises(TableFull):
        lobby(7).join("An eighth")


def test_a1_first_they_all_agree_on_a_treasure():
    table = lobby(3)
    table.do(1, "start")
    table.do(2, "propose", text="Ice cream")
    table.do(0, "agree")
    assert (table.seen.phase, table.seen.treasure.agreed) == ("treasure", (0, 2))
    table.do(1, "agree")
    assert (table.seen.phase, table.seen.treasure.text) == ("ready", "Ice cream")


def test_a1_a_refusal_clears_the_treasure_and_its_votes():
    table = lobby(3)
    table.do(0, "start")
    table.do(0, "propose", text="Broccoli")
    [yes_to_broccoli] = table.listed(1, "agree")
    table.do(1, "agree")
    table.do(2, "refuse")
    table.do(2, "propose", text="Ice cream")
    assert table.seen.treasure.agreed == (2,)
    assert yes_to_broccoli not in table.actions(1)


def test_a2_ours_there_are_49_distinct_ranks():
    hands = dealt(players=7, level=7).hands
    assert sorted(card for hand in hands for card in hand) == list(range(1, 50))


@pytest.mark.parametrize("level", range(1, 8))
def test_a3_ours_level_n_deals_n_cards_each(level):
    assert dealt(players=3, level=level).seen.hand_sizes == [level] * 3


def test_a3_ours_cards_are_hidden_from_the_others_and_from_a_watcher():
    one, other = rainbow_at([[5], [10]]), rainbow_at([[5], [2]])
    assert (one.view(0), one.view(None)) == (other.view(0), other.view(None))
    assert (one.view(0).hand, one.view(None).hand) == ((5,), ())


def test_a3_ours_every_attempt_is_a_fresh_shuffle_of_all_49():
    table, met = dealt(players=7), set()
    for _ in range(60):
        met |= {card for [card] in table.hands}
        table.everyone("ready")
        table.play(*max(table.hands))
    assert met == set(range(1, 50))


def test_a3_ours_play_starts_when_every_player_is_ready():
    table = dealt(players=3)
    table.do(0, "ready")
    table.do(2, "ready")
    assert (table.seen.phase, table.listed(0, "play")) == ("ready", [])
    table.do(1, "ready")
    assert table.seen.phase == "play"


def test_a4_anyone_plays_at_any_moment_several_in_a_row_and_a_played_card_never_moves():
    table = rainbow_at([[5, 30, 40], [10, 20, 45]])
    assert [len(table.listed(seat, "play")) for seat in (0, 1)] == [3, 3]
    table.play(5, 10, 20, 30)
    assert [(laid.seat, laid.card) for laid in table.seen.pile] == [
        *((0, 5), (1, 10), (1, 20), (0, 30))
    ]


def test_a5_a_card_played_while_anyone_holds_an_earlier_one_ends_the_attempt_and_shows_it():
    table = rainbow_at([[9, 30], [10, 20], [11, 40]])
    table.play(10)
    last = table.view(None).last
    assert (last.result, last.earlier.seat, last.earlier.card) == ("broken", 0, 9)
    assert last.hands == ((9, 30), (20,), (11, 40))


def test_a5_ours_the_players_own_earlier_card_breaks_it_too():
    table = rainbow_at([[5, 6], [10, 20]])
    table.play(6)
    assert (table.seen.last.result, table.seen.last.earlier.card) == ("broken", 5)


def test_a6_odd_levels_give_a_sun_even_ones_a_rain_and_the_seventh_the_treasure():
    table, progress = dealt(), []
    while not table.outcome:
        progress.append(table.progress)
        table.clear()
    assert progress == [(1, 0, 0), (2, 1, 0), (3, 1, 1), (4, 2, 1), (5, 2, 2), (6, 3, 2), (7, 3, 3)]
    assert (table.seen.won, table.outcome.winners) == (True, (0, 1))


def test_a7_with_a_sun_left_after_paying_the_level_is_dealt_again_and_rain_is_kept():
    table = rainbow_at([[5], [10]], level=4, suns=2, rains=1)
    table.play(10)
    assert (table.progress, table.seen.hand_sizes) == ((4, 1, 1), [4, 4])


def test_a7_failing_level_three_with_one_sun_starts_over():
    table = rainbow_at([[5, 20, 30], [10, 25, 40]], level=3, suns=1, rains=1)
    table.play(10)
    assert table.progress == (1, 0, 0)


def test_a12_ours_two_wrong_cards_together_cost_one_sun():
    table = rainbow_at([[5], [10], [20]], level=6, suns=3)
    [second_wrong_card] = table.listed(2, "play")
    table.play(10)
    with pytest.raises(NotNow):
        table.act(2, second_wrong_card)
    assert table.progress == (6, 2, 0)


def test_a12_ours_a_wrong_card_and_the_clock_together_cost_one_sun():
    card_first, clock_first = (rainbow_at([[5], [10]], level=6, suns=3, storm=5) for _ in range(2))
    card_first.wait(4_999)
    card_first.play(10)
    card_first.wait(1)
    [wrong_card] = clock_first.listed(1, "play")
    clock_first.wait(5_000)
    with pytest.raises(NotNow):
        clock_first.act(1, wrong_card)
    assert card_first.progress == clock_first.progress == (6, 2, 0)


@pytest.mark.parametrize("verb", ["play", "rain", "pause"])
def test_a12_ours_a_tap_meant_for_an_earlier_deal_never_touches_a_later_one(verb):
    table = rainbow_at([[5], [10]], level=6, suns=3, rains=1)
    [stale] = table.listed(0, verb)
    table.play(10)
    table.hold([[5], [10]])
    table.everyone("ready")
    with pytest.raises(NotNow):
        table.act(0, stale)


def test_a13_ours_house_rules_are_off_by_default():
    assert Options() == Options(cloud=False, storm=None, gentle=False, levels=7)


@pytest.mark.parametrize(("suns", "after"), [(1, (3, 0, 1)), (0, (1, 0, 0))])
def test_a13_ours_a_gentle_team_starts_over_only_when_it_fails_with_no_sun(suns, after):
    table = rainbow_at([[5], [10]], level=3, suns=suns, rains=1, gentle=True)
    table.play(10)
    assert table.progress == after


@pytest.mark.parametrize("levels", range(3, 8))
def test_a13_ours_the_last_of_three_to_seven_levels_gives_the_treasure(levels):
    table = dealt(level=levels - 1, levels=levels)
    table.clear()
    assert table.outcome is None
    table.clear()
    assert table.seen.won


@pytest.mark.parametrize("options", [{"levels": 2}, {"levels": 8}, {"storm": 4}, {"storm": 3601}])
def test_a13_ours_options_have_limits(options):
    with pytest.raises(ValidationError):
        convert(options, Options)


def test_a13_ours_cloud_and_storm_are_open_from_the_start_and_combine():
    table = rainbow_at([[5], [10]], cloud=True, storm=30)
    table.play(10)
    assert (table.pile, table.seen.storm_ms) == ([None], 30_000)
