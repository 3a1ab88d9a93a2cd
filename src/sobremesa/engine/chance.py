"""Randomness as data: the same seed and purpose give the same draws, on any Python, for ever."""

from collections.abc import Iterable, Iterator
from hashlib import blake2b
from itertools import count
from struct import Struct
from typing import TypeVar

from sobremesa.engine.values import SEED_BYTES, Seed

Item = TypeVar("Item")

_BLOCK = Struct(">8Q")
_SPAN = 2**64


class Chance:
    """A stream of draws: BLAKE2b, keyed by the seed, over the purpose and a counter.

    Stored games replay through it, so no draw may ever change.
    """

    def __init__(self, seed: Seed, *purpose: str | int) -> None:
        self._numbers = _numbers(seed, "/".join(map(str, purpose)))

    def below(self, bound: int) -> int:
        # With 64 bits to a draw, the remainder's bias is far too small for any game to show.
        return next(self._numbers) % bound

    def fraction(self) -> float:
        return next(self._numbers) / _SPAN

    def sample(self, items: Iterable[Item], size: int) -> list[Item]:
        """The first `size` items of a Fisher-Yates shuffle."""
        pool = list(items)
        for place in range(size):
            other = place + self.below(len(pool) - place)
            pool[place], pool[other] = pool[other], pool[place]
        return pool[:size]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        pool = list(items)
        return self.sample(pool, len(pool))


def derived_seed(seed: Seed, *purpose: str | int) -> Seed:
    """A seed that tells nothing of the one that it came from."""
    label = "/".join(map(str, purpose)).encode()
    return blake2b(label, key=seed, digest_size=SEED_BYTES, person=b"seed").digest()


def _numbers(seed: Seed, purpose: str) -> Iterator[int]:
    for block in count():
        yield from _BLOCK.unpack(blake2b(f"{purpose}#{block}".encode(), key=seed).digest())
