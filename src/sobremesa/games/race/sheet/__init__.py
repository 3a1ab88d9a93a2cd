"""The race on paper: lid and rules, board, cars and wishes, and cards."""

from collections.abc import Sequence
from functools import partial

from sobremesa.decks import Deck
from sobremesa.games.race.board import GOAL, Board
from sobremesa.games.race.board_file import read_board
from sobremesa.games.race.content import built_in_board
from sobremesa.games.race.sheet.art import art
from sobremesa.games.race.sheet.board import draw_board
from sobremesa.games.race.sheet.cards import draw_back, draw_face
from sobremesa.games.race.sheet.pieces import CARS, NOTES, draw_pieces
from sobremesa.games.race.sheet.prompts import checked_deck, deck_texts, paper_cards
from sobremesa.games.race.sheet.questions import (
    board_texts,
    draw_question_back,
    draw_question_card,
    questions_of,
)
from sobremesa.games.race.sheet.tiles import board_sheets
from sobremesa.languages import Catalogue
from sobremesa.paper.lid import Part, draw_lid
from sobremesa.paper.rulebook import Rule, Section, draw_rules, rule_text
from sobremesa.paper.sheets import Drawing, PaperCard, Sheet, card_sheets
from sobremesa.paper.web_files import web_data

__all__ = ["board_texts", "checked_deck", "deck_texts", "read_board", "sheets"]

_SECTION_PICTURES = ("car-red", "back", "value-5", "sign-stop", "flag")


def sheets(
    say: Catalogue,
    deck: Deck | None = None,
    board: Board | None = None,
    warnings: Sequence[str] = (),
) -> list[Sheet]:
    board = built_in_board() if board is None else board
    questions = questions_of(board, say.language)
    tiles = board_sheets(say, partial(draw_board, board, questions))
    question_cards = [
        PaperCard(partial(draw_question_card, question), partial(draw_question_back, question))
        for question in questions
        if not question.plot
    ]
    cards = [PaperCard(partial(draw_face, card), draw_back) for card in paper_cards(deck)]

    def part(picture: str, name: str, **blanks: int) -> Part:
        key = f"race-paper.{name}"
        return Part(art(picture), say(key), say(f"{key}_detail", **blanks))

    parts = (
        part("flag", "board", squares=GOAL, sheets=len(tiles)),
        part("car-red", "pieces", cars=len(CARS), notes=NOTES),
        part("back", "cards", count=len(cards)),
    )
    return [
        Sheet(say("paper.rules"), partial(draw_lid, "race", parts, warnings), _rules(say)),
        *tiles,
        Sheet(say("race-paper.pieces"), draw_pieces, None),
        *card_sheets(say("race-paper.cards"), cards),
        *card_sheets(say("race-paper.questions"), question_cards),
    ]


def _rules(say: Catalogue) -> Drawing:
    def rule(number: int) -> Rule:
        book, ours = (rule_text(say, "race", f"{part}.{number}") for part in ("book", "ours"))
        return Rule(f"R{number}", book, ours)

    outline = web_data("race/rule-sections.json")
    sections = [
        Section(art(picture), say(f"race.rules.sections.{name}"), [rule(n) for n in numbers])
        for (name, numbers), picture in zip(outline.items(), _SECTION_PICTURES, strict=True)
    ]
    label = say("race.rules.label")
    intro = f"{say('race.rules.intro')}\n{label} {say('race.rules.key')}"
    return partial(draw_rules, intro, label, sections)
