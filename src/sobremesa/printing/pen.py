"""All that the components draw with: shapes, the page's pictures, and text."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from reportlab.pdfgen.canvas import Canvas

from sobremesa.printing.geometry import Box
from sobremesa.printing.lettering import CAP_HEIGHT, Style, balanced, fitted, runs, width_of
from sobremesa.printing.page.paths import ellipse, rounded_rectangle, traced
from sobremesa.printing.page.sources import css
from sobremesa.printing.page.sprites import colour, draw_symbol, saved
from sobremesa.printing.words import Words

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
WHITE = "#fff"
HAIRLINE = 0.25


class Pen:
    def __init__(self, canvas: Canvas, say: Words, low_ink: bool) -> None:
        self._canvas = canvas
        self.say = say
        self.low_ink = low_ink
        self.ink = css("--ink")
        self.soft_ink = css("--ink-soft")

    def wash(self, fill: str) -> str:
        """The colour for a large area, which low ink leaves bare."""
        return WHITE if self.low_ink else fill

    @contextmanager
    def at(
        self, x: float, y: float, scale: float = 1, turn: float = 0, mirrored: bool = False
    ) -> Iterator[None]:
        with saved(self._canvas):
            self._canvas.transform(-scale if mirrored else scale, 0, 0, scale, x, y)
            self._canvas.rotate(turn)
            yield

    @contextmanager
    def within(self, box: Box, radius: float = 0) -> Iterator[None]:
        with saved(self._canvas):
            self._canvas.clipPath(traced(rounded_rectangle(*box, radius)), stroke=0)
            yield

    def path(
        self,
        data: str,
        fill: str | None = None,
        stroke: str | None = None,
        width: float = HAIRLINE,
        dash: Sequence[float] = (),
    ) -> None:
        """`data` is as in an SVG path."""
        with saved(self._canvas):
            if fill:
                self._canvas.setFillColor(colour(fill))
            if stroke:
                self._canvas.setStrokeColor(colour(stroke))
                self._canvas.setLineWidth(width)
                self._canvas.setLineJoin(1)
                self._canvas.setDash(list(dash))
            self._canvas.drawPath(traced(data), stroke=bool(stroke), fill=bool(fill))

    def rectangle(
        self,
        box: Box,
        fill: str | None = None,
        stroke: str | None = None,
        radius: float = 0,
        width: float = HAIRLINE,
    ) -> None:
        self.path(rounded_rectangle(*box, radius), fill, stroke, width)

    def disc(
        self, x: float, y: float, radius: float, fill: str | None, stroke: str | None = None
    ) -> None:
        self.path(ellipse(x, y, radius, radius), fill, stroke)

    def sky(self, box: Box, colours: Sequence[str]) -> None:
        """A gradient from top to bottom, which low ink leaves bare."""
        if not self.low_ink:
            with self.within(box):
                stops = [colour(stop) for stop in colours]
                self._canvas.linearGradient(box.x, box.y, box.x, box.bottom, stops)

    def picture(
        self, address: str, box: Box, ink: str | None = None, outline: bool = False
    ) -> None:
        draw_symbol(self._canvas, address, box, ink or self.ink, outline)

    def label(
        self,
        text: str,
        x: float,
        y: float,
        style: Style,
        align: float = CENTRE,
        room: float | None = None,
    ) -> None:
        """One line, with the middle of its capitals at `y`. It shrinks to fit in `room`."""
        if room and (width := width_of(text, style)) > room:
            style = style._replace(points=style.points * room / width)
        left, baseline = x - align * width_of(text, style), y + style.em * CAP_HEIGHT / 2
        line = self._canvas.beginText()
        line.setTextTransform(1, 0, 0, -1, left, baseline)
        line.setFillColor(colour(style.colour))
        for font, run in runs(text, style.font):
            line.setFont(font, style.em)
            line.textOut(run)
        self._canvas.drawText(line)

    def paragraph(
        self, text: str, box: Box, style: Style, align: float = CENTRE, sink: float | None = None
    ) -> float:
        """Shrunk to fit. It sinks in the box as far as it is aligned across. Gives its bottom."""
        lines, style = fitted(text, style, box)
        if align == CENTRE:
            lines = min(balanced(text, style, box.width), lines, key=len)
        spare = box.height - len(lines) * style.line_height
        top = box.y + spare * (align if sink is None else sink)
        for line in lines:
            self.label(line, box.x + align * box.width, top + style.line_height / 2, style, align)
            top += style.line_height
        return top
