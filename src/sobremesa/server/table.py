"""One table in memory. It takes one input at a time, and shows nothing before it is on disk."""

import asyncio
import logging
from collections.abc import Callable, Collection
from functools import partial
from math import ceil, inf
from typing import Any

from sobremesa.engine.refusals import Refused
from sobremesa.engine.values import Millis, Seat
from sobremesa.server import clock, jobs
from sobremesa.server.alarms import Alarms
from sobremesa.server.bots import Bots
from sobremesa.server.connection import Connection
from sobremesa.server.errors import Unavailable
from sobremesa.server.gathering import Gathering
from sobremesa.server.keeper import Erased, Input, Job, Keeper, Reply, Result
from sobremesa.server.ledger import Draft, Ledger
from sobremesa.server.store import ServerId, Store, StoreError, Unsure
from sobremesa.server.taps import TapQueue

logger = logging.getLogger(__name__)


class Table:
    def __init__(
        self, ledger: Ledger, store: Store, alarms: Alarms, on_close: Callable[["Table"], None]
    ) -> None:
        self.ledger = ledger
        self.code = ledger.origin.code
        self.game = ledger.game
        self.used_at = clock.monotonic()
        self._server = store.server_id
        self._is_shared = store.is_shared
        self._keeper = Keeper(ledger, store)
        self._gathering = Gathering(ledger, store.server_id)
        self._bots = Bots(ledger, store.server_id)
        self._on_close = on_close
        self._closed: Refused | None = None
        self._inputs: TapQueue[Input] = TapQueue()
        self.alarms = alarms
        self._alarm_at: float | None = None
        self._deadline: Millis | None = None
        self._deadline_timer: asyncio.TimerHandle | None = None
        self._is_live = self.game.is_live(ledger.state)
        # A table's time counts from its creation, and never goes back as a wall clock may.
        age = max(clock.wall() - ledger.origin.created_at, ledger.last_at)
        self._time_zero = clock.monotonic() - age

    @property
    def is_idle(self) -> bool:
        return not (self._gathering.connections or self._keeper.is_busy or self._inputs)

    @property
    def may_hold_a_lease(self) -> bool:
        return bool(self._gathering.connections) or self._server in self.ledger.leases

    async def run(self, job: Job[Result]) -> Result:
        result: Result = await _answer(partial(self.submit, job))
        return result

    def submit(
        self,
        job: Job[Any],
        reply: Reply = jobs.nothing,
        tapped: float | None = None,
        by: Seat | None = None,
    ) -> None:
        """Queue a job. While time matters, it waits for earlier taps still on their way."""
        self.used_at = clock.monotonic()
        timed = self._is_live or self._deadline is not None
        if tapped is None or not timed:
            tapped = self.used_at
        hold = self._gathering.hold_for(by) if timed else 0
        self._queue(Input(self, job, ceil(tapped - self._time_zero), reply), tapped, hold)

    async def resume(self) -> None:
        """Fresh from the store, the table has no sockets here, whatever a lease may say."""
        await _answer(lambda reply: self._queue(Input(self, jobs.vacate, 0, reply), -inf, 0))
        self.show()

    async def refresh(self) -> None:
        await _answer(partial(self.catch_up, inf))

    def catch_up(self, revision: float = inf, reply: Reply = jobs.nothing) -> None:
        """Ahead of any tap that is being held: what is in the store came before them all."""
        self._queue(Input(self, jobs.nothing, 0, reply, heard_of=revision), -inf, 0)

    def answer_roll_call(self, revision: int, live: Collection[ServerId]) -> None:
        if revision > self.ledger.revision or any(id not in live for id in self.ledger.leases):
            self.catch_up()
        elif self._is_live and self._gathering.has_drifted():
            self.submit(jobs.renew_lease)

    async def attach(self, connection: Connection) -> None:
        self._gathering.connections.append(connection)
        seat = connection.seat
        await self.run(jobs.nothing if seat is None else partial(jobs.arrive, seat))

    def detach(self, connection: Connection) -> None:
        self._gathering.connections.remove(connection)
        seat = connection.seat
        if seat is not None and not self._gathering.has(seat):
            self.submit(partial(jobs.depart, seat, connection.silence))

    def close(self, why: Refused) -> None:
        """Leave memory. The store has all that matters, and pages connect again unaided."""
        if self._closed:
            return
        self._closed = why
        self._on_close(self)
        self._bots.rest()
        if self._deadline_timer:
            self._deadline_timer.cancel()
            self._deadline_timer = None
        for waiting in self._inputs.clear():
            waiting.reply(why)
        self._gathering.close(why)

    def sign(self, draft: Draft) -> None:
        if self._is_shared and (lease := draft.leases.get(self._server)):
            draft.change.leases = draft.leases | {self._server: self._gathering.measured(lease)}

    def show(self, reply: Reply = jobs.nothing, result: Any = None) -> None:
        was_live, self._is_live = self._is_live, self.game.is_live(self.ledger.state)
        if self._is_live and not was_live:
            self._gathering.delay_views_to_arrive_together()
        reply(result)
        if self.ledger.is_erased:
            self.close(Erased())
        if self._closed:
            return
        self._gathering.send_news()
        if self._is_shared:
            # Another server's clock may be ahead of this one's.
            self._time_zero = min(self._time_zero, clock.monotonic() - self.ledger.last_at + 1)
        self._watch_deadline()
        self._bots.reconsider(self._time_zero, self._tap_for_bot)

    def go_on(self) -> None:
        keeper, inputs = self._keeper, self._inputs
        while not keeper.is_busy and (release := inputs.next_release()) is not None:
            if released := inputs.release(clock.monotonic()):
                keeper.take(released)
                continue
            if release != self._alarm_at:
                self._alarm_at = release
                self.alarms.set(release, partial(self._on_alarm, release))
            return

    def give_up(self, error: Exception, reply: Reply) -> None:
        """Starting again from the store also pauses play, so the trouble costs a team nothing."""
        why: Refused = Unavailable()
        if isinstance(error, Erased):
            why = error
        elif isinstance(error, StoreError):
            logger.error("A move could not be saved: %s", error)
        else:
            # Its message stays out, as it could quote what players typed.
            logger.error("A table could not go on (%s).", type(error).__name__, exc_info=error)
        if isinstance(error, Unsure):
            # Closing first keeps back a `refused` that may be false. A resend finds out.
            why = Unavailable("The store was lost while saving. Ask again to see what stands.")
            self.close(why)
        reply(why)
        self.close(why)

    def _queue(self, entering: Input, tapped: float, hold: float) -> None:
        if self._closed:
            entering.reply(self._closed)
        else:
            self._inputs.add(entering, tapped, hold)
            self.go_on()

    def _on_alarm(self, set_for: float) -> None:
        if set_for == self._alarm_at:
            self._alarm_at = None
            self.go_on()

    def _watch_deadline(self) -> None:
        deadline = self.game.deadline(self.ledger.state)
        if deadline == self._deadline:
            return
        self._deadline = deadline
        if self._deadline_timer:
            self._deadline_timer.cancel()
        if deadline is not None:
            # It waits its turn as a tap made at that instant, so that earlier taps still count.
            due = self._time_zero + deadline
            self._deadline_timer = asyncio.get_running_loop().call_later(
                (due - clock.monotonic()) / 1000, partial(self.submit, jobs.nothing, tapped=due)
            )

    def _tap_for_bot(self, seat: Seat, action: Any) -> None:
        self.submit(partial(jobs.act_as_bot, seat, action), by=seat)


async def _answer(ask: Callable[[Reply], None]) -> Any:
    outcome: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
    ask(lambda result: None if outcome.done() else outcome.set_result(result))
    result = await outcome
    if isinstance(result, Refused):
        raise result
    return result
