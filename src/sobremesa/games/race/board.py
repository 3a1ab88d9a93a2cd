"""The road and its signs."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from sobremesa.engine.refusals import Refused
from sobremesa.engine.text import checked_text
from sobremesa.games.race.cards import VALUES
from sobremesa.languages import PROGRAM_LANGUAGE, in_every_language

START = 0
GOAL = 70
NEAREST_GOAL = 20

Move: TypeAlias = Annotated[int, Meta(ge=-GOAL, le=GOAL)]
Goal: TypeAlias = Annotated[int, Meta(ge=NEAREST_GOAL, le=GOAL)]


class _Sign(Struct, frozen=True, tag_field="kind", tag=str.lower, forbid_unknown_fields=True):
    square: Annotated[int, Meta(ge=-1_000, le=1_000)]


class Arrow(_Sign, frozen=True, omit_defaults=True):
    yes: Move
    no: Move
    question: str | None = None


class Light(_Sign, frozen=True):
    move: Move


class Stop(_Sign, frozen=True):
    pass


Sign: TypeAlias = Arrow | Light | Stop
Board: TypeAlias = tuple[Sign, ...]


class ImpossibleBoard(Refused):
    code = "impossible_board"

    def __init__(self, square: int, fault: str, **blanks: object) -> None:
        words = in_every_language(f"race-messages.board.{fault}", square=square, **blanks)
        super().__init__(words[PROGRAM_LANGUAGE], words)
        self.square = square


def driven(square: int, move: int, goal: int = GOAL) -> int:
    """R1: no car goes below the start. R16: the goal needs no exact count."""
    return min(max(square + move, START), goal)


def signs_before(goal: int, board: Board) -> Board:
    """R18: a shorter track leaves out the signs at or past its goal."""
    return tuple([sign for sign in board if sign.square < goal])


def sign_at(board: Board, square: int) -> Sign | None:
    return next((sign for sign in board if sign.square == square), None)


def check_board(board: Board) -> None:
    for sign in board:
        _check_sign(sign)
        if sign_at(board, sign.square) is not sign:
            raise ImpossibleBoard(sign.square, "twoSigns")
    if traps := _traps(board):
        raise ImpossibleBoard(max(traps), "trap")


def _check_sign(sign: Sign) -> None:
    match sign:
        case _ if not START < sign.square < GOAL:
            raise ImpossibleBoard(sign.square, "offRoad", last=GOAL - 1)
        case Arrow(square, yes, no) if yes <= 0 or no >= 0:
            raise ImpossibleBoard(square, "arrowMoves")
        case Arrow(question=str(question)):
            checked_text(question, f"question on square {sign.square}")
        case Light(square, 0):
            raise ImpossibleBoard(square, "lightMove")


def _traps(board: Board) -> set[int]:
    """The squares that a car can get to, and from which it can never get home."""
    onward = {square: _next_squares(board, square) for square in range(START, GOAL + 1)}

    def reachable(origin: int) -> set[int]:
        seen, frontier = {origin}, {origin}
        while frontier := set().union(*(onward[square] for square in frontier)) - seen:
            seen |= frontier
        return seen

    homeward = {GOAL}
    while more := {square for square in onward if onward[square] & homeward} - homeward:
        homeward |= more
    return reachable(START) - homeward


def _next_squares(board: Board, square: int) -> set[int]:
    squares = set()
    for landed in (driven(square, value) for value in VALUES):
        match sign_at(board, landed):
            case Light(_, move):
                squares.add(driven(landed, move))
            case Arrow(_, yes, no):
                squares |= {driven(landed, yes), driven(landed, no), landed}
            case _:
                squares.add(landed)
    return squares
