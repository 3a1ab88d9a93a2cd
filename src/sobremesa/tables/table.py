"""One table in memory. It takes one input at a time, and shows nothing before it is saved."""

import asyncio
import logging
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from math import ceil, inf
from typing import Any

from sobremesa.engine.log import Expired
from sobremesa.engine.refusals import NotNow, Refused
from sobremesa.engine.values import Millis, Seat
from sobremesa.tables import commands, messages
from sobremesa.tables.bots import Bots
from sobremesa.tables.client import Client, Tap
from sobremesa.tables.clients import Clients
from sobremesa.tables.committer import Command, Committer, Erased, Outdated, OutOfTouch, Result
from sobremesa.tables.errors import IdReused, Unavailable, WrongToken
from sobremesa.tables.sealing import sealing
from sobremesa.tables.state import Draft, TableState
from sobremesa.tables.store import ServerId, Store, StoreError, Unsure
from sobremesa.tables.timing import clock
from sobremesa.tables.timing.tasks import start_task
from sobremesa.tables.timing.timers import Timers
from sobremesa.tables.timing.turns import Turn, Turns
from sobremesa.tables.timing.witnesses import Witnesses

# As the time of a tap, it puts an input ahead of all that are waiting.
_FIRST = -inf
_TIME_TO_OVERTAKE: Millis = 5
_TIME_TO_TAP_AGAIN: Millis = 1_000

logger = logging.getLogger(__name__)


