"""The lines of a plain list that are not prompts: its title and its sections."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from sobremesa.decks.model import Place
from sobremesa.decks.vocabulary import (
    ends_sentence,
    is_sentence,
    kind_in,
    kind_of,
    kind_of_heading,
    names_a_deck,
    names_notes,
    role_of,
)

_STYLED = re.compile(r"#{1,6} +(.+)|\*\*([^*]+)\*\*:?|\*([^*]+)\*:?|\[([^\]]+)\]|={2,}([^=]+)=+")


class Line(NamedTuple):
    place: Place
    text: str
    marked: bool  # it had a bullet or a number
    indent: int = 0


def find_headings(lines: list[Line]) -> dict[int, str]:
    """Each heading's name, by its index."""
    marked = sum(line.marked for line in lines)
    bulleted = marked > 1 and marked * 2 >= len(lines)
    headings = _bare_headings(lines)
    for index, line in enumerate(lines):
        if name := _heading(line, lines[index + 1 : index + 2], bulleted):
            headings[index] = name
    if lines and 0 not in headings and is_title(lines):
        headings[0] = lines[0].text
    return headings


def section_labels(lines: list[Line], headings: dict[int, str]) -> Iterator[tuple[str, str]]:
    """The category and kind in force at each line."""
    kinds = {index for index, name in headings.items() if kind_of(name)}
    # "Source: a friend" is a note, and "Prompts" the name of a column.
    categories = {i for i, name in headings.items() if ": " not in name and not role_of(name)}
    categories = {i for i in categories if i + 1 not in categories and i + 1 < len(lines)}
    if len(categories) == 1:
        categories.discard(0)  # the title
    # Where one sort of heading stands right over the other, the inner does not end the outer.
    kinds_inside = any(index + 1 in kinds for index in categories)
    categories_inside = any(index + 1 in categories for index in kinds)
    category = kind = ""
    if len(headings) == 1 and 0 in headings and not kinds:
        kind = kind_of_heading(headings[0]) or ""
    for index in range(len(lines)):
        if index in kinds:
            kind = headings[index] if len(headings) > 1 else kind_of_heading(headings[index]) or ""
            category = category if kinds_inside else ""
        elif index in categories:
            category = headings[index]
            kind = kind if categories_inside else ""
        yield category, kind


def find_notes(lines: list[Line], headings: dict[int, str], is_document: bool) -> set[int]:
    """The lines that speak about the prompts: an introduction, the contents, how to play."""
    sections: list[list[int]] = [[]]
    for index in range(len(lines)):
        if index in headings:
            sections.append([])
        sections[-1].append(index)
    notes = {
        index
        for section in sections[1:]
        if is_document and names_notes(headings[section[0]])
        if sum(lines[i].text.endswith("?") for i in section) * 2 < len(section) - 1
        for index in section
    }
    if not (rest := [i for i in range(len(lines)) if i not in headings and i not in notes]):
        return set()
    marked = [index for index in rest if lines[index].marked]
    prose = {index for index in rest if not lines[index].marked and "?" not in lines[index].text}
    if len(marked) > 1 and len(marked) >= len(prose):
        listed = (it for it in sections if is_document and any(lines[i].marked for i in it))
        notes |= prose & {*range(marked[0]), *(index for section in listed for index in section)}
    elif is_document and len(sections) > 3 and lines[sections[2][0]].text.startswith("## "):
        notes |= prose.intersection(sections[1] if lines[0].text.startswith("# ") else ())
    return notes


def parent_labels(lines: list[Line]) -> Iterator[tuple[str, str] | None]:
    """The category and kind that each line has from the bullets over it. None for such a bullet."""
    parents: list[Line] = []
    for line, below in zip_longest(lines, lines[1:]):
        parents = [parent for parent in parents if parent.indent < line.indent]
        has_children = below and line.marked and below.marked and below.indent > line.indent + 1
        if has_children and not ends_sentence(line.text) and len(line.text.split()) <= 6:
            parents.append(line)
            yield None
        else:
            names = [parent.text.strip("*: ") for parent in reversed(parents)]
            category = next((name for name in names if not kind_of(name)), "")
            yield category, next(filter(kind_in, names), "")


def is_styled_heading(text: str) -> bool:
    return bool(_STYLED.fullmatch(text)) and (text[0] == "#" or not ends_sentence(text))


def _heading(line: Line, following: list[Line], bulleted: bool) -> str | None:
    if line.marked:
        return None
    if styled := _STYLED.fullmatch(line.text):
        return styled[styled.lastindex or 0].strip("*#: ") if is_styled_heading(line.text) else None
    if not following or ends_sentence(line.text):
        return None
    name, words = line.text.rstrip(": "), len(line.text.split())
    over_bullets = bulleted and following[0].marked
    if line.text.endswith(":"):
        return name if over_bullets or words <= 3 else None
    names_kinds = kind_in(name) and (
        over_bullets or (words <= 2 and is_sentence(following[0].text))
    )
    return name if kind_of(name) or names_kinds or (over_bullets and words <= 2) else None


def _bare_headings(lines: list[Line]) -> dict[int, str]:
    """A word or two at the top of each paragraph, where every other line is a full sentence."""
    bare = {index: line.text for index, line in enumerate(lines) if not ends_sentence(line.text)}
    for index, name in bare.items():
        opens = index == 0 or _gap_after(lines, index - 1)
        closes = index + 1 == len(lines) or _gap_after(lines, index)
        if lines[index].marked or len(name.split()) > 2 or not opens or closes:
            return {}
    return bare if len(bare) > 1 else {}


def is_title(lines: list[Line]) -> bool:
    first, rest = lines[0], lines[1:50]
    if first.marked:
        return False
    if role_of(first.text) in ("text", "maybe_text"):
        return True
    words = len(first.text.split())
    if not rest or ends_sentence(first.text) or words > 8:
        return False
    if len(rest) > 1 and all(line.marked for line in rest):
        return True
    clues = (
        names_a_deck(first.text),
        _gap_after(lines, 0) and len(rest) > 1 and not _gap_after(lines, 1),
        words <= 4 and all(ends_sentence(line.text) for line in rest),
    )
    return sum(clues) > 1


def _gap_after(lines: list[Line], index: int) -> bool:
    return lines[index + 1].place.row > lines[index].place.row + 1
