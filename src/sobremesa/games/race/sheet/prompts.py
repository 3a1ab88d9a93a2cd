"""Which prompt goes on which card. Hands are won on high cards, so those get the best."""

import tomllib
from collections.abc import Iterator
from functools import cache
from itertools import chain
from pathlib import Path

from msgspec import ValidationError, convert
from msgspec.structs import replace

from sobremesa.decks import Deck, DeckPrompt
from sobremesa.engine.refusals import Malformed
from sobremesa.engine.values import SEED_BYTES
from sobremesa.games.race.cards import CATEGORIES, FACES, VALUES, Card
from sobremesa.games.race.choices import Choices, OwnDeck, checked_choices
from sobremesa.games.race.content import Pool, Prompt, prompts
from sobremesa.games.race.deck_building import lay_out
from sobremesa.games.race.prompt_pool import allowed_own
from sobremesa.games.race.translation import in_language


@cache
def best(pool: Pool) -> list[Prompt]:
    by_id = {prompt.id: prompt for prompt in prompts(pool)}
    ranking = tomllib.loads(Path(__file__).with_name("best.toml").read_text("utf-8"))
    return [by_id[name] for name in ranking[pool]]


def checked_deck(deck: Deck) -> Deck:
    """Refuses what a table would refuse."""
    try:
        own = convert({"prompts": deck.prompts, "values": deck.values}, OwnDeck)
    except ValidationError as error:
        raise Malformed(f"{error}.") from error
    checked = checked_choices(Choices(deck=own)).deck or own
    return Deck(checked.prompts, values=checked.values)


def paper_cards(deck: Deck | None) -> list[Card]:
    """The couple's own where the game would deal them, and our best on the rest."""
    own = _own_cards(deck) if deck else {}
    taken = {card.prompt for card in own.values()}
    cards = dict(own)
    for card in sorted(range(len(FACES)), key=lambda card: -(FACES[card][0] or 0)):
        if card not in own:
            value, category = FACES[card]
            prompt = next(p for p in _candidates(category or "wildcards") if p.id not in taken)
            taken.add(prompt.id)
            cards[card] = Card(card, value, category, prompt.text, prompt.id, prompt.kind)
    return [cards[card] for card in sorted(cards)]


def text_of(card: Card, language: str) -> str:
    [text] = in_language(card, language).text.values()
    return text


def deck_texts(deck: Deck, language: str) -> list[str]:
    """The text of each card that is made from the deck."""
    cards = _own_cards(deck).values()
    return [" · ".join(filter(None, (text_of(card, language), card.label))) for card in cards]


def _candidates(pool: Pool) -> Iterator[Prompt]:
    """A deck made from our export may hold the best already, or even the whole category."""
    every = chain(best(pool), prompts(pool), *map(prompts, CATEGORIES))
    return (prompt for prompt in every if not prompt.spicy)


def _own_cards(deck: Deck) -> dict[int, Card]:
    typed = tuple(DeckPrompt(own.text, own.category, own.kind) for own in deck.prompts)
    # They chose these prompts themselves, so a spicy one of ours in their file is printed.
    couple = [Choices(spicy=True, deck=OwnDeck(typed, deck.values, alone=True))]
    layout = lay_out(couple, seed=bytes(SEED_BYTES))
    dealt = [own.on_card(card, *layout.faces[card]) for card, own in sorted(layout.own.items())]
    if deck.values:
        return {card.id: replace(card, text={"und": typed[card.id].text}) for card in dealt}
    texts = {kept.id: own.text for own in typed if (kept := allowed_own(own, couple))}
    return {
        card.id: replace(card, text={"und": texts.pop(card.prompt)})
        for card in sorted(dealt, key=lambda card: -(card.value or VALUES[-1]))
        if card.prompt in texts
    }
