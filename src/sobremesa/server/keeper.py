"""Keeping one table's ledger and the store in step, whoever else writes to it.

A move goes from step to step by callbacks, because a task for each costs more than its rules do.
"""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol, TypeVar

from msgspec import Struct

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

_NOT_YET = object()
"""In place of a result, when a commit only clears the way for the input."""


class Erased(NoTable):
    """The table itself is gone, which is more than one input's refusal."""


class Audience(Protocol):
    def sign(self, draft: Draft) -> None:
        """The draft is about to be committed."""

    def show(self, reply: Reply = ..., result: Any = ...) -> None:
        """The ledger has moved on. `reply` tells whoever asked for that."""

    def give_up(self, error: Exception, reply: Reply) -> None: ...

    def go_on(self) -> None:
        """The keeper has waited for the store, and is now free."""


class Input(Struct):
    audience: Audience
    """The keeper holds none of its own, so that a closed table leaves no cycle behind."""
    job: Job[Any]
    now: Millis
    reply: Reply
    heard_of: float = -1
    """A revision that the ledger should have first. The store is asked only if that is news."""


class Keeper:
    __slots__ = ("_ledger", "_reading", "_store", "is_busy")

    def __init__(self, ledger: Ledger, store: Store) -> None:
        self.is_busy = False
        self._ledger = ledger
        self._store = store
        self._reading: asyncio.Task[None] | None = None

    def take(self, asked: Input) -> None:
        """It is busy until the input has its reply, which may be at once."""
        self.is_busy = True
        try:
            if asked.heard_of > self._ledger.revision:
                asked.heard_of = -1
                self._read_and_retry(asked, None)
            elif not self._settle(asked):
                self._judge(asked)
        except Exception as error:
            self._fail(error, asked)

    def _settle(self, asked: Input) -> bool:
        """What must come before any input: a lost server's seats leaving, and time running out."""
        ledger = self._ledger
        if ledger.may_have_lost_seats:
            if self._commit_first(jobs.recover, 0, asked):
                return True
            ledger.may_have_lost_seats = False
        deadline = ledger.game.deadline(ledger.state)
        is_due = deadline is not None and deadline <= asked.now
        return is_due and self._commit_first(jobs.expire, asked.now, asked)

    def _commit_first(self, job: Job[None], now: Millis, asked: Input) -> bool:
        draft = Draft(self._ledger, now, self._store.server_id)
        job(draft)
        return self._commit(draft, asked, _NOT_YET)

    def _judge(self, asked: Input) -> None:
        draft = Draft(self._ledger, asked.now, self._store.server_id)
        try:
            result = asked.job(draft)
        except Refused as refusal:
            # Its traceback would hold this frame, and this frame would hold it.
            result = refusal.with_traceback(None)
            if self._store.is_shared:
                # It may be good after a move that another server has yet to tell us of.
                return self._read_and_retry(asked, result)
        else:
            if self._commit(draft, asked, result):
                return None
        asked.reply(result)
        self.is_busy = False
        return None

    def _commit(self, draft: Draft, asked: Input, result: Any) -> bool:
        """Whether there was anything to commit."""
        if not draft.finish():
            return False
        asked.audience.sign(draft)
        self._store.commit_then(draft.change, partial(self._committed, draft, asked, result))
        return True

    def _committed(
        self, draft: Draft, asked: Input, result: Any, failure: Exception | None
    ) -> None:
        if isinstance(failure, Conflict):
            # Whoever loses a commit catches up, and has the job judged again.
            return self._read_and_retry(asked, StoreError("it refused a change, and has no other"))
        try:
            if failure:
                raise failure
            self._ledger.adopt(draft)
            if result is _NOT_YET:
                asked.audience.show()
                self.take(asked)
            else:
                asked.audience.show(asked.reply, result)
                self.is_busy = False
        except Exception as error:
            self._fail(error, asked)
        return asked.audience.go_on()

    def _read_and_retry(self, asked: Input, unless_news: Exception | None) -> None:
        self._reading = asyncio.create_task(self._read_then_retry(asked, unless_news))

    async def _read_then_retry(self, asked: Input, unless_news: Exception | None) -> None:
        try:
            if await self._read(asked.audience) or unless_news is None:
                self.take(asked)
            elif isinstance(unless_news, Refused):
                asked.reply(unless_news)
                self.is_busy = False
            else:
                raise unless_news
        except Exception as error:
            self._fail(error, asked)
        asked.audience.go_on()

    async def _read(self, audience: Audience) -> bool:
        """Whether there was anything new."""
        ledger = self._ledger
        stored = await self._store.load(ledger.origin.code, after_seq=ledger.seq)
        if stored is None or stored.origin != ledger.origin:
            raise Erased
        is_new = bool(stored.moves) or stored.revision > ledger.revision
        await ledger.catch_up(stored)
        audience.show()
        return is_new

    def _fail(self, error: Exception, asked: Input) -> None:
        asked.audience.give_up(error, asked.reply)
        self.is_busy = False
