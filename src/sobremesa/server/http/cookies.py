"""A copy of a browser's seats, in cookies: Safari erases what scripts store, but not these.

Only these routes get the cookies, and all they do is hand back what the page put in. They never
look at a table, so a cookie authorises nothing and tells a guesser nothing. Another site can
neither read an answer nor send a PUT or a DELETE, since the server allows no other origin.
"""

from contextlib import suppress
from typing import Annotated
from urllib.parse import quote, urlsplit

from aiohttp import web
from msgspec import Meta, Struct, ValidationError, convert

from sobremesa.server.context import CONTEXT
from sobremesa.server.http.bodies import json_response
from sobremesa.tables.api.requests import parse
from sobremesa.tables.tokens import ClientToken, is_code

_SEATS = "sobremesa-seats"
_CODES = "sobremesa-tables"
_MOST_CODES = 30
_SECONDS_A_DAY = 24 * 60 * 60

routes = web.RouteTableDef()


class _Kept(Struct):
    seats: Annotated[
        list[Annotated[list[ClientToken], Meta(min_length=1, max_length=4)]], Meta(max_length=16)
    ]
    """The tokens of each seat, or of several that are played on one device."""


@routes.get("/api/cookies")
async def list_tables(request: web.Request) -> web.Response:
    return json_response({"codes": _codes(request)})


@routes.get("/api/cookies/{code}")
async def read_seats(request: web.Request) -> web.Response:
    seats = [tokens.split(":") for tokens in _read(request, _SEATS)]
    with suppress(ValidationError):
        return json_response(convert({"seats": seats}, _Kept))
    return json_response(_Kept([]))


@routes.put("/api/cookies/{code}")
async def keep_seats(request: web.Request) -> web.Response:
    return _keeping(request, parse(await request.app[CONTEXT].read_json(request), _Kept))


@routes.delete("/api/cookies/{code}")
async def forget_seats(request: web.Request) -> web.Response:
    return _keeping(request, _Kept([]))


def _keeping(request: web.Request, kept: _Kept) -> web.Response:
    response = web.Response(status=204)
    code = request.match_info["code"].upper()
    if is_code(code):
        others = [other for other in _codes(request) if other != code]
        codes = [code, *others] if kept.seats else others
        _write(request, response, _SEATS, f"/{code}", [":".join(seat) for seat in kept.seats])
        _write(request, response, _CODES, "", codes[:_MOST_CODES])
    return response


def _codes(request: web.Request) -> list[str]:
    return [code for code in _read(request, _CODES) if is_code(code)][:_MOST_CODES]


def _read(request: web.Request, name: str) -> list[str]:
    # To `SameSite`, another subdomain or port is the same site.
    is_own_page = request.headers.get("Sec-Fetch-Site", "same-origin") == "same-origin"
    return request.cookies.get(name, "").split("|") if is_own_page else []


def _write(
    request: web.Request, response: web.Response, name: str, below: str, items: list[str]
) -> None:
    context = request.app[CONTEXT]
    home = urlsplit(context.home(request))
    response.set_cookie(
        name,
        "|".join(items),
        path=quote(home.path, safe="/%!$&'()*+,=:@") + f"api/cookies{below}",
        max_age=context.settings.keep_days * _SECONDS_A_DAY if items else 0,
        secure=home.scheme == "https",
        httponly=True,
        samesite="Strict",
    )
