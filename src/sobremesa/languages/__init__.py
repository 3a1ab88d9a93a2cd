"""Every word that a player reads: one folder of JSON files for each language.

The key `race.hand.title` means `hand.title` in `race.json`. The page reads the same files, by the
same rules: `{name}` is a blank, and `count` picks a plural form. Where the page asks `Intl`, Python
reads the language's `grammar.json`, because a library of locales is too large for the pocket.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from gettext import c2py
from importlib.resources import files
from typing import Any, TypeAlias

from msgspec import json

Words: TypeAlias = dict[str, str]
"""One text, by language."""

FIRST_LANGUAGE = "es"
PROGRAM_LANGUAGE = "en"
"""The language of exceptions, and of what the commands say on their own account."""
FOLDER = files(__name__)

LANGUAGES: tuple[str, ...] = tuple(
    sorted(
        (folder.name for folder in FOLDER.iterdir() if (folder / "shell.json").is_file()),
        key=lambda tag: (tag != FIRST_LANGUAGE, tag),
    )
)


class Catalogue:
    """The strings of one language."""

    def __init__(self, language: str) -> None:
        self.language = language

    def __call__(self, key: str, /, **blanks: object) -> str:
        """The string with its blanks filled in. `KeyError` if there is none."""
        text = self.get(key)
        if text is None:
            form = self.plural_form(blanks.get("count"))
            text = self.get(f"{key}.{form}") or self._file_of(key)[f"{key}.other"]
        return text.format(**blanks)

    def plural_form(self, count: object) -> str:
        forms = self("grammar.forms").split()
        return forms[_plural_rule(self.language)(count)] if isinstance(count, int) else "other"

    def list_of(self, items: Sequence[str]) -> str:
        """As in "Ana, Leo y Sol"."""
        if len(items) < 2:
            return "".join(items)
        return self("grammar.list", first=", ".join(items[:-1]), last=items[-1])

    def get(self, key: str) -> str | None:
        """The string as it is written, if there is one."""
        return self._file_of(key).get(key)

    def _file_of(self, key: str) -> Mapping[str, str]:
        return strings(self.language, key.partition(".")[0])


def known(language: str | None) -> str | None:
    """A client that names a language that is not here is treated as one that names none."""
    return language if language in LANGUAGES else None


def in_every_language(key: str, /, **blanks: object) -> Words:
    return {language: Catalogue(language)(key, **blanks) for language in LANGUAGES}


@cache
def strings(language: str, name: str) -> Mapping[str, str]:
    """All of `<language>/<name>.json`, by whole key. A file that does not exist has none."""
    file = FOLDER / language / f"{name}.json"
    return dict(_flattened(name, json.decode(file.read_bytes()))) if file.is_file() else {}


@cache
def _plural_rule(language: str) -> Callable[[int], int]:
    return c2py(Catalogue(language)("grammar.plural"))


def _flattened(key: str, value: str | dict[str, Any]) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield key, value
    else:
        for name, inner in value.items():
            yield from _flattened(f"{key}.{name}", inner)
