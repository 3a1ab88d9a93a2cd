"""SVG path data, turned into the lines and cubic curves that PDF has."""

import cmath
import math
import re
from collections.abc import Iterator
from functools import lru_cache

from reportlab.pdfgen.pathobject import PDFPathObject

_NUMBER = r"[\s,]*([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)"
_FLAG = r"[\s,]*([01])"
_COUNTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2}
_ARGUMENTS = {
    **{command: re.compile(_NUMBER * count) for command, count in _COUNTS.items()},
    "A": re.compile(_NUMBER * 3 + _FLAG * 2 + _NUMBER * 2),
}
_COMMAND = re.compile(r"([MLHVCSQTAZ])([^MLHVCSQTAZ]*)", re.IGNORECASE)
# The art draws dots as round-capped lines of no length, which some printers leave out.
_HAIR = 0.01


@lru_cache(maxsize=2048)
def traced(data: str) -> PDFPathObject:
    """Points are complex numbers here, which keeps the geometry short."""
    path = PDFPathObject()
    here = start = handle = 0j
    previous = ""
    for command, relative, numbers in _steps(data):
        origin = here if relative else 0j
        points = [
            origin + complex(*pair) for pair in zip(numbers[::2], numbers[1::2], strict=False)
        ]
        match command:
            case "H":
                points = [complex(origin.real + numbers[0], here.imag)]
            case "V":
                points = [complex(here.real, origin.imag + numbers[0])]
            case "S":
                points.insert(0, 2 * here - handle if previous in ("C", "S") else here)
            case "T":
                points.insert(0, 2 * here - handle if previous in ("Q", "T") else here)
            case "A":
                points = [origin + complex(*numbers[5:])]
        end = points[-1] if points else start
        match command:
            case "M":
                start = end
                path.moveTo(end.real, end.imag)
            case "L" | "H" | "V":
                path.lineTo(end.real + _HAIR * (end == here), end.imag)
            case "C" | "S":
                handle = points[1]
                _curve(path, *points)
            case "Q" | "T":
                handle = points[0]
                _curve(path, (here + 2 * handle) / 3, (end + 2 * handle) / 3, end)
            case "A":
                for curve in _arc(here, end, *numbers[:5]):
                    _curve(path, *curve)
            case "Z":
                path.close()
        here, previous = end, command
    return path


def rounded_rectangle(x: float, y: float, width: float, height: float, radius: float) -> str:
    r = min(radius, width / 2, height / 2)
    if not r:
        return f"M{x} {y}h{width}v{height}h{-width}z"
    turn = f"a{r} {r} 0 0 1"
    across, down = width - 2 * r, height - 2 * r
    return (
        f"M{x + r} {y}h{across}{turn} {r} {r}v{down}{turn} {-r} {r}"
        f"h{-across}{turn} {-r} {-r}v{-down}{turn} {r} {-r}z"
    )


def ellipse(x: float, y: float, across: float, down: float) -> str:
    half = f"a{across} {down} 0 0 1"
    return f"M{x - across} {y}{half} {2 * across} 0{half} {-2 * across} 0z"


def _steps(data: str) -> Iterator[tuple[str, bool, list[float]]]:
    for letter, arguments in _COMMAND.findall(data):
        command = letter.upper()
        if command == "Z":
            yield command, False, []
            continue
        for index, numbers in enumerate(_ARGUMENTS[command].finditer(arguments)):
            implied = "L" if command == "M" and index else command
            yield implied, letter.islower(), [float(number) for number in numbers.groups()]


def _curve(path: PDFPathObject, *points: complex) -> None:
    path.curveTo(*(part for point in points for part in (point.real, point.imag)))


def _arc(
    start: complex, end: complex, rx: float, ry: float, tilt: float, large: float, sweep: float
) -> Iterator[list[complex]]:
    """Solved on the unit circle, a quarter turn at most to a curve, and stretched back."""
    turn = cmath.rect(1, math.radians(tilt))
    half = (start - end) / 2 / turn
    half = complex(half.real / rx, half.imag / ry)
    growth = max(1, abs(half))
    half /= growth
    centre = half * 1j * math.sqrt(max(0, 1 / abs(half) ** 2 - 1)) * (1 if large == sweep else -1)
    angle = cmath.phase((-half - centre) / (half - centre)) % math.tau - (0 if sweep else math.tau)
    count = max(1, math.ceil(round(abs(angle) / (math.pi / 2), 6)))
    step, reach = cmath.rect(1, angle / count), 4j / 3 * math.tan(angle / count / 4)
    spoke = half - centre
    for _ in range(count):
        curve = (centre + spoke * part for part in (1 + reach, step * (1 - reach), step))
        yield [(start + end) / 2 + complex(p.real * rx, p.imag * ry) * growth * turn for p in curve]
        spoke *= step
