"""Writing numbers and tables."""

from collections.abc import Iterable, Sequence
from math import floor, log10
from statistics import median


def number(value: float) -> str:
    """To three significant digits, or whole if it is whole or has more."""
    decimals = 0 if value == round(value) else max(2 - floor(log10(abs(value))), 0)
    return f"{value:,.{min(decimals, 3)}f}"


def with_spread(values: Sequence[float]) -> str:
    if len(set(values)) < 2:
        return number(values[0]) if values else ""
    return f"{number(median(values))} ({number(min(values))}–{number(max(values))})"


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
