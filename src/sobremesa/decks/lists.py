"""Entries from a plain list: a note, Markdown, a chat, or a spreadsheet's single column."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sobremesa.decks.cleaning import clean, unguard_formula
from sobremesa.decks.limits import MAX_FILLED_ROWS
from sobremesa.decks.messages import refusal, warning
from sobremesa.decks.model import DeckWarning, Entry, Place
from sobremesa.decks.vocabulary import (
    ends_sentence,
    kind_of,
    kind_of_heading,
    names_a_deck,
    role_of,
)

_BULLET = r"[•◦▪▫‣⁃●○■□☐☑☒✓✔✅➤►▶→·\uf0b7\uf0a7]\ufe0f?\s*|[-*+–—>](?:\s+|$)|-(?=[¿¡A-ZÁÉÍÓÚ])"
_NUMBER = (
    r"\d{1,4}(?:\.-|\.?[ºª°]?\)|\.[ºª°]?(?!\d)|[:-](?=[\s¿¡])|\ [-–—](?=\ \D)|(?=\ ¿))\s*"
    r"|\(\d{1,4}\)\s*|#\d{1,4}[.:]?\s+|[a-z]\)\s+|\d\ufe0f?\u20e3\s*"
)
_MARKER = re.compile(rf"(?=\S)(?:{_BULLET})?(?:{_NUMBER})?(?:\[[ xX]?\]\s*)?")
_HEADING = re.compile(r"#{1,6} +(.+)|\*\*([^*]+)\*\*:?|\*([^*]+)\*:?|\[([^\]]+)\]|={2,}([^=]+)=+")
_RULE = re.compile(r"[-=_*~—,;| ]+|```\w*")
_DATE, _TIME = (
    r"\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{1,4})?",
    r"\d{1,2}:\d\d(?::\d\d)?(?:\s?[ap]\.?\s?m\.?)?",
)
_CHAT_STAMP = re.compile(
    rf"(?:\[(?:{_DATE},? {_TIME}|{_TIME}(?:, {_DATE})?)\]|{_DATE},? {_TIME} -) "
    r"(?P<sender>[^:]{1,40}: )?",
    re.I,
)
_CHAT_NOTICE = re.compile(r"<[^>]+>|\w+ (omitted|omitid[oa])|.*(end-to-end|extremo a extremo).*")
_KIND_PREFIX = re.compile(r"(\w{4,13}) ?[:–—-] +(.+)", re.S)
# A spreadsheet's cell in quotes, which may run over several lines, or else one line.
_RECORD = re.compile(r'[ \t]*+"((?:[^"]|""){0,4000}+)"[,;\t ]*+(?:\n|\Z)|(.*)\n?')


class _Line(NamedTuple):
    place: Place
    text: str
    marked: bool  # it had a bullet, a number or a chat's stamp


def has_marker(line: str) -> bool:
    line = clean(line)
    marker = _MARKER.match(line)
    return bool((marker and marker[0]) or _CHAT_STAMP.match(line))


def read_list(text: str, warnings: list[DeckWarning]) -> list[Entry]:
    lines = _unmarked_lines(text, warnings)
    marked = sum(line.marked for line in lines)
    bulleted = marked > 1 and marked * 2 >= len(lines)
    headings = {
        index: name
        for index, line in enumerate(lines)
        if (name := _heading(line, lines[index + 1 : index + 2], bulleted))
    }
    if lines and 0 not in headings and _is_title(lines):
        headings[0] = lines[0].text
    entries = []
    category = kind = ""
    for index, line in enumerate(lines):
        name = headings.get(index)
        if name is None:
            entries.append(Entry(line.place, line.text, category, kind))
        elif kind_of(name):
            kind = name if len(headings) > 1 else kind_of_heading(name) or ""
        elif _is_section(index, name, headings, len(lines)):
            category = name
        elif not role_of(name):
            warnings.append(warning("skipped_row", line.place, text=name))
    return _split_kinds(entries)


def _records(text: str) -> Iterator[tuple[Place, str]]:
    """Each line, without the quotes that a spreadsheet put round it."""
    found = []
    number = 1
    for match in _RECORD.finditer(text):
        if match[0].strip():
            found.append((Place(number), match))
        if len(found) > MAX_FILLED_ROWS:
            raise refusal("too_large.prompts")
        number += match[0].count("\n")
    all_quoted = all(match[1] is not None for _, match in found[1:]) and len(found) > 1
    # A spreadsheet with empty columns ends each line with their separators.
    padded = all(match[0].rstrip().endswith((",", ";")) for _, match in found)
    for place, match in found:
        if match[1] is not None and (all_quoted or re.search('[,;"\n\t]', match[1])):
            yield place, match[1].replace('""', '"')
        else:
            yield place, match[0].rstrip().rstrip(",;") if padded else match[0]


def _unmarked_lines(text: str, warnings: list[DeckWarning]) -> list[_Line]:
    lines: list[_Line] = []
    for place, raw in _records(text):
        line = clean(raw)
        if not line or _RULE.fullmatch(line):
            continue
        if stamp := _CHAT_STAMP.match(line):
            line = clean(line[stamp.end() :])
            if not stamp["sender"] or _CHAT_NOTICE.fullmatch(line):
                warnings.append(warning("skipped_row", place, text=line))
                continue
        marker = _MARKER.match(line)
        start = marker.end() if marker else 0
        above = lines[-1] if lines else None
        wrapped = raw[0] in " \t" and not start and line[:1].islower()
        if wrapped and above and above.marked and not ends_sentence(above.text):
            lines[-1] = above._replace(text=f"{above.text} {line}")
        else:
            lines.append(_Line(place, unguard_formula(clean(line[start:])), bool(start)))
    return lines


def _heading(line: _Line, following: list[_Line], bulleted: bool) -> str | None:
    if line.marked:
        return None
    if styled := _HEADING.fullmatch(line.text):
        name = styled[styled.lastindex or 0].strip("*#: ")
        return name if line.text[0] == "#" or not ends_sentence(name) else None
    if not following or ends_sentence(line.text):
        return None
    name, words = line.text.rstrip(": "), len(line.text.split())
    over_bullets = bulleted and following[0].marked
    if line.text.endswith(":"):
        return name if over_bullets or words <= 3 else None
    return name if kind_of(name) or (over_bullets and words <= 2) else None


def _is_title(lines: list[_Line]) -> bool:
    first, rest = lines[0], lines[1:50]
    if first.marked or not rest:
        return False
    if role_of(first.text) in ("text", "maybe_text"):
        return True
    if ends_sentence(first.text) or len(first.text.split()) > 8:
        return False
    set_apart = rest[0].place.row > first.place.row + 1
    sentences = all(ends_sentence(line.text) for line in rest)
    bulleted = len(rest) > 1 and all(line.marked for line in rest)
    return bulleted or (names_a_deck(first.text) and (set_apart or sentences))


def _is_section(index: int, name: str, headings: dict[int, str], count: int) -> bool:
    """A heading is a category when it is one of several, with prompts under it."""
    below = index + 1
    if below in headings:
        return index > 0 and bool(kind_of(headings[below]))
    return below < count and (index > 0 or len(headings) > 1) and not role_of(name)


def _split_kinds(entries: list[Entry]) -> list[Entry]:
    """Read "Dare: sing" as a kind and a prompt, where the whole list is written so."""
    split = []
    for entry in entries:
        prefixed = _KIND_PREFIX.fullmatch(entry.text)
        if not prefixed or not kind_of(prefixed[1]) or len(entries) < 2:
            return entries
        split.append(Entry(entry.place, prefixed[2], entry.category, prefixed[1]))
    return split
