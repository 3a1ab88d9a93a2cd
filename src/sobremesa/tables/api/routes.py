"""The routes under `api/` that open, join, change and look back over a table, or need none."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated, Any, NamedTuple, TypeAlias

from msgspec import Meta, Raw, Struct, field

from sobremesa.engine.game import AnyGame
from sobremesa.engine.refusals import NotNow, Refused, TableClosed, TableFull
from sobremesa.engine.text import checked_name
from sobremesa.engine.values import Millis, Picture, Player
from sobremesa.games.registry import GAMES, game_named
from sobremesa.languages import known
from sobremesa.tables import rematch, seating
from sobremesa.tables.api.jobs import deck_as_json
from sobremesa.tables.api.requests import Request, parse, parse_query
from sobremesa.tables.api.studio import studio_answer, studio_tools
from sobremesa.tables.errors import NoTable, TooOften, WrongToken
from sobremesa.tables.sealing import sealing
from sobremesa.tables.table import Table
from sobremesa.tables.tokens import ClientToken, hashed, new_token

Handler: TypeAlias = Callable[[Request], Awaitable[object]]
"""Gives what the answer's JSON is made from, or None for no body."""


class Route(NamedTuple):
    method: str
    path: str
    status: int
    handler: Handler


ROUTES: list[Route] = []


class _NewTable(Struct):
    game: str
    options: Raw = Raw(b"null")


class _Person(Struct):
    name: str
    avatar: Picture | None = None


class _NewSeat(_Person):
    token: ClientToken = field(default_factory=new_token)
    fallbacks: Annotated[tuple[_Person, ...], Meta(max_length=16)] = ()
    replace_bot: bool = False


class _NewBot(Struct):
    id: Annotated[str, Meta(min_length=1, max_length=64)] | None = None
    kind: str | None = None


class _NewToken(Struct):
    token: ClientToken = field(default_factory=new_token)


class _Rematch(Struct):
    options: Raw = Raw(b"null")
    hold: bool = False


class _Replay(Struct):
    after: int = 0
    lang: str | None = None


def _route(method: str, path: str, status: int = 200) -> Callable[[Handler], Handler]:
    def add(handler: Handler) -> Handler:
        ROUTES.append(Route(method, path, status, handler))
        return handler

    return add


@_route("POST", "tables", 201)
async def create_table(request: Request) -> object:
    asked = parse(await request.read_json(), _NewTable)
    game = game_named(asked.game)
    options = _options(game, asked.options) or game.options_type()
    request.spend("tables")
    table = await request.tables.create(game, options)
    return {"code": table.code}


@_route("GET", "tables/{code}")
async def describe_table(request: Request) -> object:
    table, seat = await request.admit(request.token)
    game, state = table.game, table.saved.state
    refusal = _refusal(game.join, table)
    about: dict[str, Any] = {
        "code": table.code,
        "game": game.id,
        "link": request.link(table),
        "open": refusal is None,
    }
    if refusal == TableClosed.code:
        about["closed"] = True
    if refusal == TableFull.code and _refusal(game.replace_bot, table) is None:
        about["bot_seat"] = True
    if rematch.has_reservations(table.saved):
        about["previous"] = table.saved.origin.previous
    if game.allows_watchers:
        players = game.players(state)
        about["avatars"] = [players[member].avatar for member in game.members(state)]
    if seat is not None:
        about |= {"seat": seat, "seq": table.saved.seq}
        about |= {"view": game.view(state, seat), "actions": game.actions(state, seat)}
        about |= {"members": list(game.members(state)), "next": table.saved.rematch}
    return about


@_route("POST", "tables/{code}/seats", 201)
async def take_seat(request: Request) -> object:
    body = await request.read_json()
    table, _ = await request.admit(None)
    asked = parse(body, _NewSeat)
    choices = [
        Player(checked_name(person.name), away=True, avatar=person.avatar)
        for person in (asked, *asked.fallbacks)
    ]
    join = partial(seating.join_as_one_of, choices, hashed(asked.token), asked.replace_bot)
    return {"seat": await table.run(join), "token": asked.token}


