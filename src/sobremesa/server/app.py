"""The routes put together, with one shape for every error and one set of headers for all."""

import logging
import re
from contextlib import ExitStack
from itertools import chain
from urllib.parse import unquote

from aiohttp import web
from aiohttp.typedefs import Handler

from sobremesa.engine.refusals import Refused
from sobremesa.page.documents import CONTENT_SECURITY_POLICY
from sobremesa.server.context import CONTEXT, Context
from sobremesa.server.http import api, cookies, documents, pages, pocket
from sobremesa.server.http.bodies import is_upload, refusal_response
from sobremesa.server.push import routes as push
from sobremesa.server.ws.handler import table_socket
from sobremesa.tables.errors import NoRoute, Stopping, Unavailable
from sobremesa.tables.store import StoreError
from sobremesa.tables.timing import clock

_DOCUMENT_HEADERS = {
    "Content-Security-Policy": f"{CONTENT_SECURITY_POLICY}; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
}
# On a script or a style sheet they would mean nothing.
_DOCUMENTS = ("text/html", "image/svg+xml")

logger = logging.getLogger(__name__)


def make_app(context: Context) -> web.Application:
    app = web.Application(middlewares=[_refusals_as_json, _admission, pages.for_lost_visitors])
    app[CONTEXT] = context
    app.on_response_prepare.append(_finish_response)
    own = [web.get("/healthz", _health), web.get("/api/tables/{code}/ws", table_socket)]
    listed = chain(own, *(each.routes for each in (api, cookies, documents, pages, pocket, push)))
    routes = [each for each in listed if isinstance(each, web.RouteDef)]
    app.add_routes(routes)
    if context.settings.prefix:
        # A proxy may strip the public path or pass it on. Only as a pattern may it have an ñ.
        prefix = f"/{{prefix:{re.escape(unquote(context.settings.prefix[1:]))}}}"
        app.add_routes(
            [web.route(each.method, prefix + each.path, each.handler) for each in routes]
        )
        app.add_routes([web.get(prefix, _add_final_slash)])
    return app


async def _health(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    if not (context.tables.store.is_reachable and await context.health.is_writable()):
        raise Unavailable
    return web.Response(text="ok\n")


async def _add_final_slash(request: web.Request) -> web.Response:
    raise web.HTTPPermanentRedirect(f"{request.app[CONTEXT].settings.prefix}/")


async def _finish_response(request: web.Request, response: web.StreamResponse) -> None:
    request.app[CONTEXT].counters.responses[response.status] += 1
    headers = response.headers
    if headers.get("Content-Type", "").startswith(_DOCUMENTS):
        headers.update(_DOCUMENT_HEADERS)
    headers["X-Content-Type-Options"] = "nosniff"
    headers.setdefault("Cache-Control", "no-store")
    headers.pop("Server", None)


@web.middleware
async def _admission(request: web.Request, handler: Handler) -> web.StreamResponse:
    context = request.app[CONTEXT]
    context.connection_limit.renew(request.transport)
    if context.shutdown.has_begun:
        raise Stopping
    with context.shutdown.waiting_for_this(), ExitStack() as stack:
        if is_upload(request):
            address = context.address(request)
            stack.enter_context(context.quotas.uploads_under_way.taken_by(address))
            context.quotas.uploads.spend(address, clock.monotonic())
        return await handler(request)


@web.middleware
async def _refusals_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Refused as refusal:
        return _refuse(request, refusal)
    except StoreError as error:
        logger.error("The store failed: %s", error)
        return _refuse(request, Unavailable())
    except web.HTTPNotFound:
        return _refuse(request, NoRoute())
    except web.HTTPMethodNotAllowed as error:
        allowed = error.headers["Allow"]
        response = _refuse(request, NoRoute(f"This address takes only {allowed}."))
        response.set_status(error.status)
        response.headers["Allow"] = allowed
        return response
    except ConnectionError:
        # The client went away in mid-request, so nobody will read this.
        return web.Response(status=400)


def _refuse(request: web.Request, refusal: Refused) -> web.Response:
    request.app[CONTEXT].counters.refusals[refusal.code] += 1
    return refusal_response(refusal)
