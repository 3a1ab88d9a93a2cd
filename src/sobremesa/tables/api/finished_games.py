"""Records and replays. A table's log is read once, and kept for as long as it is in memory."""

import asyncio
from functools import partial
from weakref import WeakKeyDictionary

from sobremesa.tables.api.jobs import record_as_json
from sobremesa.tables.manager import TableManager
from sobremesa.tables.replay import Replay, Run, Steps
from sobremesa.tables.table import Table


class _Kept:
    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self.log: list[bytes] = []
        self.replay: Replay | None = None


class FinishedGames:
    def __init__(self, tables: TableManager, run: Run) -> None:
        """`run` is given the table's code before the function to call."""
        self._tables = tables
        self._run = run
        self._kept: WeakKeyDictionary[Table, _Kept] = WeakKeyDictionary()

    async def record(self, table: Table) -> bytes:
        log, saved = (await self._up_to_date(table)).log, table.saved
        record: bytes = await self._run(table.code, record_as_json, saved.origin, log, saved.state)
        return record

    async def steps_after(self, table: Table, after: int, language: str | None) -> Steps:
        kept = await self._up_to_date(table)
        # What is logged after the end is only who came and went, which makes no step.
        kept.replay = kept.replay or Replay(table.saved.origin, kept.log)
        return await kept.replay.steps_after(after, partial(self._run, table.code), language)

    async def _up_to_date(self, table: Table) -> _Kept:
        kept = self._kept.setdefault(table, _Kept())
        async with kept.lock:
            if len(kept.log) < table.saved.seq:
                kept.log += await self._tables.log_of(table, after_seq=len(kept.log))
        return kept
