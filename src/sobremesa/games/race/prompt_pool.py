"""The prompts that a couple's choices allow onto their cards."""

from collections.abc import Sequence
from functools import cache
from hashlib import blake2b

from msgspec import Struct

from sobremesa.decks.model import DeckPrompt, Kind
from sobremesa.games.race.cards import Card, CardId, Category
from sobremesa.games.race.choices import Choices, both_allow
from sobremesa.games.race.content import POOL_NAMES, CardPool, Pool, Prompt, prompts
from sobremesa.languages import LANGUAGES, Words

_POOLS_BY_NAME = {
    name.casefold(): pool for pool, names in POOL_NAMES.items() for name in names.values()
}


class Candidate(Struct, frozen=True):
    """A prompt that may be put on a card, whether built-in or the couple's own."""

    id: str
    text: Words
    kind: Kind | None
    label: str | None = None
    pool: CardPool | None = None
    """The pool that the category of one of the couple's own prompts names, if any."""
    topics: tuple[str, ...] = ()
    together_only: bool = False
    """One of the couple's own that is marked as not working at a distance."""

    def on_card(self, card: CardId, value: int | None, category: Category | None) -> Card:
        return Card(card, value, category, self.text, self.id, self.kind, self.label)


def allowed_built_ins(pool: Pool, couple: Sequence[Choices]) -> list[Candidate]:
    return [_candidate(prompt) for prompt in prompts(pool) if both_allow(couple, prompt)]


def allowed_own(own: DeckPrompt, couple: Sequence[Choices]) -> Candidate | None:
    """A copy of a built-in prompt stays that prompt, so that a veto of its topic still holds."""
    pool = pool_named(own.category)
    label, together_only = None if pool else own.category, own.apart is False
    if original := _built_in_by_text().get(own.text):
        id, text, topics = original.id, original.text, original.topics
        kind: Kind | None = own.kind or original.kind
    else:
        id = f"own-{blake2b(own.text.encode(), digest_size=8).hexdigest()}"
        text, topics, kind = {"und": own.text}, (), own.kind
    prompt = Candidate(id, text, kind, label, pool, topics, together_only)
    return prompt if is_own_allowed(prompt, couple) else None


def is_own_allowed(prompt: Candidate, couple: Sequence[Choices]) -> bool:
    too_far = prompt.together_only and any(choices.apart for choices in couple)
    return not too_far and is_allowed(prompt.id, couple)


def is_allowed(prompt: str, couple: Sequence[Choices]) -> bool:
    """By its id. The couple's own prompts have no topics, so no veto rules them out."""
    built_in = _built_in_by_id().get(prompt)
    return built_in is None or both_allow(couple, built_in)


def pool_named(name: str | None) -> CardPool | None:
    return _POOLS_BY_NAME.get(name.casefold()) if name else None


def _candidate(prompt: Prompt) -> Candidate:
    return Candidate(prompt.id, prompt.text, prompt.kind, topics=prompt.topics)


@cache
def _built_in_by_text() -> dict[str, Prompt]:
    every = [prompt for pool in POOL_NAMES for prompt in prompts(pool)]
    return {prompt.text_in(language): prompt for prompt in every for language in LANGUAGES}


@cache
def _built_in_by_id() -> dict[str, Prompt]:
    pools: list[Pool] = [*POOL_NAMES, "arrows"]
    return {prompt.id: prompt for pool in pools for prompt in prompts(pool)}
