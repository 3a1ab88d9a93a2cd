"""What the reader returns, and what its steps hand to each other."""

from typing import Literal, NamedTuple

from msgspec import UNSET, Struct, UnsetType

from sobremesa.languages import PROGRAM_LANGUAGE, Words

Kind = Literal["question", "challenge", "instruction"]


class DeckPrompt(Struct, frozen=True):
    text: str
    category: str | None = None
    kind: Kind | None = None
    # Whether it works at a distance. Unset, and left out of JSON, where the file does not say.
    apart: bool | UnsetType = UNSET


class DeckWarning(Struct, frozen=True):
    code: str
    row: int | None
    message: Words


class Deck(Struct, frozen=True):
    prompts: tuple[DeckPrompt, ...]
    warnings: tuple[DeckWarning, ...] = ()
    # Only in an exact deck: each prompt's card value, or None for a wildcard.
    values: tuple[int | None, ...] | None = None


class DeckError(Exception):
    """The file gives no deck. `message` has the cause and the cure, by language."""

    def __init__(self, code: str, message: Words) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message[PROGRAM_LANGUAGE]


class Place(NamedTuple):
    """A row, line or JSON item, counted from 1."""

    row: int
    sheet: str = ""


class Row(NamedTuple):
    """A table's row that is not empty."""

    place: Place
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Entry(Struct, frozen=True):
    """A prompt as the file has it, not yet checked."""

    place: Place
    text: str
    category: str = ""
    kind: str = ""
    value: str = ""
    apart: str = ""
    # Then no kind is inferred, even if the cell is empty: an export must import unchanged.
    has_kind_cell: bool = False
