"""Keeping one table's ledger and the store in step, whoever else writes to it."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol, TypeVar

from sobremesa.engine.refusals import Refused
from sobremesa.engine.values import Millis
from sobremesa.server import jobs
from sobremesa.server.errors import NoTable
from sobremesa.server.ledger import Draft, Ledger
from sobremesa.server.store import Conflict, Store, StoreError

Result = TypeVar("Result")
Job = Callable[[Draft], Result]
Reply = Callable[[Any], None]
"""Called once, with the job's result or with its `Refused`."""


class Erased(NoTable):
    """The table itself is gone, which is more than one input's refusal."""


class Audience(Protocol):
    def sign(self, draft: Draft) -> None:
        """The draft is about to be committed."""

    def show(self, answer: Callable[[], None] | None) -> None:
        """The ledger has moved on. `answer` tells whoever asked for that."""


class Keeper:
    __slots__ = ("_audience", "_ledger", "_store")

    def __init__(self, ledger: Ledger, store: Store, audience: Audience) -> None:
        self._ledger = ledger
        self._store = store
        self._audience = audience

    async def take(self, job: Job[Any], now: Millis, reply: Reply) -> None:
        """Whoever loses a commit catches up, and has the job judged again."""
        while True:
            try:
                await self._settle(now)
                return await self._commit(job, now, reply)
            except Conflict as error:
                if not await self._read():
                    raise StoreError("it refused a change, and has no other") from error
            except Erased:
                raise
            except Refused as refusal:
                # It may be good after a move that another server has yet to tell us of.
                if not (self._store.is_shared and await self._read()):
                    return reply(refusal)

    async def catch_up(self, revision: int | None, reply: Reply) -> None:
        """With the `revision` that was heard of, the store is asked only if that is news."""
        if revision is None or revision > self._ledger.revision:
            await self._read()
        await self.take(jobs.nothing, 0, reply)

    async def _settle(self, now: Millis) -> None:
        """What must come before any input: a lost server's seats leaving, and time running out."""
        ledger = self._ledger
        if ledger.may_have_lost_seats:
            await self._commit(jobs.recover, 0, None)
            ledger.may_have_lost_seats = False
        deadline = ledger.game.deadline(ledger.state)
        if deadline is not None and deadline <= now:
            await self._commit(jobs.expire, now, None)

    async def _commit(self, job: Job[Any], now: Millis, reply: Reply | None) -> None:
        draft = Draft(self._ledger, now, self._store.server_id)
        result = job(draft)
        answer = partial(reply, result) if reply else None
        if draft.finish():
            self._audience.sign(draft)
            await self._store.commit(draft.change)
            self._ledger.adopt(draft)
            self._audience.show(answer)
        elif answer:
            answer()

    async def _read(self) -> bool:
        """Whether there was anything new."""
        ledger = self._ledger
        stored = await self._store.load(ledger.origin.code, after_seq=ledger.seq)
        if stored is None or stored.origin != ledger.origin:
            raise Erased
        is_new = bool(stored.moves) or stored.revision > ledger.revision
        await ledger.catch_up(stored)
        self._audience.show(None)
        return is_new
