"""A player who counts silently towards its next card, at the pace of the people at its table."""

from collections.abc import Sequence
from typing import NamedTuple

from sobremesa.engine.chance import Chance
from sobremesa.engine.game import Plan
from sobremesa.engine.values import Millis, Seat, Seed
from sobremesa.games.rainbow.actions import Action, Play
from sobremesa.games.rainbow.habits import Habits, held_by_others, top_card
from sobremesa.games.rainbow.state import RANKS
from sobremesa.games.rainbow.tempo import REACTION, Tempo, Wait, waits_in
from sobremesa.games.rainbow.view import View


class Kind(NamedTuple):
    noise: float
    """The spread of its waits, as a share of their length."""
    weighs_its_hand: bool = False


KINDS = {"beginner": Kind(0.2), "steady": Kind(0.08), "sharp": Kind(0.02, weighs_its_hand=True)}
USUAL_KIND = "steady"

BRISK_MS_PER_RANK = 300
_BETWEEN_OWN_CARDS: Millis = 150
_SHARE_OF_STORM = 0.9


class _Count(NamedTuple):
    """The silent count: it passes `rank` at the time `since`, when the next rank's card is due."""

    rank: float
    since: float
    ms_per_rank: float

    def at(self, now: Millis) -> float:
        return self.rank + (now - self.since) / self.ms_per_rank


class CountingBot:
    def __init__(self, seat: Seat, seed: Seed, kind: Kind | None = None) -> None:
        """With no `kind`, it is of the one that its seat shows."""
        self.tempo = Tempo()
        self._seat = seat
        self._seed = seed
        self._kind = kind
        self._habits = Habits()
        self._tempo_before_attempt = self.tempo
        self._stops: set[int] = set()
        self._seen: View | None = None
        """The view as of the last card or change of phase, which came at `_changed_at`."""
        self._changed_at: Millis = 0
        self._count: _Count | None = None

    def plan(self, view: View, actions: Sequence[Action], now: Millis) -> Plan[Action] | None:
        self._watch(view, now)
        if view.phase != "play":
            return self._habits.reply(view, actions, now)
        if not view.hand:
            return None
        play = Play(view.hand[0], view.deal)
        is_plainly_next = not view.options.cloud and play.card == top_card(view) + 1
        if not held_by_others(view) or is_plainly_next:
            return Plan(play, max(self._changed_at + min(self.tempo.reaction, REACTION), now))
        assert self._count
        assert self._seen
        counted = max(self._count.at(self._changed_at), self._count.rank)
        if rain := self._habits.call_for_rain(view, actions, now, counted):
            return rain
        due = self._due(self._seen, self._count, counted)
        is_own_on_top = bool(view.pile) and view.pile[-1].seat == self._seat
        soonest = self._changed_at + is_own_on_top * _BETWEEN_OWN_CARDS
        return Plan(play, max(round(due), soonest, now))

    def _watch(self, view: View, now: Millis) -> None:
        """Learn from what has changed, and keep the count."""
        before = self._seen
        if before is None or before.deal != view.deal:
            self._study_last_attempt(view, before)
            before = self._count = None
        elif before.phase == view.phase and len(before.pile) == len(view.pile):
            return
        if before and before.phase == "play":
            if view.phase != "play":
                self._stops.add(len(view.pile))
            else:
                self._note_card(view, before, now - self._changed_at)
        if view.phase == "play":
            self._count = self._count_from(view, before, now)
        elif before and before.phase == "play" and self._count:
            self._count = self._count._replace(rank=max(self._count.at(now), self._count.rank))
        self._seen, self._changed_at = view, now

    def _study_last_attempt(self, view: View, before: View | None) -> None:
        if view.last and (before is None or before.deal <= view.last.deal):
            waits = waits_in(view.last, self._people(view), self._stops, view.options.cloud)
            self.tempo = self._tempo_before_attempt.faded().after(waits)
        self._tempo_before_attempt = self.tempo
        self._stops = set()

    def _note_card(self, view: View, before: View, waited: Millis) -> None:
        laid = view.pile[len(before.pile)]
        had_company = before.hand_sizes[laid.seat] < sum(before.hand_sizes)
        if laid.card and had_company and laid.seat in self._people(view):
            self.tempo = self.tempo.after([Wait(laid.card - top_card(before) - 1, waited)])

    def _count_from(self, view: View, before: View | None, now: Millis) -> _Count:
        pace, reaction = self.tempo.ms_per_rank, self.tempo.reaction
        if not any(view.hand_sizes[seat] for seat in self._people(view)):
            # Nobody likes to watch bots wait for each other.
            pace, reaction = min(pace, BRISK_MS_PER_RANK), REACTION
        if not view.pile or view.pile[-1].card:
            return _Count(top_card(view), now + reaction, pace)
        # A face-down card tells nothing, so the count goes on.
        if self._count and before and before.phase == "play":
            return _Count(self._count.at(now), now, pace)
        if self._count:
            return _Count(self._count.rank, now + reaction, pace)
        # It has missed the start, so the share of cards that are down is the best guess.
        share = len(view.pile) / (len(view.pile) + sum(view.hand_sizes) + 1)
        return _Count(max(top_card(view), share * RANKS[-1]), now + reaction, pace)

    def _due(self, view: View, count: _Count, counted: float) -> float:
        kind = self._kind or KINDS.get(view.seats[self._seat].kind or "", KINDS[USUAL_KIND])
        card = view.hand[0]
        skipped = max(card - 1 - counted, 0)
        ranks = card - 1 - count.rank + skipped * kind.noise * self._wobble(view.deal, card)
        if kind.weighs_its_hand and skipped and not view.options.cloud:
            # Nobody holds a card inside its own run, so the middle of the run is the safest moment.
            ranks += sum(its == card + place for place, its in enumerate(view.hand[1:], 1)) / 2
        due = count.since + ranks * count.ms_per_rank
        if view.storm_ms is None:
            return due
        # It leaves the people's pace only for a card that the storm would otherwise catch.
        time = max(view.storm_ms * _SHARE_OF_STORM - REACTION * sum(view.hand_sizes), 0)
        later = RANKS[-1] - card
        latest = max(time - later * BRISK_MS_PER_RANK, time * skipped / max(skipped + later, 1))
        return min(due, self._changed_at + REACTION + latest)

    def _wobble(self, deal: int, card: int) -> float:
        """Bell-shaped with a spread of 1, and the same each time that this card is planned."""
        chance = Chance(self._seed, "wobble", deal, card)
        return 2 * (sum(chance.fraction() for _ in range(3)) - 1.5)

    def _people(self, view: View) -> list[Seat]:
        return [seat for seat, it in enumerate(view.seats) if not it.bot and seat != self._seat]
