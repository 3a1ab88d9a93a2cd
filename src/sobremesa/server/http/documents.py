"""The routes that give a game as a PDF."""

from aiohttp import web

from sobremesa.engine.refusals import Malformed
from sobremesa.games.registry import GAMES
from sobremesa.languages import LANGUAGES
from sobremesa.server.context import CONTEXT
from sobremesa.server.http.bodies import json_response, read_bytes
from sobremesa.server.http.pdfs import Edition
from sobremesa.tables.api.requests import parse_query
from sobremesa.tables.errors import NoRoute
from sobremesa.tables.timing import clock

routes = web.RouteTableDef()


@routes.get("/api/print/{game}.pdf")
async def pdf_response(request: web.Request) -> web.Response:
    context, (edition, address) = request.app[CONTEXT], _admitted(request)
    pdf = await context.wait_for(request, context.pdfs.pdf(edition, address))
    return web.Response(body=pdf, content_type="application/pdf")


@routes.post("/api/print/{game}.pdf")
async def own_pdf_response(request: web.Request) -> web.Response:
    context, (edition, address) = request.app[CONTEXT], _admitted(request)
    body = await read_bytes(request)
    pdf = await context.wait_for(request, context.pdfs.own_pdf(edition, address, body))
    return web.Response(body=pdf, content_type="application/pdf")


@routes.post("/api/print/{game}/warnings")
async def warnings_response(request: web.Request) -> web.Response:
    context, (edition, address) = request.app[CONTEXT], _admitted(request)
    body = await read_bytes(request)
    warnings = await context.wait_for(request, context.pdfs.warnings(edition, address, body))
    return json_response({"warnings": warnings})


def _admitted(request: web.Request) -> tuple[Edition, str]:
    """What is asked for, and by which address, within its limit."""
    context = request.app[CONTEXT]
    edition = parse_query({**request.query, **request.match_info}, Edition)
    if edition.game not in GAMES:
        raise NoRoute(f"The game must be one of: {', '.join(GAMES)}.")
    if edition.lang not in LANGUAGES:
        raise Malformed(f"The language must be one of: {', '.join(LANGUAGES)}.")
    address = context.address(request)
    context.quotas.pdfs.spend(address, clock.monotonic())
    return edition, address
