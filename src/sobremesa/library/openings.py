"""Matches with the lobby, the wishes and the treasure behind them, for players who are programs."""

from typing import Any, TypeAlias

from sobremesa.engine.match import Match
from sobremesa.engine.values import Seed
from sobremesa.games import race, rainbow
from sobremesa.games.race.actions import Propose as ProposeWish
from sobremesa.games.race.state import PLAYERS
from sobremesa.games.rainbow.actions import Propose as ProposeTreasure
from sobremesa.games.verbs import Agree, Start
from sobremesa.library.matches import numbered_names, seated

RaceMatch: TypeAlias = Match[race.Options, race.Race, race.Action, race.View]
RainbowMatch: TypeAlias = Match[rainbow.Options, rainbow.Rainbow, rainbow.Action, rainbow.View]


def dealt_race(options: race.Options, seed: Seed) -> RaceMatch:
    match = seated(race.RACE, options, seed, numbered_names(PLAYERS))
    match.act(0, Start())
    for seat in range(PLAYERS):
        match.act(seat, ProposeWish("Another game"))
    take_everywhere(match, Agree)
    return match


def dealt_rainbow(options: rainbow.Options, seed: Seed, players: int) -> RainbowMatch:
    match = seated(rainbow.RAINBOW, options, seed, numbered_names(players))
    match.act(0, Start())
    match.act(0, ProposeTreasure("Another game"))
    take_everywhere(match, Agree)
    return match


def take_everywhere(match: Match[Any, Any, Any, Any], verb: type) -> None:
    """Every seat that has this verb listed takes it."""
    for seat in match.game.members(match.state):
        if listed := [action for action in match.actions(seat) if isinstance(action, verb)]:
            match.act(seat, listed[0])
