"""Parses JSON, JSON lines and the lists in source code, within the limits."""

import json
import re
from contextlib import suppress
from typing import TypeAlias

from sobremesa.decks.limits import MAX_DEPTH, MAX_ELEMENTS, MAX_FILLED_ROWS
from sobremesa.decks.messages import refusal

Json: TypeAlias = "dict[str, Json] | list[Json] | str | float | bool | None"

# Not every bracket: "[ ] Sing", "[Memories]" and "[12/3/24, 21:04] Ana:" start plain lists.
_OPENING = re.compile(
    r"""(?:\s|//.*+)*+
    (?: \{\s*(?:["'“}/]|\w+\s*:|\Z)
      | \[\s*(?:["'“{\[/]|\]\s*\Z|\Z|(?:null|true|false|-?[\d.]+)\s*(?:,|\]\s*\Z)) )""",
    re.X,
)
_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_COMMENT_OR_LAST_COMMA = re.compile(rf"({_STRING})|//[^\n]*|/\*.*?(?:\*/|\Z)|,(?=\s*+[\]}}])", re.S)
_ASSIGNMENT = re.compile(
    r"^ *+(?:(?:export |const |let |var |window\.)*+\$?([\w.]++)(?:: [^=\n]{1,60})? ?= ?"
    r"""|export default )(?=[\[{]\s*+(?:["'\[{/]|\w+:))""",
    re.M,
)
# The start of a list of strings, in any other language.
_OTHER_CODE = re.compile(r"""[=(\[{]\n\s*+(["'`]).*\1,\n""")
_MOST_JSON5_CHARS = 2**19  # its parser is a hundred times slower than Python's own
_BETWEEN_VALUES = re.compile(r"[\s,]*")


def looks_like_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def looks_like_code(text: str) -> bool:
    if "\n```" in text:  # a page that only quotes some
        return False
    return bool(_ASSIGNMENT.search(text) or _OTHER_CODE.search(text[:4_000]))


def parse_code(text: str) -> Json:
    """The lists and objects that a script assigns, by their names."""
    _, *pieces = _ASSIGNMENT.split(text)
    try:
        if not 0 < len(pieces) <= 200 or len(text) > _MOST_JSON5_CHARS:
            raise ValueError
        pairs = zip(pieces[::2], pieces[1::2], strict=True)
        return keep_repeats([(name or "data", _json5(value, False)) for name, value in pairs])
    except ValueError:
        raise refusal("not_a_deck.code") from None


def parse_json(text: str) -> Json:
    """The one value in the text, or the list of its values."""
    try:
        return _json_values(text)
    except json.JSONDecodeError as error:
        with suppress(ValueError):
            if len(text) <= _MOST_JSON5_CHARS:
                return _json5(text, whole=True)
        raise refusal("damaged.json", line=error.lineno, column=error.colno) from None


def _json5(text: str, whole: bool) -> Json:
    """With single quotes and bare keys."""
    import json5

    try:
        value: Json = json5.loads(
            text,
            consume_trailing=whole,
            object_pairs_hook=lambda pairs: keep_repeats(list(pairs)),
            parse_int=_number,
        )
    except RecursionError:
        raise refusal("too_large.depth") from None
    _check_depth(json.dumps(value))
    return value


def _number(digits: str, base: int = 10) -> float:
    return float(digits) if base == 10 else float.fromhex(digits[:20])


def _json_values(text: str) -> Json:
    if text.count('"') - text.count('\\"') > 2 * MAX_ELEMENTS:
        raise refusal("too_large.cells")
    skeleton = re.sub(_STRING, "", text, flags=re.S)
    if sum(map(skeleton.count, ",]}/")) > MAX_ELEMENTS:
        raise refusal("too_large.cells")
    # Blanked, not cut, so that a fault is reported at its own line.
    text = _COMMENT_OR_LAST_COMMA.sub(lambda m: m[1] or "\n" * m[0].count("\n") + " ", text)
    _check_depth(text)
    # Python refuses to read an integer of thousands of digits; a float is just infinite.
    decoder = json.JSONDecoder(strict=False, parse_int=float, object_pairs_hook=keep_repeats)
    values: list[Json] = []
    position = 0
    while (gap := _BETWEEN_VALUES.match(text, position)) and gap.end() < len(text):
        value, position = decoder.raw_decode(text, gap.end())
        if len(values) > MAX_FILLED_ROWS:
            raise refusal("too_large.prompts")
        values.append(value)
    return values[0] if len(values) == 1 else values


def _check_depth(text: str) -> None:
    depth = 0
    for bracket in re.sub(rf'{_STRING}|[^"\[\]{{}}]+', "", text, flags=re.S):
        depth = depth + 1 if bracket in "[{" else max(depth - 1, 0)
        if depth > MAX_DEPTH:
            raise refusal("too_large.depth")


def keep_repeats(pairs: list[tuple[str, Json]]) -> Json:
    """A key written twice would otherwise lose its first prompts."""
    if len(pairs) > MAX_FILLED_ROWS:
        raise refusal("too_large.prompts")
    found: dict[str, Json] = {}
    for index, (key, value) in enumerate(pairs):
        old = found.get(key)
        if isinstance(old, list) and isinstance(value, list):
            old.extend(value)
        else:
            found[f"{key} {index}" if key in found else key] = value
    return found
