"""The built-in cards to start from, and what a race would make of a deck."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from sobremesa.decks import DeckPrompt
from sobremesa.decks.exact_rules import NO_VALUE, TOP_VALUE, Fault, faults
from sobremesa.decks.limits import MAX_PROMPTS
from sobremesa.games.race.board import Board
from sobremesa.games.race.choices import History
from sobremesa.games.race.content import POOL_NAMES, CardPool, built_in_board, prompts
from sobremesa.games.race.deck_building import exact_colours
from sobremesa.games.race.prompt_pool import allowed_own, pool_named
from sobremesa.languages import LANGUAGES

DraftValue: TypeAlias = Annotated[int, Meta(ge=NO_VALUE, le=TOP_VALUE)] | None


class Draft(Struct, frozen=True):
    """A deck whose values need not make an exact deck yet."""

    prompts: Annotated[tuple[DeckPrompt, ...], Meta(max_length=MAX_PROMPTS)]
    values: tuple[DraftValue, ...] | None = None

    def __post_init__(self) -> None:
        if self.values is not None and len(self.values) != len(self.prompts):
            raise ValueError("A deck with values has one for each prompt")


class InLanguage(Struct, frozen=True):
    lang: str

    def __post_init__(self) -> None:
        if self.lang not in LANGUAGES:
            raise ValueError(f"The language must be one of: {', '.join(LANGUAGES)}")


class BuiltIn(Struct, frozen=True):
    deck: Draft
    board: Board


class Asked(Struct, frozen=True):
    deck: Draft
    history: History = ()


class Report(Struct, frozen=True):
    faults: dict[Fault, int]
    played: list[int]
    """The places in the deck of the prompts that are in the history."""
    colours: dict[str, CardPool]
    """For each category that is always dealt as one of ours."""


def built_in(asked: InLanguage) -> BuiltIn:
    """The spicier prompts are left out, since only both players can ask for them."""
    cards = [
        DeckPrompt(prompt.text_in(asked.lang), names[asked.lang], prompt.kind, prompt.apart)
        for pool, names in POOL_NAMES.items()
        for prompt in prompts(pool)
        if not prompt.spicy
    ]
    return BuiltIn(Draft(tuple(cards)), built_in_board())


def report(asked: Asked) -> Report:
    cards, values, history = asked.deck.prompts, asked.deck.values, set(asked.history)
    categories = [card.category for card in cards]
    dealt = enumerate(allowed_own(card, ()) for card in cards)
    colours = {name: pool for name in categories if name and (pool := pool_named(name))}
    return Report(
        faults={} if values is None else faults(values, categories),
        played=[place for place, prompt in dealt if prompt and prompt.id in history],
        colours=colours if values is None else colours | exact_colours(values, categories),
    )
