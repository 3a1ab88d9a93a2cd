"""A couple's own prompts, on paper."""

import pytest

from sobremesa.decks import Deck, DeckPrompt
from sobremesa.games.race.content import POOL_NAMES, prompts
from sobremesa.games.race.sheet.prompts import paper_cards, text_of
from sobremesa.languages import LANGUAGES
from sobremesa.printing import deck_warnings, make_pdf
from tests.printing.reading import Pdf, race_cards, squeezed

AWKWARD = {
    "markup": "<b>bold</b> &amp; {braces} (brackets) \\n",
    "alphabets": "¿Ñandú, pingüino? Привет, γειά, Việt, Łódź ★ → ❤",
    "longest": ("¿Qué recuerdas de la tarde en que empezó a llover? " * 10)[:500],
    "one word": "W" * 500,
    "lines": "One\nTwo\n\nThree",
}
OTHERS = ("😀" * 500, "\n".join("z" * 250), "Say 你好")


def deck_of(*texts):
    return Deck(tuple(DeckPrompt(text) for text in texts))


def numbered(count):
    return [f"Our prompt {number}" for number in range(count)]


@pytest.fixture(scope="module")
def awkward():
    own = [DeckPrompt(text, "M" * 40, "instruction") for text in (*AWKWARD.values(), *OTHERS)]
    return Pdf(make_pdf("race", lang="es", paper="letter", deck=Deck(tuple(own))))


@pytest.fixture(scope="module")
def cards(awkward):
    return race_cards(awkward)


@pytest.mark.parametrize("text", AWKWARD.values(), ids=AWKWARD)
def test_a_prompt_is_printed_whole_and_as_typed_inside_its_card(cards, text):
    [card] = [card for card in cards if squeezed(text) in card]
    assert card.startswith("5")
    assert "M" * 40 in card


def test_too_many_lines_are_run_together(cards):
    assert any("/".join("z" * 250) in card for card in cards)


def test_a_character_that_no_font_has_is_a_blank_with_a_warning_on_the_first_page(awkward, cards):
    assert any("Say____" in card for card in cards)
    assert "(U+4F60),__(U+597D)" in awkward.pages[0].text


def test_emoji_and_european_alphabets_need_no_warning():
    assert deck_warnings(deck_of(*AWKWARD.values(), "😀 ❤️ 👍🏽 👩‍❤️‍👩 n\u0303\u3000"), "en") == []


def test_a_deck_in_another_script_gets_a_few_warnings_and_a_count():
    warnings = deck_warnings(deck_of(*(f"שלום {n}" for n in range(30))), "en")
    assert len(warnings) == 5
    assert warnings[-1].startswith("26 more")


def test_their_own_take_the_high_cards_and_ours_fill_the_rest():
    cards = paper_cards(deck_of(*numbered(30)))
    own = [card.value for card in cards if text_of(card, "en").startswith("Our prompt")]
    assert (own.count(5), own.count(None), own.count(4)) == (20, 4, 6)
    assert len({text_of(card, "en") for card in cards}) == 104


def test_more_prompts_than_cards_is_a_warning():
    [warning] = deck_warnings(deck_of(*numbered(150)), "en")
    assert "104 of your 150" in warning


def test_most_of_an_exported_category_is_printed_once_in_its_own_language():
    texts = [prompt.text["es"] for prompt in prompts("memories")[:90]]
    deck = Deck(tuple(DeckPrompt(text, POOL_NAMES["memories"]["es"]) for text in texts))
    cards = paper_cards(deck)
    assert len({card.prompt for card in cards}) == 104
    assert set(texts) <= {text_of(card, "en") for card in cards}


@pytest.mark.thorough
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_built_in_prompt_can_be_printed_whole(lang):
    texts = [prompt.text_in(lang) for pool in POOL_NAMES for prompt in prompts(pool)]
    for start in range(0, len(texts), 104):
        some = texts[start : start + 104]
        cards = race_cards(Pdf(make_pdf("race", lang=lang, paper="a4", deck=deck_of(*some))))
        assert [text for text in some if not any(squeezed(text) in it for it in cards)] == []


def test_an_exact_deck_keeps_its_values_and_order():
    values = (*(1 + number % 20 for number in range(100)), None, None, None, None)
    own = tuple(DeckPrompt(text, "Ours") for text in numbered(104))
    pdf = Pdf(make_pdf("race", lang="en", paper="a4", deck=Deck(own, values=values)))
    expected = [f"{value or ''}{p.text}Ours" for value, p in zip(values, own, strict=True)]
    assert race_cards(pdf) == [squeezed(text) for text in expected]
