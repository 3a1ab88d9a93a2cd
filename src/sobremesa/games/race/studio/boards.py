"""Whether a board can be played, and how long a race on it takes."""

from statistics import median_high
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from sobremesa.engine.chance import derived_seed
from sobremesa.engine.values import SEED_BYTES
from sobremesa.games.race import Options
from sobremesa.games.race.board import GOAL, ImpossibleBoard, Sign, check_board
from sobremesa.games.race.self_play import HighestCard, finished_race
from sobremesa.games.race.state import PLAYERS
from sobremesa.languages import Words

GAMES = 60
# Assumed, not measured: most of it is the winner's prompt.
MINUTES_A_HAND = 1.5

Signs: TypeAlias = Annotated[tuple[Sign, ...], Meta(max_length=2 * GOAL)]
"""A board that may be impossible."""


class Asked(Struct, frozen=True):
    board: Signs


class Fault(Struct, frozen=True):
    square: int
    message: Words | None


class Report(Struct, frozen=True):
    fault: Fault | None


class Length(Struct, frozen=True):
    games: int
    hands: int
    """The median. Nine games in ten take from `fewest` to `most`."""
    fewest: int
    most: int
    minutes: int
    out_of_cards: int
    """The games in which no car got home."""


def report(asked: Asked) -> Report:
    try:
        check_board(asked.board)
    except ImpossibleBoard as error:
        return Report(Fault(error.square, error.words))
    return Report(None)


def length(asked: Asked) -> Length:
    """Every board gets the same shuffles, so that a change in the answer is the board's."""
    seeds = (derived_seed(bytes(SEED_BYTES), "length", number) for number in range(GAMES))
    races = [finished_race(Options(asked.board), [HighestCard] * PLAYERS, seed) for seed in seeds]
    hands, tail = sorted(len(race.story) for race in races), GAMES // 20
    usual = median_high(hands)
    return Length(
        games=GAMES,
        hands=usual,
        fewest=hands[tail],
        most=hands[-1 - tail],
        minutes=5 * max(1, round(usual * MINUTES_A_HAND / 5)),
        out_of_cards=sum(race.ending == "cards" for race in races),
    )
