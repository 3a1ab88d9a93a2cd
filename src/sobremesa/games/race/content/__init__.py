"""The built-in board and prompts, read from the files beside this one when first needed.

The TOML files list each pool's prompts. Their words are in each language's `race-prompts.json`.
"""

from functools import cache
from importlib.resources import files
from typing import Literal, TypeAlias, get_args

from msgspec import Struct, convert, json, toml

from sobremesa.decks.model import Kind
from sobremesa.games.race.board import Board
from sobremesa.games.race.cards import CATEGORIES, Category
from sobremesa.languages import Catalogue, Words, in_every_language

Topic: TypeAlias = Literal[
    "childhood",
    "family",
    "work",
    "future",
    "feelings",
    "body",
    "touch",
    "attraction",
    "performing",
    "food",
]
CardPool: TypeAlias = Category | Literal["wildcards"]
Pool: TypeAlias = CardPool | Literal["arrows"]

STORED_LANGUAGES = ("es", "en")
"""Those that a race stores, and that a client gets if it names none. A third would add half."""
TOPICS: tuple[Topic, ...] = get_args(Topic)
POOL_NAMES: dict[CardPool, Words] = {
    **{category: in_every_language(f"race.category.{category}") for category in CATEGORIES},
    "wildcards": in_every_language("race.category.wild"),
}


class Prompt(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    kind: Kind
    topics: tuple[Topic | Literal["everyday"], ...]
    apart: bool
    text: Words
    """In the stored languages."""
    spicy: bool = False

    def text_in(self, language: str) -> str:
        return _text_of(self.id, language)


@cache
def prompts(pool: Pool) -> tuple[Prompt, ...]:
    rows = toml.decode(_read(f"{pool}.toml"))["prompts"]
    for row in rows:
        row["text"] = {language: _text_of(row["id"], language) for language in STORED_LANGUAGES}
    return convert(rows, tuple[Prompt, ...])


@cache
def built_in_board() -> Board:
    return json.decode(_read("board.json"), type=Board)


def _text_of(prompt: str, language: str) -> str:
    return Catalogue(language)(f"race-prompts.{prompt}")


def _read(name: str) -> bytes:
    return files(__name__).joinpath(name).read_bytes()
