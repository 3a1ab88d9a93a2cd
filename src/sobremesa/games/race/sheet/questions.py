"""Each arrow's question: in a bubble beside its sign, or on a card where no bubble fits."""

from collections.abc import Iterator
from itertools import chain, cycle
from typing import NamedTuple

from sobremesa.games.race.board import Arrow, Board
from sobremesa.games.race.content import prompts
from sobremesa.games.race.sheet import route
from sobremesa.games.race.sheet.art import draw_sign, signed
from sobremesa.games.race.sheet.prompts import best
from sobremesa.games.race.sheet.route import ROW_PITCH
from sobremesa.paper.geometry import Box
from sobremesa.paper.pen import BOLD, WHITE, Pen, Style
from sobremesa.paper.sheets import CARD_FACE, CARD_RADIUS

# In a bubble, more would be set smaller than a card's longest prompt.
_BUBBLE_CHARS, _BUBBLE_LINES = 150, 3


class Question(NamedTuple):
    arrow: Arrow
    text: str
    plot: Box | None
    """Where its bubble is. Without one, it is on a card."""


def board_texts(board: Board) -> list[str]:
    """What the couple wrote on their board."""
    return [sign.question for sign in board if isinstance(sign, Arrow) and sign.question]


def questions_of(board: Board, language: str) -> list[Question]:
    free, ours, questions = route.plots(), _built_in(language), []
    for arrow in sorted((it for it in board if isinstance(it, Arrow)), key=lambda it: it.square):
        text = arrow.question or next(ours)
        short = len(text) <= _BUBBLE_CHARS and len(text.splitlines()) <= _BUBBLE_LINES
        plot = _plot_beside(arrow.square, free) if short else None
        if plot:
            free.remove(plot)
        questions.append(Question(arrow, text, plot))
    return questions


def _built_in(language: str) -> Iterator[str]:
    every = chain(best("arrows"), prompts("arrows"))
    return cycle(dict.fromkeys(it.text_in(language) for it in every if not it.spicy))


def _plot_beside(square: int, free: list[Box]) -> Box | None:
    """From any other, the bubble's tail would cross the road or another bubble."""
    x, y = route.middle_of(square).x, route.row_y(route.row_of(square)) - ROW_PITCH / 2
    plot = min(
        route.plots(), key=lambda plot: abs(plot.centre[0] - x) + 4 * abs(plot.centre[1] - y)
    )
    return plot if plot in free else None


def draw_bubble(pen: Pen, question: Question, plot: Box) -> None:
    """Its tail points at the arrow that asks it."""
    bubble = plot.inset(2, 0).strip(2, plot.height - 3.2)
    sign = route.sign_spot(question.arrow.square)
    root = complex(
        min(max(sign.x, bubble.x + 5), bubble.right - 5),
        min(max(sign.y, bubble.y + 5), bubble.bottom - 5),
    )
    towards = complex(*sign) - root
    towards /= abs(towards)
    tip = complex(*sign) - 10.5 * towards
    corners = (root + 4.5j * towards, tip, root - 4.5j * towards)
    tail = "M" + "L".join(f"{corner.real} {corner.imag}" for corner in corners)
    for outline in (pen.ink, None):
        pen.path(tail, WHITE, outline, width=0.8)
        pen.rectangle(bubble, WHITE, outline, radius=3.5, width=0.8)
    words = bubble.inset(2.5, 0).strip(1.2, 14)
    pen.paragraph(question.text, words, Style(11.5, pen.ink, leading=1.18))
    _answers(pen, question.arrow, bubble.centre[0], bubble.bottom - 3.3)


def draw_question_card(question: Question, pen: Pen) -> None:
    x = CARD_FACE.centre[0]
    pen.rectangle(CARD_FACE, stroke=pen.ink, radius=CARD_RADIUS, width=0.35)
    pen.label(_square(pen, question), x, CARD_FACE.y + 7, Style(14, pen.ink, BOLD), room=50)
    words = CARD_FACE.inset(3.5, 0).strip(12, CARD_FACE.height - 22)
    pen.paragraph(question.text, words, Style(12.5, pen.ink, leading=1.25))
    _answers(pen, question.arrow, x, CARD_FACE.bottom - 5.5)


def draw_question_back(question: Question, pen: Pen) -> None:
    x, y = CARD_FACE.centre
    draw_sign(pen, question.arrow, x, y - 8, 30)
    pen.label(_square(pen, question), x, y + 16, Style(18, pen.ink, BOLD), room=50)


def _square(pen: Pen, question: Question) -> str:
    return pen.say("race-paper.square", square=question.arrow.square)


def _answers(pen: Pen, arrow: Arrow, x: float, y: float) -> None:
    answers = (("race.yes", arrow.yes, "--good"), ("race.no", arrow.no, "--accent"))
    for side, (word, move, paint) in zip((-1, 1), answers, strict=True):
        style = Style(10, pen.colour(paint), BOLD)
        pen.label(f"{pen.say(word)} {signed(move)}", x + 10 * side, y, style)
