import json
from importlib.resources import files
from itertools import pairwise
from statistics import mean

import pytest
from coloraide import Color

PALETTE = json.loads((files("sobremesa") / "web/rainbow/colours.json").read_text("utf-8"))
INKS = PALETTE["inks"]
SHADES = [shade for band in PALETTE["bands"] for shade in band["shades"]]
COLOURS = [Color(shade["fill"]) for shade in SHADES]
# WCAG 2.2, 1.4.11.
CONTRAST_FOR_GRAPHICS = 3


def test_seven_bands_have_seven_shades_and_a_symbol_each():
    assert [len(band["shades"]) for band in PALETTE["bands"]] == [7] * 7
    assert len({band["symbol"] for band in PALETTE["bands"]}) == 7


def test_hues_run_from_red_to_violet_within_srgb():
    hues = [colour.get("oklch.h") for colour in COLOURS]
    assert all(earlier < later for earlier, later in pairwise(hues))
    assert hues[0] < 30
    assert hues[-1] > 300
    assert all(colour.in_gamut("srgb") for colour in COLOURS)


def test_neighbours_are_evenly_spaced_to_the_eye():
    steps = [a.delta_e(b, method="ok") for a, b in pairwise(COLOURS)]
    assert steps == pytest.approx([mean(steps)] * 48, rel=0.1)
    assert min(steps) > 0.02, "the least difference that an eye notices"


@pytest.mark.parametrize("vision", [None, "protan", "deutan", "tritan", "grayscale"])
def test_indicator_symbols_and_marks_stand_out(vision):
    def seen(colour):
        return Color(colour).filter(vision).fit("srgb") if vision else Color(colour)

    assert seen(INKS["dark"]).contrast(seen(INKS["paper"])) > 7
    for shade in SHADES:
        contrast = seen(INKS[shade["ink"]]).contrast(seen(shade["fill"]))
        assert contrast >= CONTRAST_FOR_GRAPHICS, shade
