"""What each player privately asks of the deck, and what the two requests come to."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from sobremesa.decks.limits import MAX_CATEGORY_CHARS, MAX_PROMPT_CHARS, MAX_PROMPTS
from sobremesa.decks.model import DeckPrompt
from sobremesa.engine.refusals import Malformed
from sobremesa.engine.text import checked_text
from sobremesa.games.race.cards import Value, check_values
from sobremesa.games.race.content import Prompt, Topic

History: TypeAlias = Annotated[
    tuple[Annotated[str, Meta(max_length=64)], ...], Meta(max_length=MAX_PROMPTS)
]


class Note(Struct, frozen=True, tag_field="note", tag=str.lower, forbid_unknown_fields=True):
    """The base of all that a seat writes outside the log."""


class OwnDeck(Struct, frozen=True):
    prompts: Annotated[tuple[DeckPrompt, ...], Meta(max_length=MAX_PROMPTS)] = ()
    values: tuple[Value | None, ...] | None = None
    """One for each prompt, where this is the exact deck of a boxed game."""
    alone: bool = False
    surprise: bool = False


class Choices(Note, frozen=True):
    off: frozenset[Topic] = frozenset()
    apart: bool = False
    spicy: bool = False
    history: History = ()
    afresh: bool = False
    deck: OwnDeck | None = None


def checked_choices(choices: Choices) -> Choices:
    if choices.deck is None:
        return choices
    deck = choices.deck
    if deck.values is not None:
        check_values(deck.values)
        if len(deck.values) != len(deck.prompts):
            raise Malformed("An exact deck has one value for each prompt.")
    prompts = tuple(checked_prompt(prompt) for prompt in deck.prompts)
    return replace(choices, deck=replace(deck, prompts=prompts))


def both_allow(couple: Sequence[Choices], prompt: Prompt) -> bool:
    return all(
        choices.off.isdisjoint(prompt.topics)
        and (prompt.apart or not choices.apart)
        and (choices.spicy or not prompt.spicy)
        for choices in couple
    )


def prompts_since(couple: Sequence[Choices]) -> dict[str, int]:
    """For each prompt already played, how many have been played since, on either phone."""
    if any(choices.afresh for choices in couple):
        return {}
    since: dict[str, int] = {}
    for choices in couple:
        for age, prompt in enumerate(reversed(choices.history)):
            since[prompt] = min(age, since.get(prompt, age))
    return since


def checked_prompt(prompt: DeckPrompt) -> DeckPrompt:
    category = prompt.category and checked_text(prompt.category, "category", MAX_CATEGORY_CHARS)
    text = checked_text(prompt.text, "prompt", MAX_PROMPT_CHARS)
    return DeckPrompt(text, category or None, prompt.kind, prompt.apart)
