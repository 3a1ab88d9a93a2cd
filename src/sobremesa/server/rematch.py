"""One new table for everybody, however many ask for it at once."""

from contextlib import suppress
from functools import partial
from typing import Any

from sobremesa.engine.values import Player
from sobremesa.server import clock, jobs
from sobremesa.server.errors import NoTable
from sobremesa.server.table import Table
from sobremesa.server.venue import Venue


async def rematch_of(table: Table, options: Any, venue: Venue, address: str) -> Table:
    earlier = table.ledger.rematch
    if earlier:
        with suppress(NoTable):
            return await venue.tables.get(earlier)
    venue.quotas.tables.spend(address, clock.monotonic())
    game, state = table.game, table.ledger.state
    players = [_seated_anew(game.players(state)[seat]) for seat in game.members(state)]
    offered = await venue.tables.create(game, options, players)
    chosen = await table.run(partial(jobs.point_to_rematch, offered.code, earlier))
    if chosen != offered.code:
        await offered.run(jobs.erase)
    return await venue.tables.get(chosen)


def _seated_anew(player: Player) -> Player:
    """A bot stays a bot, and a seat that had a substitute is its owner's again."""
    bot = player.bot and not player.away
    return Player(player.name, bot=bot, away=not bot, avatar=player.avatar)
