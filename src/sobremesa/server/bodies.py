"""HTTP bodies and queries in, and bodies out."""

from typing import Any

from aiohttp import web
from aiohttp.http import HttpProcessingError
from msgspec import ValidationError, convert, json

from sobremesa.engine.refusals import Malformed, Refused
from sobremesa.server import wire
from sobremesa.server.errors import TooLarge, TryLater, WrongToken, http_status

MAX_BODY_BYTES = 2 * 1024 * 1024


def is_upload(request: web.Request) -> bool:
    """Whether its body may be large enough to weigh on memory, without being refused unread."""
    size = request.content_length
    return request.body_exists if size is None else wire.MAX_MESSAGE_BYTES < size <= MAX_BODY_BYTES


async def read_bytes(request: web.Request) -> bytes:
    too_large = TooLarge(f"A request may have at most {MAX_BODY_BYTES // 1024**2} MiB.")
    if (request.content_length or 0) > MAX_BODY_BYTES:
        raise too_large
    body = bytearray()
    try:
        async for chunk in request.content.iter_any():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                raise too_large
    except (HttpProcessingError, web.RequestPayloadError) as error:
        raise Malformed("The request's body could not be read as HTTP.") from error
    return bytes(body)


def parse(data: bytes, shape: Any) -> Any:
    """Nothing at all reads as an empty object."""
    return wire.decode(data.strip() or b"{}", wire.decoder_for(shape))


def parse_address(request: web.Request, shape: Any) -> Any:
    """The parts of its path and its query, as one object."""
    try:
        return convert({**request.query, **request.match_info}, shape, strict=False)
    except (ValidationError, UnicodeError) as error:
        raise Malformed(f"The address's query is not valid: {error}") from error


def json_response(body: Any, status: int = 200) -> web.Response:
    return web.Response(body=json.encode(body), status=status, content_type="application/json")


def refusal_response(refusal: Refused) -> web.Response:
    body: dict[str, Any] = {"code": refusal.code, "message": str(refusal)}
    if refusal.words:
        body["words"] = refusal.words
    response = json_response(body, http_status(refusal))
    if isinstance(refusal, TryLater):
        response.headers["Retry-After"] = str(refusal.seconds)
    if isinstance(refusal, WrongToken):
        response.headers["WWW-Authenticate"] = "Bearer"
    return response
