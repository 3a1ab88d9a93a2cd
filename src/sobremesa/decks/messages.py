"""Refusals and warnings, worded from each language's `decks.json`.

A key such as `too_large.file` names one message. Its part before the dot is the public code.
"""

from sobremesa.decks import limits
from sobremesa.decks.cleaning import clean
from sobremesa.decks.model import DeckError, DeckWarning, Place
from sobremesa.languages import LANGUAGES, Catalogue, Words

_QUOTED_CHARS = 80
# Blanks that any message may use.
_LIMITS = {
    "max_prompts": limits.MAX_PROMPTS,
    "max_prompt_chars": limits.MAX_PROMPT_CHARS,
    "max_category_chars": limits.MAX_CATEGORY_CHARS,
    "max_columns": limits.MAX_COLUMNS,
    "max_depth": limits.MAX_DEPTH,
}


def refusal(key: str, place: Place | None = None, **details: object) -> DeckError:
    return DeckError(key.partition(".")[0], _message(key, place, details))


def warning(key: str, place: Place | None = None, **details: object) -> DeckWarning:
    row = place.row if place else None
    return DeckWarning(key.partition(".")[0], row, _message(key, place, details))


def _message(key: str, place: Place | None, details: dict[str, object]) -> Words:
    quoted = {name: _quote(detail) for name, detail in details.items()}
    words = {}
    for say in map(Catalogue, LANGUAGES):
        message = say(f"decks.message.{key}", **_LIMITS, **quoted)
        if place:
            at = "decks.at.sheet" if place.sheet else "decks.at.row"
            message = say(at, sheet=_quote(place.sheet), row=place.row, message=message)
        words[say.language] = message
    return words


def _quote(detail: object) -> str:
    """The file's own words, short and safe to print."""
    if isinstance(detail, list):
        return ", ".join(map(_quote, detail[:6])) + "…" * (len(detail) > 6)
    text = str(detail)
    short = " ".join(clean(text[:_QUOTED_CHARS]).split())
    return short + "…" if len(text) > _QUOTED_CHARS else short
