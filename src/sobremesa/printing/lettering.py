"""Fonts, and breaking text into lines. Text is never markup, so `<b>` prints as typed."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from sobremesa.paper.geometry import Box
from sobremesa.paper.pen import REGULAR, Style

_FALLBACKS = ("NotoEmoji-Medium", "NotoSansMath-Regular", "NotoSansSymbols2-Regular")

CAP_HEIGHT = 0.714
_BLANK = "__"
_SMALLEST_WITH_LINE_BREAKS = 6.5
_LEAST_SHARE_FOR_A_WORD = 0.6
_WORD = re.compile(r"(?:\S|\xa0)+")
# Joiners, variation selectors and skin tones only adjust a neighbour, and have no shape to print.
_MODIFIERS = re.compile("[\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f\U0001f3fb-\U0001f3ff]")
# French puts a space before these marks and inside its quotes, where a line must not break.
_UNBREAKABLE = re.compile(" (?=[?!:;»])|(?<=«) ")


@cache
def loaded(name: str) -> TTFont:
    font = TTFont(name, Path(__file__).parent / "fonts" / f"{name}.ttf")
    registerFont(font)
    return font


def unprintable(text: str) -> list[str]:
    """The characters that no font has. Each is printed as a blank to fill in by hand."""
    letters = dict.fromkeys(_plain(text))
    return [letter for letter in letters if _glyph(letter, REGULAR)[1] not in (letter, " ")]


def runs(text: str, font: str) -> list[tuple[str, str]]:
    """The text in stretches, each with a font that has its letters."""
    glyphs = (_glyph(letter, font) for letter in _plain(text))
    return [
        (name, "".join(letter for _, letter in run)) for name, run in groupby(glyphs, itemgetter(0))
    ]


def width_of(text: str, style: Style) -> float:
    return _ems(text, style.font) * style.em


def wrapped(text: str, style: Style, width: float, indent: float = 0) -> list[str]:
    """Lines no wider than `width`. A word that is wider by itself is cut."""
    lines: list[str] = []
    space = width_of(" ", style)
    for paragraph in filter(str.strip, _plain(text).splitlines()):
        line, used = "", 0 if lines else indent
        for word in _WORD.findall(paragraph):
            whole = width_of(word, style) <= width
            for index, piece in enumerate([word] if whole else word):
                spaced = bool(line) and not index
                length = width_of(piece, style)
                if used + space * spaced + length > width:
                    lines.append(line)
                    line, used, spaced = "", 0, False
                line += " " * spaced + piece
                used += space * spaced + length
        lines.append(line)
    return lines


def fitted(text: str, style: Style, box: Box) -> tuple[list[str], Style]:
    """The largest type, up to the style's, at which all of the text is inside the box."""
    smaller = style
    longest = _widest_word(text, style)
    # A long word is made smaller rather than cut, unless it is as long as a web address.
    if _LEAST_SHARE_FOR_A_WORD * longest < box.width < longest:
        smaller = style._replace(points=style.points * box.width / longest * 0.99)
    while len(lines := wrapped(text, smaller, box.width)) * smaller.line_height > box.height:
        smaller = smaller._replace(points=smaller.points * 0.96)
        if smaller.points < _SMALLEST_WITH_LINE_BREAKS and len(text.splitlines()) > 1:
            return fitted(" / ".join(filter(str.strip, text.splitlines())), style, box)
    return lines, smaller


def balanced(text: str, style: Style, width: float) -> list[str]:
    """As many lines as `wrapped` gives, but of even length, so that no word is left alone."""
    lines = wrapped(text, style, width)
    longest_word = _widest_word(text, style) or width
    while len(lines) > 1 and (width := width * 0.95) > longest_word:
        narrower = wrapped(text, style, width)
        if len(narrower) > len(lines):
            break
        lines = narrower
    return lines


def _widest_word(text: str, style: Style) -> float:
    return max((width_of(word, style) for word in _WORD.findall(_plain(text))), default=0)


@lru_cache(maxsize=8192)
def _ems(text: str, font: str) -> float:
    return sum(loaded(name).stringWidth(run, 1) for name, run in runs(text, font))


@lru_cache(maxsize=4096)
def _glyph(letter: str, wanted: str) -> tuple[str, str]:
    """The font to use, and the letter or its stand-in."""
    if letter.isspace():
        return wanted, " "
    for font in (wanted, *_FALLBACKS):
        if ord(letter) in loaded(font).face.charToGlyph:
            return font, letter
    return wanted, _BLANK


def _plain(text: str) -> str:
    return _UNBREAKABLE.sub("\xa0", _MODIFIERS.sub("", unicodedata.normalize("NFC", text)))
