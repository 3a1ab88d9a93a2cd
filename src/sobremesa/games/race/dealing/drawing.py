"""Every hand draws its prompts anew, so a hand after a change of choices looks like any other."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from sobremesa.engine.chance import Chance
from sobremesa.engine.values import Seed
from sobremesa.games.race.cards import FACES, Card, CardId, Question
from sobremesa.games.race.choices import Choices, prompts_since
from sobremesa.games.race.content import Pool, Topic
from sobremesa.games.race.dealing.prompts import Need, Prompts
from sobremesa.games.race.deck_building import delay_of, place, pool_of, rank_of
from sobremesa.games.race.discretion import resting_topics
from sobremesa.games.race.prompt_pool import Candidate, allowed_built_ins, is_own_allowed
from sobremesa.games.race.state import Race

# With fewer to draw from, one prompt would be in every hand until it won, and its absence would
# show the very hand at which its topic was switched off.
FEWEST_TO_DRAW_FROM = 4


class Deal(Struct, frozen=True):
    """What is settled before the first hand, and holds for the whole game."""

    lot: tuple[Topic, ...]
    """The topics drawn to rest."""
    own: dict[CardId, Candidate]
    """The couple's own prompts in this game. Each stays with the value of the card named here."""
    exact: bool
    """If so, each stays on that very card."""
    alone: bool


class Drawing:
    def __init__(self, state: Race, couple: Sequence[Choices], deal: Deal, seed: Seed) -> None:
        self._state = state
        self._couple = couple
        self._deal = deal
        self._chance = Chance(seed, "prompts")
        self._since = prompts_since(couple)
        self._resting = resting_topics(couple, deal.lot)
        self._limits = tuple([Choices(each.off, each.apart, each.spicy) for each in couple])
        met = state.prompts_met
        self._own = {
            card: prompt
            for card, prompt in deal.own.items()
            if (deal.exact or prompt.id not in met) and is_own_allowed(prompt, couple)
        }
        self._taken = met.union([prompt.id for prompt in deal.own.values()])

    def prompts(self, need: Need) -> Prompts:
        if need == "question":
            [asked] = self._built_ins("arrows", 1, out_of=1)
            return Prompts(question=Question(asked.id, asked.text))
        return Prompts(self._hand() if need == "hand" else (self._swapped(),))

    def _hand(self) -> tuple[Card, ...]:
        cards = [card for hand in self._state.trick.hands for card in hand]
        drawn = self._own_for(cards)
        lacking: dict[Pool, list[Card]] = defaultdict(list)
        for card in sorted(cards, key=lambda card: -(card.value or 0)):
            if card.id not in drawn:
                lacking[pool_of(card.category)].append(card)
        for pool, blanks in lacking.items():
            prompts = self._built_ins(pool, len(blanks), out_of=FEWEST_TO_DRAW_FROM)
            drawn.update(zip([card.id for card in blanks], prompts, strict=True))
        return tuple([drawn[card.id].on_card(card.id, card.value, card.category) for card in cards])

    def _own_for(self, hand: list[Card]) -> dict[CardId, Candidate]:
        """The own prompts of each value are spread anew over the cards of that value."""
        if self._deal.exact or not self._own:
            return dict(self._own)
        placed: dict[CardId, Candidate] = {}
        for value in dict.fromkeys(card.value for card in hand):
            own = [prompt for card, prompt in self._own.items() if FACES[card][0] == value]
            cards = [card.id for card in self._state.cards if card.value == value]
            placed |= place(self._chance.shuffled(own), self._chance.shuffled(cards))
        return placed

    def _swapped(self) -> Card:
        """A couple who play only their own prompts get one that a low card would have had."""
        card = self._state.trick.pile[-1]
        if self._own and self._deal.alone and not self._deal.exact:
            spare = min(self._chance.shuffled(self._own), key=lambda it: FACES[it][0] or len(FACES))
            prompt = self._own[spare]
        else:
            [prompt] = self._built_ins(pool_of(card.category), 1, out_of=1)
        return prompt.on_card(card.id, card.value if card.category else None, card.category)

    def _built_ins(self, pool: Pool, count: int, out_of: int) -> list[Candidate]:
        """At random among the best `out_of` and their equals, the best first."""
        awake, every = _allowed(pool, self._limits, self._resting)
        taken, since = self._taken, self._since
        best = [it for it in awake if it.id not in taken and it.id not in since]
        if len(best) >= max(count, out_of):
            return self._chance.sample(best, count)

        def rank(prompt: Candidate) -> tuple[bool, bool, int]:
            return prompt.id in taken, *rank_of(prompt, since, self._resting)

        ranked = sorted(self._chance.shuffled(every), key=rank)
        free = sum(prompt.id not in taken for prompt in ranked)
        # Only a pool that this game has used up gives a prompt twice.
        chosen = self._chance.sample((ranked * count)[: max(count, min(out_of, free))], count)
        return sorted(chosen, key=rank)


@lru_cache(maxsize=1024)
def _allowed(
    pool: Pool, limits: tuple[Choices, ...], resting: tuple[Topic, ...]
) -> tuple[list[Candidate], list[Candidate]]:
    """Those with no resting topic, and all of them."""
    every = allowed_built_ins(pool, limits)
    return [prompt for prompt in every if not delay_of(prompt, resting)], every
