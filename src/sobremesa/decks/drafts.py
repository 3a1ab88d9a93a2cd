"""Reading a deck for an editor, in which an exact deck may be unfinished or break a rule."""

from sobremesa.decks.checks import checked_deck, checked_draft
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
    return checked_draft(entries, warnings, values)
