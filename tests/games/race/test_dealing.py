from itertools import islice

import pytest

from sobremesa.games.race.choices import Choices
from sobremesa.games.race.content import POOL_NAMES, prompts
from tests.games.race.couple import TOPICS, WARIEST, evenings, first_game_with_a_repeat
from tests.games.race.table import dealt

PROMPTS = {prompt.id: prompt for pool in [*POOL_NAMES, "arrows"] for prompt in prompts(pool)}


def ids(pool):
    return tuple(prompt.id for prompt in prompts(pool) if not prompt.spicy)


def in_the_box(*choices, games=4):
    states = [dealt(*choices, number=number).state for number in range(games)]
    return [PROMPTS[each.prompt] for state in states for each in state.cards + state.questions]


def memories_by_value(*choices):
    cards = [card for card in dealt(*choices).state.cards if card.category == "memories"]
    return [card.prompt for card in sorted(cards, key=lambda card: -card.value)]


@pytest.mark.parametrize("couple", range(25))
def test_five_games_in_a_row_play_no_prompt_twice(couple):
    met = [prompt for game in islice(evenings(Choices(), couple), 5) for prompt in game]
    assert len(set(met)) == len(met)
    assert set(met) & set(ids("arrows"))
    assert set(met) & set(ids("wildcards"))


def test_a_couple_with_every_topic_off_and_apart_get_two_games_before_any_repeat():
    assert min(first_game_with_a_repeat(WARIEST, couple) for couple in range(10)) > 2


def test_the_last_unplayed_go_on_the_highest_cards_and_then_those_played_longest_ago():
    unplayed, history = ids("memories")[:5], ids("memories")[5:]
    from_the_top = memories_by_value(Choices(history=history))
    assert set(from_the_top[:5]) == set(unplayed)
    assert tuple(from_the_top[5:]) == history[:20]


def test_the_histories_of_both_phones_count():
    pool = ids("memories")
    dealt_now = memories_by_value(Choices(history=pool[:15]), Choices(history=pool[15:30]))
    assert not set(dealt_now) & set(pool[:30])


def test_either_player_can_start_afresh_for_both():
    history = Choices(history=ids("memories")[:30])
    assert memories_by_value(history, Choices(afresh=True)) == memories_by_value()
    assert memories_by_value(history) != memories_by_value()


@pytest.mark.parametrize("topic", sorted(TOPICS))
def test_a_topic_that_either_player_vetoed_is_never_dealt(topic):
    veto, willing = Choices(off=frozenset({topic}), spicy=True), Choices(spicy=True)
    assert any(topic in prompt.topics for prompt in in_the_box(willing, willing))
    for couple in [(veto, willing), (willing, veto)]:
        assert not any(topic in prompt.topics for prompt in in_the_box(*couple))


def test_a_veto_holds_when_all_else_has_been_played():
    allowed = [id for id, prompt in PROMPTS.items() if prompt.apart and "everyday" in prompt.topics]
    box = in_the_box(WARIEST, Choices(history=tuple(allowed)))
    assert all(prompt.apart and TOPICS.isdisjoint(prompt.topics) for prompt in box)


@pytest.mark.parametrize("couple", [(Choices(apart=True),), (Choices(), Choices(apart=True))])
def test_nothing_in_person_is_dealt_when_either_says_that_they_are_apart(couple):
    assert not all(prompt.apart for prompt in in_the_box())
    assert all(prompt.apart for prompt in in_the_box(*couple))


@pytest.mark.parametrize("first", [False, True])
@pytest.mark.parametrize("second", [False, True])
def test_spicy_prompts_take_both_yeses(first, second):
    box = in_the_box(Choices(spicy=first), Choices(spicy=second))
    assert any(prompt.spicy for prompt in box) == (first and second)
