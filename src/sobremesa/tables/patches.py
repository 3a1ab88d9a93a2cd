"""The JSON Patch (RFC 6902) from one view to the next, worked out on the views' own objects.

Comparing frozen structs is many times quicker than comparing their JSON. A patch depends on one
seat's two views alone, so it tells no more than they do.
"""

from collections.abc import Sequence
from functools import cache
from itertools import compress, count
from operator import ne
from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import astuple


class _Operation(Struct, frozen=True, gc=False, tag_field="op", tag=str.lower):
    path: str


class Add(_Operation, frozen=True):
    """On an object's member it replaces the value, and it is shorter than `replace`."""

    value: Any


class Remove(_Operation, frozen=True):
    pass


Operations = Sequence[_Operation]


def patch(old: Any, new: Any, path: str) -> Operations:
    """What turns `old` into `new`. They differ, and `path` is a member of an object."""
    kind = new.__class__
    if old.__class__ is kind:
        if kind is tuple or kind is list:
            return _patch_of_list(old, new, path)
        if paths := _paths_of_fields(kind, path):
            was, now = astuple(old), astuple(new)
            operations: list[_Operation] = []
            for field in compress(count(), map(ne, was, now)):
                operations += patch(was[field], now[field], paths[field])
            return operations
    return (Remove(path) if new is UNSET else Add(path, new),)


def _patch_of_list(old: Sequence[Any], new: Sequence[Any], path: str) -> Operations:
    """Takes out what has gone and appends what is new, unless the whole list is as short."""
    if len(new) == len(old) + 1 and new[:-1] == old:
        return (Add(f"{path}/-", new[-1]),)
    if len(new) == len(old) - 1:
        gone = next(compress(count(), map(ne, old, new)), len(new))
        if old[gone + 1 :] == new[gone:]:
            return (Remove(f"{path}/{gone}"),)
    if not (new and isinstance(new[0], Struct)):
        return (Add(path, new),)
    operations: list[_Operation] = []
    kept = 0
    for item in old:
        if kept < len(new) and item == new[kept]:
            kept += 1
        else:
            operations.append(Remove(f"{path}/{kept}"))
    steps = len(operations) + len(new) - kept
    if steps > max(2 * kept, 1):
        return (Add(path, new),)
    for item in new[kept:]:
        operations.append(Add(f"{path}/-", item))
    return operations


@cache
def _paths_of_fields(kind: type, path: str) -> tuple[str, ...]:
    """Empty for all but a struct that is written as an object with all of its fields."""
    if not issubclass(kind, Struct):
        return ()
    if kind.__struct_config__.omit_defaults or kind.__struct_config__.array_like:
        return ()
    names = kind.__struct_encode_fields__
    return tuple(f"{path}/{name.replace('~', '~0').replace('/', '~1')}" for name in names)
