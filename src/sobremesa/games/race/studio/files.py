"""The files that the studio opens and saves."""

from json import detect_encoding
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, MsgspecError, Struct, json
from msgspec.structs import replace

from sobremesa.decks import DeckWarning, write_csv
from sobremesa.engine.refusals import Malformed
from sobremesa.engine.text import MAX_NAME, checked_text
from sobremesa.games.race.board import Arrow
from sobremesa.games.race.choices import checked_prompt
from sobremesa.games.race.studio.boards import Signs
from sobremesa.games.race.studio.decks import Draft, InLanguage

Name: TypeAlias = Annotated[str, Meta(max_length=MAX_NAME)]


class NamedDeck(Draft, frozen=True):
    name: Name = ""


class NamedBoard(Struct, frozen=True):
    signs: Signs
    name: Name = ""


class Contents(Struct, frozen=True):
    deck: NamedDeck | None = None
    board: NamedBoard | None = None
    warnings: tuple[DeckWarning, ...] = ()


class ToWrite(InLanguage, frozen=True):
    deck: Draft


class Written(Struct, frozen=True):
    csv: str


class _Shared(Struct, frozen=True):
    """The one file that the share sheet sends. `sobremesa` is its format's version."""

    sobremesa: Literal[1]
    deck: NamedDeck | None = None
    board: NamedBoard | None = None


class _LikeShared(Struct):
    sobremesa: int


class _LikeSign(Struct):
    square: object


def as_csv(asked: ToWrite) -> Written:
    return Written(write_csv(asked.deck.prompts, asked.lang, asked.deck.values).decode())


def read(data: bytes, filename: str) -> Contents:
    """A shared file, a board or a deck. What breaks a rule of the game is kept, to be mended."""
    text = data.decode(detect_encoding(data), errors="replace")
    if _looks_like(text, _LikeShared):
        shared = _decoded(text, _Shared)
        return _checked(Contents(shared.deck, shared.board))
    if _looks_like(text, list[_LikeSign]):
        return _checked(Contents(board=NamedBoard(_decoded(text, Signs))))
    # The pocket unpacks the readers only for this.
    from sobremesa.decks.drafts import read_draft

    deck = read_draft(data, filename)
    return Contents(NamedDeck(deck.prompts, deck.values), warnings=deck.warnings)


def _looks_like(text: str, shape: Any) -> bool:
    try:
        json.decode(text, type=shape)
    except (MsgspecError, RecursionError):
        return False
    return True


def _decoded(text: str, shape: Any) -> Any:
    try:
        return json.decode(text, type=shape)
    except MsgspecError as error:
        raise Malformed(f"The file could not be read: {str(error)[:200]}.") from error


def _checked(found: Contents) -> Contents:
    for sign in found.board.signs if found.board else ():
        if isinstance(sign, Arrow) and sign.question is not None:
            checked_text(sign.question, f"question on square {sign.square}")
    if found.deck is None:
        return found
    prompts = tuple(map(checked_prompt, found.deck.prompts))
    return replace(found, deck=replace(found.deck, prompts=prompts))
