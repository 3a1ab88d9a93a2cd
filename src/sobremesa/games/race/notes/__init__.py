"""What a race keeps out of its log: private choices, and what the two write to each other."""

from collections.abc import Callable
from typing import Any, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from sobremesa.engine.text import TypedText
from sobremesa.engine.values import DAY, Millis, Seat
from sobremesa.games.race import rules
from sobremesa.games.race.cards import Box
from sobremesa.games.race.choices import Choices
from sobremesa.games.race.dealing.prompts import Prompts, need, with_prompts
from sobremesa.games.race.deck_building import gives_way
from sobremesa.games.race.discretion import shown_part
from sobremesa.games.race.notes import choosing, conversation, supplying
from sobremesa.games.race.notes.choosing import Chosen
from sobremesa.games.race.notes.conversation import Keepsake, Reply, Star, TypedAnswer
from sobremesa.games.race.notes.stored import KeptAnswer, KeptReply, KeptStar, Notes
from sobremesa.games.race.state import Race
from sobremesa.games.race.trick import partner

__all__ = ["Chosen", "Keepsake", "Notes", "RaceNotes", "Reply", "Star", "TypedAnswer"]

TIME_TO_REPLY: Millis = 7 * DAY

AnyNote: TypeAlias = Chosen | TypedAnswer | Reply | Star | Keepsake


class KeepsakeView(Struct, frozen=True):
    mine: bool | None
    kept: bool | None


class NotesView(Struct, frozen=True):
    partner_cards: list[str]
    afresh: bool
    answers: tuple[KeptAnswer, ...]
    keepsake: KeepsakeView
    choices: Choices | None
    replies: tuple[KeptReply, ...]
    stars: tuple[KeptStar, ...]
    deck_gives_way: str | None


class RaceNotes:
    note_type: Any = AnyNote
    notes_type: Any = Notes
    supply_type: Any = Box
    addition_type: Any = Prompts

    awaits_supply = staticmethod(rules.awaits_box)
    supply = staticmethod(supplying.first_box)
    addition = staticmethod(supplying.next_prompts)
    disclosed = staticmethod(shown_part)

    def receive(self, state: Race, supply: Box) -> Race:
        return rules.open_box(state, supply)

    def awaits_addition(self, before: Race, after: Race) -> bool:
        return need(before, after) is not None

    def add(self, before: Race, after: Race, addition: Prompts) -> Race:
        return with_prompts(before, after, addition)

    def write(self, state: Race, notes: Notes, seat: Seat, note: AnyNote) -> Notes:
        match note:
            case Chosen():
                return choosing.with_choices(state, notes, seat, note)
            case TypedAnswer():
                return conversation.with_answer(state, notes, seat, note)
            case Reply():
                return conversation.with_reply(state, notes, seat, note)
            case Star():
                return conversation.with_star(state, notes, seat, note)
            case Keepsake(keep):
                return conversation.with_decision(state, notes, seat, keep)

    def read(self, state: Race, notes: Notes, seat: Seat) -> NotesView:
        theirs = None if state.hand_number else notes.choices[partner(seat)].deck
        shown = [own.text for own in theirs.prompts] if theirs and not theirs.surprise else []
        return NotesView(
            partner_cards=shown,
            afresh=notes.afresh,
            answers=notes.answers,
            keepsake=KeepsakeView(notes.keep[seat], conversation.is_kept(state, notes)),
            choices=choosing.choices_of(notes, seat),
            replies=notes.replies,
            stars=notes.stars,
            deck_gives_way=gives_way(notes.choices, seat),
        )

    def count_addressed(self, notes: Notes, seat: Seat) -> int:
        return sum(bool(it.text) + it.heart for it in notes.replies if it.seat != seat)

    def map_texts(self, notes: Notes, change: Callable[[TypedText], TypedText]) -> Notes:
        answers = tuple(replace(it, text=change(it.text)) for it in notes.answers)
        replies = tuple(replace(it, text=change(it.text)) for it in notes.replies)
        return replace(notes, answers=answers, replies=replies)

    def tidy(self, state: Race, notes: Notes) -> Notes:
        notes = choosing.without_the_needless(state, notes)
        return conversation.without_the_withdrawn(state, notes)

    def lifetime(self, state: Race, notes: Notes) -> Millis | None:
        undecided = state.phase == "over" and conversation.is_kept(state, notes) is None
        written = notes.answers or notes.replies or notes.stars
        return TIME_TO_REPLY if undecided and written else None
