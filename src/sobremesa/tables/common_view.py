"""The part of a view that every seat shares, built and compared once for all of a table."""

from typing import Any

from sobremesa.engine.game import AnyGame
from sobremesa.tables.patches import Operations, patch


class CommonView:
    """It is a watcher's view, so it can hold no seat's secret."""

    __slots__ = ("_game", "_operations", "_patched", "_state", "_view")

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._state: Any = None
        self._view: Any = None
        self._patched: Any = None
        self._operations: Operations = ()

    def of(self, state: Any) -> Any:
        if state is not self._state:
            self._state, self._view, self._patched = state, self._game.view(state, None), None
        return self._view

    def patch_from(self, old: Any) -> Operations:
        """To the view that `of` gave last."""
        if old is not self._patched:
            self._patched, self._operations = old, patch(old, self._view, "/view")
        return self._operations
