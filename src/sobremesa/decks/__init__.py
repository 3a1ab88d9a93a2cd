"""People's files in, prompts out. `docs/decks.md` says what is read and how."""

from sobremesa.decks.export import write_csv
from sobremesa.decks.limits import MAX_DECK_BYTES
from sobremesa.decks.model import Deck, DeckError, DeckPrompt, DeckWarning
from sobremesa.decks.reader import read_deck

__all__ = [
    "MAX_DECK_BYTES",
    "Deck",
    "DeckError",
    "DeckPrompt",
    "DeckWarning",
    "read_deck",
    "write_csv",
]
