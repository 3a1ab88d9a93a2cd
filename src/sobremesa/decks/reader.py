"""From a file's bytes to a checked deck."""

import re
import unicodedata

from sobremesa.decks import limits
from sobremesa.decks.cleaning import clean
from sobremesa.decks.delimited import split_table
from sobremesa.decks.encoding import decode
from sobremesa.decks.exact import exact_values
from sobremesa.decks.formats import is_zip, refuse_documents, refuse_other_files
from sobremesa.decks.json_decks import read_json
from sobremesa.decks.json_text import looks_like_json, parse_json
from sobremesa.decks.lists import read_list
from sobremesa.decks.messages import refusal, warning
from sobremesa.decks.model import Deck, DeckPrompt, DeckWarning, Entry, Place
from sobremesa.decks.tables import read_table
from sobremesa.decks.vocabulary import is_wild, kind_of
from sobremesa.decks.workbook import read_workbook

# A lost letter, UTF-8 once read as Windows-1252, or a spreadsheet's error in place of the text.
_GARBLED = re.compile("\ufffd|[ÃÂ][\xa1-\xbf]|â€|^#(NAME\\?|¿NOMBRE\\?|REF!|VALUE!|ERROR!|N/A)$")


def read_deck(data: bytes, filename: str = "") -> Deck:
    """The deck in a file or in pasted text. Raises DeckError, and nothing else."""
    if len(data) > limits.MAX_DECK_BYTES:
        raise refusal("too_large.file")
    warnings: list[DeckWarning] = []
    if is_zip(data):
        entries = read_workbook(data, filename, warnings)
    else:
        refuse_other_files(data)
        entries = _read_text(decode(data), warnings)
    entries = _with_prompts(entries, warnings)
    values = exact_values(entries, warnings)
    if values is None:
        entries = _without_repeats(entries, warnings)
    prompts = tuple(_prompt(entry, warnings) for entry in entries)
    warnings.sort(key=lambda found: found.row or 0)
    return Deck(prompts, tuple(warnings), values)


def _read_text(text: str, warnings: list[DeckWarning]) -> list[Entry]:
    refuse_documents(text)
    text = text.rstrip()
    if text.count("\n") > limits.MAX_LINES:
        raise refusal("too_large.cells")
    text = _inside_fence(text, warnings)
    if looks_like_json(text):
        return read_json(parse_json(text), warnings)
    rows = split_table(text.split("\n"), warnings)
    return read_list(text, warnings) if rows is None else read_table(rows, warnings)


def _inside_fence(text: str, warnings: list[DeckWarning]) -> str:
    """A chat assistant's answer has the deck in one code block, between pleasantries."""
    pieces = re.split(r"^```\w*$", text, maxsplit=3, flags=re.M)
    if len(pieces) != 3 or len(pieces[1]) * 2 < len(text):
        return text
    before, inside, after = pieces
    if before.count('"') % 2:  # the block is inside a quoted cell
        return text
    for piece, row in ((before, 1), (after, (before + inside).count("\n") + 2)):
        if piece.strip():
            warnings.append(warning("skipped_row", Place(row), text=piece.strip()))
    return "\n" * before.count("\n") + inside


def _with_prompts(entries: list[Entry], warnings: list[DeckWarning]) -> list[Entry]:
    filled = [entry for entry in entries if entry.text]
    if not filled:
        raise refusal("no_prompts")
    if len(filled) > limits.MAX_PROMPTS:
        raise refusal("too_large.prompts")
    for entry in entries:
        if not entry.text:
            warnings.append(warning("empty_prompt", entry.place))
        elif len(entry.text) > limits.MAX_PROMPT_CHARS:
            raise refusal("too_large.prompt", entry.place, text=entry.text)
    return filled


def _without_repeats(entries: list[Entry], warnings: list[DeckWarning]) -> list[Entry]:
    firsts: dict[str, Entry] = {}
    for entry in entries:
        key = " ".join(unicodedata.normalize("NFC", entry.text).casefold().split())
        first = firsts.setdefault(key, entry)
        if first is not entry:
            row, sheet = first.place
            where = row if sheet == entry.place.sheet else f"{row} ({sheet})"
            warnings.append(warning("duplicate", entry.place, text=entry.text, first=where))
    return list(firsts.values())


def _prompt(entry: Entry, warnings: list[DeckWarning]) -> DeckPrompt:
    kind = kind_of(entry.kind)
    if entry.kind and kind is None and not is_wild(entry.kind):
        warnings.append(warning("unknown_kind", entry.place, kind=entry.kind))
    if len(entry.category) > limits.MAX_CATEGORY_CHARS:
        warnings.append(warning("long_category", entry.place))
    if _GARBLED.search(entry.text):
        warnings.append(warning("garbled", entry.place, text=entry.text))
    category = clean(entry.category[: limits.MAX_CATEGORY_CHARS])
    return DeckPrompt(entry.text, category or None, kind)
