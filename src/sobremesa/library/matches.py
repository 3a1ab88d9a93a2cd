"""From plain values to a match: what the library, the simulations and the environments share."""

import secrets
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from msgspec import MsgspecError, json

from sobremesa.engine.chance import derived_seed
from sobremesa.engine.game import Action, Game, Options, State, View
from sobremesa.engine.match import Match
from sobremesa.engine.refusals import Malformed
from sobremesa.engine.values import SEED_BYTES, Seed

Shape = TypeVar("Shape")


def seed_from(number: int | None) -> Seed:
    """The same seed for the same number, in every release; a secret one for None."""
    if number is None:
        return secrets.token_bytes(SEED_BYTES)
    return derived_seed(bytes(SEED_BYTES), "number", number)


def checked(value: Mapping[str, Any], shape: type[Shape], what: str) -> Shape:
    """By way of JSON, so that a program is held to exactly what a client is."""
    try:
        return json.decode(json.encode(value), type=shape)
    except (MsgspecError, TypeError, UnicodeError) as error:
        raise Malformed(f"The {what} could not be read: {error}.") from error


def numbered_names(players: int) -> Iterable[str]:
    return (f"Seat {seat}" for seat in range(players))


def seated(
    game: Game[Options, State, Action, View], options: Options, seed: Seed, names: Iterable[str]
) -> Match[Options, State, Action, View]:
    match = Match(game, options, seed)
    for name in names:
        match.join(name)
    return match
