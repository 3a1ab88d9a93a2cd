from collections import Counter

import pytest
from msgspec.structs import replace

from sobremesa.decks import DeckPrompt
from sobremesa.engine.refusals import EmptyText, Malformed
from sobremesa.games.race.cards import FACES
from sobremesa.games.race.choices import Choices, OwnDeck
from sobremesa.games.race.content import prompts
from sobremesa.games.race.notes import RaceNotes
from tests.games.race.couple import played
from tests.games.race.table import WILD, dealt, wishing

BOXED_VALUES = (*(number % 10 + 1 for number in range(100)), *[WILD] * 4)


def own(count, name="Ours", category=None, **deck):
    typed = tuple(DeckPrompt(f"{name} {number}", category) for number in range(count))
    return Choices(deck=OwnDeck(typed, **deck))


def own_cards(*choices):
    """The couple's own prompts in a game, each on a card of the value that it stays with."""
    placed = dealt(*choices).notes.deal.own
    return [prompt.on_card(card, *FACES[card]) for card, prompt in placed.items()]


def own_values(*choices):
    return Counter(card.value for card in own_cards(*choices))


def test_mixed_own_cards_take_half_of_each_value_from_the_top_down():
    assert own_values(own(6)) == {5: 6}
    assert own_values(own(25)) == {5: 10, 4: 10, 3: 5}
    assert own_values(own(500)) == {5: 10, 4: 10, 3: 10, 2: 10, 1: 10}


def test_alone_own_cards_take_every_card():
    assert len({card.prompt for card in own_cards(own(104, alone=True))}) == 104
    assert all("und" in card.text for hand in dealt(own(104, alone=True)).hands() for card in hand)


def test_too_few_go_on_the_likeliest_winners_and_are_filled_up_from_the_built_in_ones():
    assert own_values(own(30, alone=True)) == {5: 20, WILD: 4, 4: 6}
    cards = [card for hand in dealt(own(30, alone=True)).hands() for card in hand]
    assert all(card.text for card in cards)
    assert {card.value for card in cards if "und" in card.text} == {5, WILD, 4}
    assert {card.value for card in cards if "und" not in card.text} == {4, 3, 2, 1}


def test_both_players_cards_are_dealt_once_each_and_alone_takes_both():
    assert len(own_cards(own(4, "Ana's"), own(4, "Leo's"))) == 8
    assert len(own_cards(own(4), own(4))) == 4
    assert own_values(own(20, "Ana's", alone=True), own(20, "Leo's"))[5] == 10


@pytest.mark.parametrize("alone", [False, True])
def test_a_second_game_with_a_full_deck_of_their_own_repeats_only_on_the_lowest_cards(alone):
    for couple in range(5):
        first = tuple(played(dealt(own(104, alone=alone), number=couple).finish()))
        second = dealt(replace(own(104, alone=alone), history=first), number=couple + 5)
        again = [card.value for hand in second.hands() for card in hand if card.prompt in first]
        assert set(again) <= ({1, 2} if alone else set())


def test_an_own_card_goes_to_the_category_that_it_names_or_keeps_its_label():
    assert {(c.category, c.label) for c in own_cards(own(3, category="CHISPA"))} == {
        ("romance", None)
    }
    assert own_values(own(3, category="Wildcard")) == {WILD: 3}
    assert {card.label for card in own_cards(own(3, category="Viajes"))} == {"Viajes"}


@pytest.mark.parametrize("values", [None, BOXED_VALUES])
def test_a_copy_of_a_built_in_prompt_slips_past_no_veto(values):
    touching = next(p for p in prompts("romance") if "touch" in p.topics and not p.spicy)
    typed = (DeckPrompt(touching.text["en"]), *own(103).deck.prompts)
    copied = Choices(deck=OwnDeck(typed, values, alone=True))
    for off, is_dealt in [(frozenset(), True), (frozenset({"touch"}), False)]:
        tables = [dealt(copied, Choices(off=off), number=number) for number in range(3)]
        cards = [card for table in tables for card in table.shown()]
        assert any(touching.text["en"] in card.text.values() for card in cards) == is_dealt


def test_an_exact_deck_keeps_each_prompt_on_its_value_and_can_be_played():
    table = dealt(own(104, values=BOXED_VALUES))
    assert tuple(card.value for card in table.state.cards) == BOXED_VALUES
    assert all(card.text["und"] == f"Ours {card.id}" for hand in table.hands() for card in hand)
    assert max(chapter.card.value for chapter in table.state.story) > 5


@pytest.mark.parametrize(
    ("choices", "reason"),
    [
        (own(103, values=BOXED_VALUES[1:]), "104 cards"),
        (own(103, values=BOXED_VALUES), "one value for each"),
        (own(104, values=(WILD, *BOXED_VALUES[1:])), "at most 4 wildcards"),
        (own(104, values=(3,) * 104), "two different values"),
    ],
)
def test_an_exact_deck_that_cannot_be_played_is_refused_with_the_reason(choices, reason):
    with pytest.raises(Malformed, match=reason):
        wishing().write(0, choices)


def test_a_blank_own_card_is_refused():
    with pytest.raises(EmptyText):
        wishing().write(0, Choices(deck=OwnDeck((DeckPrompt(" "),))))


def in_person_or_not(values=None):
    typed = tuple(DeckPrompt(f"Ours {card}", apart=card % 2 == 0) for card in range(104))
    return Choices(deck=OwnDeck(typed, values, alone=True))


def parities(cards):
    return {int(card.text["und"].split()[1]) % 2 for card in cards if "und" in card.text}


@pytest.mark.parametrize("values", [None, BOXED_VALUES])
def test_a_card_that_does_not_work_at_a_distance_stays_out_while_either_is_apart(values):
    assert parities(dealt(in_person_or_not(values)).shown()) == {0, 1}
    assert parities(dealt(in_person_or_not(values), Choices(apart=True)).shown()) == {0}
    table = dealt(in_person_or_not(values))
    table.write(1, Choices(apart=True))
    _, *later = table.hands()
    assert parities(card for hand in later for card in hand) == {0}


def test_a_copy_of_a_built_in_prompt_takes_the_kind_that_it_is_given():
    original = next(it for it in prompts("memories") if it.kind == "question" and not it.spicy)
    copy = DeckPrompt(original.text["es"], kind="challenge")
    assert [card.kind for card in own_cards(Choices(deck=OwnDeck((copy,))))] == ["challenge"]


@pytest.mark.parametrize(
    ("couple", "told"),
    [
        ((own(3, alone=True), Choices()), [None, None]),
        ((own(3, alone=True), own(3, "Leo's", alone=True)), [None, None]),
        ((own(3, alone=True), own(3, "Leo's", surprise=True)), ["mixed", None]),
        ((own(3), own(104, values=BOXED_VALUES)), ["exact", None]),
        ((own(3, alone=True), own(104, values=BOXED_VALUES, surprise=True)), [None, None]),
        ((own(104, values=BOXED_VALUES), own(104, "Leo's", values=BOXED_VALUES)), [None, "exact"]),
    ],
)
def test_a_player_is_told_when_their_deck_gives_way_to_the_partners(couple, told):
    table = wishing()
    for seat, choices in enumerate(couple):
        table.write(seat, choices)
    views = [RaceNotes().read(table.state, table.notes, seat) for seat in (0, 1)]
    assert [view.deck_gives_way for view in views] == told


def test_two_decks_may_hold_more_between_them_than_one_can():
    assert len(own_cards(own(5_000, alone=True), own(501, "Leo's", alone=True))) == 104
