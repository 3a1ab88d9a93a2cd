"""One client's welcome and views: in its language, and as patches if it takes them."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from sobremesa.engine.values import Seat
from sobremesa.languages import known
from sobremesa.tables.messages import Hello, Patch, View
from sobremesa.tables.patches import patch
from sobremesa.tables.state import TableState


class _Sent(Struct, frozen=True, gc=False):
    seq: int
    view: Any
    own: Struct | None
    """If the game gives one, `view` is only the common part."""
    actions: Any
    rematch: str | None
    held: bool


class ViewWriter:
    __slots__ = ("_language", "_last", "_saved", "_seat", "_takes_patches")

    def __init__(self, saved: TableState, seat: Seat | None, hello: Hello) -> None:
        self._saved = saved
        self._seat = seat
        self._takes_patches = hello.patches
        self.start_again_in(hello.lang)

    def start_again_in(self, language: str | None) -> None:
        self._language = known(language)
        self._last: _Sent | None = None

    def welcome(self, build: str) -> dict[str, Any]:
        game, state, language = self._saved.game, self._saved.state, self._language
        return {
            "type": "welcome",
            "seat": self._seat,
            "game": game.id,
            **(game.welcome_in(state, language) if language else game.welcome(state)),
            "opened_at": self._saved.origin.created_at,
            "build": build,
        }

    def next(self) -> View | Patch | None:
        """The table, if it has changed. The caller must send it: the next patch builds on it."""
        saved, seat, last = self._saved, self._seat, self._last
        game, state, seq, rematch = saved.game, saved.state, saved.seq, saved.rematch
        if last and last.seq == seq and last.rematch == rematch:
            return None
        own = game.own_part(state, seat)
        if own is not None:
            view = saved.common_view.of(state)
        elif self._language:
            view = game.view_in(state, seat, self._language)
        else:
            view = game.view(state, seat)
        actions = () if seat is None else game.actions(state, seat)
        held = saved.access.is_lobby_held
        self._last = _Sent(seq, view, own, actions, rematch, held)
        if not (self._takes_patches and last and last.rematch == rematch and last.held == held):
            whole = view if own is None else replace(view, **asdict(own))
            return View(seq, bool(rematch), whole, actions, rematch, held)
        if own is None:
            operations = [*patch(last.view, view, "/view")] if view != last.view else []
        else:
            operations = [*saved.common_view.patch_from(last.view)]
            if own != last.own:
                operations += patch(last.own, own, "/view")
        if actions != last.actions:
            operations += patch(last.actions, actions, "/actions")
        return Patch(seq, operations)
