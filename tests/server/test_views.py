"""A message that is put together from kept bytes says just what the rules' view does."""

import pytest
from msgspec import json

from sobremesa.engine.match import Match
from sobremesa.games.registry import GAMES
from sobremesa.server.views import Views
from tests.conformance.walk import Walk


def assert_true_to_the_rules(views, game, state, seq):
    views.turn_to(state, seq, rematch=False)
    for seat in [*range(len(game.players(state))), None]:
        actions = [] if seat is None else game.actions(state, seat)
        view = game.view(state, seat)
        expected = {"type": "view", "seq": seq, "rematch": False, "view": view, "actions": actions}
        assert json.decode(views.message_for(seat)) == json.decode(json.encode(expected))


@pytest.mark.parametrize("stride", [1, 7], ids=["every move", "skipping"])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_seats_message_holds_its_view_and_its_actions(game, stride):
    for number in range(8):
        views = Views(game)
        for seq, (state, _) in enumerate(Walk(game.id, number, 200).moments[::stride]):
            assert_true_to_the_rules(views, game, state, seq)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_name_stays_a_name(game):
    match = Match(game, game.options_type(), bytes(16))
    match.join('"}, "hand": [%b')
    assert_true_to_the_rules(Views(game), game, match.state, 1)
