"""The routes of `tables/api/` over HTTP, with the server's limits."""

import io
from collections.abc import Awaitable, Callable, Mapping
from functools import partial

import segno
from aiohttp import web
from aiohttp.typedefs import Handler

from sobremesa.engine.values import Seat
from sobremesa.server.context import CONTEXT
from sobremesa.server.http.bodies import json_response, read_bytes
from sobremesa.tables.api.requests import Quota, Result
from sobremesa.tables.api.routes import ROUTES, Route, give_replay
from sobremesa.tables.table import Table
from sobremesa.tables.timing import clock

routes = web.RouteTableDef()


class HttpRequest:
    """See `tables.api.requests.Request`."""

    def __init__(self, request: web.Request) -> None:
        self._request = request
        self._context = request.app[CONTEXT]
        self.tables = self._context.tables
        self.finished_games = self._context.finished_games
        self.code = request.match_info.get("code", "")
        self.token = _token(request)
        self.query: Mapping[str, str] = request.query

    async def read_json(self) -> bytes:
        return await self._context.read_json(self._request)

    async def work_on_body(self, job: Callable[..., bytes], *arguments: str) -> bytes:
        body, address = await read_bytes(self._request), self._context.address(self._request)
        pool = self._context.pools.uploads
        return await self.wait_for(pool.run(address, job, body, *arguments))

    async def admit(
        self, token: str | None, even_if_spent: bool = False
    ) -> tuple[Table, Seat | None]:
        address = self._context.address(self._request)
        return await self._context.admit(address, self.code, token, even_if_spent)

    async def wait_for(self, work: Awaitable[Result]) -> Result:
        return await self._context.wait_for(self._request, work)

    def link(self, table: Table) -> str:
        return _link(self._request, table)

    def spend(self, quota: Quota) -> None:
        address = self._context.address(self._request)
        getattr(self._context.quotas, quota).spend(address, clock.monotonic())


def _over_http(route: Route) -> Handler:
    async def answer(request: web.Request) -> web.Response:
        body = await route.handler(HttpRequest(request))
        if body is None:
            return web.Response(status=route.status)
        response = json_response(body, route.status)
        if route.handler is give_replay:
            response.enable_compression()
        return response

    return answer


for _route in ROUTES:
    # Only `get` answers HEAD too.
    _add = routes.get if _route.method == "GET" else partial(routes.route, _route.method)
    _add(f"/api/{_route.path}")(_over_http(_route))


@routes.get("/api/tables/{code}/qr.svg")
async def draw_qr_code(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    address = context.address(request)
    table, _ = await context.admit(address, request.match_info["code"], None)
    context.quotas.qr_codes.spend(address, clock.monotonic())
    picture = io.BytesIO()
    code = segno.make_qr(_link(request, table), error="m")
    code.save(picture, kind="svg", border=3, light="#fff", omitsize=True, xmldecl=False)
    return web.Response(body=picture.getvalue(), content_type="image/svg+xml")


def _token(request: web.Request) -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _link(request: web.Request, table: Table) -> str:
    return f"{request.app[CONTEXT].home(request)}t/{table.code}"
