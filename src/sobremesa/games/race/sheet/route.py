"""Where the road runs on paper. The seams between sheets fall between squares and between rows."""

import math
from typing import NamedTuple

from sobremesa.games.race.board import GOAL, START
from sobremesa.paper.geometry import Box

TILE = Box(0, 0, 184, 248)
BOARD = Box(0, 0, 2 * TILE.width, 2 * TILE.height)
BLEED = 1.5

ROAD_WIDTH = 29
KERB = 1.3
SQUARE = 32
ROW_PITCH = 56
ROWS = 7
# A lap is a straight and the half turn after it.
_STRAIGHT, _BEND = 8, 2
_LAP = _STRAIGHT + _BEND
_RADIUS = ROW_PITCH / 2
_REACH = _STRAIGHT * SQUARE / 2
# The seam runs just under the kerb of the fifth row from the foot.
_FIRST_ROW = TILE.height - ROAD_WIDTH / 2 - 2.5 + 4 * ROW_PITCH
_END_LENGTH = 38
_STEPS = 20


class Point(NamedTuple):
    x: float
    y: float


def row_of(square: int) -> int:
    return min(max(square - 1, 0) // _LAP, ROWS - 1)


def row_y(row: int) -> float:
    return _FIRST_ROW - row * ROW_PITCH


def heading_of(square: int) -> int:
    """1 is eastward, and -1 westward."""
    return 1 if along(square + 0.6).x > along(square + 0.4).x else -1


def middle_of(square: int) -> Point:
    return along(square + 0.5)


def sign_spot(square: int) -> Point:
    x, y = middle_of(square)
    return Point(x, y - (1 if leaves_a_bend(square) else 2.8))


def plots() -> list[Box]:
    """The verge above each row, in lengths of two squares, so that none lies across a seam."""
    height = ROW_PITCH - ROAD_WIDTH - 2 * KERB
    return [
        Box(BOARD.centre[0] + 2 * SQUARE * column, top, 2 * SQUARE, height)
        for top in (row_y(row) - ROAD_WIDTH / 2 - KERB - height for row in range(ROWS))
        for column in range(-2, 2)
    ]


def outline(start: float, end: float, kerb: float = 0) -> str:
    """Path data around the road between two distances."""
    steps = [step / _STEPS for step in range(round(start * _STEPS), round(end * _STEPS) + 1)]
    reach = ROAD_WIDTH / 2 + kerb
    edge = [*(_beside(d, reach) for d in steps), *(_beside(d, -reach) for d in reversed(steps))]
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in edge) + "z"


def leaves_a_bend(square: int) -> bool:
    return square % _LAP == 0


def along(distance: float) -> Point:
    """Square n runs from a distance of n to n + 1."""
    if distance < START + 1:
        x, y = along(START + 1)
        return Point(x - (START + 1 - distance) * _END_LENGTH, y)
    if distance > GOAL:
        x, y = along(GOAL)
        return Point(x, y - (distance - GOAL) * _END_LENGTH)
    row = row_of(int(distance))
    run = distance - 1 - row * _LAP
    angle = max(run - _STRAIGHT, 0) / _BEND * math.pi
    across = min(run, _STRAIGHT) * SQUARE - _REACH + _RADIUS * math.sin(angle)
    return Point(
        BOARD.centre[0] + (-across if row % 2 else across),
        row_y(row) - _RADIUS * (1 - math.cos(angle)),
    )


def _beside(distance: float, offset: float) -> Point:
    here, before, after = (complex(*along(distance + nudge)) for nudge in (0, -1e-4, 1e-4))
    point = here + 1j * offset * (after - before) / abs(after - before)
    return Point(point.real, point.imag)
