"""A table as the store has it, and a draft of its next change."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from msgspec import Struct, json
from msgspec.structs import replace

from sobremesa.engine.game import AnyGame, PrivateNotes
from sobremesa.engine.log import Acted, Entry, Expired, advance, entry_type
from sobremesa.engine.running import RunningGame
from sobremesa.engine.values import Millis, Seat, Seed
from sobremesa.tables.common_view import CommonView
from sobremesa.tables.errors import TooLarge
from sobremesa.tables.messages import decoder_for, encode
from sobremesa.tables.push.stored import next_due
from sobremesa.tables.store import (
    Activity,
    Change,
    Leases,
    Move,
    Origin,
    SavedNotes,
    ServerId,
    StoredTable,
)
from sobremesa.tables.timing import clock
from sobremesa.tables.tokens import Access, new_seed

MOST_MOVES = 100_000
"""Hundreds of times what a game takes, and a bound on what one table can make a server keep."""

ACTIVITY_PRECISION: Millis = 60 * 60 * 1000
"""Saving the time of every move would double the writes, for a limit that is counted in days."""

_REPLAYED_IN_ONE_GO = 100
_SPENT_TOKENS_KEPT = 256


class Receipt(Struct, frozen=True, gc=False):
    """What an action's id was used for."""

    action: Any
    seq: int


class TableState:
    """Holds only what has been committed, so whatever is read from it may be shown."""

    def __init__(self, game: AnyGame, origin: Origin) -> None:
        self.game = game
        self.origin = origin
        self.action_decoder = decoder_for(game.action_type)
        self.state = game.setup(json.decode(origin.options, type=game.options_type), origin.seed)
        self.common_view = CommonView(game)
        self.seq = 0
        self.revision = 0
        self.updates = 0
        """Counts the times that any of this has changed in memory."""
        self.last_at: Millis = 0
        self.receipts: defaultdict[Seat, dict[bytes, Receipt]] = defaultdict(dict)
        """No tuple is made for a key, since each would bring a garbage collection nearer."""
        self.token_hashes: dict[Seat, bytes] = {}
        self.access = Access()
        self.activity = Activity(origin.created_at, started=False)
        self.notes = game.private_notes.notes_type() if game.private_notes else None
        self.notes_erase_at: int | None = None
        self.rematch: str | None = None
        self.leases: Leases = {}
        self.may_have_lost_seats = False
        self.is_erased = False

    def seat_of(self, token_hash: bytes) -> Seat | None:
        return next((seat for seat, its in self.token_hashes.items() if its == token_hash), None)

    async def catch_up(self, stored: StoredTable) -> None:
        """`stored` has the moves after the last one here."""
        game = self.game
        decoder = decoder_for(entry_type(game))
        for move in stored.moves:
            entry = decoder.decode(move.entry)
            self.state = advance(game, self.state, entry)
            self._count(entry, move)
            if move.seq % _REPLAYED_IN_ONE_GO == 0:
                await asyncio.sleep(0)
        self.revision = stored.revision
        self.updates += 1
        self.token_hashes = stored.token_hashes
        self.access = json.decode(stored.access or b"{}", type=Access)
        self.activity = stored.activity
        self.rematch = stored.rematch
        if stored.leases is not None:
            self.leases = stored.leases
        self.may_have_lost_seats = True
        if game.private_notes:
            notes = stored.notes or SavedNotes(b"{}", None)
            self.notes = json.decode(notes.data, type=game.private_notes.notes_type)
            self.notes_erase_at = notes.erase_at

    def adopt(self, draft: "Draft") -> None:
        """The draft is in the store."""
        change = draft.change
        self.state, self.notes, self.access = draft.state, draft.notes, draft.access
        for place, entry in enumerate(draft.log):
            self._count(entry, change.moves[place])
        self.revision += 1
        self.updates += 1
        self.is_erased = change.erase
        if change.leases is not None:
            self.leases = change.leases
        if change.token_hashes:
            self.token_hashes = self.token_hashes | change.token_hashes
        self.activity = change.activity or self.activity
        self.rematch = change.rematch or self.rematch
        if change.notes:
            self.notes_erase_at = change.notes.erase_at

    def _count(self, entry: Entry, move: Move) -> None:
        if move.seq != self.seq + 1:
            raise ValueError(f"Move {self.seq + 1} is missing from the log.")
        self.seq, self.last_at = move.seq, entry.at
        if move.action_id and isinstance(entry, Acted):
            self.receipts[entry.seat][move.action_id] = Receipt(entry.action, move.seq)


