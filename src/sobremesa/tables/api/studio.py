"""A game's `studio` module has `TOOLS`, which answer about a player's own parts with no table."""

from typing import Any, get_type_hints

from msgspec import json

from sobremesa.games.registry import GAMES, game_module
from sobremesa.tables.api.jobs import deck_errors_as_refusals
from sobremesa.tables.api.requests import parse
from sobremesa.tables.messages import check_nesting


def studio_tools(game: str) -> dict[str, Any]:
    studio = game_module(GAMES[game], "studio")
    return studio.TOOLS if studio else {}


def studio_answer(data: bytes, game: str, name: str, filename: str) -> bytes:
    """A tool takes the body as the type of its parameter `asked`, or else as a file with a name."""
    tool = studio_tools(game)[name]
    if shape := get_type_hints(tool).get("asked"):
        check_nesting(data)
        return json.encode(tool(parse(data, shape)))
    with deck_errors_as_refusals():
        return json.encode(tool(data, filename))
