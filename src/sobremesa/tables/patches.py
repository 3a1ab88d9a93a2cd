"""The JSON Patch (RFC 6902) from one view to the next, worked out on the views' own objects.

Comparing frozen structs is many times quicker than comparing their JSON. A patch depends on one
seat's two views alone, so it tells no more than they do.
"""

from collections.abc import Sequence
from functools import cache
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


def patch(old: Any, new: Any, path: str) -> Sequence[_Operation]:
    """What turns `old` into `new`. They differ, and `path` is a member of an object."""
    if old.__class__ is new.__class__:
        if isinstance(new, tuple | list):
            return _patch_of_list(old, new, path)
        if paths := _paths_of_fields(new.__class__, path):
            return [
                operation
                for inner, was, now in zip(paths, astuple(old), astuple(new), strict=True)
                if was is not now and was != now
                for operation in patch(was, now, inner)
            ]
    return (Remove(path) if new is UNSET else Add(path, new),)


def _patch_of_list(old: Sequence[Any], new: Sequence[Any], path: str) -> Sequence[_Operation]:
    """Takes out what has gone and appends what is new, unless the whole list is as short."""
    removed: list[int] = []
    kept = len(old)
    if new[:kept] != old:
        kept = 0
        for item in old:
            if kept < len(new) and item == new[kept]:
                kept += 1
            else:
                removed.append(kept)
    steps = len(removed) + len(new) - kept
    if steps > 1 and (steps > 2 * kept or not isinstance(new[0], Struct)):
        return (Add(path, new),)
    return [
        *[Remove(f"{path}/{index}") for index in removed],
        *[Add(f"{path}/-", item) for item in new[kept:]],
    ]


@cache
def _paths_of_fields(kind: type, path: str) -> tuple[str, ...]:
    """Empty for all but a struct that is written as an object with all of its fields."""
    if not issubclass(kind, Struct):
        return ()
    if kind.__struct_config__.omit_defaults or kind.__struct_config__.array_like:
        return ()
    names = kind.__struct_encode_fields__
    return tuple(f"{path}/{name.replace('~', '~0').replace('/', '~1')}" for name in names)
