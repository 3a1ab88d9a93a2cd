"""A race in words, with both hands face up."""

from collections.abc import Iterator

from sobremesa.engine.transcript import Heading, Move, Transcript
from sobremesa.engine.values import Seat
from sobremesa.games.race import Action, Race
from sobremesa.games.race.actions import (
    AllowSwaps,
    Answer,
    Autoplay,
    Car,
    Decline,
    Done,
    Play,
    Propose,
    Quit,
    Remove,
    SetGoal,
    Swap,
)
from sobremesa.games.race.board import Light, Stop
from sobremesa.games.race.cards import Card, Question
from sobremesa.games.race.content import POOL_NAMES
from sobremesa.games.race.state import Chapter
from sobremesa.games.race.translation import in_language
from sobremesa.games.verbs import Agree, Refuse, Start


class RaceTranscript(Transcript[Race]):
    def action(self, seat: Seat, action: Action, move: Move[Race]) -> Iterator[str]:
        match action:
            case Start():
                yield self.say("starts", seat)
            case Car(car):
                yield self.say("takes_car", seat, car=self.say(car))
            case Propose(text):
                yield self.say("wishes", seat, text=text.strip())
            case Agree():
                yield self.say("agrees", seat)
            case Refuse():
                yield self.say("refuses", seat)
            case Play():
                yield from self._play(move.before, move.after)
            case Done() | Decline(of="card"):
                yield from self._drive(move.after.story[-1])
            case Answer() | Decline():
                chapter = move.after.story[-1]
                yield self.say(f"arrow_{chapter.reply}", seat, square=chapter.end)
            case Swap():
                yield self.say("swaps", seat, text=self._prompt(move.after.trick.pile[-1]))
            case AllowSwaps(swaps):
                yield self.say("allows_swaps" if swaps else "allows_no_swaps", seat, swaps=swaps)
            case SetGoal(goal):
                yield self.say("sets_goal", seat, square=goal)
            case Autoplay(on):
                yield self.say("autoplay_on" if on else "autoplay_off", seat)
            case Remove(other):
                yield self.say("leaves", other)
            case Quit():
                yield self.say("quits", seat)

    def consequences(self, move: Move[Race]) -> Iterator[str]:
        state = move.after
        if state.hand_number == move.before.hand_number:
            return
        if state.hand_number == 1:
            for draw in state.draws:
                yield self.say(
                    "draw", cards=", ".join(self._drawn(*each) for each in enumerate(draw))
                )
        yield Heading(self.say("hand", number=state.hand_number))
        for seat, hand in enumerate(state.trick.hands):
            cards = ", ".join(self._value(card.value) for card in sorted(hand, key=_wildcards_last))
            yield self.say("holds", seat, cards=cards, square=state.positions[seat])

    def ending(self, state: Race) -> str:
        granted = [
            self.say("wins_wish", seat, text=wish.text)
            for seat, wish in enumerate(state.wishes)
            if wish and seat in state.winners
        ]
        cause = [self.say("out_of_cards")] if state.ending == "cards" else []
        return " ".join(cause + granted) or self.say("no_winner")

    def _play(self, before: Race, after: Race) -> Iterator[str]:
        card = after.trick.pile[-1]
        yield self.say("plays" if card.category else "plays_wildcard", card.seat, value=card.value)
        if after.trick.passed != before.trick.passed:
            yield self.say("passes", after.trick.passed)
        if after.phase == "card":
            category = card.label or self.words(POOL_NAMES[card.category or "wildcards"])
            yield self.say("wins_hand", card.seat, category=category, text=self._prompt(card))

    def _drive(self, chapter: Chapter) -> Iterator[str]:
        seat = chapter.seat
        if chapter.served:
            yield self.say("done_stopped" if chapter.done else "declines_stopped", seat)
        else:
            phrase = "drives" if chapter.done else "declines"
            yield self.say(phrase, seat, start=chapter.start, square=chapter.landed)
        if chapter.question:
            yield self.say("arrow", text=self._prompt(chapter.question))
        elif isinstance(chapter.sign, Light):
            yield self.say("light", seat, square=chapter.end)
        elif isinstance(chapter.sign, Stop):
            yield self.say("stop", seat)

    def _prompt(self, worded: Card | Question) -> str:
        return self.words(in_language(worded, self.language).text)

    def _drawn(self, seat: Seat, value: int | None) -> str:
        return f"{self.names([seat])} {self._value(value)}"

    def _value(self, value: int | None) -> str:
        return self.say("wildcard") if value is None else str(value)


def _wildcards_last(card: Card) -> tuple[bool, int]:
    return card.value is None, card.value or 0


TRANSCRIPT = RaceTranscript
