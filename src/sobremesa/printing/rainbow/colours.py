"""The colour cards, and the reference card.

As on the page, a card tells its place three times over: by colour, by the height of its indicator,
and by its band's symbol under one to seven dots. The last two need no colour vision.
"""

import math

from sobremesa.printing.geometry import Box
from sobremesa.printing.lettering import BOLD, Style
from sobremesa.printing.page.sources import css
from sobremesa.printing.pen import WHITE, Pen
from sobremesa.printing.rainbow.art import Colour, art, bands, spectrum
from sobremesa.printing.sheets import CARD, CARD_FACE, CARD_RADIUS

# The indicator runs up the left edge, which is what shows in a fanned hand.
_TRACK = Box(4, 6, 5.5, 76)
_PANEL = Box(15, CARD_FACE.y, CARD_FACE.right - 15, CARD_FACE.height)


def draw_colour(colour: Colour, pen: Pen) -> None:
    x = _PANEL.centre[0]
    if pen.low_ink:
        pen.rectangle(_PANEL, stroke=colour.fill, radius=CARD_RADIUS, width=0.6)
        pen.picture(colour.symbol, Box.around(x, 51, 30), colour.fill)
    else:
        pen.rectangle(_PANEL, colour.fill, radius=CARD_RADIUS)
        pen.picture(colour.symbol, Box.around(x, 51, 28), colour.ink)
    ink = pen.ink if pen.low_ink else colour.ink
    _dots(pen, colour, x, ink)
    name = pen.say(f"rainbow.band.{colour.band}")
    pen.label(name, x, _PANEL.bottom - 8, Style(13, ink, BOLD), room=_PANEL.width - 6)
    _indicator(pen, colour)


def draw_back(pen: Pen) -> None:
    pen.picture(art("card-back"), CARD.inset(1), css("--plum"), outline=pen.low_ink)


def draw_reference(pen: Pen) -> None:
    """Every colour in order, rising as the indicator does."""
    pen.rectangle(CARD_FACE, stroke=pen.soft_ink, radius=CARD_RADIUS)
    title = pen.say("rainbow.spectrum.title")
    pen.label(title, CARD.centre[0], 8.5, Style(12, pen.ink, BOLD), room=50)
    for row, band in enumerate(reversed(bands())):
        y = 16.5 + 7.6 * row
        pen.picture(band[0].symbol, Box.around(8.3, y, 5))
        for colour in band:
            swatch = Box.around(9 + 6.5 * colour.shade, y, 6.1, 7.1)
            pen.rectangle(swatch, colour.fill, radius=1)
            with pen.at(swatch.centre[0], y - 3.1, scale=0.145):
                _dots(pen, colour, 0, colour.ink)
    how = CARD_FACE.inset(2.5, 0).strip(64.5, 16)
    pen.paragraph(pen.say("rainbow.spectrum.how"), how, Style(7.5, pen.ink, leading=1.22))


def _dots(pen: Pen, colour: Colour, x: float, ink: str) -> None:
    """A little arch, filled from the left."""
    shades = len(bands()[0])
    for dot in range(shades):
        angle = (dot - (shades - 1) / 2) * 0.56
        radius = 3.3 if dot < colour.shade else 1
        pen.disc(x + 15.5 * math.sin(angle), 29 - 15.5 * math.cos(angle), radius, ink)


def _indicator(pen: Pen, colour: Colour) -> None:
    """The spectrum, filled as far as the card's own colour."""
    step = _TRACK.height / len(spectrum())
    for passed in spectrum()[: colour.rank]:
        pen.rectangle(
            _TRACK.strip(_TRACK.height - passed.rank * step, step),
            passed.fill,
            passed.fill,
            width=0.05,
        )
    rungs = (_TRACK.bottom - band[-1].rank * step for band in bands()[:-1])
    pen.path("".join(f"M{_TRACK.x} {y}h{_TRACK.width}" for y in rungs), stroke=pen.ink)
    pen.rectangle(_TRACK, stroke=pen.ink)
    y = _TRACK.bottom - colour.rank * step
    pen.path(f"M{_TRACK.x - 0.6} {y - 2.8}l10.5 2.8-10.5 2.8z", pen.ink, WHITE, width=0.4)
