"""Every game that a table can be opened for, by id."""

from sobremesa.engine.game import AnyGame
from sobremesa.games.race import RACE
from sobremesa.games.rainbow import RAINBOW

GAMES: dict[str, AnyGame] = {RACE.id: RACE, RAINBOW.id: RAINBOW}