@_route("POST", "tables/{code}/bots", 201)
async def add_bot(request: Request) -> object:
    table, token, body = await from_member(request)
    asked = parse(body, _NewBot)
    seat = await table.run(partial(seating.add_bot, hashed(token), asked.id, kind=asked.kind))
    return {"seat": seat}


@_route("PUT", "tables/{code}/notes", 204)
async def write_note(request: Request) -> None:
    table, token, body = await from_member(request)
    if table.game.private_notes is None:
        raise NotNow("This game keeps no notes.")
    note = parse(body, table.game.private_notes.note_type)
    write = partial(seating.write_note, hashed(token), note)
    await table.run(sealing(write, request.tables.key_of(token)))


@_route("POST", "tables/{code}/rematch", 201)
async def play_again(request: Request) -> object:
    tables = request.tables
    try:
        table, token, body = await from_member(request)
    except (NoTable, TooOften):
        place = await rematch.place_after_erased(tables, request.code, request.token)
        if place is None:
            raise
    else:
        asked = parse(body, _Rematch)
        options = _options(table.game, asked.options)
        _require_over(table, "A rematch")
        on_create = partial(request.spend, "tables")
        place = await rematch.play_again(tables, table, token, options, on_create, asked.hold)
    return place


@_route("POST", "tables/{code}/token", 201)
async def replace_token(request: Request) -> object:
    token = request.token
    body = await request.read_json()
    # Sent again after its answer was lost, it comes with a token that no longer opens anything.
    table, _ = await request.admit(token, even_if_spent=True)
    if token is None:
        raise WrongToken
    new = parse(body, _NewToken).token
    seat = await rematch.replace_token(request.tables, table, token, new)
    return {"seat": seat, "token": new}


@_route("DELETE", "tables/{code}", 204)
async def erase_table(request: Request) -> None:
    table, token, _ = await from_member(request)
    await table.run(partial(seating.erase, hashed(token)))


@_route("GET", "tables/{code}/record")
async def give_record(request: Request) -> object:
    table = await _finished_table(request)
    return Raw(await request.wait_for(request.finished_games.record(table)))


@_route("GET", "tables/{code}/replay")
async def give_replay(request: Request) -> object:
    table = await _finished_table(request)
    asked = parse_query(request.query, _Replay)
    steps = request.finished_games.steps_after(table, asked.after, known(asked.lang))
    return await request.wait_for(steps)


@_route("POST", "decks")
async def preview_deck(request: Request) -> object:
    request.spend("decks")
    return Raw(await request.work_on_body(deck_as_json, request.query.get("name", "")))


async def _use_studio_tool(game: str, tool: str, request: Request) -> object:
    request.spend("studio")
    return Raw(await request.work_on_body(studio_answer, game, tool, request.query.get("name", "")))


ROUTES += [
    Route("POST", f"studio/{game}/{tool}", 200, partial(_use_studio_tool, game, tool))
    for game in GAMES
    for tool in studio_tools(game)
]


async def _finished_table(request: Request) -> Table:
    table, _, _ = await from_member(request)
    _require_over(table, "The record")
    request.spend("records")
    return table


async def from_member(request: Request) -> tuple[Table, str, bytes]:
    # The body comes first: while a slow one arrives, the table might leave memory.
    body = await request.read_json()
    token = request.token
    table, seat = await request.admit(token)
    if token is None or seat not in table.game.members(table.saved.state):
        raise WrongToken
    return table, token, body


def _options(game: AnyGame, given: Raw) -> Any:
    return parse(bytes(given), game.options_type | None)


def _refusal(join: Callable[[Any, Player, Millis], object], table: Table) -> str | None:
    try:
        join(table.saved.state, Player(""), table.saved.last_at)
    except Refused as refusal:
        return refusal.code
    return None


def _require_over(table: Table, what: str) -> None:
    if table.game.outcome(table.saved.state) is None:
        raise NotNow(f"{what} can be had once the game is over.")
