"""Every game that a table can be opened for. Adding a game means adding it to `GAMES`."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from sobremesa.engine.game import AnyGame
from sobremesa.engine.refusals import Malformed
from sobremesa.games.race import RACE
from sobremesa.games.rainbow import RAINBOW

GAMES: dict[str, AnyGame] = {game.id: game for game in (RACE, RAINBOW)}


def game_named(id: str) -> AnyGame:
    if id not in GAMES:
        raise Malformed(f"The game must be one of: {', '.join(GAMES)}.")
    return GAMES[id]


def game_module(game: AnyGame, name: str) -> ModuleType | None:
    """An optional module in a game's folder: `transcript`, `simulation`, `sheet`, `studio`."""
    package = import_module(type(game).__module__).__package__
    if package and find_spec(f"{package}.{name}"):
        return import_module(f"{package}.{name}")
    return None
