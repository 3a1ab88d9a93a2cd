"""A client that applies patches, with a library's code, always has what a whole view would give."""

import json
from functools import cache
from types import SimpleNamespace

import jsonpatch
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import UNSET, Struct, UnsetType, to_builtins

from sobremesa.engine.chance import Chance
from sobremesa.games.rainbow import RAINBOW
from sobremesa.games.registry import GAMES
from sobremesa.tables.common_view import CommonView
from sobremesa.tables.messages import Hello, View, encode
from sobremesa.tables.patches import patch
from sobremesa.tables.view_writer import ViewWriter
from tests.conformance.specimens import SPECIMENS
from tests.conformance.walk import Walk
from tests.games.table import seed


@cache
def states_of(game_id, number):
    return [state for state, _ in Walk(game_id, number, steps=250).moments]


def table_of(game):
    access = SimpleNamespace(is_lobby_held=False)
    return SimpleNamespace(
        game=game, state=None, seq=0, rematch=None, access=access, common_view=CommonView(game)
    )


class PatchingClient:
    def __init__(self, table, seat, language):
        self.writer = ViewWriter(table, seat, Hello(lang=language, patches=True))
        self.patches = 0

    def read(self):
        message = json.loads(encode(self.writer.next()))
        if message["type"] == "patch":
            self.patches += 1
            message = jsonpatch.apply_patch(self.view, message["ops"]) | {"seq": message["seq"]}
        self.view = message
        return message


def whole_view(table, seat, language):
    """From the game itself, so that nothing shared between seats has a part in it."""
    game, state, held = table.game, table.state, table.access.is_lobby_held
    view = game.view_in(state, seat, language) if language else game.view(state, seat)
    actions = game.actions(state, seat)
    return View(table.seq, bool(table.rematch), view, actions, table.rematch, held)


some_events = st.lists(
    st.sampled_from([*["read"] * 6, "skip", "skip", "reconnect", "rematch", "hold"]),
    min_size=5,
    max_size=30,
).map(lambda events: ["read", "read", *events])


@pytest.mark.parametrize("game_id", GAMES)
@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    number=st.integers(0, 3),
    languages=st.tuples(*[st.sampled_from([None, "en"])] * 2),
    events=st.tuples(some_events, some_events),
)
def test_patched_views_equal_whole_ones(game_id, number, languages, events):
    table = table_of(GAMES[game_id])
    clients = [PatchingClient(table, seat, language) for seat, language in enumerate(languages)]
    seated = [it for it in states_of(game_id, number) if len(table.game.players(it)) > 1]
    patches = 0
    for table.seq, table.state in enumerate(seated):
        for seat, language in enumerate(languages):
            match events[seat][table.seq % len(events[seat])]:
                case "skip":
                    continue
                case "reconnect":
                    clients[seat] = PatchingClient(table, seat, language)
                case "rematch" if seat == 0:
                    table.rematch = None if table.rematch else "ABCDEF"
                case "hold" if seat == 0:
                    table.access.is_lobby_held ^= True
            assert clients[seat].read() == json.loads(encode(whole_view(table, seat, language)))
            patches = max(patches, clients[seat].patches)
    assert patches


class Piece(Struct, frozen=True):
    rank: int


class Sparse(Struct, frozen=True, omit_defaults=True):
    count: int = 0


class Odd(Struct, frozen=True, rename={"slashed": "a/b~"}):
    pieces: tuple[Piece, ...]
    numbers: list[int]
    sparse: Sparse
    slashed: int | UnsetType


odd_views = st.builds(
    Odd,
    st.lists(st.builds(Piece, st.integers(0, 3))).map(tuple),
    st.lists(st.integers(0, 3)),
    st.builds(Sparse, st.integers(0, 1)),
    st.sampled_from([1, 2, UNSET]),
)


@settings(max_examples=200, derandomize=True)
@given(odd_views, odd_views)
def test_any_games_view_can_be_patched(old, new):
    def as_json(value):
        return json.loads(json.dumps(to_builtins(value)))

    operations = as_json(patch(old, new, "/view"))
    assert jsonpatch.apply_patch({"view": as_json(old)}, operations) == {"view": as_json(new)}


def test_under_the_cloud_no_patch_tells_which_card_was_laid():
    """Whatever the hidden cards are, right or wrong, the others get the very same bytes."""

    def patch_between(before, after, seat):
        table = table_of(RAINBOW)
        writer = ViewWriter(table, seat, Hello(patches=True))
        for table.seq, table.state in enumerate((before, after)):
            message = encode(writer.next())
        return message

    chance, checked = Chance(seed(1), "disguise"), 0
    for state in states_of("rainbow", 1):
        if state.phase != "play" or sum(map(len, state.attempt.hands)) < 2:
            continue
        mover = next(seat for seat, hand in enumerate(state.attempt.hands) if hand)
        for seat in (None, *range(len(state.players))):
            heard = set()
            for _ in range(4):
                twin = SPECIMENS["rainbow"].disguised(
                    state, None if seat == mover else seat, chance
                )
                for play in RAINBOW.actions(twin, mover):
                    if hasattr(play, "card"):
                        heard.add(
                            patch_between(twin, RAINBOW.apply(twin, mover, play, 10**9), seat)
                        )
            # The mover knows the card, but somebody who watches the network sees only the size.
            assert len({len(it) for it in heard} if seat == mover else heard) == 1
            checked += 1
    assert checked > 20
