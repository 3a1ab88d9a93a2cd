"""The board: the road with its signs, each arrow's question beside it, and a key to the signs."""

from collections.abc import Sequence
from itertools import pairwise

from sobremesa.games.race.board import GOAL, START, Arrow, Board, Light, Sign, Stop, sign_at
from sobremesa.games.race.sheet import route
from sobremesa.games.race.sheet.art import draw_sign
from sobremesa.games.race.sheet.landscape import draw_horizon, draw_scenery
from sobremesa.games.race.sheet.questions import Question, draw_bubble
from sobremesa.games.race.sheet.route import BOARD, KERB
from sobremesa.paper.geometry import Box
from sobremesa.paper.pen import BOLD, CENTRE, LEFT, Pen, Style

_SIGN = 20
_PLAZA = 18


def draw_board(board: Board, questions: Sequence[Question], pen: Pen) -> None:
    bubbles = {question.plot: question for question in questions if question.plot}
    draw_horizon(pen)
    _road(pen)
    draw_scenery(pen, [plot for plot in route.plots() if plot not in bubbles])
    for plot, question in bubbles.items():
        draw_bubble(pen, question, plot)
    for square in range(START + 1, GOAL):
        _square(pen, square, sign_at(board, square))
    _plaza(pen, START, "start")
    _plaza(pen, GOAL, "goal")
    _key(pen, has_cards=len(bubbles) < len(questions))


def _road(pen: Pen) -> None:
    """Its first and last squares run on under the plazas."""
    kerb = pen.colour("--race-kerb")
    edges = [START + 0.5, *range(START + 2, GOAL), GOAL + 0.5]
    pen.path(route.outline(edges[0], edges[-1], KERB / 3 if pen.low_ink else KERB), kerb)
    for square, (start, end) in enumerate(pairwise(edges), start=START + 1):
        paving = pen.colour("--race-square-odd" if square % 2 else "--race-square")
        pen.path(route.outline(start, end), pen.wash(paving), kerb)


def _square(pen: Pen, square: int, sign: Sign | None) -> None:
    x, y = route.middle_of(square)
    figures = pen.colour("--race-figures")
    if sign:
        spot = route.sign_spot(square)
        draw_sign(pen, sign, *spot, _SIGN, route.heading_of(square))
        # Under its sign, the number of a bend's upper square would be cut by the seam.
        drop = -11.6 if route.leaves_a_bend(square) else 13
        pen.label(str(square), x, spot.y + drop, Style(12, figures, BOLD))
    else:
        pen.label(str(square), x, y, Style(26, figures, BOLD))


def _plaza(pen: Pen, square: int, name: str) -> None:
    paint, cream = pen.colour(f"--race-{name}"), pen.colour("--cream")
    ink = paint if pen.low_ink else cream
    x, y = route.middle_of(square)
    pen.disc(x, y, _PLAZA + KERB, paint if pen.low_ink else pen.colour("--race-kerb"))
    pen.disc(x, y, _PLAZA, pen.wash(paint))
    r = _PLAZA - 2
    ring = f"M{x - r} {y}a{r} {r} 0 0 1 {2 * r} 0a{r} {r} 0 0 1 {-2 * r} 0z"
    pen.path(ring, stroke=ink, width=0.5, dash=(1.5, 1.013))
    pen.label(pen.say(f"race.road.{name}"), x, y, Style(24, ink, BOLD), room=26)
    if square == GOAL:
        pen.label(str(GOAL), x, y + 9, Style(16, ink, BOLD))


def _key(pen: Pen, has_cards: bool) -> None:
    examples: dict[str, Sign] = {
        "arrow_cards" if has_cards else "arrow": Arrow(0, yes=3, no=-2),
        "go": Light(0, move=3),
        "wait": Light(0, move=-2),
        "stop": Stop(0),
    }
    for index, (name, sign) in enumerate(examples.items()):
        box = Box(BOARD.centre[0] + 87 * (index - 2) + 2.5, BOARD.bottom - 20, 82, 15)
        pen.rectangle(box, pen.wash(pen.colour("--cream")), pen.colour("--race-kerb"), radius=3)
        draw_sign(pen, sign, box.x + 9, box.centre[1], 12)
        text = Box(box.x + 18, box.y + 1, box.width - 20, box.height - 2)
        pen.paragraph(pen.say(f"race-paper.key.{name}"), text, Style(9.5, pen.ink), LEFT, CENTRE)
