"""A rainbow that has reached its first deal, for players who are programs."""

from typing import TypeAlias

from sobremesa.engine.match import Match
from sobremesa.engine.new_match import numbered_names, take_everywhere
from sobremesa.engine.values import Seed
from sobremesa.games.rainbow import RAINBOW, Action, Options, Rainbow, View
from sobremesa.games.rainbow.actions import Propose
from sobremesa.games.verbs import Agree, Start

RainbowMatch: TypeAlias = Match[Options, Rainbow, Action, View]


def dealt_rainbow(options: Options, seed: Seed, players: int, bots: int = 0) -> RainbowMatch:
    """The last `bots` of the players sit as bots."""
    match = Match(RAINBOW, options, seed)
    for seat, name in enumerate(numbered_names(players)):
        match.join(name, bot=seat >= players - bots)
    match.act(0, Start())
    match.act(0, Propose("Another game"))
    take_everywhere(match, Agree)
    return match
