"""The board, cut into sheets. The back of each shows where it goes."""

from functools import partial

from sobremesa.games.race.sheet.route import BLEED, TILE
from sobremesa.languages import Catalogue
from sobremesa.paper.geometry import Box
from sobremesa.paper.pen import BOLD, Pen, Style
from sobremesa.paper.sheets import AREA, Drawing, Sheet, crop_marks

_PLACES = ((0, 0), (1, 0), (0, 1), (1, 1))
_WINDOW = Box.around(*AREA.centre, TILE.width, TILE.height)


def board_sheets(say: Catalogue, board: Drawing) -> list[Sheet]:
    return [
        Sheet(say("race-paper.board"), partial(_front, board, *place), partial(_back, number))
        for number, place in enumerate(_PLACES, start=1)
    ]


def _front(board: Drawing, column: int, row: int, pen: Pen) -> None:
    crop_marks(pen, _WINDOW, gap=BLEED + 0.5)
    corner = _WINDOW.x - column * TILE.width, _WINDOW.y - row * TILE.height
    with pen.within(_WINDOW.inset(-BLEED)), pen.at(*corner):
        board(pen)


def _back(number: int, pen: Pen) -> None:
    """The map is mirrored, as the sheets lie when they are face down to be taped."""
    x, y = AREA.centre
    for other, (column, row) in enumerate(_PLACES, start=1):
        box = Box(x - 18 * column, y - 24 + 24 * row, 18, 24)
        pen.rectangle(box, pen.colour("--marigold") if other == number else None, pen.soft_ink)
        pen.label(str(other), *box.centre, Style(16, pen.soft_ink, BOLD))
    name = pen.say("race-paper.tile", number=number, count=len(_PLACES))
    pen.label(name, x, y + 32, Style(11, pen.soft_ink))
