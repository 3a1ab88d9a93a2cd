"""What must hold of every game in the registry, at every moment of seeded random play."""

from collections import deque
from functools import cache
from itertools import pairwise
from typing import get_args

import pytest
from msgspec import json
from msgspec.structs import asdict, replace

from sobremesa.engine.chance import Chance
from sobremesa.engine.log import Acted, advance
from sobremesa.engine.record import Record, replay
from sobremesa.engine.refusals import NotNow
from sobremesa.games.registry import GAMES
from tests.conformance.walk import CONTRACT_VERBS, Walk, filled_in, moves
from tests.games.table import Table, seed, verb_of

WALKS, STEPS = 16, 300


@cache
def walks_of(game_id):
    return [Walk(game_id, number, STEPS) for number in range(WALKS)]


@pytest.fixture(params=GAMES)
def game(request):
    return GAMES[request.param]


@pytest.fixture
def walks(game):
    return walks_of(game.id)


def acts(walk):
    return [entry for entry in walk.table.log if isinstance(entry, Acted)]


def everything_listed(game, state):
    seats = range(len(game.players(state)))
    return [action for seat in seats for action in game.actions(state, seat)]


def test_the_walks_meet_every_verb_and_phase(game, walks):
    taken = {type(entry.action) for walk in walks for entry in acts(walk)}
    assert taken == set(get_args(game.action_type))
    assert {state.phase for walk in walks for state, _ in walk.moments} == walks[0].specimen.phases


def test_every_listed_action_succeeds_when_sent_back_as_json(game, walks):
    decoder = json.Decoder(game.action_type)
    for walk in walks:
        for state, now in walk.moments:
            for seat, action in moves(game, state):
                assert decoder.decode(json.encode(action)) == action
                walk.specimen.check_cards(advance(game, state, Acted(now, seat, filled_in(action))))


def test_stale_actions_and_other_seats_actions_are_refused(game, walks):
    for walk in walks:
        lately = deque(maxlen=20)
        for state, now in walk.moments:
            lately.extend(act for act in everything_listed(game, state) if act not in lately)
            for seat in game.members(state):
                listed = game.actions(state, seat)
                others = [action for action in lately if action not in listed]
                assert [it for it in others if is_accepted(game, state, now, seat, it)] == []


def is_accepted(game, state, now, seat, action):
    try:
        advance(game, state, Acted(now, seat, filled_in(action)))
    except NotNow:
        return False
    return True


def test_a_second_tap_on_a_card_or_a_reply_never_counts_however_late(game, walks):
    once = {"start", "agree", "refuse", "play", "done", "decline", "answer"}
    for walk in walks:
        spent = set()
        for entry, state in replay(game, walk.table.record()):
            if isinstance(entry, Acted) and verb_of(entry.action) in once:
                spent.add((entry.seat, entry.action))
            assert spent.isdisjoint(moves(game, state))


def test_cards_are_conserved(walks):
    for walk in walks:
        for state, _ in walk.moments:
            walk.specimen.check_cards(state)


def test_the_same_seed_and_log_give_the_same_state_also_through_json(game, walks):
    for walk in walks:
        record = json.decode(json.encode(walk.table.record()), type=Record)
        *_, (_, state) = replay(game, record)
        assert state == walk.table.state
    assert Walk(game.id, 0, STEPS).moments == walks[0].moments


def test_changing_what_a_seat_may_not_know_changes_nothing_that_it_is_sent(game, walks):
    chance = Chance(seed(1), "disguise")
    for walk in walks:
        for state, _ in walk.moments[::3]:
            for seat in range(len(game.players(state))):
                other = walk.specimen.disguised(state, seat, chance)
                assert json.encode(game.view(other, seat)) == json.encode(game.view(state, seat))
                assert game.actions(other, seat) == game.actions(state, seat)
            if game.allows_watchers:
                other = walk.specimen.disguised(state, None, chance)
                assert game.view(other, None) == game.view(state, None)


def test_a_view_is_a_watchers_with_the_own_part_and_an_unaffected_seat_keeps_that(game, walks):
    def private(state, seat):
        return game.own_part(state, seat), game.actions(state, seat)

    for walk in walks:
        states = [state for state, _ in walk.moments]
        # A socket that is behind skips views.
        for before, after in [*pairwise(states), *pairwise(states[::5])]:
            unaffected = game.unaffected(before, after)
            for seat in range(len(game.players(after))):
                if own := game.own_part(after, seat):
                    assert replace(game.view(after, None), **asdict(own)) == game.view(after, seat)
                if seat in unaffected:
                    assert private(before, seat) == private(after, seat)


def test_a_game_has_an_outcome_exactly_when_it_is_over_and_then_nothing_is_left_to_do(game, walks):
    for walk in walks:
        for state, _ in walk.moments:
            assert (game.outcome(state) is not None) == (state.phase == "over")
            if state.phase == "over":
                assert (everything_listed(game, state), game.deadline(state)) == ([], None)


def test_players_with_only_the_contracts_verbs_can_finish_from_anywhere(game, walks):
    for walk in walks:
        for state, now in walk.moments[2::45]:
            table = Table(game, walk.options, seed(0))
            table.state, table.now = state, now
            gather(table)
            for _ in range(1_000):
                if table.outcome:
                    break
                seat, action = next(useful_moves(table, walk.specimen))
                table.act(seat, filled_in(action))
            assert table.outcome


def gather(table):
    for seat, player in enumerate(table.game.players(table.state)):
        if player.away:
            table.come_back(seat)
    while len(table.game.members(table.state)) < 2:
        table.join("Another")


def useful_moves(table, specimen):
    for seat, action in moves(table.game, table.state):
        if verb_of(action) in CONTRACT_VERBS - {"refuse"} and specimen.helps(table.state, action):
            yield seat, action
