"""A table's bots: each sees its own view, and taps like anybody else."""

import asyncio
from collections.abc import Callable
from typing import Any

from sobremesa.engine.chance import derived_seed
from sobremesa.engine.game import Bot
from sobremesa.engine.values import Millis, Seat
from sobremesa.server.ledger import Ledger


class Bots:
    __slots__ = ("_bots", "_tap", "_timers")

    def __init__(self, tap: Callable[[Seat, Any], None]) -> None:
        self._tap = tap
        self._bots: dict[Seat, Bot[Any, Any]] = {}
        self._timers: list[asyncio.TimerHandle] = []

    def reconsider(self, ledger: Ledger, now: Millis, may_tap: bool) -> None:
        self.rest()
        game, state = ledger.game, ledger.state
        for seat, player in enumerate(game.players(state)):
            if not player.bot:
                self._bots.pop(seat, None)
                continue
            if seat not in self._bots:
                self._bots[seat] = game.bot(seat, derived_seed(ledger.origin.seed, "bot", seat))
            plan = self._bots[seat].plan(game.view(state, seat), game.actions(state, seat), now)
            if plan and may_tap:
                loop, wait = asyncio.get_running_loop(), (plan.at - now) / 1000
                self._timers.append(loop.call_later(wait, self._tap, seat, plan.action))

    def rest(self) -> None:
        while self._timers:
            self._timers.pop().cancel()
