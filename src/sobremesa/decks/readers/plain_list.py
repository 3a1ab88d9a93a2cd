"""Entries from a plain list: a note, Markdown, a chat, or a spreadsheet's single column."""

import re
from collections.abc import Iterator

from sobremesa.decks.cleaning import clean, unguard_formula
from sobremesa.decks.headings import (
    Line,
    find_headings,
    find_notes,
    is_styled_heading,
    parent_labels,
    section_labels,
)
from sobremesa.decks.limits import MAX_FILLED_ROWS
from sobremesa.decks.messages import refusal, warning
from sobremesa.decks.model import DeckWarning, Entry, Place
from sobremesa.decks.readers.markdown import is_markdown, visible, without_markup
from sobremesa.decks.vocabulary import ends_sentence, is_sentence, kind_in, role_of

_BULLET = r"[•◦▪▫‣⁃●○■□☐☑☒✓✔✅➤►▶→·\uf0b7\uf0a7]\ufe0f?\s*|[-*+–—>](?:\s+|$)|-(?=[¿¡A-ZÁÉÍÓÚ])"
_NUMBER = (
    r"\d{1,4}(?:\.-|\.?[ºª°]?\)|\.[ºª°]?(?!\d)|[:-](?=[\s¿¡])|\ [-–—](?=\ \D)|(?=\ ¿))\s*"
    r"|\(\d{1,4}\)\s*|#\d{1,4}[.:]?\s+|[a-z]\)\s+|\d\ufe0f?\u20e3\s*"
)
_MARKER = re.compile(rf"(?=\S)(?:{_BULLET})?(?P<number>{_NUMBER})?(?:\[[ xX]?\]\s*)?")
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
_LEADING_NUMBER = re.compile(rf"\s*+(?:{_BULLET})?\(?(\d{{1,4}})([.)ºª°\ufe0f\u20e3])?")
# A link of the contents, a picture, or the row of a table among the lists.
_NO_PROMPT = re.compile(r"\[[^\]]*\]\(#[^)]*\)|\[?!\[.*\)|\|.*\|")
_QUOTED = re.compile("\"[^\"]+\"|'[^']+'")
# A spreadsheet's cell in quotes, which may run over several lines, or else one line.
_RECORD = re.compile(r'[ \t]*+"((?:[^"]|""){0,4000}+)"[,;\t ]*+(?:\n|\Z)|(.*)\n?')


def has_marker(line: str) -> bool:
    line = clean(line)
    marker = _MARKER.match(line)
    return bool((marker and marker[0]) or _CHAT_STAMP.match(line))


def read_list(text: str, warnings: list[DeckWarning]) -> list[Entry]:
    marked_up = is_markdown(text)
    records = _records(visible(text) if marked_up else text)
    return _entries(_unmarked_lines(list(records), marked_up, warnings), marked_up, warnings)


def read_paragraphs(records: list[tuple[Place, str]], warnings: list[DeckWarning]) -> list[Entry]:
    """A word processor's, with `#` before a heading and `-` before a list's item."""
    return _entries(_unmarked_lines(records, False, warnings), True, warnings)


def _entries(lines: list[Line], is_document: bool, warnings: list[DeckWarning]) -> list[Entry]:
    labels_only = lines and role_of(lines[0].text) in ("category", "kind", "value")
    if labels_only and not any(is_sentence(line.text) for line in lines):
        return []  # the wrong column was copied
    notes = find_notes(lines, find_headings(lines), is_document)
    warnings.extend(_skipped(lines[index]) for index in notes)
    lines = [line for index, line in enumerate(lines) if index not in notes]
    headings = find_headings(lines)
    labels = zip(lines, section_labels(lines, headings), parent_labels(lines), strict=True)
    entries = []
    for index, (line, section, parent) in enumerate(labels):
        if index in headings:
            if headings[index] not in section and not role_of(headings[index]):
                warnings.append(_skipped(line))
        elif parent:
            kind = parent[1] or section[1] or (section[0] if kind_in(section[0]) else "")
            entries.append(Entry(line.place, line.text, parent[0] or section[0], kind))
    return entries


def _skipped(line: Line) -> DeckWarning:
    return warning("skipped_row", line.place, text=re.sub("^#+ ", "", line.text))


def _records(text: str) -> Iterator[tuple[Place, str]]:
    """Each line, without the quotes that a spreadsheet put round it."""
    found = []
    number = 1
    for match in _RECORD.finditer(text):
        if match[0].strip() not in ("", '""'):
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


def _unmarked_lines(
    records: list[tuple[Place, str]], marked_up: bool, warnings: list[DeckWarning]
) -> list[Line]:
    lines: list[Line] = []
    numbers = {int(found[1]) for _, raw in records if (found := _LEADING_NUMBER.match(raw))}
    for place, raw in records:
        line, above = clean(raw), lines[-1] if lines else None
        if not line or _RULE.fullmatch(line):
            underlines = above and above.place.row + 1 == place.row and line[:3] in ("===", "---")
            if above and underlines and not above.marked and not is_sentence(above.text):
                lines[-1] = above._replace(text=f"## {above.text.lstrip('# ')}")
            continue
        if stamp := _CHAT_STAMP.match(line):
            line = clean(line[stamp.end() :])
            if not stamp["sender"] or _CHAT_NOTICE.fullmatch(line):
                warnings.append(warning("skipped_row", place, text=line))
                continue
        start = _marker_end(line, numbers)
        text = unguard_formula(clean(line[start:]))
        if marked_up and _NO_PROMPT.fullmatch(text):
            warnings.append(warning("skipped_row", place, text=without_markup(text)))
            continue
        if marked_up and (start or not is_styled_heading(text)):
            text = clean(without_markup(text))
        indent = len(raw[: len(raw) - len(raw.lstrip())].expandtabs(4))
        wrapped = indent and not start and (marked_up or line[:1].islower())
        if wrapped and above and above.marked and not ends_sentence(above.text):
            lines[-1] = above._replace(text=f"{above.text} {text}".lstrip())
        else:
            lines.append(Line(place, text, bool(start), indent))
    items = [line.text for line in lines if line.marked]
    if len(items) > 1 and all(map(_QUOTED.fullmatch, items)):
        return [it._replace(text=clean(it.text[1:-1])) if it.marked else it for it in lines]
    return lines


def _marker_end(line: str, numbers: set[int]) -> int:
    """A year is part of its prompt, and so is the age in "18: who were you?"."""
    marker, found = _MARKER.match(line), _LEADING_NUMBER.match(line)
    if marker and marker["number"] and found:
        number = int(found[1])
        counted = number == 1 or number - 1 in numbers or number + 1 in numbers
        is_year = number > 999 and 999 not in numbers
        if is_year or not (counted or found[2]):
            return marker.start("number")
    return marker.end() if marker else 0
