"""All that a server, a replay or a simulation knows of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Sequence
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from sobremesa.engine.refusals import NotNow, TableFull
from sobremesa.engine.text import TypedText
from sobremesa.engine.values import Millis, Outcome, Player, Seat, Seed

Options = TypeVar("Options")
State = TypeVar("State")
Action = TypeVar("Action")
View = TypeVar("View")
SeenView = TypeVar("SeenView", contravariant=True)


class Plan(Struct, Generic[Action], frozen=True):
    action: Action
    at: Millis


class Bot(Protocol[SeenView, Action]):
    def plan(self, view: SeenView, actions: Sequence[Action], now: Millis) -> Plan[Action] | None:
        """What to do, and when, unless the table changes first. Called after every change."""


class PrivateNotes(Protocol[State]):
    """What a game keeps outside its log, so that it stays private and can be erased.

    Seats write a note at a time into the notes. Notes reach the rules only through the log: as a
    supply, which has an entry of its own, or as an addition to an action's entry.
    """

    note_type: Any
    notes_type: Any
    supply_type: Any
    addition_type: Any

    def write(self, state: State, notes: Any, seat: Seat, note: Any) -> Any:
        """The notes with one more, or `Refused`."""

    def read(self, state: State, notes: Any, seat: Seat) -> Any:
        """What this seat may know of the notes."""

    def count_addressed(self, notes: Any, seat: Seat) -> int:
        """How much others have written to this seat. When it grows, the seat is told by a push."""

    def map_texts(self, notes: Any, change: Callable[[TypedText], TypedText]) -> Any:
        """The notes with `change` applied to each text that a server should store sealed."""

    def tidy(self, state: State, notes: Any) -> Any:
        """The notes less what the game no longer needs; the same object if that is nothing."""

    def lifetime(self, state: State, notes: Any) -> Millis | None:
        """How long until the notes are erased, counted from the first time that this is set."""

    def awaits_supply(self, state: State) -> bool: ...

    def supply(self, state: State, notes: Any, seed: Seed) -> tuple[Any, Any]:
        """The supply and the notes. `seed` is never stored: it would give the notes away."""

    def receive(self, state: State, supply: Any) -> State: ...

    def awaits_addition(self, before: State, after: State) -> bool:
        """Whether the action that led from one state to the other calls for one."""

    def addition(self, before: State, after: State, notes: Any, seed: Seed) -> tuple[Any, Any]:
        """The addition, or None, and the notes. Some seat sees all of it, so records keep it."""

    def add(self, before: State, after: State, addition: Any) -> State: ...

    def disclosed(self, state: State, supply: Any) -> Any:
        """The supply less all that no seat has seen by `state`. It replays to the same views."""


class Game(ABC, Generic[Options, State, Action, View]):
    """Pure functions over frozen state. Those that take an input may raise `Refused`.

    A game overrides the abstract methods, and any others whose default does not suit it.
    """

    id: str
    rules_version = 1
    """Stored tables and records of this version or an older one open with these rules."""
    options_type: type[Options]
    action_type: Any
    allows_watchers = True
    bot_kinds: tuple[str, ...] = ()
    """Those that can be asked for. A bot finds its own in the `Player` of its seat."""
    private_notes: PrivateNotes[State] | None = None

    @abstractmethod
    def setup(self, options: Options, seed: Seed) -> State: ...

    @abstractmethod
    def join(self, state: State, player: Player, now: Millis) -> State:
        """Give `player` a seat that no member has."""

    @abstractmethod
    def leave(self, state: State, seat: Seat, now: Millis, silence: Millis) -> State:
        """The seat is away. It was last heard of `silence` ago."""

    @abstractmethod
    def come_back(self, state: State, seat: Seat, now: Millis) -> State: ...

    @abstractmethod
    def actions(self, state: State, seat: Seat) -> Sequence[Action]: ...

    @abstractmethod
    def apply(self, state: State, seat: Seat, action: Action, now: Millis) -> State: ...

    @abstractmethod
    def view(self, state: State, seat: Seat | None) -> View:
        """Built up from what the seat may know. With no seat, a watcher's."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None: ...

    @abstractmethod
    def options(self, state: State) -> Options: ...

    @abstractmethod
    def players(self, state: State) -> Sequence[Player]: ...

    @abstractmethod
    def has_started(self, state: State) -> bool: ...

    @abstractmethod
    def bot(self, seat: Seat, seed: Seed) -> Bot[View, Action]: ...

    def welcome(self, state: State) -> dict[str, Any]:
        """The game's own fields in the `welcome` message."""
        return {"options": self.options(state)}

    def view_in(self, state: State, seat: Seat | None, language: str) -> View:
        """For a client that names its language: the game's own texts are in that one alone."""
        return self.view(state, seat)

    def own_part(self, state: State, seat: Seat | None) -> Struct | None:
        """The only fields in which the seat's view differs from a watcher's, in any language.

        With these, a server builds the rest of the view once for all seats.
        """
        return None

    def unaffected(self, before: State, after: State) -> Container[Seat | None]:
        """Some of the seats that have the same `own_part` and actions in both states."""
        return ()

    def welcome_in(self, state: State, language: str) -> dict[str, Any]:
        return self.welcome(state)

    def members(self, state: State) -> Sequence[Seat]:
        """The seats that still belong to the table, in the order in which they were taken."""
        return range(len(self.players(state)))

    def replace_bot(self, state: State, player: Player, now: Millis) -> State:
        """Seat a person at a full table, where a bot makes way."""
        raise TableFull

    def may_erase(self, state: State, seat: Seat) -> bool:
        return True

    def awaited(self, state: State) -> Sequence[Seat]:
        """The seats that a slow game waits for. Those who are away are told by a push."""
        return ()

    def automatic(self, state: State) -> tuple[Seat, Action] | None:
        """An action that a seat has asked to have taken for it. It is logged like any other."""
        return None

    def rematch(self, state: State, asked: Options | None) -> tuple[Options, Sequence[Action]]:
        """The next table's options, and any actions that its seat 0 takes at once."""
        return self.options(state) if asked is None else asked, ()

    # The rest matters only to a game that is played against time.

    def is_live(self, state: State) -> bool:
        """Whether seats act all at once, so that the order of their taps matters."""
        return False

    def deadline(self, state: State) -> Millis | None:
        return None

    def expire(self, state: State, now: Millis) -> State:
        """The deadline has come."""
        raise NotNow("This game has no clock.")

    def witnesses(self, state: State, action: Action | None) -> Sequence[Seat]:
        """The seats that must be in touch before this action counts. None means the deadline."""
        return ()

    def interrupt(self, state: State, seat: Seat | None, now: Millis, lost: Millis) -> State:
        """Pause: for the last `lost` ms the seat, or with None the server, was out of touch."""
        return state


AnyGame: TypeAlias = Game[Any, Any, Any, Any]
