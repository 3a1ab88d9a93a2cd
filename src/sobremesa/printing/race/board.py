"""The board: the road with its signs, each arrow's question beside it, and the goal's horizon."""

from itertools import cycle

from sobremesa.games.race.board import GOAL, START, Arrow, sign_at
from sobremesa.games.race.content import built_in_board
from sobremesa.printing.geometry import Box
from sobremesa.printing.lettering import BOLD, Style
from sobremesa.printing.page.sources import css, css_gradient, script_table
from sobremesa.printing.pen import LEFT, WHITE, Pen
from sobremesa.printing.race import route
from sobremesa.printing.race.art import art, draw_sign, signed
from sobremesa.printing.race.pieces import NOTE
from sobremesa.printing.race.prompts import best
from sobremesa.printing.race.route import BOARD, ROAD_WIDTH, ROW_PITCH, SQUARE

BLEED = 1.5
_HORIZON = route.row_y(route.ROWS - 1) - ROW_PITCH + ROAD_WIDTH / 2 + 3
_KERB = 1.3


def draw_board(pen: Pen) -> None:
    _horizon(pen)
    free = _plots()
    arrows = [sign for sign in built_in_board() if isinstance(sign, Arrow)]
    plots = [_take_nearest(free, arrow.square) for arrow in arrows]
    _road(pen)
    _scenery(pen, free)
    for arrow, plot, prompt in zip(arrows, plots, cycle(best("arrows"))):
        _question(pen, arrow, plot, prompt.text[pen.say.language])
    for square in range(START + 1, GOAL):
        _square(pen, square)
    _ends(pen)


def _horizon(pen: Pen) -> None:
    whole = BOARD.inset(-BLEED)
    pen.sky(whole.strip(0, _HORIZON + BLEED), css_gradient("--race-sky"))
    if not pen.low_ink:
        pen.disc(150, _HORIZON - 13, 15, css("--race-sun"))
        pen.picture(art("hills"), whole.strip(_HORIZON - 20, 22), css("--race-hills"))
        pen.rectangle(whole.strip(_HORIZON + BLEED, BOARD.height), css("--race-grass"))
    for half in range(2):
        pen.picture(art("bunting"), Box(half * BOARD.width / 2, -2, BOARD.width / 2, 23))
    title = pen.say("shell.game.race.name")
    pen.label(title, 14, 38, Style(54, pen.ink, BOLD), LEFT, room=BOARD.width / 2 - 26)
    for index in range(2):
        place = Box(BOARD.width / 2 + 5 + index * (NOTE.width + 4), 27, NOTE.width, NOTE.height)
        pen.rectangle(place, pen.wash(css("--cream")), css("--race-kerb"), radius=2)
        pen.picture(art("romance"), Box.around(place.centre[0], place.y + 16, 11), css("--rose"))
        hint = place.inset(4, 0).strip(24, 10)
        pen.paragraph(pen.say("print.race.wish_here"), hint, Style(11, pen.soft_ink))


def _road(pen: Pen) -> None:
    kerb = _KERB / 3 if pen.low_ink else _KERB
    pen.path(route.stretch(START, GOAL), stroke=css("--race-kerb"), width=ROAD_WIDTH + 2 * kerb)
    for square in range(START, GOAL + 1):
        paving = css("--race-square-odd") if square % 2 else pen.wash(css("--race-square"))
        pen.path(route.stretch(square, square), stroke=paving, width=ROAD_WIDTH)


def _square(pen: Pen, square: int) -> None:
    x, y = route.middle_of(square)
    figures = css("--race-figures")
    if sign := sign_at(built_in_board(), square):
        draw_sign(pen, sign, x, y - 2.8, 20, route.heading_of(square))
        pen.label(str(square), x, y + 10.3, Style(12, figures, BOLD))
    else:
        pen.label(str(square), x, y, Style(26, figures, BOLD))


def _ends(pen: Pen) -> None:
    for square, name in ((START, "start"), (GOAL, "goal")):
        paint = css("stroke", f".road-square.{name}")
        pen.path(route.stretch(square, square), stroke=paint, width=ROAD_WIDTH + 2 * _KERB)
        x, y = route.middle_of(square)
        pen.label(pen.say(f"race.road.{name}"), x, y, Style(24, css("--cream"), BOLD), room=26)
    pen.label(str(GOAL), x, y + 10, Style(16, css("--cream"), BOLD))
    top = route.along(GOAL + 1)
    pen.picture(art("flag"), Box(top.x - 4.5, top.y - 36, 28, 36))


def _plots() -> list[Box]:
    """The verge above each row, in lengths of two squares, so that none lies across a seam."""
    height = ROW_PITCH - ROAD_WIDTH - 2 * _KERB
    return [
        Box(BOARD.centre[0] + 2 * SQUARE * column, top, 2 * SQUARE, height)
        for top in (route.row_y(row) - ROAD_WIDTH / 2 - _KERB - height for row in range(route.ROWS))
        for column in range(-2, 2)
    ]


def _take_nearest(free: list[Box], square: int) -> Box:
    x, y = route.middle_of(square).x, route.row_y(route.row_of(square)) - ROW_PITCH / 2
    plot = min(free, key=lambda plot: abs(plot.centre[0] - x) + 4 * abs(plot.centre[1] - y))
    free.remove(plot)
    return plot


def _scenery(pen: Pen, plots: list[Box]) -> None:
    things = cycle(script_table("race/road.js", "SCENERY"))
    clumps = cycle((((20, 20), (38, 13)), ((44, 21),), ((16, 14), (34, 21), (51, 12)), ((26, 19),)))
    for plot in plots[:: 2 if pen.low_ink else 1]:
        for x, size in next(clumps):
            pen.picture(
                art(next(things)), Box(plot.x + x - size / 2, plot.bottom - size, size, size)
            )


def _question(pen: Pen, arrow: Arrow, plot: Box, question: str) -> None:
    """A speech bubble, whose tail points at the arrow that asks it."""
    bubble = plot.inset(1.5, 0).strip(1.5, plot.height - 3)
    sign = route.middle_of(arrow.square)
    root = complex(
        min(max(sign.x, bubble.x + 5), bubble.right - 5),
        min(max(sign.y, bubble.y + 5), bubble.bottom - 5),
    )
    towards = complex(sign.x, sign.y - 2.8) - root
    towards /= abs(towards)
    tip = complex(sign.x, sign.y - 2.8) - 10.5 * towards
    corners = (root + 4.5j * towards, tip, root - 4.5j * towards)
    tail = "M" + "L".join(f"{corner.real} {corner.imag}" for corner in corners)
    for outline in (pen.ink, None):
        pen.path(tail, WHITE, outline, width=0.8)
        pen.rectangle(bubble, WHITE, outline, radius=3.5, width=0.8)
    pen.paragraph(question, bubble.inset(2.5, 0).strip(1.2, 14), Style(10.5, pen.ink, leading=1.2))
    answers = (("race.yes", arrow.yes, "--good"), ("race.no", arrow.no, "--accent"))
    for side, (word, move, paint) in zip((-1, 1), answers, strict=True):
        x, y = bubble.centre[0] + 10 * side, bubble.bottom - 3.3
        pen.label(f"{pen.say(word)} {signed(move)}", x, y, Style(10, css(paint), BOLD))
