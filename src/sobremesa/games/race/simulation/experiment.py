"""One race between two bots, and the statistics of many."""

from collections import Counter
from typing import get_args

from msgspec import Struct

from sobremesa.engine.values import Seed
from sobremesa.experiments.tally import Rate, Spread, Tally
from sobremesa.games.race import Options, Race
from sobremesa.games.race.board import START, Sign, sign_at
from sobremesa.games.race.cards import VALUES, WILDCARDS
from sobremesa.games.race.content import POOL_NAMES
from sobremesa.games.race.self_play import finished_race
from sobremesa.games.race.simulation.bots import BOTS
from sobremesa.games.race.state import PLAYERS, Ending

_WINNING_VALUES = range(VALUES.start, VALUES.stop + WILDCARDS)
_ENDINGS = [ending for ending in get_args(Ending) if ending != "quit"]


class Landing(Struct, frozen=True):
    square: int
    sign: Sign | None
    cars: Rate
    """The share of cars that a card's move brings to this square at least once."""


class RaceStatistics(Struct, frozen=True, tag_field="game", tag="race"):
    games: int
    seed: int
    bots: tuple[str, ...]
    hands: Spread
    margin: Spread
    wins: list[Rate]
    first_leader_wins: Rate
    endings: dict[str, Rate]
    winning_values: dict[int, Rate]
    winning_categories: dict[str, Rate]
    landings: list[Landing]


class RaceExperiment(Struct, frozen=True):
    options: Options
    bots: tuple[str, ...]

    def play(self, seed: Seed, tally: Tally) -> None:
        race = self.finished_race(seed)
        _count_result(race, tally)
        _count_hands(race, tally)

    def finished_race(self, seed: Seed) -> Race:
        return finished_race(self.options, [BOTS[name] for name in self.bots], seed)

    def statistics(self, tally: Tally, games: int, seed: int) -> RaceStatistics:
        board, goal = self.options.board, self.options.goal
        return RaceStatistics(
            games=games,
            seed=seed,
            bots=self.bots,
            hands=tally.spread("hands"),
            margin=tally.spread("margin"),
            wins=[tally.rate(("wins", seat)) for seat in range(PLAYERS)],
            first_leader_wins=tally.rate("first leader wins"),
            endings={ending: tally.rate(("ending", ending)) for ending in _ENDINGS},
            winning_values={value: tally.rate(("value", value)) for value in _WINNING_VALUES},
            winning_categories={pool: tally.rate(("category", pool)) for pool in POOL_NAMES},
            landings=[
                Landing(square, sign_at(board, square), tally.rate(("landing", square)))
                for square in range(START + 1, goal)
            ],
        )


def _count_result(race: Race, tally: Tally) -> None:
    tally.measure("hands", len(race.story))
    tally.measure("margin", max(race.positions) - min(race.positions))
    tally.share("first leader wins", race.story[0].climb[0].seat in race.winners)
    for seat in range(PLAYERS):
        tally.share(("wins", seat), seat in race.winners)
    for ending in _ENDINGS:
        tally.share(("ending", ending), race.ending == ending)


def _count_hands(race: Race, tally: Tally) -> None:
    values = Counter(chapter.card.value for chapter in race.story)
    for value in _WINNING_VALUES:
        tally.share(("value", value), values[value], len(race.story))
    pools = Counter(chapter.card.category or "wildcards" for chapter in race.story)
    for pool in POOL_NAMES:
        tally.share(("category", pool), pools[pool], len(race.story))
    visits = {(each.seat, each.landed) for each in race.story if each.landed != each.start}
    cars = Counter(square for _, square in visits)
    for square in range(START + 1, race.goal):
        tally.share(("landing", square), cars[square], PLAYERS)
