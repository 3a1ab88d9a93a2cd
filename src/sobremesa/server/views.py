"""The `view` message of each seat. What seats share, or what has not changed, is encoded once."""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import Any

from msgspec import structs

from sobremesa.engine.game import AnyGame, SharesViews
from sobremesa.engine.values import Seat
from sobremesa.server.wire import encode

_HEAD = b'{"type":"view","seq":%d,"rematch":%b,"view":%b'


class Views:
    """Those of one table."""

    __slots__ = ("_game", "_head", "_own", "_sharing", "_state", "_steady", "_steady_values")

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._sharing = _as_sharing(game)  # type: ignore[arg-type]
        self._state: Any = None
        self._head = b""
        self._steady = b""
        self._steady_values: object = None
        self._own: dict[Seat | None, tuple[object, bytes]] = {}

    def turn_to(self, state: Any, seq: int, rematch: bool) -> None:
        self._state = state
        opening = self._shared_opening(self._sharing) if self._sharing else b""
        self._head = _HEAD % (seq, b"true" if rematch else b"false", opening)

    def message_for(self, seat: Seat | None) -> bytes:
        sharing, state = self._sharing, self._state
        if sharing is None:
            return self._head + self._with_actions(encode(self._game.view(state, seat)), seat)
        basis = None if seat is None else sharing.own_basis(state, seat)
        own = self._own.get(seat)
        if own is None or basis is None or basis != own[0]:
            closing = encode(sharing.own_fields(state, seat))[1:]
            own = self._own[seat] = basis, self._with_actions(closing, seat)
        return self._head + own[1]

    def _with_actions(self, view: bytes, seat: Seat | None) -> bytes:
        actions = () if seat is None else self._game.actions(self._state, seat)
        return b'%b,"actions":%b}' % (view, encode(actions))

    def _shared_opening(self, sharing: SharesViews) -> bytes:
        """It comes from a watcher's view, so it holds no secret. A seat's own fields close it."""
        view = self._game.view(self._state, None)
        shared = structs.asdict(view)
        steady_values = _getter(sharing.steady_fields)(view)
        if steady_values != self._steady_values:
            self._steady_values = steady_values
            self._steady = encode({name: shared[name] for name in sharing.steady_fields})[1:-1]
        for name in (*sharing.steady_fields, *sharing.own_fields(self._state, None)):
            del shared[name]
        return b"%b,%b," % (encode(shared)[:-1], self._steady)


@cache
def _as_sharing(game: AnyGame) -> SharesViews | None:
    return game if isinstance(game, SharesViews) else None


@cache
def _getter(names: tuple[str, ...]) -> Callable[[Any], object]:
    return attrgetter(*names)
