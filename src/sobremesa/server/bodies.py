"""HTTP bodies, in and out."""

from typing import Any

from aiohttp import web
from msgspec import json

from sobremesa.server import wire
from sobremesa.server.errors import TooLarge

MAX_BODY_BYTES = 2 * 1024 * 1024


async def read_bytes(request: web.Request) -> bytes:
    too_large = TooLarge(f"A request may have at most {MAX_BODY_BYTES // 1024**2} MiB.")
    if (request.content_length or 0) > MAX_BODY_BYTES:
        raise too_large
    body = bytearray()
    async for chunk in request.content.iter_any():
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            raise too_large
    return bytes(body)


def parse(data: bytes, shape: Any) -> Any:
    """Nothing at all reads as an empty object."""
    return wire.decode(data.strip() or b"{}", wire.decoder_for(shape))


def json_response(body: Any, status: int = 200) -> web.Response:
    return web.Response(body=json.encode(body), status=status, content_type="application/json")
