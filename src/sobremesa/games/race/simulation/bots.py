"""Ways to race, by the names that `--bots` takes."""

from collections.abc import Sequence

from sobremesa.engine.chance import Chance
from sobremesa.engine.values import Seed
from sobremesa.games.race import Action, Options, View
from sobremesa.games.race.actions import Play
from sobremesa.games.race.self_play import GoodSport, HighestCard, RacerKind
from sobremesa.games.race.simulation.lookahead import CardCounter, LookAhead


class AnyCard(GoodSport):
    def __init__(self, options: Options, seed: Seed) -> None:
        self._chance = Chance(seed, "cards")

    def choose(self, view: View, plays: Sequence[Play]) -> Action:
        return plays[self._chance.below(len(plays))]


BOTS: dict[str, RacerKind] = {
    "random": AnyCard,
    "highest": HighestCard,
    "counting": CardCounter,
    "lookahead": LookAhead,
}
