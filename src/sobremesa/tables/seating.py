"""Commands about seats and their tokens. Each is safe to repeat after its answer was lost."""

from collections.abc import Sequence

from msgspec import UNSET
from msgspec.structs import replace

from sobremesa.engine.log import Joined, seat_taken
from sobremesa.engine.refusals import Malformed, TableFull
from sobremesa.engine.values import Player, Seat
from sobremesa.tables.errors import Guarded, TokenSpent, WrongToken
from sobremesa.tables.state import Draft

_BOT_NAMES = ("Bip", "Pixel", "Turbo", "Lumi", "Nano", "Chip", "Eco")
_BOT_REQUESTS_KEPT = 16


def member(token_hash: bytes, draft: Draft) -> Seat:
    """The token's seat. It is checked here since it may have been replaced a moment ago."""
    seat = draft.saved.seat_of(token_hash)
    if seat is None or seat not in draft.game.members(draft.state):
        raise WrongToken
    return seat


def join_as_one_of(
    choices: Sequence[Player], token_hash: bytes, replaces_bot: bool, draft: Draft
) -> Seat:
    """As the first whose avatar nobody has, or else as the very first."""
    taken = {player.avatar for player in _seated(draft)}
    player = next((choice for choice in choices if choice.avatar not in taken), choices[0])
    try:
        return join(player, token_hash, draft)
    except TableFull:
        if not replaces_bot:
            raise
        return join(player, token_hash, draft, replaces_bot=True)


def join(
    player: Player, token_hash: bytes | None, draft: Draft, replaces_bot: bool = False
) -> Seat:
    """Joining again with the same token gives the same seat."""
    if token_hash:
        seat = draft.saved.seat_of(token_hash)
        if seat is not None and seat in draft.game.members(draft.state):
            return seat
        _require_unused(token_hash, draft)
    before = draft.state
    draft.enter(Joined(draft.now, player, replaces_bot))
    seat = seat_taken(draft.game, before, draft.state)
    # The number may have belonged to somebody who was removed.
    draft.revoke(seat)
    if token_hash:
        draft.set_token(seat, token_hash)
    return seat


def add_bot(
    token_hash: bytes, request_id: str | None, draft: Draft, kind: str | None = None
) -> Seat:
    """A request with an id that was seen before gives the same seat."""
    member(token_hash, draft)
    if kind is not None and kind not in draft.game.bot_kinds:
        kinds = ", ".join(draft.game.bot_kinds) or "none"
        raise Malformed(f"This game has no such `kind` of bot. Its kinds are: {kinds}.")
    earlier = draft.access.bot_requests
    if request_id in earlier:
        return earlier[request_id]
    names = [player.name for player in _seated(draft)]
    seat = join(Player(min(_BOT_NAMES, key=names.count), bot=True, kind=kind or UNSET), None, draft)
    if request_id is not None:
        kept = [*earlier.items(), (request_id, seat)][-_BOT_REQUESTS_KEPT:]
        draft.access = replace(draft.access, bot_requests=dict(kept))
    return seat


def replace_token(token_hash: bytes, new_hash: bytes, draft: Draft) -> Seat:
    """Once done, it may be repeated with either token, as long as the new one still stands."""
    has_new = draft.saved.seat_of(new_hash) is not None
    if has_new and (token_hash == new_hash or token_hash in draft.access.spent):
        return member(new_hash, draft)
    seat = member(token_hash, draft)
    _require_unused(new_hash, draft)
    draft.revoke(seat)
    draft.set_token(seat, new_hash)
    return seat


def write_note(token_hash: bytes, note: object, draft: Draft) -> None:
    draft.write(member(token_hash, draft), note)


def erase(token_hash: bytes, draft: Draft) -> None:
    if not draft.game.may_erase(draft.state, member(token_hash, draft)):
        raise Guarded
    draft.change.erase = True


def _seated(draft: Draft) -> list[Player]:
    players = draft.game.players(draft.state)
    return [players[seat] for seat in draft.game.members(draft.state)]


def _require_unused(token_hash: bytes, draft: Draft) -> None:
    if token_hash in draft.access.spent or draft.saved.seat_of(token_hash) is not None:
        raise TokenSpent
