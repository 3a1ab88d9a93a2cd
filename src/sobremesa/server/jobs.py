"""Each thing that can be asked of a table, as a function that fills in a draft or refuses."""

from typing import Any

from sobremesa.engine.log import Acted, Expired, Joined, Left, Returned
from sobremesa.engine.refusals import NotNow
from sobremesa.engine.values import Millis, Player, Seat
from sobremesa.server.errors import IdReused
from sobremesa.server.ledger import Draft

_BOT_NAMES = ("Bip", "Pixel", "Turbo", "Lumi", "Nano", "Chip", "Eco")


def act(seat: Seat, action_id: str, action: Any, draft: Draft) -> int:
    """The `seq` to acknowledge. A resent action gets the one that it got before."""
    if receipt := draft.ledger.receipts.get((seat, action_id)):
        if receipt.action != action:
            raise IdReused
        return receipt.seq
    seq = draft.seq + 1
    draft.enter(Acted(draft.now, seat, action), action_id)
    return seq


def act_as_bot(seat: Seat, action: Any, draft: Draft) -> None:
    # Its owner may have taken the seat back while this was held.
    if draft.game.players(draft.state)[seat].bot:
        draft.enter(Acted(draft.now, seat, action))


def join(player: Player, token_hash: bytes | None, draft: Draft) -> Seat:
    seat = len(draft.game.players(draft.state))
    draft.enter(Joined(draft.now, player))
    if token_hash:
        draft.change.token_hashes[seat] = token_hash
    return seat


def add_bot(draft: Draft) -> Seat:
    bots = sum(player.bot and not player.away for player in draft.game.players(draft.state))
    return join(Player(_BOT_NAMES[bots % len(_BOT_NAMES)], bot=True), None, draft)


def arrive(seat: Seat, draft: Draft) -> None:
    if draft.game.players(draft.state)[seat].away:
        draft.enter(Returned(draft.now, seat))


def depart(seat: Seat, silence: Millis, draft: Draft) -> None:
    if draft.game.players(draft.state)[seat].in_person:
        draft.enter(Left(draft.now, seat, silence))


def recover(draft: Draft) -> None:
    """Sockets do not outlive their server: whoever was here left at the last committed change."""
    for seat in range(len(draft.game.players(draft.state))):
        depart(seat, 0, draft)


def expire(draft: Draft) -> None:
    deadline = draft.game.deadline(draft.state)
    if deadline is not None and deadline <= draft.now:
        draft.enter(Expired(deadline))


def write_note(seat: Seat, note: Any, draft: Draft) -> None:
    assert draft.game.backstage
    draft.notes = draft.game.backstage.write(draft.state, draft.notes, seat, note)


def replace_token(seat: Seat, token_hash: bytes, draft: Draft) -> None:
    draft.change.token_hashes[seat] = token_hash


def claim_seat(seat: Seat, token_hash: bytes, draft: Draft) -> None:
    """A rematch's seats wait with no token. Once it has one, an older link cannot take it."""
    if draft.ledger.token_hashes.get(seat, token_hash) != token_hash:
        raise NotNow("This seat at the new table already has another link.")
    replace_token(seat, token_hash, draft)


def point_to_rematch(code: str, instead_of: str | None, draft: Draft) -> str:
    """The rematch that stands: this one, unless somebody else was quicker."""
    if draft.ledger.rematch is None or draft.ledger.rematch == instead_of:
        draft.change.rematch = code
        return code
    return draft.ledger.rematch


def erase(draft: Draft) -> None:
    draft.change.erase = True
