"""Answers the page's requests and sockets, as a server would. `web/pocket/worker.js` calls it."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl

from msgspec import json

from sobremesa.engine.refusals import Refused
from sobremesa.engine.values import Seat
from sobremesa.pocket.store import BrowserStore, Database
from sobremesa.pocket.transport import WorkerTransport
from sobremesa.tables import messages
from sobremesa.tables.api.finished_games import FinishedGames
from sobremesa.tables.api.requests import (
    MAX_BODY_BYTES,
    Quota,
    Result,
    answer_to,
    body_too_large,
    seat_at,
)
from sobremesa.tables.api.routes import ROUTES, Route
from sobremesa.tables.api.sockets import attached, read_hello
from sobremesa.tables.errors import NoRoute, Unavailable
from sobremesa.tables.manager import TableManager
from sobremesa.tables.store import StoreError
from sobremesa.tables.table import Table
from sobremesa.tables.timing.tasks import start_task

logger = logging.getLogger(__name__)


class Host:
    def __init__(self, store: BrowserStore, build: str) -> None:
        # This store erases no table, whatever its age.
        self.tables = TableManager(store, keep_days=0)
        self.finished_games = FinishedGames(self.tables, _run_here)
        self._build = build

    async def answer(
        self, method: str, address: str, token: str | None, body: memoryview
    ) -> tuple[int, str]:
        """A status and a body. `address` is below `api/`."""
        try:
            path, _, query = address.partition("?")
            route, code = _find_route(method, path)
            data = bytes(body)
            if len(data) > MAX_BODY_BYTES:
                raise body_too_large()
            fields = dict(parse_qsl(query))
            request = _Request(self.tables, self.finished_games, code, token, fields, data)
            answer, status = await route.handler(request), route.status
        except Exception as error:
            answer, status = answer_to(_as_refusal(error))
        return status, "" if answer is None else json.encode(answer).decode()

    def connect(
        self, code: str, deliver: Callable[[str], None], on_close: Callable[[int], None]
    ) -> WorkerTransport:
        transport = WorkerTransport(deliver, on_close)
        start_task(self._serve(code, transport))
        return transport

    async def _serve(self, code: str, transport: WorkerTransport) -> None:
        try:
            hello = read_hello(await transport.receive())
            table = await self.tables.get(code)
            seat = seat_at(table, hello.token)
            async with attached(transport, table, seat, self._build, hello) as client:
                while (data := await transport.receive()) is not None:
                    try:
                        if act := client.receive(data):
                            start_task(table.play(client, client.take(act)))
                    except Refused as refusal:
                        client.refuse(messages.act_id(data), refusal)
        except Exception as error:
            transport.close(_as_refusal(error))


async def start(database: Database, build: str) -> Host:
    host = Host(await BrowserStore.open(database), build)
    start_task(host.tables.keep_sweeping())
    # A phone freezes a page that is out of sight, and that must not use up a game's time.
    start_task(host.tables.keep_watching_for_stalls())
    return host


@dataclass
class _Request:
    """See `tables.api.requests.Request`."""

    tables: TableManager
    finished_games: FinishedGames
    code: str
    token: str | None
    query: Mapping[str, str]
    body: bytes

    async def read_json(self) -> bytes:
        messages.check_nesting(self.body)
        return self.body

    async def work_on_body(self, job: Callable[..., bytes], *arguments: str) -> bytes:
        return job(self.body, *arguments)

    async def admit(
        self, token: str | None, even_if_spent: bool = False
    ) -> tuple[Table, Seat | None]:
        table = await self.tables.get(self.code)
        return table, seat_at(table, token, even_if_spent)

    async def wait_for(self, work: Awaitable[Result]) -> Result:
        return await work

    def link(self, table: Table) -> str:
        return f"?t={table.code}"

    def spend(self, quota: Quota) -> None:
        """Nobody else uses this device's time."""


def _find_route(method: str, path: str) -> tuple[Route, str]:
    """With the table's code, which is the second part of any path that has one."""
    first, *rest = path.split("/")
    code = rest[0] if rest and first == "tables" else ""
    pattern = "/".join([first, "{code}", *rest[1:]]) if code else path
    for route in ROUTES:
        if (route.method, route.path) == (method, pattern):
            return route, code
    raise NoRoute


def _as_refusal(error: Exception) -> Refused:
    if not isinstance(error, Refused | StoreError):
        logger.error("A request failed (%s).", type(error).__name__, exc_info=error)
    return error if isinstance(error, Refused) else Unavailable()


async def _run_here(code: str, function: Callable[..., Any], *arguments: Any) -> Any:
    return function(*arguments)
