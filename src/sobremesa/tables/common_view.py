"""What the views of a table's seats have in common, worked out once for all of them."""

from collections.abc import Container
from typing import Any

from msgspec import Struct

from sobremesa.engine.game import AnyGame
from sobremesa.engine.values import Seat
from sobremesa.tables.patches import Operations, patch


class Snapshot(Struct, frozen=True, eq=False, gc=False):
    state: Any
    view: Any
    """A watcher's, so it can hold no seat's secret."""


class Difference(Struct, frozen=True, gc=False):
    old: Snapshot
    new: Snapshot
    operations: Operations
    unaffected: Container[Seat | None]
    """The seats whose own part and actions are as they were."""


class CommonView:
    __slots__ = ("_difference", "_game", "_latest")

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._latest = Snapshot(None, None)
        self._difference: Difference | None = None

    def of(self, state: Any) -> Snapshot:
        if state is not self._latest.state:
            self._latest = Snapshot(state, self._game.view(state, None))
        return self._latest

    def between(self, old: Snapshot, state: Any) -> Difference:
        known = self._difference
        if known is None or known.old is not old or known.new.state is not state:
            new, unaffected = self.of(state), self._game.unaffected(old.state, state)
            operations = patch(old.view, new.view, "/view")
            known = self._difference = Difference(old, new, operations, unaffected)
        return known
