"""A couple's own board, on paper."""

import pytest

from sobremesa.games.race.board import Arrow
from sobremesa.games.race.content import built_in_board
from sobremesa.games.race.sheet.questions import questions_of
from sobremesa.languages import LANGUAGES
from sobremesa.printing import make_pdf
from tests.printing.reading import Pdf, race_cards, squeezed

LONGEST = ("Would you do that summer over again, rain and all? " * 10)[:500]


def arrow(square, question):
    return {"square": square, "kind": "arrow", "yes": 17, "no": -13, "question": question}


def test_their_signs_and_questions_are_drawn_whole_in_a_bubble_or_on_a_card():
    light = {"square": 40, "kind": "light", "move": 21}
    board = [arrow(1, "Is <b>this</b> ours?"), arrow(2, "Next door?"), arrow(33, LONGEST), light]
    pdf = Pdf(make_pdf("race", lang="en", paper="letter", board=board))
    road = pdf.fronts[1].text
    assert "Is<b>this</b>ours?Yes+17No–13" in road
    assert (road.count("+21"), road.count("+17"), road.count("Yes+")) == (1, 4, 1)
    assert "onthecardwithitsnumber" in road
    assert race_cards(pdf)[104:] == [
        "Square2Nextdoor?Yes+17No–13",
        squeezed(f"Square 33 {LONGEST} Yes +17 No –13"),
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_built_in_board_needs_no_question_cards(language):
    assert all(question.plot for question in questions_of(built_in_board(), language))


def test_a_road_of_arrows_has_a_question_for_each_and_no_two_share_a_bubble():
    questions = questions_of(tuple(Arrow(square, 1, -1) for square in range(1, 70)), "es")
    plots = [question.plot for question in questions if question.plot]
    assert (len(questions), len(plots), len(set(plots))) == (69, 28, 28)
    assert len({question.text for question in questions[:30]}) == 30


@pytest.mark.thorough
def test_a_board_with_no_signs_is_not_the_built_in_one():
    assert "Yes+" not in Pdf(make_pdf("race", lang="en", paper="a4", board=[])).fronts[1].text
