"""Warns of the players' own texts that will not reach the paper as they were typed."""

from collections.abc import Sequence

from sobremesa.decks import Deck, DeckWarning
from sobremesa.languages import LANGUAGES, Catalogue, strings
from sobremesa.printing.lettering import unprintable

_PROMPTS_NAMED = 4
_LETTERS_NAMED = 5
_EXCERPT = 40


def warnings_about(
    deck: Deck | None, cards: Sequence[str], questions: Sequence[str]
) -> list[DeckWarning]:
    """`cards` has the text of each card that is made from the deck; `questions`, the board's."""
    flawed = [(text, letters) for text in (*cards, *questions) if (letters := unprintable(text))]
    warnings = [
        _warning("letters", letters=_named(letters), prompt=_excerpt(text))
        for text, letters in flawed[:_PROMPTS_NAMED]
    ]
    if unnamed := flawed[_PROMPTS_NAMED:]:
        warnings.append(_warning("more_letters", count=len(unnamed)))
    if deck and len(cards) < (count := len({prompt.text for prompt in deck.prompts})):
        warnings.append(_warning("left_out", printed=len(cards), count=count))
    return warnings


def _warning(code: str, **blanks: object) -> DeckWarning:
    printable = (tag for tag in LANGUAGES if strings(tag, "paper"))
    message = {tag: Catalogue(tag)(f"paper.warning.{code}", **blanks) for tag in printable}
    return DeckWarning(code, None, message)


def _named(letters: list[str]) -> str:
    """With their codes, since the first page cannot show the letters themselves."""
    named = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in letters[:_LETTERS_NAMED])
    return named + "…" * (len(letters) > _LETTERS_NAMED)


def _excerpt(text: str) -> str:
    line = " ".join(text.split())
    return line[:_EXCERPT] + "…" * (len(line) > _EXCERPT)
