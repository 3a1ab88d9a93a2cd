"""One client's welcome and views: in its language, and as patches if it takes them."""

from typing import Any

from sobremesa.engine.values import Seat
from sobremesa.languages import known
from sobremesa.tables.messages import Hello, Patch, View
from sobremesa.tables.patches import patch
from sobremesa.tables.state import TableState


class ViewWriter:
    __slots__ = ("_language", "_last", "_saved", "_seat", "_takes_patches")

    def __init__(self, saved: TableState, seat: Seat | None, hello: Hello) -> None:
        self._saved = saved
        self._seat = seat
        self._takes_patches = hello.patches
        self.start_again_in(hello.lang)

    def start_again_in(self, language: str | None) -> None:
        self._language = known(language)
        self._last: View | None = None

    @property
    def is_outdated(self) -> bool:
        last = self._last
        return last is None or last.seq != self._saved.seq or last.next != self._saved.rematch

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

    def next(self) -> View | Patch:
        """The table as it is now. The caller must send it, since the next patch builds on it."""
        saved, seat, language = self._saved, self._seat, self._language
        game, state = saved.game, saved.state
        view = game.view_in(state, seat, language) if language else game.view(state, seat)
        actions = () if seat is None else game.actions(state, seat)
        rematch, held = saved.rematch, saved.access.is_lobby_held
        last, self._last = self._last, View(saved.seq, bool(rematch), view, actions, rematch, held)
        if not (self._takes_patches and last and last.next == rematch and last.held == held):
            return self._last
        operations = [*patch(last.view, view, "/view")] if view != last.view else []
        if actions != last.actions:
            operations += patch(last.actions, actions, "/actions")
        return Patch(saved.seq, operations)
