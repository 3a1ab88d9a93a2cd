"""Reads the values of an exact deck, and names the row at which one breaks a rule."""

import re

from sobremesa.decks.exact_rules import (
    CARDS,
    MAX_CATEGORIES,
    MAX_WILDCARDS,
    NO_VALUE,
    TOP_VALUE,
    broken_rule,
)
from sobremesa.decks.messages import refusal, warning
from sobremesa.decks.model import DeckError, DeckWarning, Entry
from sobremesa.decks.vocabulary import is_wild

_WHOLE_NUMBER = re.compile(r"\+?([0-9]{1,3})(?:[.,]0+)?")


def exact_values(
    entries: list[Entry], warnings: list[DeckWarning]
) -> tuple[int | None, ...] | None:
    """Each card's value, or None where the entries are an ordinary deck."""
    if not any(entry.value for entry in entries):
        return None
    if len(entries) != CARDS:
        warnings.append(warning("not_exact.count", size=CARDS, count=len(entries)))
        return None
    for entry in entries:
        if _lacks_a_value(entry):
            warnings.append(warning("not_exact.hole", entry.place))
            return None
    values = tuple(map(_value, entries))
    wildcards = [entry for entry, value in zip(entries, values, strict=True) if value is None]
    numbered = [entry for entry, value in zip(entries, values, strict=True) if value is not None]
    broken = broken_rule(values)
    if broken == "wildcards":
        place = wildcards[MAX_WILDCARDS].place
        raise refusal("impossible_deck.wildcards", place, most=MAX_WILDCARDS)
    _check_categories(numbered)
    if broken == "flat":
        raise refusal("impossible_deck.flat", numbered[0].place, value=numbered[0].value)
    return values


def draft_values(entries: list[Entry]) -> tuple[int | None, ...] | None:
    """The values of what may be an exact deck in the making, whichever rules it breaks."""
    about_a_box = len(entries) <= 2 * CARDS and all(entry.text for entry in entries)
    if not (about_a_box and any(entry.value for entry in entries)):
        return None
    try:
        return tuple(NO_VALUE if _lacks_a_value(entry) else _value(entry) for entry in entries)
    except DeckError:
        return None


def _lacks_a_value(entry: Entry) -> bool:
    return not (entry.value or is_wild(entry.category) or is_wild(entry.kind))


def _value(entry: Entry) -> int | None:
    if not entry.value or is_wild(entry.value):
        return None
    number = _WHOLE_NUMBER.fullmatch(entry.value)
    if not number or int(number[1]) > TOP_VALUE:
        raise refusal("impossible_deck.value", entry.place, value=entry.value, top=TOP_VALUE)
    return int(number[1]) or None


def _check_categories(entries: list[Entry]) -> None:
    known: list[str] = []
    for entry in entries:
        category = entry.category or "—"  # the cards with no category make one of their own
        if category in known:
            continue
        if len(known) == MAX_CATEGORIES:
            raise refusal(
                "impossible_deck.categories",
                entry.place,
                most=MAX_CATEGORIES,
                category=category,
                known=known,
            )
        known.append(category)
