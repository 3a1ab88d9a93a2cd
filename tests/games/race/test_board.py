from collections import Counter
from itertools import pairwise
from statistics import median

import pytest
from msgspec import ValidationError, json

from sobremesa.engine.refusals import LongText
from sobremesa.games.race import Options
from sobremesa.games.race.board import Arrow, ImpossibleBoard, Light, Stop, check_board, sign_at
from sobremesa.games.race.content import built_in_board
from tests.games.race.table import RaceTable, dealt, race_at

BOARD = built_in_board()


def worst_end(square):
    match sign_at(BOARD, square):
        case Light(move=move) | Arrow(no=move):
            return square + move
    return square


def wall(first, length):
    return [Light(square, move=first - 1 - square) for square in range(first, first + length)]


def test_the_built_in_board_is_possible_and_has_twelve_arrows_eight_lights_and_five_altos():
    check_board(BOARD)
    assert Counter(map(type, BOARD)) == {Arrow: 12, Light: 8, Stop: 5}
    assert {sign.move > 0 for sign in BOARD if isinstance(sign, Light)} == {True, False}


def test_no_stretch_traps_a_car_since_a_four_or_a_five_always_gains_ground():
    assert all(worst_end(square + value) > square for square in range(70) for value in (4, 5))


def test_no_car_is_stopped_twice_running_by_a_card_of_the_deck():
    stops = [sign.square for sign in BOARD if isinstance(sign, Stop)]
    assert all(later - earlier > 5 for earlier, later in pairwise(stops))


def test_a_game_on_the_built_in_board_takes_twenty_to_thirty_five_hands():
    assert 20 <= median(len(dealt(number=number).finish()) for number in range(30)) <= 35


@pytest.mark.parametrize(
    ("board", "reason"),
    [
        ([Stop(0)], "Square 0: signs stand on squares 1 to 69"),
        ([Stop(70)], "Square 70: signs stand on squares 1 to 69"),
        ([Stop(9), Light(9, move=1)], "Square 9: it has two signs"),
        ([Arrow(9, yes=0, no=-1)], "Square 9: an arrow's"),
        ([Arrow(9, yes=1, no=1)], "Square 9: an arrow's"),
        ([Light(9, move=0)], "Square 9: a traffic light must move"),
        (wall(30, 5), "Square 29: from here the traffic lights let no card reach the goal"),
    ],
)
def test_an_impossible_board_is_refused_with_the_reason_in_both_languages(board, reason):
    with pytest.raises(ImpossibleBoard, match=reason) as refusal:
        RaceTable(board=tuple(board))
    assert refusal.value.words["es"].startswith("Casilla")


@pytest.mark.parametrize(
    "board", [[], wall(30, 4), [Arrow(square, yes=1, no=-9) for square in range(30, 40)]]
)
def test_a_hard_board_with_a_way_home_is_accepted(board):
    assert RaceTable(board=tuple(board)).state.board == tuple(board)


@pytest.mark.parametrize(
    "sign",
    [
        '{"square": 9, "kind": "toll"}',
        '{"square": 9, "kind": "light"}',
        '{"square": 9, "kind": "light", "move": 71}',
        '{"square": 9, "kind": "stop", "move": 1}',
    ],
)
def test_a_sign_of_no_known_shape_does_not_decode(sign):
    with pytest.raises(ValidationError):
        json.decode(f'{{"board": [{sign}]}}', type=Options)


def test_an_arrow_may_bring_its_own_short_question():
    table = race_at(board=[Arrow(4, yes=1, no=-1, question="¿Llueve?")])
    table.drive(0, 4)
    assert table.seen.question == {"und": "¿Llueve?"}
    with pytest.raises(LongText):
        RaceTable(board=(Arrow(4, yes=1, no=-1, question="?" * 501),))
