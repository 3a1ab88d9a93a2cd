"""Reading a deck for an editor, in which an exact deck may be unfinished or break a rule."""

from msgspec.structs import replace

from sobremesa.decks.checks import checked_deck
from sobremesa.decks.exact import draft_values
from sobremesa.decks.model import Deck, DeckWarning
from sobremesa.decks.readers import read_entries


def read_draft(data: bytes, filename: str = "") -> Deck:
    """As `read_deck`, but values and repeated prompts are kept even if they make no exact deck."""
    warnings: list[DeckWarning] = []
    entries = read_entries(data, filename, warnings)
    values = draft_values(entries)
    if values is None:
        return checked_deck(entries, warnings)
    alone = [checked_deck([replace(entry, value="")], warnings) for entry in entries]
    return Deck(tuple(deck.prompts[0] for deck in alone), tuple(warnings), values)
