"""The race's PDF holds the whole box."""

from collections import Counter

import pytest

from sobremesa.games.race.board import Arrow, Light
from sobremesa.games.race.cards import CATEGORIES, FACES
from sobremesa.games.race.content import built_in_board, prompts
from sobremesa.games.race.sheet import route
from sobremesa.games.race.sheet.prompts import best, paper_cards, text_of
from sobremesa.games.race.sheet.route import TILE
from sobremesa.paper.geometry import Box
from tests.printing.reading import EDITIONS, page_strings, printed, race_cards, squeezed

every_edition = pytest.mark.parametrize(("lang", "paper"), EDITIONS)


def on_the_board(pdf, box):
    """The text in a part of the assembled board, which lies on a single sheet."""
    column, row = int(box.x // TILE.width), int(box.y // TILE.height)
    page = pdf.fronts[1 + column + 2 * row]
    tile = page.centred(TILE.width, TILE.height)
    x, y = tile.x + box.x % TILE.width, tile.y + box.y % TILE.height
    return page.text_in(box._replace(x=x, y=y))


@every_edition
def test_each_of_104_cards_holds_its_value_prompt_and_category(lang, paper):
    names = page_strings(lang, "race")
    expected = [
        f"{card.value or ''}{text_of(card, lang)}{names['kind'][card.kind]}"
        + names["category"][card.category or "wild"]
        for card in paper_cards(None)
    ]
    assert [(card.value, card.category) for card in paper_cards(None)] == list(FACES)
    on_paper = race_cards(printed("race", lang, paper))
    # A reader may take the two labels at a card's foot in either order.
    assert list(map(Counter, on_paper)) == [Counter(squeezed(text)) for text in expected]
    for text, card in zip(on_paper, paper_cards(None), strict=True):
        assert squeezed(text_of(card, lang)) in text


@every_edition
def test_the_board_has_70_squares_and_every_sign_with_its_moves(lang, paper):
    pdf, signs = printed("race", lang, paper), {sign.square: sign for sign in built_in_board()}
    road = page_strings(lang, "race")["road"]
    for square in range(71):
        match signs.get(square):
            case Arrow(yes=yes, no=no):
                expected = f"+{yes}–{-no}{square}"
            case Light(move=move):
                expected = f"{move:+}{square}".replace("-", "–")
            case _:
                expected = {0: road["start"], 70: road["goal"] + "70"}.get(square, str(square))
        found = on_the_board(pdf, Box.around(*route.middle_of(square), 30, 29))
        assert Counter(found) == Counter(expected), square


@every_edition
def test_each_arrow_has_its_own_question_and_no_seam_cuts_a_letter(lang, paper):
    tiles = printed("race", lang, paper).fronts[1:5]
    text = "".join(page.text_in(page.centred(TILE.width, TILE.height)) for page in tiles)
    arrows = sum(isinstance(sign, Arrow) for sign in built_in_board())
    assert sum(squeezed(prompt.text_in(lang)) in text for prompt in prompts("arrows")) == arrows


@every_edition
def test_there_are_two_cars_and_notes_for_wishes(lang, paper):
    text, cars = printed("race", lang, paper).fronts[5].text, page_strings(lang, "race")["car"]
    assert squeezed(cars["red"]) in text
    assert squeezed(cars["blue"]) in text
    assert text.count(squeezed(page_strings(lang, "race-paper")["wish"])) == 12


@every_edition
def test_the_rules_are_the_pages_own(lang, paper):
    text, rules = printed("race", lang, paper).pages[1].text, page_strings(lang, "race")["rules"]
    for rule in rules["book"].values():
        assert squeezed(rule) in text
    for number in range(1, 18):
        assert f"R{number}" in text
    assert text.count(squeezed(rules["label"])) == len(rules["ours"]) + 1


def test_the_best_prompts_are_on_the_highest_cards_and_none_is_spicy():
    cards = paper_cards(None)
    for pool in (*CATEGORIES, "wildcards"):
        own = [card for card in cards if (card.category or "wildcards") == pool]
        own.sort(key=lambda card: -(card.value or 0))
        assert [card.prompt for card in own] == [prompt.id for prompt in best(pool)]
        assert not any(prompt.spicy for prompt in best(pool))
