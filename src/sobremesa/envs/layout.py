"""An observation as named parts of one vector, beside a mask of the legal actions."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

Observation: TypeAlias = dict[str, NDArray[Any]]


class Part(NamedTuple):
    size: int
    most: float
    least: float = 0


class Layout:
    def __init__(self, actions: int, **parts: Part) -> None:
        self._actions = actions
        self._parts = parts
        self.slices: dict[str, slice] = {}
        self._size = 0
        for name, part in parts.items():
            self.slices[name] = slice(self._size, self._size + part.size)
            self._size += part.size

    def space(self) -> spaces.Dict:
        least = self._vector({name: [part.least] * part.size for name, part in self._parts.items()})
        most = self._vector({name: [part.most] * part.size for name, part in self._parts.items()})
        mask = spaces.Box(0, 1, (self._actions,), np.int8)
        return spaces.Dict({"observation": spaces.Box(least, most), "action_mask": mask})

    def observation(self, legal: Collection[int], **parts: Sequence[float]) -> Observation:
        mask = np.array([action in legal for action in range(self._actions)], np.int8)
        return {"observation": self._vector(parts), "action_mask": mask}

    def _vector(self, parts: Mapping[str, Sequence[float]]) -> NDArray[np.float32]:
        """A part that is given short ends in zeros."""
        vector = np.zeros(self._size, np.float32)
        for name, place in self.slices.items():
            vector[place][: len(parts[name])] = parts[name]
        return vector
