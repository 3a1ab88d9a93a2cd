"""One table in memory. It takes one input at a time, and shows nothing before it is on disk."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Any, NamedTuple, TypeVar

from sobremesa.engine.refusals import Refused
from sobremesa.engine.values import Millis, Seat
from sobremesa.server import clock, jobs
from sobremesa.server.bots import Bots
from sobremesa.server.connection import Connection
from sobremesa.server.errors import NoTable, Unavailable, WrongToken
from sobremesa.server.ledger import Draft, Ledger
from sobremesa.server.store import Store, StoreError
from sobremesa.server.taps import TapQueue

Result = TypeVar("Result")
Job = Callable[[Draft], Result]
Reply = Callable[[Any], None]
"""Called once, with the job's result or with its `Refused`."""

logger = logging.getLogger(__name__)


class _Input(NamedTuple):
    job: Job[Any]
    tapped: float
    reply: Reply | None


class Table:
    def __init__(self, ledger: Ledger, store: Store, on_close: Callable[["Table"], None]) -> None:
        self.ledger = ledger
        self.code = ledger.origin.code
        self.game = ledger.game
        self.used_at = clock.monotonic()
        self._store = store
        self._on_close = on_close
        self._closed: Refused | None = None
        self._connections: list[Connection] = []
        self._inputs: TapQueue[_Input] = TapQueue()
        self._worker: asyncio.Task[None] | None = None
        self._release_timer: asyncio.TimerHandle | None = None
        self._deadline: Millis | None = None
        self._deadline_timer: asyncio.TimerHandle | None = None
        self._bots = Bots(self._tap_for_bot)
        # A table's time counts from its creation, and never goes back as a wall clock may.
        age = max(clock.wall() - ledger.origin.created_at, ledger.last_at)
        self._time_zero = clock.monotonic() - age

    @property
    def is_idle(self) -> bool:
        return not (self._connections or self._worker or self._release_timer)

    async def run(self, job: Job[Result]) -> Result:
        outcome: asyncio.Future[Result | Refused] = asyncio.get_running_loop().create_future()
        self.submit(job, lambda result: None if outcome.done() else outcome.set_result(result))
        result = await outcome
        if isinstance(result, Refused):
            raise result
        return result

    def submit(
        self,
        job: Job[Any],
        reply: Reply | None = None,
        tapped: float | None = None,
        by: Seat | None = None,
    ) -> None:
        """Queue a job. While time matters, it waits for earlier taps still on their way."""
        if self._closed:
            if reply:
                reply(self._closed)
            return
        self.used_at = clock.monotonic()
        timed = self._deadline is not None or self.game.is_live(self.ledger.state)
        if tapped is None or not timed:
            tapped = self.used_at
        hold = self._greatest_lag(but=by) if timed else 0
        self._inputs.add(_Input(job, tapped, reply), tapped, hold)
        self._wake()

    async def attach(self, connection: Connection) -> None:
        self._connections.append(connection)
        seat = connection.seat
        await self.run(partial(jobs.arrive, seat) if seat is not None else _nothing)

    def detach(self, connection: Connection) -> None:
        self._connections.remove(connection)
        seat = connection.seat
        if seat is not None and all(other.seat != seat for other in self._connections):
            self.submit(partial(jobs.depart, seat, connection.silence))

    def close(self, why: Refused) -> None:
        """Leave memory. The store has all that matters, and pages connect again unaided."""
        if self._closed:
            return
        self._closed = why
        self._on_close(self)
        self._bots.rest()
        for timer in (self._release_timer, self._deadline_timer):
            if timer:
                timer.cancel()
        for waiting in self._inputs.clear():
            if waiting.reply:
                waiting.reply(why)
        for connection in list(self._connections):
            connection.close(why)

    def _greatest_lag(self, but: Seat | None) -> float:
        others = (each for each in self._connections if each.seat not in (None, but))
        return max((other.meter.lag for other in others), default=0)

    def _wake(self) -> None:
        if self._release_timer:
            self._release_timer.cancel()
            self._release_timer = None
        release = self._inputs.next_release()
        if self._worker or release is None:
            return
        if (wait := release - clock.monotonic()) > 0:
            self._release_timer = asyncio.get_running_loop().call_later(
                ceil(wait) / 1000, self._wake
            )
        else:
            self._worker = asyncio.create_task(self._work())

    async def _work(self) -> None:
        while released := self._inputs.release(clock.monotonic()):
            now = round(released.tapped - self._time_zero)
            if self._deadline is not None and self._deadline <= now:
                await self._take(jobs.expire, now, None)
            await self._take(released.job, now, released.reply)
        self._worker = None
        self._wake()

    async def _take(self, job: Job[Any], now: Millis, reply: Reply | None) -> None:
        reply = reply or _nothing
        if self._closed:
            reply(self._closed)
            return
        draft = Draft(self.ledger, now)
        try:
            result = job(draft)
            if change := draft.finished():
                await self._store.commit(change)
        except Refused as refusal:
            reply(refusal)
            return
        except Exception as error:
            # Starting again from the store also pauses play, so the trouble costs a team nothing.
            logger.error("A table could not go on: %s", error, exc_info=_is_a_bug(error))
            reply(Unavailable())
            self.close(Unavailable())
            return
        if change is None:
            reply(result)
        else:
            self._show(draft, partial(reply, result))

    def _show(self, draft: Draft, answer: Callable[[], None]) -> None:
        change = draft.change
        was_live = self.game.is_live(self.ledger.state)
        self.ledger.adopt(draft)
        if not was_live and self.game.is_live(self.ledger.state):
            self._say_go_to_all_at_once()
        answer()
        if change.erase:
            self.close(NoTable())
        elif not self._closed:
            self._publish(tokens_changed=bool(change.token_hashes))

    def _say_go_to_all_at_once(self) -> None:
        seated = (each for each in self._connections if each.seat is not None)
        slowest = max((each.meter.usual_delay for each in seated), default=0)
        for connection in self._connections:
            connection.delay_views(slowest - connection.meter.usual_delay)

    def _publish(self, tokens_changed: bool) -> None:
        for connection in list(self._connections):
            if tokens_changed and connection.is_revoked:
                connection.close(WrongToken())
            else:
                connection.send()
        self._watch_deadline()
        self._bots.reconsider(self.ledger, round(clock.monotonic() - self._time_zero))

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
                (due - clock.monotonic()) / 1000, self.submit, jobs.expire, None, due
            )

    def _tap_for_bot(self, seat: Seat, action: Any) -> None:
        self.submit(partial(jobs.act_as_bot, seat, action), by=seat)


def _nothing(_: object) -> None:
    pass


def _is_a_bug(error: Exception) -> bool:
    return not isinstance(error, StoreError)
