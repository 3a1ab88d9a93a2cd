"""Makes a game's PDF from the `sheet` module in its folder. `docs/printing.md` is the manual."""

from collections.abc import Collection, Sequence
from threading import Lock
from types import ModuleType
from typing import Any, TypeAlias

from msgspec import json

from sobremesa.decks import Deck, DeckWarning
from sobremesa.engine.refusals import Refused
from sobremesa.games.registry import GAMES, game_module
from sobremesa.languages import LANGUAGES, Catalogue, strings
from sobremesa.printing.deck_checks import warnings_about
from sobremesa.printing.document import PAPERS, write_pdf

__all__ = [
    "GAMES",
    "LANGUAGES",
    "PAPERS",
    "CannotPrint",
    "NoEdition",
    "deck_warnings",
    "make_pdf",
    "print_warnings",
]

OwnBoard: TypeAlias = bytes | Sequence[Any]
"""A list of signs, or the bytes of a JSON file that holds one."""

# ReportLab shares each font between documents, and reads it through a single cursor.
_ONE_AT_A_TIME = Lock()


class CannotPrint(ValueError):
    """What was asked for cannot be printed. The message has the cause and the cure."""


class NoEdition(CannotPrint):
    """The game has no sheet, or the language has no words for it."""


def make_pdf(
    game: str,
    *,
    lang: str,
    paper: str,
    low_ink: bool = False,
    deck: Deck | None = None,
    board: OwnBoard | None = None,
) -> bytes:
    """The same arguments give the same bytes. Any `print_warnings` are on the first page too."""
    _check("paper", paper, PAPERS)
    sheet, say = _edition(game, lang), Catalogue(lang)
    own = _own_parts(sheet, deck, board)
    with _ONE_AT_A_TIME:
        if own:
            own["warnings"] = [it.message[lang] for it in _warnings(sheet, lang, **own)]
        return write_pdf(game, sheet.sheets(say, **own), say, paper, low_ink)


def print_warnings(
    game: str, *, lang: str, deck: Deck | None = None, board: OwnBoard | None = None
) -> list[DeckWarning]:
    """What `make_pdf` would not print as it was typed. It refuses what `make_pdf` would."""
    sheet = _edition(game, lang)
    return _warnings(sheet, lang, **_own_parts(sheet, deck, board))


def deck_warnings(deck: Deck, lang: str, game: str | None = None) -> list[str]:
    """A deck's `print_warnings` as text, for `game` or else for any game that takes a deck."""
    return [
        warning.message[lang]
        for sheet in map(_sheet_of, [game] if game else GAMES)
        if sheet and hasattr(sheet, "deck_texts")
        for warning in _warnings(sheet, lang, deck)
    ]


def _edition(game: str, lang: str) -> ModuleType:
    _check("game", game, GAMES)
    _check("language", lang, sorted(LANGUAGES))
    if not (sheet := _sheet_of(game)):
        printable = " or ".join(filter(_sheet_of, GAMES))
        raise NoEdition(f"The game {game!r} has no paper edition. Use {printable}.")
    if lang not in (languages := _languages_of(game)):
        raise NoEdition(f"The game has no paper edition in {lang!r}. Use {' or '.join(languages)}.")
    return sheet


def _own_parts(sheet: ModuleType, deck: Deck | None, board: OwnBoard | None) -> dict[str, Any]:
    """The players' own deck and board, checked by the game's rules, as arguments for `sheets`."""
    if deck and not hasattr(sheet, "deck_texts"):
        raise CannotPrint("This game has no prompts on its cards. Leave the deck out.")
    if board is not None and not hasattr(sheet, "read_board"):
        raise CannotPrint("This game has no board. Leave the board out.")
    own = {}
    try:
        if deck:
            part = "deck"
            own[part] = sheet.checked_deck(deck) if hasattr(sheet, "checked_deck") else deck
        if board is not None:
            part = "board"
            own[part] = sheet.read_board(board if isinstance(board, bytes) else json.encode(board))
    except Refused as refusal:
        raise CannotPrint(f"The {part} cannot be printed. {refusal}") from refusal
    return own


def _warnings(
    sheet: ModuleType, lang: str, deck: Deck | None = None, board: Any = None
) -> list[DeckWarning]:
    cards = sheet.deck_texts(deck, lang) if deck else []
    return warnings_about(deck, cards, sheet.board_texts(board) if board else [])


def _sheet_of(game: str) -> ModuleType | None:
    return game_module(GAMES[game], "sheet")


def _languages_of(game: str) -> list[str]:
    return [tag for tag in LANGUAGES if strings(tag, "paper") and strings(tag, f"{game}-paper")]


def _check(what: str, chosen: str, known: Collection[str]) -> None:
    if chosen not in known:
        raise CannotPrint(f"There is no {what} {chosen!r} to print. Use {' or '.join(known)}.")
