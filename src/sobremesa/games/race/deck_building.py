"""A game's cards, and the values that the couple's own prompts go on.

Nearly every hand is won at 4 or more, so the high cards get what the couple most wants to meet.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from typing import Literal

from msgspec import Struct

from sobremesa.engine.chance import Chance
from sobremesa.engine.values import Seat, Seed
from sobremesa.games.race.cards import CATEGORIES, COPIES, FACES, VALUES, CardId, Category, Face
from sobremesa.games.race.choices import Choices, OwnDeck, prompts_since
from sobremesa.games.race.content import CardPool, Topic
from sobremesa.games.race.prompt_pool import Candidate, allowed_own, pool_named

# A wildcard wins about as often as a 5, so it must not be left with what was played last time.
_LIKELIEST_FIRST = (5, None, 4, 3, 2, 1)


class Layout(Struct, frozen=True):
    faces: Sequence[Face]
    own: dict[CardId, Candidate]
    exact: bool
    alone: bool


def lay_out(couple: Sequence[Choices], seed: Seed, resting: Sequence[Topic] = ()) -> Layout:
    decks = _decks(couple)
    if exact := _exact(decks):
        # A prompt that is ruled out keeps its card, since it may yet be allowed.
        every = (allowed_own(own, ()) for own in exact.prompts)
        on_cards = {card: prompt for card, prompt in enumerate(every) if prompt}
        return Layout(_exact_faces(exact), on_cards, exact=True, alone=True)
    chance, since = Chance(seed, "own"), prompts_since(couple)
    alone = all(deck.alone for deck in decks)
    allowed = (allowed_own(own, couple) for deck in decks for own in deck.prompts)
    unique = {it.id: it for it in allowed if it and (alone or it.id not in since)}
    own = sorted(chance.shuffled(unique.values()), key=lambda it: rank_of(it, since, resting))
    return Layout(
        FACES, _on_high_cards(own, alone, chance) if own else {}, exact=False, alone=alone
    )


def gives_way(couple: Sequence[Choices], seat: Seat) -> Literal["exact", "mixed"] | None:
    """What of the partner's overrules how this seat asked for its cards to be played.

    An exact deck that is a surprise is not given away.
    """
    mine, decks = couple[seat].deck, _decks(couple)
    if not (mine and mine.prompts):
        return None
    if exact := _exact(decks):
        return None if exact == mine or exact.surprise else "exact"
    return "mixed" if mine.alone and not all(deck.alone for deck in decks) else None


def _decks(couple: Sequence[Choices]) -> list[OwnDeck]:
    return [choices.deck for choices in couple if choices.deck and choices.deck.prompts]


def _exact(decks: Sequence[OwnDeck]) -> OwnDeck | None:
    return next((deck for deck in decks if deck.values), None)


def rank_of(
    prompt: Candidate, since: Mapping[str, int], resting: Sequence[str]
) -> tuple[bool, int]:
    """The unplayed come first, with resting topics last; then the played, from the oldest."""
    if prompt.id in since:
        return True, -since[prompt.id]
    return False, delay_of(prompt, resting)


def delay_of(prompt: Candidate, resting: Sequence[str]) -> int:
    """A resting topic is dealt only to avoid a repeat, and the first of them before the others."""
    return max([resting.index(it) + 1 for it in prompt.topics if it in resting], default=0)


def _on_high_cards(own: list[Candidate], alone: bool, chance: Chance) -> dict[CardId, Candidate]:
    """Alone, their own fill each value from the top down; mixed, half of each value."""
    placed = place([prompt for prompt in own if prompt.pool == "wildcards"], _cards_worth(None))
    own = [prompt for prompt in own if prompt.pool != "wildcards"]
    share = len(CATEGORIES) * COPIES // (1 if alone else 2)
    for value in _LIKELIEST_FIRST if alone else reversed(VALUES):
        free = [card for card in _cards_worth(value) if card not in placed]
        room = min(share, len(free))
        placed |= place(own[:room], chance.shuffled(free))
        own = own[room:]
    return placed


def pool_of(category: Category | None) -> CardPool:
    return category or "wildcards"


def _cards_worth(value: int | None) -> list[CardId]:
    return [card for card, face in enumerate(FACES) if face[0] == value]


def place(prompts: list[Candidate], cards: list[CardId]) -> dict[CardId, Candidate]:
    """As many prompts as fit, each in its own category where one of these cards is free."""
    free, placed = list(cards), {}
    for prompt in sorted(prompts[: len(cards)], key=lambda prompt: prompt.pool is None):
        card = next((card for card in free if pool_of(FACES[card][1]) == prompt.pool), free[0])
        free.remove(card)
        placed[card] = prompt
    return placed


def exact_colours(
    values: Sequence[int | None], categories: Sequence[str | None]
) -> dict[str, Category]:
    """The deck's own categories take our colours: by name if they share one, or else in turn."""
    rows = zip(values, categories, strict=True)
    names = dict.fromkeys(name for value, name in rows if value is not None and name)
    colours = {name: ours for name in names for ours in CATEGORIES if pool_named(name) == ours}
    spare = _spare_colours(colours)
    return colours | {name: next(spare) for name in names if name not in colours}


def _spare_colours(taken: Mapping[str, Category]) -> Iterator[Category]:
    return cycle([ours for ours in CATEGORIES if ours not in taken.values()] or CATEGORIES)


def _exact_faces(deck: OwnDeck) -> Sequence[Face]:
    assert deck.values
    names = [own.category for own in deck.prompts]
    colours = exact_colours(deck.values, names)
    spare = _spare_colours(colours)
    return [
        (value, colours[name] if name else next(spare)) if value else (None, None)
        for value, name in zip(deck.values, names, strict=True)
    ]