class Draft(RunningGame[Any]):
    """What one command would change. Thrown away if it is refused or cannot be saved."""

    def __init__(self, saved: TableState, now: Millis, server: ServerId) -> None:
        super().__init__(saved.game, saved.state, saved.notes)
        self.saved = saved
        self.server = server
        self.now = max(now, saved.last_at)
        self.change = Change(saved.origin.code, saved.revision, saved.origin.seed)
        self.access = saved.access
        self.witnesses: Sequence[Seat] = ()
        """The people who must prove to be in touch before it is saved."""
        self._action_ids: dict[int, bytes | None] = {}

    @property
    def leases(self) -> Leases:
        return self.saved.leases if self.change.leases is None else self.change.leases

    @property
    def token_hashes(self) -> dict[Seat, bytes]:
        return self.saved.token_hashes | self.change.token_hashes

    @property
    def is_full(self) -> bool:
        return self.saved.seq + len(self.log) >= MOST_MOVES

    def enter(self, entry: Entry) -> None:
        if self.is_full:
            raise TooLarge(f"A table takes at most {MOST_MOVES:,} moves. Open a new one.")
        super().enter(entry)

    def act(self, seat: Seat, action: Any, action_id: bytes | None = None) -> int:
        """Enter an action, and give its `seq`."""
        seq = self.saved.seq + len(self.log) + 1
        before = self.state
        self.enter(Acted(self.now, seat, action))
        self._action_ids[seq] = action_id
        self._call_witnesses(before, action)
        # A removed seat keeps its token only where anybody may watch.
        if not self.game.allows_watchers:
            for removed in {*self.game.members(before)} - {*self.game.members(self.state)}:
                self.revoke(removed)
        return seq

    def expire(self, deadline: Millis) -> None:
        self._call_witnesses(self.state, None)
        self.enter(Expired(deadline))

    def set_token(self, seat: Seat, token_hash: bytes) -> None:
        old = self.token_hashes.get(seat, b"")
        if old != token_hash:
            self.change.token_hashes[seat] = token_hash
            if old:
                spent = (*self.access.spent, old)[-_SPENT_TOKENS_KEPT:]
                self.access = replace(self.access, spent=spent)

    def revoke(self, seat: Seat) -> None:
        """Take away the seat's token, and any reservation of it."""
        self.set_token(seat, b"")
        reserved = {place: it for place, it in self.access.reserved.items() if place != seat}
        self.access = replace(self.access, reserved=reserved)

    def finish(self) -> bool:
        """Complete the change, and say whether there is anything in it to commit."""
        change = self.change
        for seq, entry in enumerate(self.log, self.saved.seq + 1):
            change.moves.append(Move(seq, encode(entry), self._action_ids.get(seq)))
        if self.game.private_notes:
            self._save_notes(self.game.private_notes)
        if self.access is not self.saved.access and self.access != self.saved.access:
            change.access, change.push_at = encode(self.access), next_due(self.access.subscriptions)
        if not (
            change.moves or change.token_hashes or change.access or change.notes or change.rematch
        ):
            return change.erase or change.origin is not None or change.leases is not None
        before, started = self.saved.activity, self.game.has_started(self.state)
        if started != before.started or clock.wall() - before.at > ACTIVITY_PRECISION:
            change.activity = Activity(clock.wall(), started)
        return True

    def _call_witnesses(self, before: Any, action: Any) -> None:
        if seats := self.game.witnesses(before, action):
            players = self.game.players(before)
            self.witnesses = [seat for seat in seats if players[seat].in_person]

    def _save_notes(self, private: PrivateNotes[Any]) -> None:
        lifetime = private.lifetime(self.state, self.notes)
        before = self.saved.notes_erase_at
        erase_at = None if lifetime is None else before or clock.wall() + lifetime
        if self.notes is not self.saved.notes or erase_at != before:
            self.change.notes = SavedNotes(json.encode(self.notes), erase_at)

    def _seed_for_supply(self) -> Seed:
        return new_seed()
