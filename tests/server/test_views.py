"""The message that is put together from shared bytes says just what the rules' view does."""

import random

import pytest
from msgspec import json

from sobremesa.engine.match import Match
from sobremesa.games.registry import GAMES
from sobremesa.server.views import Views

PLAYING_VERBS = {"Start", "Propose", "Agree", "Ready", "Play", "Done", "Answer"}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_seats_message_holds_its_view_and_its_actions(game):
    match, chance = Match(game, game.options_type(), bytes(16)), random.Random(0)
    seats = [match.join("Ana"), match.join('"}, "hand": [')]
    for seq in range(60):
        views = Views(game, match.state, seq, rematch=False)
        for seat in [*seats, None]:
            actions = [] if seat is None else match.actions(seat)
            expected = {"seq": seq, "rematch": False, "view": match.view(seat), "actions": actions}
            sent = json.decode(views.message_for(seat))
            assert sent == {"type": "view", **json.decode(json.encode(expected))}
        listed = [(seat, action) for seat in seats for action in match.actions(seat)]
        seat, action = chance.choice([x for x in listed if type(x[1]).__name__ in PLAYING_VERBS])
        match.act(seat, type(action)("A picnic") if hasattr(action, "text") else action)
