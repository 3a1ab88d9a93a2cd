"""Changes to the tuples that frozen state is made of."""

from typing import TypeVar

Item = TypeVar("Item")


def put(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[Item, ...], unwanted: Item) -> tuple[Item, ...]:
    return tuple([item for item in items if item != unwanted])


def including(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(sorted({*seats, seat}))
