"""The base of every game's transcript: how a move is put into words, in one language."""

from collections.abc import Iterable, Iterator
from typing import Any, Generic, NamedTuple

from msgspec import json

from sobremesa.engine.game import AnyGame, State
from sobremesa.engine.log import Acted, Entry, Joined, seat_taken
from sobremesa.engine.values import Seat
from sobremesa.languages import Catalogue, Words


class Move(NamedTuple, Generic[State]):
    number: int
    entry: Entry
    before: State
    after: State


class Heading(str):
    """A line that opens a part of the transcript."""


class Transcript(Generic[State]):
    """Tells any game. A game's subclass overrides `action`, `consequences` and `ending`."""

    def __init__(self, game: AnyGame, language: str) -> None:
        self.game = game
        self.language = language
        self._catalogue = Catalogue(language)
        self._names: dict[Seat, str] = {}

    def title(self) -> str:
        return self._catalogue.get(f"{self.game.id}-box.name") or self.game.id

    def say(self, phrase: str, seat: Seat | None = None, **blanks: object) -> str:
        """A phrase of the game's own, or else a shared one. `{name}` is the name at `seat`."""
        own = f"{self.game.id}-transcript.{phrase}"
        key = own if self._catalogue.get(own) else f"transcript.{phrase}"
        return self._catalogue(key, name=None if seat is None else self._names[seat], **blanks)

    def names(self, seats: Iterable[Seat]) -> str:
        return self._catalogue.list_of([self._names[seat] for seat in seats])

    def words(self, text: Words) -> str:
        """People's own text has one language only."""
        return text.get(self.language) or next(iter(text.values()), "")

    def lines(self, move: Move[State]) -> Iterator[str]:
        match move.entry:
            case Joined(_, player):
                seat = seat_taken(self.game, move.before, move.after)
                self._names[seat] = player.name
                yield self.say("bot_joins" if player.bot else "joins", seat)
            case Acted(_, seat, action):
                yield from self.action(seat, action, move)
        yield from self.consequences(move)
        if self.game.outcome(move.after) and not self.game.outcome(move.before):
            yield Heading(self.ending(move.after))

    def action(self, seat: Seat, action: Any, move: Move[State]) -> Iterator[str]:
        yield self.say("acts", seat, action=json.encode(action).decode())

    def consequences(self, move: Move[State]) -> Iterator[str]:
        return iter(())

    def ending(self, state: State) -> str:
        outcome = self.game.outcome(state)
        if outcome and outcome.winners:
            return self.say("winners", names=self.names(outcome.winners))
        return self.say("no_winner")