class Table:
    def __init__(
        self, saved: TableState, store: Store, timers: Timers, on_close: Callable[["Table"], None]
    ) -> None:
        self.saved = saved
        self.code = saved.origin.code
        self.game = saved.game
        self.timers = timers
        self.used_at = clock.monotonic()
        self._store = store
        self._server = store.server_id
        self._turns = Turns(timers)
        self._clients = Clients(saved, store.server_id)
        self._committer = Committer(saved, store, self._clients.measured)
        self.witnesses = Witnesses(self.code, self._clients, store)
        self._bots = Bots(saved, store.server_id)
        self._on_close = on_close
        self._closed: Refused | None = None
        self._updates_shown = -1
        self._is_visibility_due = False
        self._deadline: Millis | None = None
        self._deadline_timer: asyncio.TimerHandle | None = None
        self._is_live = self.game.is_live(saved.state)
        # A table's time counts from its creation, and never goes back as a wall clock may.
        age = max(clock.wall() - saved.origin.created_at, saved.last_at)
        self._time_zero = clock.monotonic() - age

    async def play(self, client: Client, tap: Tap) -> Refused | None:
        """The whole way of a move. The client gets an `ack`, or the refusal that is returned."""
        seat, act = client.seat, tap.act
        try:
            if seat is None:
                raise NotNow("A watcher has no actions.")
            # 1. Decode the action.
            action = messages.decode(bytes(act.action), self.saved.action_decoder)

            # 2. Wait for any earlier tap that may still be on its way.
            with await self._turn(client.meter.tap_time(act.at, tap.arrived), by=seat) as now:

                def judge(draft: Draft) -> int:
                    if client.is_revoked:
                        raise WrongToken
                    # 3. An id that was seen before gets the same answer, and changes nothing.
                    if receipt := self.saved.receipts[seat].get(act.id.encode()):
                        if receipt.action != action:
                            raise IdReused
                        return receipt.seq
                    # 4. The rules accept the action, or refuse it.
                    return draft.act(seat, action, act.id.encode())

                # 5. Save it; a failure only once its witnesses have been heard from.
                #    If another move is saved first, this one is judged again.
                seq = await self._committer.commit(judge, now, partial(self._confirm, client, tap))
                # 6. Acknowledge it. As the turn ends, every client is sent its new view.
                client.send(messages.Ack(act.id, seq))
        except Refused as refusal:
            # `refused` says that nothing changed. With no answer, the client will ask again.
            if not (isinstance(refusal, Unavailable) and self._may_have_saved(seat, act.id)):
                client.refuse(act.id, refusal)
            return refusal.with_traceback(None)
        finally:
            client.unanswered.remove(tap)
        return None

    async def run(
        self, command: Command[Result], tapped: float | None = None, by: Seat | None = None
    ) -> Result:
        """Any other change goes the same way as a move: its turn, a commit, and then views."""
        with await self._turn(tapped, by) as now:
            return await self._committer.commit(command, now, partial(self._confirm, None, None))

    def run_soon(
        self, command: Command[Any], tapped: float | None = None, by: Seat | None = None
    ) -> None:
        """In the background, where a refusal concerns nobody."""

        async def run() -> None:
            with suppress(Refused):
                await self.run(command, tapped, by)

        start_task(run())

    async def resume(self) -> None:
        """Fresh from the store, the table has no clients here, whatever a lease may say."""
        await self.run(commands.vacate, _FIRST)

    async def refresh(self, revision: float = inf) -> None:
        """Read from the store what others have changed, unless `revision` is here already."""
        with await self._turn(_FIRST) as now:
            if revision > self.saved.revision:
                await self._committer.catch_up()
            await self._committer.commit(commands.nothing, now, partial(self._confirm, None, None))

    def refresh_soon(self, revision: float = inf) -> None:
        async def refresh() -> None:
            with suppress(Refused):
                await self.refresh(revision)

        start_task(refresh())

    async def stop_clock(self, since: float) -> None:
        """The server or its store has stood still. Pause any game's clock, as of then."""
        if self._deadline is not None and self._clients.all:
            stall = OutOfTouch(None, ceil(since - self._time_zero))
            self._committer.interruption = self._committer.interruption or stall
            with suppress(Refused):
                await self.run(commands.nothing, _FIRST)

    def answer_roll_call(self, revision: int, live: Collection[ServerId]) -> None:
        if revision > self.saved.revision or any(id not in live for id in self.saved.leases):
            self.refresh_soon()
        elif self._is_live and self._clients.has_drifted():
            self.run_soon(commands.renew_lease)

    async def attach(self, client: Client) -> None:
        self._clients.all.append(client)
        client.on_visibility = self._note_visibility_soon
        await self.run(sealing(partial(self._arrive, client.seat), client.key))

    def detach(self, client: Client) -> None:
        self._clients.all.remove(client)
        if client.seat is not None and not self._clients.has(client.seat):
            self.run_soon(partial(self._depart_unless_back, client.seat, client.silence))
        else:
            self._note_visibility_soon()

    @property
    def is_idle(self) -> bool:
        return self._turns.is_idle and not self._clients.all

    @property
    def may_hold_a_lease(self) -> bool:
        return bool(self._clients.all) or self._server in self.saved.leases

    def close(self, why: Refused) -> None:
        """Leave memory. The store has all that matters, and pages connect again unaided."""
        if self._closed:
            return
        self._closed = why
        self._on_close(self)
        self._bots.cancel_plans()
        self._set_deadline(None)
        self._turns.wake_all()
        # Just after the moves that were waiting have had their refusals.
        asyncio.get_running_loop().call_soon(self._clients.close, why)

    def _may_have_saved(self, seat: Seat | None, action_id: str) -> bool:
        """As the store goes out of reach, an earlier copy of the action may be on its way there."""
        is_saved = seat is not None and action_id.encode() in self.saved.receipts[seat]
        return is_saved or not self._store.is_reachable

    async def _turn(self, tapped: float | None, by: Seat | None = None) -> Turn:
        """Wait until the table is free for this input."""
        self.used_at = clock.monotonic()
        is_timed = self._is_live or self._deadline is not None
        if tapped is None or not (is_timed or tapped == _FIRST):
            tapped = self.used_at
        hold = self._clients.hold_for(by) + self.witnesses.extra_hold if is_timed else 0
        await self._wait(tapped, hold)
        return Turn(ceil(max(tapped - self._time_zero, 0)), self._end_turn)

    async def _wait(self, tapped: float, hold: float) -> None:
        if not self._closed:
            await self._turns.wait(tapped, hold)
        if self._closed:
            raise self._closed.with_traceback(None)

    def _end_turn(self, error: BaseException | None) -> None:
        try:
            if isinstance(error, Erased):
                self.close(error)
            elif error is None or isinstance(error, Refused):
                self._show()
                if self._committer.interruption:
                    self.run_soon(commands.nothing, _FIRST)
            else:
                raise error
        except Exception as fault:
            raise self._give_up(fault) from fault
        except asyncio.CancelledError:
            # The store may have a change that memory lacks.
            self.close(Unavailable())
        finally:
            self._turns.end()

    async def _confirm(self, client: Client | None, tap: Tap | None, draft: Draft) -> None:
        """Hear from the witnesses of a client's tap, a bot's, or the deadline."""
        entry = draft.log[0]
        is_deadline = isinstance(entry, Expired)
        if client and tap and not is_deadline:
            tapped, by = client.claimed_time(tap), client.seat
        else:
            tapped, by = min(self._time_zero + entry.at, clock.monotonic()), None
        doubt = await self.witnesses.doubt(draft.witnesses, tapped, by)
        if doubt and (is_deadline or not doubt.has_earlier_tap):
            since = clock.monotonic() - doubt.age - doubt.has_earlier_tap * _TIME_TO_TAP_AGAIN
            raise OutOfTouch(doubt.seat, ceil(since - self._time_zero))
        if doubt:
            # The network held up an earlier tap, so this one goes to the back of the queue.
            self._turns.end()
            await self._wait(clock.monotonic(), _TIME_TO_OVERTAKE)
            raise Outdated
        if self._closed:
            raise self._closed.with_traceback(None)

    def _show(self) -> None:
        """Tell the clients, the bots and the deadline's timer of what has been saved."""
        saved = self.saved
        if saved.is_erased:
            self.close(Erased())
        if self._closed or self._updates_shown == saved.updates:
            return
        self._updates_shown = saved.updates
        was_live, self._is_live = self._is_live, self.game.is_live(saved.state)
        if self._is_live and not was_live:
            self._clients.delay_views_to_arrive_together()
        self._clients.send_news()
        if self._store.is_shared:
            # Another server's clock may be ahead of this one's.
            self._time_zero = min(self._time_zero, clock.monotonic() - saved.last_at + 1)
        self._set_deadline(self.game.deadline(saved.state))
        self._bots.plan(self._time_zero, self._tap_for_bot)

    def _give_up(self, error: Exception) -> Refused:
        """Close. Opening again from the store pauses play, so the trouble costs a team nothing."""
        why = Unavailable()
        if isinstance(error, StoreError):
            logger.error("A move could not be saved: %s", error)
        else:
            # Its message stays out, as it could quote what players typed.
            logger.error("A table could not go on (%s).", type(error).__name__, exc_info=error)
        if isinstance(error, Unsure):
            # Closing the clients first keeps back a `refused` that may be false.
            why = Unavailable("The store was lost while saving. Ask again to see what stands.")
            self._clients.close(why)
        self.close(why)
        return why

    def _set_deadline(self, deadline: Millis | None) -> None:
        if deadline == self._deadline:
            return
        self._deadline = deadline
        if self._deadline_timer:
            self._deadline_timer.cancel()
            self._deadline_timer = None
        if deadline is not None:
            # It waits its turn as a tap made at that instant, so that earlier taps still count.
            due = self._time_zero + deadline
            self._deadline_timer = asyncio.get_running_loop().call_later(
                (due - clock.monotonic()) / 1000, self.run_soon, commands.nothing, due
            )

    def _arrive(self, seat: Seat | None, draft: Draft) -> None:
        if seat is not None:
            commands.arrive(seat, draft)
        self._note_visibility(draft)

    def _depart_unless_back(self, seat: Seat, silence: Millis, draft: Draft) -> None:
        if not self._clients.has(seat):
            commands.depart(seat, silence, draft)
        self._note_visibility(draft)

    def _note_visibility(self, draft: Draft) -> None:
        self._is_visibility_due = False
        commands.hide(self._clients.hidden_seats(), draft)

    def _note_visibility_soon(self) -> None:
        """However fast a client changes its mind, one command at most is waiting."""
        if not self._is_visibility_due:
            self._is_visibility_due = True
            self.run_soon(self._note_visibility)

    def _tap_for_bot(self, seat: Seat, action: Any) -> None:
        self.run_soon(partial(commands.act_as_bot, seat, action), by=seat)
