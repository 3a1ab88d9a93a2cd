"""The board, cut into sheets. The back of each shows where it goes."""

from functools import partial

from sobremesa.printing.geometry import Box
from sobremesa.printing.lettering import BOLD, Style
from sobremesa.printing.page.sources import css
from sobremesa.printing.pen import Pen
from sobremesa.printing.race.board import draw_board
from sobremesa.printing.race.route import BLEED, TILE
from sobremesa.printing.sheets import AREA, Sheet, crop_marks
from sobremesa.printing.words import Words

_PLACES = ((0, 0), (1, 0), (0, 1), (1, 1))
_WINDOW = Box.around(*AREA.centre, TILE.width, TILE.height)


def board_sheets(say: Words) -> list[Sheet]:
    return [
        Sheet(say("print.race.board"), partial(_front, *place), partial(_back, number))
        for number, place in enumerate(_PLACES, start=1)
    ]


def _front(column: int, row: int, pen: Pen) -> None:
    crop_marks(pen, _WINDOW, gap=BLEED + 0.5)
    corner = _WINDOW.x - column * TILE.width, _WINDOW.y - row * TILE.height
    with pen.within(_WINDOW.inset(-BLEED)), pen.at(*corner):
        draw_board(pen)


def _back(number: int, pen: Pen) -> None:
    """The map is mirrored, as the sheets lie when they are face down to be taped."""
    x, y = AREA.centre
    for other, (column, row) in enumerate(_PLACES, start=1):
        box = Box(x - 18 * column, y - 24 + 24 * row, 18, 24)
        pen.rectangle(box, css("--marigold") if other == number else None, pen.soft_ink)
        pen.label(str(other), *box.centre, Style(16, pen.soft_ink, BOLD))
    name = pen.say("print.race.tile", number=number, count=len(_PLACES))
    pen.label(name, x, y + 32, Style(11, pen.soft_ink))
