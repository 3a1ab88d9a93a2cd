"""Playing again: one new table for everybody, where each old token has a place reserved.

A place's token is derived from the seat's token at the finished table, so every device of a seat
gets the same one. A reservation lasts until the place's own token is replaced, the place is given
up, or the rematch is over.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from sobremesa.engine.refusals import NotNow, Refused
from sobremesa.engine.values import Player, Seat
from sobremesa.tables import commands, seating
from sobremesa.tables.errors import NoTable, TryLater, WrongToken
from sobremesa.tables.manager import TableManager
from sobremesa.tables.push.news import tell_others
from sobremesa.tables.sealing import sealing
from sobremesa.tables.state import Draft, TableState
from sobremesa.tables.table import Table
from sobremesa.tables.tokens import Reservation, hashed, token_for_rematch


class Place(Struct, frozen=True):
    code: str
    seat: Seat
    token: str


async def play_again(
    tables: TableManager,
    table: Table,
    token: str,
    options: Any,
    on_create: Callable[[], None],
    hold: bool = False,
) -> Place:
    """The first to ask opens the rematch. `on_create` may refuse that, as a rate limit does."""
    rematch = await _existing(tables, table)
    rematch = rematch or await _open(tables, table, token, options, on_create)
    place = await _claim(tables, rematch, table.saved, token)
    if hold:
        await rematch.run(_hold_lobby)
    return place


async def place_after_erased(tables: TableManager, code: str, token: str | None) -> Place | None:
    """The token's place at the rematch of a table that has been erased, if it has one."""
    for rematch in await tables.rematches_of(code):
        with suppress(WrongToken):
            return await _claim(tables, rematch, None, token or "")
    return None


async def replace_token(tables: TableManager, table: Table, token: str, new_token: str) -> Seat:
    """The old token also loses its place at a rematch, to the new one."""
    change = partial(seating.replace_token, hashed(token), hashed(new_token))
    seat = await table.run(sealing(change, tables.key_of(new_token), tables.key_of(token)))
    if rematch := await _existing(tables, table):
        try:
            await _claim(tables, rematch, table.saved, new_token, token)
        except Refused as refusal:
            # Only a failure of the store is worth sending the request again.
            if isinstance(refusal, TryLater):
                raise
    return seat


def has_reservations(rematch: TableState) -> bool:
    return bool(rematch.access.reserved) and rematch.game.outcome(rematch.state) is None


async def _existing(tables: TableManager, table: Table) -> Table | None:
    with suppress(NoTable):
        return await tables.get(table.saved.rematch or "")
    return None


async def _open(
    tables: TableManager, table: Table, token: str, asked: Any, on_create: Callable[[], None]
) -> Table:
    on_create()
    finished, erased_rematch = table.saved, table.saved.rematch
    options, actions = table.game.rematch(finished.state, asked)

    def seat_everybody(draft: Draft) -> None:
        reserved = {}
        for seat in table.game.members(finished.state):
            player = _seated_anew(table.game.players(finished.state)[seat])
            # Somebody who never came to the finished table has no token to claim a place with.
            if token_hash := finished.token_hashes.get(seat):
                reserved[seating.join(player, None, draft)] = Reservation(seat, token_hash)
            elif player.bot:
                seating.join(player, None, draft)
        draft.access = replace(draft.access, reserved=reserved)
        for action in actions:
            draft.act(0, action)

    offered = await tables.create(table.game, options, seat_everybody, previous=table.code)
    chosen = await table.run(partial(_point_to, offered.code, erased_rematch, hashed(token)))
    if chosen != offered.code:
        await offered.run(commands.erase)
    return await tables.get(chosen)


def _seated_anew(player: Player) -> Player:
    """A bot stays a bot, and a seat that had a substitute is its owner's again."""
    bot = player.bot and not player.away
    return replace(player, bot=bot, away=not bot)


def _point_to(code: str, instead_of: str | None, asker: bytes, draft: Draft) -> str:
    """The rematch that stands: this one, unless somebody else was quicker."""
    if draft.saved.rematch is None or draft.saved.rematch == instead_of:
        draft.change.rematch = code
        tell_others(asker, "again", draft)
        return code
    return draft.saved.rematch


def _hold_lobby(draft: Draft) -> None:
    """Pages learn of it with the next view, which at the latest is that of the asker's arrival."""
    if not draft.game.has_started(draft.state):
        draft.access = replace(draft.access, is_lobby_held=True)


async def _claim(
    tables: TableManager, rematch: Table, finished: TableState | None, token: str, *replaced: str
) -> Place:
    """The `replaced` token, if there is one, opens what was sealed for the place until now."""
    new_token = token_for_rematch(token, rematch.code)
    keys = [tables.key_of(token_for_rematch(each, rematch.code)) for each in (token, *replaced)]
    take = partial(_take_place, finished, hashed(token), hashed(new_token))
    place = await rematch.run(sealing(take, *keys))
    return Place(rematch.code, place, new_token)


def _take_place(
    finished: TableState | None, token_hash: bytes, new_hash: bytes, draft: Draft
) -> Seat:
    reserved = draft.access.reserved
    if finished:
        seat = finished.seat_of(token_hash)
    else:
        seat = next((it.seat for it in reserved.values() if it.token_hash == token_hash), None)
    if seat is None:
        raise WrongToken
    if draft.game.outcome(draft.state):
        raise NotNow("The rematch is over.")
    place = next((place for place, it in reserved.items() if it.seat == seat), None)
    if place is not None:
        reserved = reserved | {place: Reservation(seat, token_hash)}
        draft.access = replace(draft.access, reserved=reserved)
    elif finished and draft.saved.origin.previous is None:
        # Version 1 of the store has no reservations: a place goes to the first token that asks.
        place = list(finished.game.members(finished.state)).index(seat)
        if draft.saved.token_hashes.get(place, new_hash) != new_hash:
            place = None
    if place is None or place not in draft.game.members(draft.state):
        raise NotNow("This seat at the new table has another link, or has been given up.")
    draft.set_token(place, new_hash)
    return place
