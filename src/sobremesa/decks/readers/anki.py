"""Entries from Anki's "Notes in Plain Text". The front of each note is a prompt."""

import re
from html import unescape

from sobremesa.decks.cleaning import clean
from sobremesa.decks.messages import warning
from sobremesa.decks.model import DeckWarning, Entry, Place, Row
from sobremesa.decks.readers.delimited import records, rows_of
from sobremesa.decks.rows import skipped, warn_of_sentences
from sobremesa.decks.vocabulary import ends_sentence, is_sentence

_SETTING = re.compile(r"#(separator|html|columns|(?:tags|deck|notetype|guid)(?: column)?):(.*)")
# Below a title, only settings that nobody would write as a prompt or a hashtag.
_FIRST_SETTING = re.compile(
    rf"\A\n*{_SETTING.pattern}|^#(?:separator:\S+|html:(?:true|false))[ \t,;|]*$", re.M
)
_TITLE_CHARS = 2_000
_SEPARATORS = {"comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_CELL_CHARS = 8_000  # enough to tell that a prompt is too long
_LINE_BREAK = re.compile(r"<(?:br|/?div|/?p|li)\b[^<>]*>", re.I)
_TAG_OR_SOUND = re.compile(r"</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]")
_CLOZE = re.compile(r"\{\{c\d+::((?:[^{}:]|:(?!:))*+)[^{}]*+\}\}")


def looks_like_anki(text: str) -> bool:
    return bool(_FIRST_SETTING.search(text[:_TITLE_CHARS]))


def read_anki(lines: list[str], warnings: list[DeckWarning]) -> list[Entry]:
    settings = {}
    for number, line in enumerate(lines):
        if setting := _SETTING.fullmatch(line):
            settings[setting[1]], lines[number] = (
                setting[2].strip(" \t,;|").lower() or setting[2],
                "",
            )
        elif line and settings and not line.startswith("#"):  # Anki's mark of a comment
            break
        elif line:
            if title := line.strip(" \t,;|"):
                warnings.append(warning("skipped_row", Place(number + 1), text=title))
            lines[number] = ""
    named = settings.get("separator", "")
    separator = named if named in _SEPARATORS.values() else _SEPARATORS.get(named, "\t")
    if any(name.endswith(" column") for name in settings):
        # A spreadsheet may have saved it again with its own separator.
        in_every_line = (it for it in (separator, *"\t;|,") if all(it in ln for ln in lines if ln))
        separator = next(in_every_line, separator)
    rows = rows_of(records(lines, separator))
    if settings.get("html") != "false":
        rows = [Row(place, list(map(_text, cells))) for place, cells in rows]
    rows = _without_titles(rows, warnings)
    columns = {
        name.split()[0]: int(number) - 1
        for name, number in settings.items()
        if name.endswith(" column") and re.fullmatch("[1-9][0-9]?", number)
    }
    front = min(set(range(5)) - set(columns.values()))
    warn_of_sentences(None, rows, {front, *columns.values()}, warnings)
    tags, deck = columns.get("tags"), columns.get("deck")
    if len({row.cell(deck) for row in rows}) == 1:
        deck = None  # the name of the whole deck
    return [
        Entry(
            row.place,
            _CLOZE.sub(r"\1", row.cell(front)[:_CELL_CHARS]),
            _category(row.cell(tags), row.cell(deck)),
        )
        for row in rows
    ]


def _without_titles(rows: list[Row], warnings: list[DeckWarning]) -> list[Row]:
    """A title is a few words alone on a first row, where every note has a back or a tag."""
    alone = [sum(map(bool, row.cells)) == 1 for row in rows]
    count = alone.count(True)
    titles, notes = rows[:count], rows[count:]
    texts = ("".join(row.cells) for row in titles)
    if not notes or any(alone[count:]) or any(is_sentence(it) or ends_sentence(it) for it in texts):
        return rows
    warnings.extend(map(skipped, titles))
    return notes


def _text(html: str) -> str:
    lines = unescape(_TAG_OR_SOUND.sub("", _LINE_BREAK.sub("\n", html[:_CELL_CHARS]))).split("\n")
    return "\n".join(filter(None, map(clean, lines)))


def _category(tags: str, deck: str) -> str:
    """The first tag, or else the deck. `::` leads to a sub-deck, and `_` stands for a space."""
    return clean((tags.partition(" ")[0].replace("_", " ") or deck).rpartition("::")[2])
