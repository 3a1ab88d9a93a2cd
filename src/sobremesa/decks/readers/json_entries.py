"""Entries from JSON: lists, records, and whatever wraps or groups them."""

from itertools import groupby, zip_longest

from msgspec.structs import replace

from sobremesa.decks.cleaning import clean
from sobremesa.decks.limits import MAX_COLUMNS, MAX_FILLED_ROWS
from sobremesa.decks.messages import refusal, warning
from sobremesa.decks.model import DeckWarning, Entry, Place, Row
from sobremesa.decks.readers.json_syntax import Json
from sobremesa.decks.rows import filled_rows, read_body, read_table
from sobremesa.decks.translations import translations
from sobremesa.decks.vocabulary import (
    is_sentence,
    kind_in,
    kind_of,
    kind_of_heading,
    language_of,
    role_of,
    words_of,
)

_WRAPPERS = {"data", "datos", "items", "list", "lista", "results", "rows", "entries", "records"}
_NAMES = {"name", "nombre", "title", "titulo", "label", "nome", "nom", "titre", "titel", "titolo"}
_WHOLE_DECK = {("deck",), ("mazo",), ("baraja",), ("deck", "name")}
_METADATA = {"meta", "metadata", "settings", "config", "info", "players", "jugadores", "languages"}


def read_json(document: Json, warnings: list[DeckWarning]) -> list[Entry]:
    return _Walk(warnings).read(_own_prompts(document) or document, top=True)


def _own_prompts(document: Json) -> Json:
    """The cards in a file that the studio shares or `deck check` prints, each with its value."""
    match document:
        case {"sobremesa": _, "deck": dict(deck)}:
            return _own_prompts(deck) or deck
        case {"prompts": list(prompts), "values": list(values)} if len(prompts) == len(values):
            pairs = zip(prompts, values, strict=True)
            return [
                it | {"value": value or "*"} if isinstance(it, dict) else it for it, value in pairs
            ]
    return None


class _Walk:
    """JSON has no rows, so its items are numbered in the order met."""

    def __init__(self, warnings: list[DeckWarning]) -> None:
        self.warnings = warnings
        self.count = 0
        self.groups = 0

    def read(self, node: Json, top: bool = False) -> list[Entry]:
        self.groups += 1
        if self.groups > MAX_FILLED_ROWS:
            raise refusal("too_large.cells")
        if isinstance(node, dict):
            return self._object(node, top)
        return self._list(node if isinstance(node, list) else [node])

    def _place(self) -> Place:
        self.count += 1
        if self.count > MAX_FILLED_ROWS:
            raise refusal("too_large.prompts")
        return Place(self.count)

    def _list(self, items: list[Json]) -> list[Entry]:
        entries = []
        for shape, run in groupby(items, _shape):
            if shape == "record":
                entries += self._records([item for item in run if isinstance(item, dict)])
            elif shape == "row":
                entries += self._rows([item for item in run if isinstance(item, list)])
            elif shape == "group":
                entries += [entry for item in run for entry in self.read(item, len(items) == 1)]
            else:
                texts = (clean(item) if isinstance(item, str) else "" for item in run)
                entries += [Entry(self._place(), text) for text in texts]
        return entries

    def _rows(self, rows: list[list[Json]]) -> list[Entry]:
        if all(isinstance(cell, str) and is_sentence(cell) for row in rows for cell in row):
            return self._list([cell for row in rows for cell in row])
        records = ((self._place(), list(map(_cell, row))) for row in rows)
        return read_table(filled_rows(records), self.warnings)

    def _records(self, records: list[dict[str, Json]]) -> list[Entry]:
        fields = [(self._place(), _fields(record)) for record in records]
        keys = list(dict.fromkeys(key for _, record in fields for key in record))
        if len(keys) > MAX_COLUMNS:
            raise refusal("too_large.columns", fields[0][0])
        body = [Row(place, [record.get(key, "") for key in keys]) for place, record in fields]
        return read_body(Row(body[0].place, keys), body, self.warnings)

    def _object(self, node: dict[str, Json], top: bool) -> list[Entry]:
        if _is_numbered(node):
            return self._list(list(node.values()))
        if _is_record(node):
            only_a_name = top and not _has_sentence(node) and not any(map(_is_text_key, node))
            return [] if only_a_name else self._records([node])
        parts = {key: value for key, value in node.items() if isinstance(value, list | dict)}
        if others := translations(parts, self.warnings):
            parts = {_without_language(key): it for key, it in parts.items() if key not in others}
        if columns := _as_columns(parts):
            return self._rows(columns)
        if all(isinstance(part, dict) and _has_text(part) for part in parts.values()):
            return self._list(list(parts.values()))
        kept = {key for key, part in parts.items() if _holds_prompts(key, part)}
        if not any(_is_wrapper(key) and not kind_of(key) for key in kept):
            kept |= {key for key, part in parts.items() if _may_be_group(key, part)}
        entries = []
        for key, part in parts.items():
            if key in kept:
                entries += _labelled(self.read(part, top), _label(key, alone=len(kept) == 1))
            elif (isinstance(part, list) and part) or _first_sentence(part):
                self.warnings.append(warning("skipped_part", name=key))
        for label in _own_labels(node, top):
            entries = _labelled(entries, label)
        return entries


