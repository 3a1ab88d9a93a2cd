"""One client's welcome and views: in its language, and as patches if it takes them."""

from typing import Any

from msgspec.structs import asdict, replace

from sobremesa.engine.values import Seat
from sobremesa.languages import known
from sobremesa.tables.common_view import Snapshot
from sobremesa.tables.messages import Hello, Patch, View
from sobremesa.tables.patches import Operations, patch
from sobremesa.tables.state import TableState


class ViewWriter:
    __slots__ = (
        *("_actions", "_common", "_held", "_language", "_own", "_rematch", "_saved", "_seat"),
        *("_seq", "_takes_patches"),
    )

    def __init__(self, saved: TableState, seat: Seat | None, hello: Hello) -> None:
        self._saved = saved
        self._seat = seat
        self._takes_patches = hello.patches
        self.start_again_in(hello.lang)

    def start_again_in(self, language: str | None) -> None:
        self._language = known(language)
        # What the client was sent last.
        self._seq: int | None = None
        self._rematch: str | None = None
        self._held = False
        self._common: Snapshot | None = None
        self._own: Any = None
        self._actions: Any = ()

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
        saved = self._saved
        seq, rematch, held = saved.seq, saved.rematch, saved.access.is_lobby_held
        if seq == self._seq and rematch == self._rematch:
            return None
        is_first, self._seq = self._seq is None, seq
        if self._takes_patches and not is_first and rematch == self._rematch and held == self._held:
            return Patch(seq, self._operations())
        self._rematch, self._held = rematch, held
        has_common_part = self._read_own_part()
        view = self._own
        if has_common_part:
            self._common = saved.common_view.of(saved.state)
            view = replace(self._common.view, **asdict(view))
        return View(seq, bool(rematch), view, self._actions, rematch, held)

    def _operations(self) -> Operations:
        common: Operations = ()
        if self._common:
            difference = self._saved.common_view.between(self._common, self._saved.state)
            self._common, common = difference.new, difference.operations
            if self._seat in difference.unaffected:
                return common
        operations, own, actions = [*common], self._own, self._actions
        self._read_own_part()
        if own != self._own:
            operations += patch(own, self._own, "/view")
        if actions != self._actions:
            operations += patch(actions, self._actions, "/actions")
        return operations

    def _read_own_part(self) -> bool:
        """And the actions. False if the game's views have no common part, so that it is all."""
        game, state, seat = self._saved.game, self._saved.state, self._seat
        self._actions = () if seat is None else game.actions(state, seat)
        self._own = game.own_part(state, seat)
        if self._own is not None:
            return True
        language = self._language
        self._own = game.view_in(state, seat, language) if language else game.view(state, seat)
        return False
