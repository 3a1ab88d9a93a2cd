"""The kinds that a file gives in other ways than by a column."""

import re

from msgspec.structs import replace

from sobremesa.decks.cleaning import clean
from sobremesa.decks.model import Entry
from sobremesa.decks.vocabulary import kind_in, kind_of, words_of

_PREFIX = re.compile(r"[\[(]?([^\W\d]{4,16})(?: ?#?\d{1,4})?(?: ?:|[\])]:?| ?[–—-] ) *(\S.*)", re.S)


def with_kinds(entries: list[Entry]) -> list[Entry]:
    prefixes = [None if entry.has_kind_cell else _prefix(entry.text) for entry in entries]
    # Among many prompts with none, "Question: who knows?" is just how one is worded.
    if sum(map(bool, prefixes)) * 2 > max(len(entries), 2):
        entries = [
            replace(entry, kind=prefix[1], text=clean(prefix[2])) if prefix else entry
            for entry, prefix in zip(entries, prefixes, strict=True)
        ]
    # The French game is "Action ou vérité", where an action is a dare.
    labels = {label for entry in entries for label in (entry.kind, entry.category)}
    french = any({"verite", "verites"}.intersection(words_of(label)) for label in labels)
    return [replace(entry, kind=_kind(entry, french)) for entry in entries]


def _prefix(text: str) -> re.Match[str] | None:
    prefix = _PREFIX.fullmatch(text)
    return prefix if prefix and kind_of(prefix[1]) else None


def _kind(entry: Entry, french: bool) -> str:
    label = entry.kind or ("" if entry.has_kind_cell else entry.category)
    if french and {"action", "actions"}.intersection(words_of(label)):
        return "challenge"
    return kind_in(label) or entry.kind
