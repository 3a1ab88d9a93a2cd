"""Before a failure counts, the seats that could have prevented it must prove to be in touch.

Each is pinged. A socket keeps its order, so its pong, or a later tap, comes after any tap that the
network had held up. Seats on another server are asked for through the store.
"""

import asyncio
import secrets
from collections.abc import Collection
from contextlib import suppress

from msgspec import Struct, json

from sobremesa.engine.values import Seat
from sobremesa.tables.clients import Clients
from sobremesa.tables.store import Store, StoreError
from sobremesa.tables.timing import clock

# Two servers cannot tell which of two taps this close together came first.
_TIE_BETWEEN_SERVERS = 10
_SECONDS_FOR_ANOTHER_SERVER = 3
_TIME_TO_HEAR_AND_COMMIT = 50


class Doubt(Struct, frozen=True):
    """Why the failure cannot count yet."""

    seat: Seat
    has_earlier_tap: bool
    """If not, the seat did not answer."""
    age: float
    """How long ago it tapped, or was last heard from."""


class _Question(Struct, tag=True):
    id: str
    seats: list[Seat]
    age: float


class _Answer(Struct, tag=True):
    id: str
    seats: list[Seat]
    doubt: Doubt | None


_BETWEEN_SERVERS: json.Decoder[_Question | _Answer] = json.Decoder(_Question | _Answer)


class Witnesses:
    __slots__ = ("_answers", "_clients", "_code", "_open_questions", "_store")

    def __init__(self, code: str, clients: Clients, store: Store) -> None:
        self._code = code
        self._clients = clients
        self._store = store
        self._answers: dict[str, asyncio.Queue[_Answer]] = {}
        self._open_questions = 0

    @property
    def extra_hold(self) -> float:
        """For a tap that comes while another server asks, so that it overtakes no earlier one."""
        return _TIME_TO_HEAR_AND_COMMIT if self._open_questions else 0

    async def doubt(self, seats: Collection[Seat], tapped: float, by: Seat | None) -> Doubt | None:
        """None if each seat has been heard from since `tapped`, with no tap made before then."""
        elsewhere = [seat for seat in seats if seat != by and self._clients.is_elsewhere(seat)]
        here = [seat for seat in seats if seat not in elsewhere]
        doubt = await self._unheard([seat for seat in here if seat != by], tapped)
        if doubt := doubt or self._earlier_tap(here, tapped):
            return doubt
        return await self._ask_elsewhere(elsewhere, tapped) if elsewhere else None

    async def hear_from_a_server(self, message: str) -> None:
        heard = _BETWEEN_SERVERS.decode(message)
        if isinstance(heard, _Answer):
            if answers := self._answers.get(heard.id):
                answers.put_nowait(heard)
        elif here := [seat for seat in heard.seats if self._clients.has(seat)]:
            tapped = clock.monotonic() - heard.age
            self._open_questions += 1
            try:
                doubt = await self._unheard(here, tapped)
            finally:
                self._open_questions -= 1
            doubt = doubt or self._earlier_tap(here, tapped - _TIE_BETWEEN_SERVERS)
            answer = _Answer(heard.id, here, doubt)
            with suppress(StoreError):
                await self._store.tell_other_servers(self._code, json.encode(answer).decode())

    async def _unheard(self, seats: list[Seat], tapped: float) -> Doubt | None:
        silences = await asyncio.gather(*(self._silence(seat, tapped) for seat in seats))
        for seat, silence in zip(seats, silences, strict=True):
            if silence is not None:
                return Doubt(seat, False, silence)
        return None

    def _earlier_tap(self, seats: list[Seat], tapped: float) -> Doubt | None:
        for client in self._clients.all:
            for tap in client.unanswered:
                if client.seat in seats and (made := client.claimed_time(tap)) < tapped:
                    return Doubt(client.seat, True, clock.monotonic() - made)
        return None

    async def _silence(self, seat: Seat, since: float) -> float | None:
        """How long the seat has been silent, if it does not answer."""
        clients = [each for each in self._clients.all if each.seat == seat]
        # A program that has never answered a ping cannot be asked.
        answering = [each for each in clients if each.meter.is_measured]
        if not answering:
            return None if clients else 0
        in_use = max(answering, key=lambda each: each.used_at)
        return None if await in_use.answers_since(since) else clock.monotonic() - in_use.heard_at

    async def _ask_elsewhere(self, seats: list[Seat], tapped: float) -> Doubt | None:
        question = _Question(secrets.token_hex(8), seats, clock.monotonic() - tapped)
        answers = self._answers[question.id] = asyncio.Queue()
        unheard = set(seats)
        try:
            await self._store.tell_other_servers(self._code, json.encode(question).decode())
            async with asyncio.timeout(_SECONDS_FOR_ANOTHER_SERVER):
                while unheard:
                    answer = await answers.get()
                    if answer.doubt:
                        return answer.doubt
                    unheard -= set(answer.seats)
        except TimeoutError:
            return Doubt(min(unheard), False, clock.monotonic() - tapped)
        finally:
            del self._answers[question.id]
        return None
