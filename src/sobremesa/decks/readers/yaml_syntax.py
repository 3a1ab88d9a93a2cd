"""Parses YAML within the limits. Every scalar stays as it was typed, so `no` is a word."""

import re
from typing import TYPE_CHECKING

from sobremesa.decks.limits import MAX_DEPTH, MAX_ELEMENTS
from sobremesa.decks.messages import refusal
from sobremesa.decks.model import DeckError
from sobremesa.decks.readers.json_syntax import Json, keep_repeats
from sobremesa.decks.vocabulary import is_sentence, language_of, role_of

if TYPE_CHECKING:
    from yaml import Node

_KEY = r"""(?:\w[\w -]{0,40}|"[^"\n]{1,40}"):(?: |$)"""
_NOT_YAML = re.compile(rf"^(?![ #%]|$|-(?: |$)|---|\.\.\.|{_KEY})", re.M)
_KEYS_WITHIN_KEYS = re.compile(
    r"^[a-z][\w-]*: [\[|>]|^---\n[a-z][\w-]*: .*\n[a-z][\w-]*: "
    r"|^ *- (?:text|texto|prompt|[a-z][\w-]*: .*\n +[a-z][\w-]*):"
    rf"|^{_KEY}\n++ +[\w-]+:(?: |$)",
    re.M,
)
# A note with "dares:" over its bullets looks like this too, and need not be valid YAML.
_KEY_OVER_ITEMS = re.compile(
    rf"""^[a-z][\w-]*: *\n(?:(?: *#.*)?\n)*+ *- |^{_KEY}\n *- ["']""", re.M
)
_NUMBER_SIGN = re.compile(r" #\d.*")


def parse_yaml(text: str, filename: str) -> Json:
    """None if the text is not YAML."""
    text = text.replace("\t", "  ").replace("\xa0", " ")  # as editors and web pages leave it
    is_sure = filename.lower().endswith((".yaml", ".yml")) or _KEYS_WITHIN_KEYS.search(text)
    if _NOT_YAML.search(text) or not (is_sure or _KEY_OVER_ITEMS.search(text)):
        return None
    try:
        return _parse(text)
    except DeckError as error:
        if is_sure or error.code != "damaged":
            raise
        return None


def _parse(text: str) -> Json:
    import yaml

    loader = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader  # the pocket has no C
    try:
        depth = 0
        for count, event in enumerate(yaml.parse(text, loader)):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if isinstance(event, yaml.AliasEvent):  # a few of them can stand for gigabytes
                raise refusal("damaged.aliases")
            if depth > MAX_DEPTH or count > MAX_ELEMENTS:
                raise refusal("too_large.depth" if depth > MAX_DEPTH else "too_large.cells")
        lines = text.split("\n")
        documents = [_value(node, lines) for node in yaml.compose_all(text, loader)]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise refusal("damaged.yaml", line=mark.line + 1 if mark else 1) from None
    return documents[0] if len(documents) == 1 else documents


def _value(node: "Node", lines: list[str]) -> Json:
    from yaml import ScalarNode, SequenceNode

    if node.tag.endswith(":null"):
        return None
    if isinstance(node, ScalarNode):
        # YAML takes the rest of "What is your #1 fear?" for a comment.
        end = node.end_mark
        is_plain = not node.style and end and end.line < len(lines)
        rest = is_plain and _NUMBER_SIGN.fullmatch(lines[end.line], end.column)
        return str(node.value) + (rest[0] if rest else "")
    if isinstance(node, SequenceNode):
        return [_whole_sentence(_value(item, lines)) for item in node.value]
    return keep_repeats([(str(_value(key, lines)), _value(it, lines)) for key, it in node.value])


def _whole_sentence(item: Json) -> Json:
    """YAML takes "- Tell me: why?" for a key and its value."""
    if isinstance(item, dict) and len(item) == 1:
        [(key, value)] = item.items()
        is_field = role_of(key) or language_of(key) or (key.islower() and " " not in key)
        if isinstance(value, str) and not is_field and is_sentence(f"{key}: {value}"):
            return f"{key}: {value}"
    return item
