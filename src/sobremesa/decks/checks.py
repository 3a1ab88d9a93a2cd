"""From the entries that a reader found to a deck within the limits, with no repeats."""

import re
import unicodedata

from msgspec import UNSET

from sobremesa.decks import limits
from sobremesa.decks.cleaning import clean
from sobremesa.decks.exact import exact_values
from sobremesa.decks.kinds import with_kinds
from sobremesa.decks.messages import refusal, warning
from sobremesa.decks.model import Deck, DeckPrompt, DeckWarning, Entry
from sobremesa.decks.vocabulary import is_wild, kind_of, yes_or_no

# A lost letter, UTF-8 once read as Windows-1252, or a spreadsheet's error in place of the text.
_GARBLED = re.compile("\ufffd|[ÃÂ][\xa1-\xbf]|â€|^#(NAME\\?|¿NOMBRE\\?|REF!|VALUE!|ERROR!|N/A)$")


def checked_deck(entries: list[Entry], warnings: list[DeckWarning]) -> Deck:
    entries = _with_prompts(with_kinds(entries), warnings)
    values = exact_values(entries, warnings)
    if values is None:
        entries = _without_repeats(entries, warnings)
    return _deck(entries, warnings, values)


def checked_draft(
    entries: list[Entry], warnings: list[DeckWarning], values: tuple[int | None, ...]
) -> Deck:
    """Each entry keeps its place, and so its value, even if it repeats another."""
    return _deck(_with_prompts(with_kinds(entries), warnings), warnings, values)


def _deck(
    entries: list[Entry], warnings: list[DeckWarning], values: tuple[int | None, ...] | None
) -> Deck:
    prompts = tuple(_prompt(entry, warnings) for entry in entries)
    distinct = {str(found.message): found for found in warnings}.values()
    return Deck(prompts, tuple(sorted(distinct, key=lambda found: found.row or 0)), values)


def _with_prompts(entries: list[Entry], warnings: list[DeckWarning]) -> list[Entry]:
    filled = [entry for entry in entries if entry.text]
    if not filled:
        raise refusal("no_prompts")
    if len(filled) > limits.MAX_PROMPTS:
        raise refusal("too_large.prompts")
    for entry in entries:
        if not entry.text:
            warnings.append(warning("empty_prompt", entry.place))
        elif len(entry.text) > limits.MAX_PROMPT_CHARS:
            raise refusal("too_large.prompt", entry.place, text=entry.text)
    return filled


def _without_repeats(entries: list[Entry], warnings: list[DeckWarning]) -> list[Entry]:
    firsts: dict[str, Entry] = {}
    for entry in entries:
        key = " ".join(unicodedata.normalize("NFC", entry.text).casefold().split())
        first = firsts.setdefault(key, entry)
        if first is not entry:
            row, sheet = first.place
            where = row if sheet == entry.place.sheet else f"{row} ({sheet})"
            warnings.append(warning("duplicate", entry.place, text=entry.text, first=where))
    return list(firsts.values())


def _prompt(entry: Entry, warnings: list[DeckWarning]) -> DeckPrompt:
    kind = kind_of(entry.kind)
    if entry.kind and kind is None and not is_wild(entry.kind):
        warnings.append(warning("unknown_kind", entry.place, kind=entry.kind))
    if len(entry.category) > limits.MAX_CATEGORY_CHARS:
        warnings.append(warning("long_category", entry.place))
    if _GARBLED.search(entry.text):
        warnings.append(warning("garbled", entry.place, text=entry.text))
    category = clean(entry.category[: limits.MAX_CATEGORY_CHARS])
    apart = yes_or_no(entry.apart)
    if entry.apart and apart is None:
        warnings.append(warning("unknown_apart", entry.place, text=entry.apart))
    return DeckPrompt(entry.text, category or None, kind, UNSET if apart is None else apart)
