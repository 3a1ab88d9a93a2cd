"""`sobremesa print`"""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from sobremesa.cli.console import DEFAULT_LANGUAGE, Language, fail, plain, read_file, write_file
from sobremesa.games.registry import GAMES
from sobremesa.languages import PROGRAM_LANGUAGE

Game = StrEnum("Game", {id: id for id in GAMES})  # type: ignore[misc]


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


def print_game(
    game: Annotated[Game, typer.Argument(help="The game to print.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The PDF file to write.")],
    lang: Annotated[
        Language, typer.Option(help="The cards' and rules' language.")
    ] = DEFAULT_LANGUAGE,
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The paper.")] = Paper.A4,
    low_ink: Annotated[bool, typer.Option("--low-ink", help="Leave large areas white.")] = False,
    deck: Annotated[Path | None, typer.Option(help="Your prompts, if the game takes any.")] = None,
    board: Annotated[Path | None, typer.Option(help="Your board: a JSON list of signs.")] = None,
) -> None:
    """Write a whole game as a PDF, to cut out and play."""
    from sobremesa.decks import MAX_DECK_BYTES, DeckError, read_deck
    from sobremesa.printing import CannotPrint, NoEdition, make_pdf, print_warnings

    for what, file in (("deck", deck), ("board", board)):
        if file and output.resolve() == file.resolve():
            fail(f"Writing {output} would erase your {what}. Choose another name with -o.")
    try:
        own = read_deck(read_file(deck, MAX_DECK_BYTES), deck.name) if deck else None
        signs = read_file(board, MAX_DECK_BYTES) if board else None
        warnings = print_warnings(game.value, lang=lang.value, deck=own, board=signs)
    except DeckError as error:
        fail(f"{deck}: {error}")
    except NoEdition as error:
        raise typer.BadParameter(str(error)) from error
    except CannotPrint as error:
        fail(str(error))
    for warning in (*(own.warnings if own else ()), *warnings):
        print(f"Warning: {plain(warning.message[PROGRAM_LANGUAGE])}", file=sys.stderr)
    pdf = make_pdf(
        game.value, lang=lang.value, paper=paper.value, low_ink=low_ink, deck=own, board=signs
    )
    write_file(output, pdf)
    print(plain(f"Wrote {output}. Print it at 100%, on both sides, flipping on the long edge."))
