"""The `view` message of each seat, with what all seats share encoded once."""

from functools import cache
from typing import Any

from msgspec import json, structs

from sobremesa.engine.game import AnyGame, SharesViews
from sobremesa.engine.values import Seat

_encode = json.Encoder().encode


class Views:
    """Those of one moment of a table."""

    __slots__ = ("_game", "_head", "_sharing", "_state")

    def __init__(self, game: AnyGame, state: Any, seq: int, rematch: bool) -> None:
        self._game = game
        self._state = state
        self._sharing = _as_sharing(game)  # type: ignore[arg-type]
        head = b'{"type":"view","seq":%d,"rematch":%b,"view":' % (seq, _encode(rematch))
        self._head = head + _shared_opening(game, self._sharing, state) if self._sharing else head

    def message_for(self, seat: Seat | None) -> bytes:
        game, state = self._game, self._state
        if self._sharing:
            view = _encode(self._sharing.own_fields(state, seat))[1:]
        else:
            view = _encode(game.view(state, seat))
        actions = b"[]" if seat is None else _encode(game.actions(state, seat))
        return b'%b%b,"actions":%b}' % (self._head, view, actions)


@cache
def _as_sharing(game: AnyGame) -> SharesViews | None:
    return game if isinstance(game, SharesViews) else None


def _shared_opening(game: AnyGame, sharing: SharesViews, state: Any) -> bytes:
    """It comes from a watcher's view, so it can hold no secret. A seat's own fields close it."""
    shared = structs.asdict(game.view(state, None))
    for name in sharing.own_fields(state, None):
        del shared[name]
    return _encode(shared)[:-1] + b","
