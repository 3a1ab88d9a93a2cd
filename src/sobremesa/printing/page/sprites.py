"""Draws the page's SVG symbols as PDF paths. It knows as much of SVG as that art uses."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TypeAlias
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring
from reportlab.lib.colors import Color, toColor
from reportlab.pdfgen.canvas import Canvas

from sobremesa.printing.geometry import Box
from sobremesa.printing.page import WEB
from sobremesa.printing.page.paths import ellipse, rounded_rectangle, traced

Paint: TypeAlias = dict[str, str]

_INITIAL: Paint = {
    "color": "#000",
    "fill": "#000",
    "fill-rule": "nonzero",
    "fill-opacity": "1",
    "opacity": "1",
    "stroke": "none",
    "stroke-width": "1",
    "stroke-opacity": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-dasharray": "",
}
_UNSEEN = {"defs", "desc", "linearGradient", "symbol", "title"}
_UNSUPPORTED = {"class", "clip-path", "filter", "mask", "style"}
# In the order in which ReportLab numbers them.
_FILL_RULES = ("evenodd", "nonzero")
_CAPS = ("butt", "round", "square")
_JOINS = ("miter", "round", "bevel")


@cache
def colour(css: str) -> Color:
    short = re.fullmatch(r"#(\w)(\w)(\w)", css)
    found: Color = toColor(short.expand(r"#\1\1\2\2\3\3") if short else css)
    return found


@contextmanager
def saved(canvas: Canvas) -> Iterator[None]:
    canvas.saveState()
    yield
    canvas.restoreState()


def draw_symbol(canvas: Canvas, address: str, box: Box, ink: str, outline: bool = False) -> None:
    """`address` is as on the page: "race/art.svg#flag", or a file alone for all of it."""
    file, _, name = address.partition("#")
    painter = _Painter(canvas, _elements(file), ink if outline else None)
    painter.fit(painter.elements[name], box, _INITIAL | {"color": ink})


@cache
def _elements(file: str) -> dict[str, Element]:
    root = fromstring((WEB / file).read_bytes())
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return {element.get("id", ""): element for element in root.iter()} | {"": root}


class _Painter:
    def __init__(self, canvas: Canvas, elements: dict[str, Element], outline: str | None) -> None:
        self.canvas = canvas
        self.elements = elements
        self.outline = outline

    def fit(self, symbol: Element, box: Box, paint: Paint) -> None:
        view = Box(*_numbers(symbol.attrib["viewBox"]))
        across, down = box.width / view.width, box.height / view.height
        if symbol.get("preserveAspectRatio") != "none":
            across = down = min(across, down)
        with saved(self.canvas):
            self.canvas.transform(across, 0, 0, down, *box.centre)
            self.canvas.translate(-view.centre[0], -view.centre[1])
            for child in symbol:
                self._draw(child, _inherited(paint, symbol))

    def _draw(self, element: Element, paint: Paint) -> None:
        if element.tag in _UNSEEN:
            return
        if unsupported := _UNSUPPORTED & element.attrib.keys():
            raise ValueError(f"Paper cannot draw a <{element.tag}> that has {unsupported}.")
        paint = _inherited(paint, element)
        with saved(self.canvas):
            self._transform(element.get("transform", ""))
            if element.tag == "g":
                for child in element:
                    self._draw(child, paint)
            elif element.tag == "use":
                self._use(element, paint)
            else:
                self._shape(_path_data(element), paint)

    def _use(self, use: Element, paint: Paint) -> None:
        target = self.elements[use.attrib["href"].removeprefix("#")]
        box = Box(*_lengths(use, "x y width height"))
        if target.tag == "symbol":
            self.fit(target, box, paint)
        else:
            self.canvas.translate(box.x, box.y)
            self._draw(target, paint)

    def _transform(self, transforms: str) -> None:
        for name, arguments in re.findall(r"(\w+)\((.*?)\)", transforms):
            numbers = _numbers(arguments)
            match name:
                case "translate":
                    self.canvas.translate(numbers[0], sum(numbers[1:]))
                case "scale":
                    self.canvas.scale(numbers[0], numbers[-1])
                case "rotate":
                    x, y = numbers[1:] or (0, 0)
                    self.canvas.translate(x, y)
                    self.canvas.rotate(numbers[0])
                    self.canvas.translate(-x, -y)
                case "matrix":
                    self.canvas.transform(*numbers)
                case _:
                    raise ValueError(f"Paper cannot draw the transform {name}().")

    def _shape(self, data: str, paint: Paint) -> None:
        canvas = self.canvas
        if self.outline:
            paint = paint | {"fill": "#fff", "stroke": self.outline, "stroke-width": ".3"}
        fill, stroke = (
            paint[part].replace("currentColor", paint["color"]) for part in ("fill", "stroke")
        )
        if fill.startswith("url(#"):
            self._shade(data, self.elements[fill[5:-1]])
            fill = "none"
        opacity = float(paint["opacity"])
        if fill != "none":
            canvas.setFillColor(colour(fill), opacity * float(paint["fill-opacity"]))
        if stroke != "none":
            canvas.setStrokeColor(colour(stroke), opacity * float(paint["stroke-opacity"]))
            canvas.setLineWidth(float(paint["stroke-width"]))
            canvas.setLineCap(_CAPS.index(paint["stroke-linecap"]))
            canvas.setLineJoin(_JOINS.index(paint["stroke-linejoin"]))
            canvas.setDash(_numbers(paint["stroke-dasharray"]))
        rule = _FILL_RULES.index(paint["fill-rule"])
        canvas.drawPath(traced(data), stroke != "none", fill != "none", rule)

    def _shade(self, data: str, gradient: Element) -> None:
        path = traced(data)
        corners = _numbers(path.getCode())
        left, top = min(corners[::2]), min(corners[1::2])
        with saved(self.canvas):
            self.canvas.clipPath(path, stroke=0)
            self.canvas.transform(
                max(corners[::2]) - left, 0, 0, max(corners[1::2]) - top, left, top
            )
            self.canvas.linearGradient(
                float(gradient.get("x1", 0)),
                float(gradient.get("y1", 0)),
                float(gradient.get("x2", 1)),
                float(gradient.get("y2", 0)),
                [colour(stop.attrib["stop-color"]) for stop in gradient],
                [float(stop.get("offset", 0)) for stop in gradient],
            )


def _inherited(paint: Paint, element: Element) -> Paint:
    opacity = float(paint["opacity"]) * float(element.get("opacity", 1))
    own = {name: value for name, value in element.items() if name in paint}
    return paint | own | {"opacity": str(opacity)}


def _path_data(shape: Element) -> str:
    match shape.tag:
        case "path":
            return shape.attrib["d"]
        case "rect":
            return rounded_rectangle(*_lengths(shape, "x y width height rx"))
        case "circle":
            return ellipse(*_lengths(shape, "cx cy r r"))
        case "ellipse":
            return ellipse(*_lengths(shape, "cx cy rx ry"))
    raise ValueError(f"Paper cannot draw a <{shape.tag}>.")


def _lengths(element: Element, names: str) -> list[float]:
    return [float(element.get(name, 0)) for name in names.split()]


def _numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(r"-?(?:\d+\.?\d*|\.\d+)", text)]
