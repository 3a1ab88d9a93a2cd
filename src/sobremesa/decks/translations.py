"""Keeps one language of a file that has several: the plainly named one, or else the first."""

from collections.abc import Iterable

from sobremesa.decks.messages import warning
from sobremesa.decks.model import DeckWarning
from sobremesa.decks.vocabulary import language_of, role_of


def translations(names: Iterable[str], warnings: list[DeckWarning]) -> list[str]:
    """Which of these columns, lists or sheets to leave out."""
    languages = {name: language_of(name) for name in names}
    roles = {name: role_of(name) or ("text" if tag else None) for name, tag in languages.items()}
    plain = {roles[name] for name, tag in languages.items() if not tag}
    tagged = {name: tag for name, tag in languages.items() if tag}
    first = next(iter(tagged.values()), None)
    others = [name for name, tag in tagged.items() if tag != first or roles[name] in plain]
    if others:
        warnings.append(warning("other_languages", names=others))
    return others
