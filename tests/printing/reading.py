"""Reads a PDF back as a printer would see it, in millimetres from the top left."""

import json
import re
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

import pypdfium2
import pytest

from sobremesa.languages import LANGUAGES
from sobremesa.paper.geometry import PT, Box
from sobremesa.paper.web_files import WEB
from sobremesa.printing import make_pdf

_SAMPLE = (("es", "a4"), ("fr", "letter"))
EDITIONS = [
    pytest.param(*edition, marks=() if edition in _SAMPLE else pytest.mark.thorough)
    for edition in product(LANGUAGES, ("a4", "letter"))
]
CARD_WIDTH, CARD_HEIGHT, CARD_EDGE = 63, 88, 3


class Letter(NamedTuple):
    text: str
    box: Box


def squeezed(text):
    """Without white space, since lines break where they must."""
    return re.sub(r"\s", "", text)


def page_strings(lang, name):
    return json.loads((WEB.parent / "languages" / lang / f"{name}.json").read_bytes())


def overlap(one, other):
    return (
        one.x < other.right
        and other.x < one.right
        and one.y < other.bottom
        and other.y < one.bottom
    )


def inside(box, frame):
    return (
        frame.x <= box.x <= box.right <= frame.right
        and frame.y <= box.y <= box.bottom <= frame.bottom
    )


class Page:
    def __init__(self, page):
        self.raw = page
        self.box = Box(0, 0, *(side * PT for side in page.get_size()))

    @cached_property
    def letters(self):
        text = self.raw.get_textpage()
        letters = []
        for index in range(text.count_chars()):
            letter = chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))
            if not letter.isspace():
                left, foot, right, top = (side * PT for side in text.get_charbox(index))
                box = Box(left, self.box.height - top, right - left, top - foot)
                # PDFium reports a hyphen at the end of a line as U+0002.
                letters.append(Letter(letter.replace("\x02", "-"), box))
        return letters

    @property
    def text(self):
        return "".join(letter.text for letter in self.letters)

    def text_in(self, frame):
        """Fails if a letter lies across the frame's edge."""
        touching = [letter for letter in self.letters if overlap(letter.box, frame)]
        assert [letter for letter in touching if not inside(letter.box, frame)] == []
        return "".join(letter.text for letter in touching)

    def centred(self, width, height):
        return Box.around(*self.box.centre, width, height)

    def slots(self):
        grid = self.centred(3 * CARD_WIDTH, 3 * CARD_HEIGHT)
        return [
            Box(grid.x + column * CARD_WIDTH, grid.y + row * CARD_HEIGHT, CARD_WIDTH, CARD_HEIGHT)
            for row in range(3)
            for column in range(3)
        ]

    def cards(self):
        """Each card's text. Fails if any strays onto the white edge, where the cut goes."""
        texts = [self.text_in(slot.inset(CARD_EDGE)) for slot in self.slots()]
        assert texts == [self.text_in(slot) for slot in self.slots()]
        return [text for text in texts if text]

    def picture(self, dots_per_mm=2):
        return self.raw.render(scale=PT * dots_per_mm).to_pil().convert("RGB")


class Pdf:
    def __init__(self, data):
        self.data = data
        self._document = pypdfium2.PdfDocument(data)
        self.pages = [Page(page) for page in self._document]
        self.fronts, self.backs = self.pages[::2], self.pages[1::2]


@cache
def printed(game, lang="en", paper="a4", low_ink=False):
    return Pdf(make_pdf(game, lang=lang, paper=paper, low_ink=low_ink))


def race_cards(pdf):
    return [card for page in pdf.fronts[6:] for card in page.cards()]
