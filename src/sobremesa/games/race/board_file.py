"""A board as a designer writes it: the JSON list of signs that the page and the server take."""

from json import detect_encoding

from msgspec import MsgspecError, Struct, json

from sobremesa.engine.refusals import Malformed
from sobremesa.games.race.board import Board, check_board

MAX_BOARD_BYTES = 2 * 1024 * 1024


class _NamedBoard(Struct):
    signs: Board


class _Shared(Struct):
    """The one file in which the studio shares a deck and a board."""

    board: _NamedBoard


def read_board(data: bytes) -> Board:
    if len(data) > MAX_BOARD_BYTES:
        raise Malformed(f"It is over {MAX_BOARD_BYTES >> 20} MiB.")
    try:
        file = json.decode(data.decode(detect_encoding(data)), type=Board | _Shared)
    except (MsgspecError, UnicodeError, RecursionError) as error:
        raise Malformed(
            f"It could not be read: {str(error)[:200]}. A board is a JSON list of signs, such as "
            '[{"square": 9, "kind": "light", "move": -2}].'
        ) from error
    board: Board = file.board.signs if isinstance(file, _Shared) else file
    check_board(board)
    return board
