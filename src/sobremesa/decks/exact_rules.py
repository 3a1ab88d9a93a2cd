"""The rules of an exact deck, which has every card of the boxed game with its value."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

CARDS = 104
TOP_VALUE = 20
MAX_WILDCARDS = 4
MAX_CATEGORIES = 4
NO_VALUE = 0
"""Of a card that has yet to be given one, in a deck that is still being entered."""

Fault: TypeAlias = Literal["missing", "surplus", "unvalued", "wildcards", "categories", "flat"]


def faults(values: Sequence[int | None], categories: Sequence[str | None] = ()) -> dict[Fault, int]:
    """Each rule that these cards break, and by how many. A wildcard's value is None."""
    numbered = {name for name, value in zip(categories, values, strict=False) if value is not None}
    excess: dict[Fault, int] = {
        "missing": CARDS - len(values),
        "surplus": len(values) - CARDS,
        "unvalued": values.count(NO_VALUE),
        "wildcards": values.count(None) - MAX_WILDCARDS,
        "categories": len(numbered) - MAX_CATEGORIES,
        "flat": int(len(values) >= CARDS and len(set(values) - {None}) < 2),
    }
    return {fault: count for fault, count in excess.items() if count > 0}


def broken_rule(values: tuple[int | None, ...]) -> Literal["size", "wildcards", "flat"] | None:
    """The first rule that these card values break, if any."""
    found = faults(values)
    if "missing" in found or "surplus" in found:
        return "size"
    if "wildcards" in found:
        return "wildcards"
    return "flat" if "flat" in found else None
