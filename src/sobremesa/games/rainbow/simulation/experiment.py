"""One game by a team of the rainbow's own bots and of models, and the statistics of many."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import get_args

from msgspec import Struct

from sobremesa.engine.chance import derived_seed
from sobremesa.engine.game import Bot
from sobremesa.engine.values import Millis, Seed
from sobremesa.experiments.bot_play import next_change
from sobremesa.experiments.tally import Rate, Spread, Tally
from sobremesa.games.rainbow import Action, Options, View
from sobremesa.games.rainbow.bot import KINDS, USUAL_KIND, CountingBot
from sobremesa.games.rainbow.opening import RainbowMatch, dealt_rainbow
from sobremesa.games.rainbow.simulation.model import ModelPlayer
from sobremesa.games.rainbow.state import Ended, Result

FIRST_LATER_LEVEL = 3
"""By this level a bot should have found its table's pace."""


class Models(Struct, frozen=True):
    """The model players, who take the first seats."""

    seats: int
    pace: float
    """Seconds for each rank."""
    noise: float


class Level(Struct, frozen=True):
    level: int
    reached: Rate
    """Of games."""
    cleared: Rate
    """Of the attempts at it."""


class TeamStatistics(Struct, frozen=True):
    players: int
    noise: float
    won: Rate
    flawless: Rate
    attempts: Spread
    results: dict[str, Rate]
    levels: list[Level]
    bot: str
    models: Models | None
    later_levels: Rate
    """Of the attempts at `FIRST_LATER_LEVEL` and above, those cleared."""
    longest_wait: Spread
    """The longest that a game waited for a bot's card, in whole seconds."""


class RainbowStatistics(Struct, frozen=True, tag_field="game", tag="rainbow"):
    games: int
    seed: int
    options: Options
    most_attempts: int
    teams: list[TeamStatistics]


class RainbowExperiment(Struct, frozen=True):
    options: Options
    players: int
    noise: float
    most_attempts: int
    """The rules let a team start over for ever, so a simulated one gives up after these."""
    bot: str = USUAL_KIND
    models: Models | None = None

    def play(self, seed: Seed, tally: Tally) -> None:
        match = dealt_rainbow(self.options, seed, self.players, self.players - self._model_seats)
        attempts = list(self._attempts(match, seed))
        results = Counter(attempt.result for attempt in attempts)
        tally.measure("attempts", len(attempts))
        tally.share("won", match.state.won)
        tally.share("flawless", match.state.won and results["cleared"] == len(attempts))
        later = [each.result == "cleared" for each in attempts if each.level >= FIRST_LATER_LEVEL]
        tally.share("later levels", sum(later), len(later))
        tally.measure("longest wait", round(max(map(self._longest_wait, attempts)) / 1000))
        for result in get_args(Result):
            tally.share(("result", result), results[result], len(attempts))
        for level in self._levels:
            cleared = [each.result == "cleared" for each in attempts if each.level == level]
            tally.share(("reached", level), bool(cleared))
            tally.share(("cleared", level), sum(cleared), len(cleared))

    def statistics(self, tally: Tally) -> TeamStatistics:
        return TeamStatistics(
            players=self.players,
            noise=self.noise,
            won=tally.rate("won"),
            flawless=tally.rate("flawless"),
            attempts=tally.spread("attempts"),
            results={result: tally.rate(("result", result)) for result in get_args(Result)},
            levels=[
                Level(level, tally.rate(("reached", level)), tally.rate(("cleared", level)))
                for level in self._levels
            ],
            bot=self.bot,
            models=self.models,
            later_levels=tally.rate("later levels"),
            longest_wait=tally.spread("longest wait"),
        )

    @property
    def _model_seats(self) -> int:
        return self.models.seats if self.models else 0

    def _longest_wait(self, attempt: Ended) -> Millis:
        waits = zip(attempt.pile, pairwise((0, *attempt.times)), strict=True)
        bots = (end - start for laid, (start, end) in waits if laid.seat >= self._model_seats)
        return max(bots, default=0)

    def _player(self, seat: int, seed: Seed) -> Bot[View, Action]:
        if self.models and seat < self.models.seats:
            return ModelPlayer(seed, self.models.pace * 1000, self.models.noise)
        return CountingBot(seat, seed, KINDS[self.bot]._replace(noise=self.noise))

    @property
    def _levels(self) -> range:
        return range(1, self.options.levels + 1)

    def _attempts(self, match: RainbowMatch, seed: Seed) -> Iterator[Ended]:
        bots = [self._player(seat, derived_seed(seed, "bot", seat)) for seat in range(self.players)]
        for _ in range(self.most_attempts):
            previous = match.state.last
            while (ended := match.state.last) is previous:
                changed = next_change(match, bots)
                assert changed
            assert ended
            yield ended
            if match.outcome:
                return
