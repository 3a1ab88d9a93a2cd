"""Paper can draw the page's SVG."""

import re
from io import BytesIO

import pytest
from reportlab.pdfgen.canvas import Canvas

from sobremesa.printing.geometry import Box
from sobremesa.printing.page import WEB
from sobremesa.printing.page.paths import traced
from sobremesa.printing.page.sprites import draw_symbol


def numbers(data):
    return [float(number) for number in re.findall(r"-?[\d.]+", traced(data).getCode())]


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("m1 1 2 0v2h-2z", "M1 1L3 1L3 3L1 3Z"),
        ("M.5.5-1-1e1", "M0.5 0.5L-1 -10"),
        ("M0 0c0 1 2 3 3 3s3-2 3-3", "M0 0C0 1 2 3 3 3C4 3 6 1 6 0"),
        ("M0 0q3 3 6 0t6 0", "M0 0C2 2 4 2 6 0C8-2 10-2 12 0"),
        ("M1 0a1 1 0 01-1 1", "M1 0C1 .5523 .5523 1 0 1"),
        ("M0 0a.1.1 0 0 0 2 0", "M0 0C0 .5523 .4477 1 1 1C1.5523 1 2 .5523 2 0"),
    ],
)
def test_a_path_means_what_svg_says(short, long):
    assert numbers(short) == pytest.approx(numbers(long), abs=1e-3)


@pytest.mark.parametrize("file", ["race/art.svg", "rainbow/art/sky.svg", "rainbow/art/bands.svg"])
def test_every_symbol_of_a_sprite_can_be_drawn(file):
    names = re.findall(r'<symbol id="(.*?)"', (WEB / file).read_text("utf-8"))
    assert names
    for name in names:
        draw_symbol(Canvas(BytesIO()), f"{file}#{name}", Box(0, 0, 10, 10), "#000")
