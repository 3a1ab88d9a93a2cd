"""The routes put together, with one shape for every error and one set of headers for all."""

import logging
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler

from sobremesa.engine.refusals import Refused
from sobremesa.server import api, pages
from sobremesa.server.bodies import json_response
from sobremesa.server.errors import NoRoute, TryLater, Unavailable, WrongToken, http_status
from sobremesa.server.sockets import table_socket
from sobremesa.server.store import StoreError
from sobremesa.server.venue import VENUE, Venue

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'self'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}

logger = logging.getLogger(__name__)


def make_app(venue: Venue) -> web.Application:
    app = web.Application(middlewares=[_refusals_as_json])
    app[VENUE] = venue
    app.on_response_prepare.append(_add_headers)
    own = [web.get("/healthz", _health), web.get("/api/tables/{code}/ws", table_socket)]
    routes = [each for each in (*own, *api.routes, *pages.routes) if isinstance(each, web.RouteDef)]
    app.add_routes(routes)
    if prefix := venue.settings.prefix:
        # A proxy may strip the public path or pass it on.
        app.add_routes(
            [web.route(each.method, prefix + each.path, each.handler) for each in routes]
        )
        app.add_routes([web.get(prefix, _add_final_slash)])
    return app


async def _health(_: web.Request) -> web.Response:
    return web.Response(text="ok\n")


async def _add_final_slash(request: web.Request) -> web.Response:
    raise web.HTTPPermanentRedirect(f"{request.app[VENUE].settings.prefix}/")


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")


@web.middleware
async def _refusals_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Refused as refusal:
        return _refusal_response(refusal)
    except StoreError as error:
        logger.error("The store failed: %s", error)
        return _refusal_response(Unavailable())
    except web.HTTPNotFound:
        return _refusal_response(NoRoute())
    except web.HTTPMethodNotAllowed as error:
        allowed = error.headers["Allow"]
        response = _refusal_response(NoRoute(f"This address takes only {allowed}."))
        response.set_status(error.status)
        response.headers["Allow"] = allowed
        return response
    except ConnectionError:
        # The client went away in mid-request, so nobody will read this.
        return web.Response(status=400)


def _refusal_response(refusal: Refused) -> web.Response:
    body: dict[str, Any] = {"code": refusal.code, "message": str(refusal)}
    if refusal.words:
        body["words"] = refusal.words
    response = json_response(body, http_status(refusal))
    if isinstance(refusal, TryLater):
        response.headers["Retry-After"] = str(refusal.seconds)
    if isinstance(refusal, WrongToken):
        response.headers["WWW-Authenticate"] = "Bearer"
    return response