def _own_labels(group: dict[str, Json], top: bool) -> list[str]:
    """The category and kind that a group states beside its prompts."""
    labels = {}
    for key, value in group.items():
        if not isinstance(value, str) or (top and words_of(key) in _WHOLE_DECK):
            continue
        if role_of(key) in ("category", "kind"):
            labels[str(role_of(key))] = value
        elif not top and _NAMES.intersection(words_of(key)):  # the name at the top is the deck's
            labels["name"] = value
    return [clean(labels[role]) for role in ("category", "name", "kind") if role in labels]


def _shape(item: Json) -> str:
    if isinstance(item, dict):
        return "record" if _is_record(item) else "group"
    if isinstance(item, list):
        return "group" if any(isinstance(cell, list | dict) for cell in item) else "row"
    return "text"


def _is_text_key(key: str) -> bool:
    return role_of(key) in ("text", "maybe_text")


def _is_record(node: dict[str, Json]) -> bool:
    """One prompt and its details, as against something that holds many."""
    if any(isinstance(part, list) and _is_wrapper(key) for key, part in node.items()):
        return False
    if any(
        role_of(key) == "text" and (_is_translated(key, part) or not isinstance(part, list | dict))
        for key, part in node.items()
    ):
        return True
    return not any(
        _holds_prompts(key, part) and not _is_translated(key, part) for key, part in node.items()
    ) and (_has_sentence(node) or not any(isinstance(part, list) for part in node.values()))


def _is_numbered(node: dict[str, Json]) -> bool:
    """Prompts under keys that only tell them apart."""
    if not all(isinstance(value, str) for value in node.values()):
        return False
    if len(node) > 1 and all(key[-1:].isdigit() for key in node):
        return True
    named = any(role_of(key) or language_of(key) for key in node)
    return not named and all(is_sentence(str(value)) for value in node.values())


def _may_be_group(key: str, part: Json) -> bool:
    return isinstance(part, list) and not role_of(key) and _METADATA.isdisjoint(words_of(key))


def _is_translated(key: str, part: Json) -> bool:
    return (
        role_of(key) is not None
        and isinstance(part, dict)
        and all(isinstance(text, str | None) for text in part.values())
        and any(map(language_of, part))
    )


def _is_wrapper(key: str) -> bool:
    return _is_text_key(key) or not _WRAPPERS.isdisjoint(words_of(key))


def _has_text(node: dict[str, Json]) -> bool:
    return any(
        (isinstance(part, str) and (role_of(key) == "text" or language_of(key)))
        or (_is_text_key(key) and _is_translated(key, part))
        for key, part in node.items()
    )


def _has_sentence(node: dict[str, Json]) -> bool:
    return any(isinstance(part, str) and is_sentence(part) for part in node.values())


def _holds_prompts(key: str, part: Json) -> bool:
    if not isinstance(part, list | dict) or _METADATA.intersection(words_of(key)):
        return False
    return _is_wrapper(key) or (role_of(key) != "other" and _has_phrases(part))


def _has_phrases(node: Json) -> bool:
    if isinstance(node, list | dict):
        return any(map(_has_phrases, node.values() if isinstance(node, dict) else node))
    return isinstance(node, str) and (" " in node.strip() or node.endswith(("?", ".", "!")))


def _first_sentence(node: Json) -> str:
    if isinstance(node, list | dict):
        parts = node.values() if isinstance(node, dict) else node
        return next(filter(None, map(_first_sentence, parts)), "")
    return node if isinstance(node, str) and is_sentence(node) else ""


def _as_columns(parts: dict[str, list[Json] | dict[str, Json]]) -> list[list[Json]] | None:
    """A table saved column by column, turned into rows."""
    columns = [list(part.values()) if isinstance(part, dict) else part for part in parts.values()]
    roles = set(map(role_of, parts))
    if "text" not in roles or not roles & {"category", "kind", "value", "apart"}:
        return None
    if len(set(map(len, columns))) > 1 or any(_shape(column) != "row" for column in columns):
        return None
    return [list(parts), *map(list, zip_longest(*columns))]


def _fields(record: dict[str, Json]) -> dict[str, str]:
    """A record's cells, under keys that do not depend on letter case."""
    fields: dict[str, str] = {}
    for key, value in record.items():
        name = " ".join(words_of(key)) if role_of(key) else key
        if name in fields:
            name = key
        if isinstance(value, dict) and (_is_text_key(key) or _is_translated(key, value)):
            fields |= {f"{name} {inner}": _cell(text) for inner, text in value.items()}
        elif isinstance(value, dict):
            names = (text for inner, text in value.items() if _NAMES.intersection(words_of(inner)))
            fields[name] = _cell(next(names, None) or _first_sentence(value))
        elif isinstance(value, list):
            fields[name] = _cell(_first_sentence(value) or next(iter(value), None))
        elif not isinstance(value, bool) or role_of(key) == "apart":
            fields[name] = _cell(value)
    return fields


def _cell(value: Json) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:g}"
    return clean(value) if isinstance(value, str) else ""


def _without_language(key: str) -> str:
    return (" ".join(filter(role_of, words_of(key))) or "data") if language_of(key) else key


def _label(key: str, alone: bool) -> str:
    """What a key says of the prompts under it: a kind, a category, or nothing."""
    if alone and (_is_wrapper(key) or role_of(key) or not key[:1].isupper()):
        return kind_of_heading(key) or ""
    return clean(key) if kind_in(key) or not (_is_wrapper(key) or key.isdigit()) else ""


def _labelled(entries: list[Entry], label: str) -> list[Entry]:
    if kind_of(label):
        return [replace(entry, kind=entry.kind or label) for entry in entries]
    kind = label if kind_in(label) else ""
    return [replace(it, category=it.category or label, kind=it.kind or kind) for it in entries]
