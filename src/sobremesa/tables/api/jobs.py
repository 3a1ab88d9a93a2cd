"""Long work, which a server hands to another process. The readers are imported only there."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import Raw, json

from sobremesa.decks import DeckError, read_deck
from sobremesa.engine.record import Record, for_players
from sobremesa.games.registry import GAMES
from sobremesa.tables.errors import BadDeck, TooLarge
from sobremesa.tables.store import Origin


def deck_as_json(data: bytes, filename: str) -> bytes:
    with deck_errors_as_refusals():
        return json.encode(read_deck(data, filename))


@contextmanager
def deck_errors_as_refusals() -> Iterator[None]:
    try:
        yield
    except DeckError as error:
        kind = TooLarge if error.code == TooLarge.code else BadDeck
        raise kind(str(error), error.message) from error


def record_as_json(origin: Origin, log: list[bytes], last_state: Any) -> bytes:
    game = GAMES[origin.game]
    record = Record.of(game, Raw(origin.options), origin.seed, map(Raw, log))
    return json.encode(for_players(game, record, last_state))
