from sobremesa.games.race import RACE
from tests.games.race.table import WILD, race_at, wishing
from tests.games.table import seed, verb_of


def plan(table, seat):
    return RACE.bot(seat, seed(seat)).plan(table.view(seat), table.actions(seat), table.now)


def test_two_bots_wish_agree_and_drive_to_the_goal_answering_both_ways():
    replies = set()
    for number in range(3):
        table = wishing(number)
        while not table.outcome:
            seat, planned = next((seat, it) for seat in (0, 1) if (it := plan(table, seat)))
            assert planned.at > table.now
            table.act(seat, planned.action)
        assert table.seen.ending == "goal"
        replies |= {chapter.reply for chapter in table.seen.story}
    assert replies == {None, "yes", "no"}


def test_the_bot_plays_its_highest_card_and_keeps_a_wildcard_for_last():
    table = race_at(hands=[[1, 5, 1], [2, 4, WILD, 3]])
    table.play(0, 1)
    table.act(1, plan(table, 1).action)
    assert table.seen.pile[-1].value == 4
    table.play(0, 5)
    table.act(1, plan(table, 1).action)
    assert table.seen.pile[-1].category is None


def test_the_bot_waits_its_turn_and_leaves_time_to_read_its_card():
    table = race_at(hands=[[5, 1], [1, 2]])
    assert plan(table, 1) is None
    thinking = plan(table, 0).at
    table.play(0, 5)
    assert verb_of(plan(table, 0).action) == "done"
    assert plan(table, 0).at > 2 * thinking
