"""A finished game as every seat saw it, for a client that has no rules of its own."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias

from msgspec import Raw, Struct, json, structs

from sobremesa.engine.game import AnyGame
from sobremesa.engine.log import Acted, Entry, Joined, Left, Returned, advance, entry_type
from sobremesa.engine.values import Seat
from sobremesa.games.registry import GAMES
from sobremesa.tables.messages import decoder_for
from sobremesa.tables.store import Origin

MOST_STEPS = 500
"""The log is replayed in parts of this many entries, and an answer has the steps of one part."""

Fields = dict[str, Any]
Run: TypeAlias = Callable[..., Awaitable[Any]]
"""Calls a function with the arguments that follow it, in this process or in another."""


class Step(Struct):
    seq: int
    seat: Seat | None
    action: Any
    changes: Fields
    """The fields of a watcher's view that are not as in the step before."""
    own: list[Fields]
    """For each seat, the fields in which its view differs from the watcher's."""


class Steps(Struct):
    steps: Raw
    more: bool


class Replay:
    """It keeps the state at the start of each part, so no answer replays the parts before it."""

    def __init__(self, origin: Origin, log: list[bytes]) -> None:
        game = self._game = GAMES[origin.game]
        self._log = log
        options = json.decode(origin.options, type=game.options_type)
        self._starts = {0: game.setup(options, origin.seed)}
        self._last_seq = _seq_of_last_step(game, log)
        self._one_part_at_a_time = asyncio.Lock()

    async def steps_after(self, after: int, run: Run, language: str | None = None) -> Steps:
        wanted = max(after, 0) // MOST_STEPS
        while after < self._last_seq:
            # Requests that come together share the work of reaching a late part.
            async with self._one_part_at_a_time:
                part = min(wanted, len(self._starts) - 1)
                before, end = part * MOST_STEPS, (part + 1) * MOST_STEPS
                entries, start = self._log[before:end], self._starts[part]
                steps, state = await run(
                    replay_part, self._game.id, start, entries, before, after, language
                )
                self._starts[part + 1] = state
            if steps:
                return Steps(Raw(steps), more=end < self._last_seq)
            wanted = max(wanted, part + 1)
        return Steps(Raw(b"[]"), more=False)


def replay_part(
    game_id: str,
    state: Any,
    entries: list[bytes],
    before: int,
    after: int,
    language: str | None = None,
) -> tuple[bytes | None, Any]:
    """The steps past `after` as JSON, if any, and the last state. `state` is at seq `before`."""
    game = GAMES[game_id]
    steps: list[Step] = []
    shown: Fields = {}
    for seq, entry in enumerate(map(decoder_for(entry_type(game)).decode, entries), before + 1):
        state = advance(game, state, entry)
        if seq <= after or not _is_a_step(entry):
            continue
        seat, action = (entry.seat, entry.action) if isinstance(entry, Acted) else (None, None)
        public = _view(game, state, None, language)
        seats = range(len(game.players(state)))
        own = [_differences(_view(game, state, each, language), public) for each in seats]
        steps.append(Step(seq, seat, action, _differences(public, shown), own))
        shown = public
    return json.encode(steps) if steps else None, state


def _is_a_step(entry: Entry) -> bool:
    return not isinstance(entry, Joined | Left | Returned)


def _seq_of_last_step(game: AnyGame, log: list[bytes]) -> int:
    decode = decoder_for(entry_type(game)).decode
    return next((seq for seq in range(len(log), 0, -1) if _is_a_step(decode(log[seq - 1]))), 0)


def _view(game: AnyGame, state: Any, seat: Seat | None, language: str | None) -> Fields:
    view = game.view_in(state, seat, language) if language else game.view(state, seat)
    return structs.asdict(view) if isinstance(view, Struct) else dict(view)


def _differences(view: Fields, other: Fields) -> Fields:
    return {name: it for name, it in view.items() if name not in other or other[name] != it}
