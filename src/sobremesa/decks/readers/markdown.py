"""Markdown's own signs, in a list or a table."""

import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_SIGN = re.compile(r"[*_`\[\\&]")
# The parser's time grows quickly with them. Past either number, the text stays as it was typed.
_MOST_SIGNS_IN_A_LINE, _MOST_SIGNS = 24, 50_000
_EVIDENCE = re.compile(
    r"^#{1,6} +\S|^ *(?:[-*+]|\d+\.) +\*\*|\]\((?:#|http)|^(?:===+|---+)$|^\|[ :]*--", re.M
)
# What a reader of the finished page does not see.
_HIDDEN = re.compile(
    r"<!--.*?(?:-->|\Z)|^ {0,3}</?(?:p|div|img|a|h\d|br|details)\b[^\n]*", re.S | re.M
)


def is_markdown(text: str) -> bool:
    return bool(_EVIDENCE.search(text)) and has_few_signs(text)


def has_few_signs(text: str) -> bool:
    return len(_SIGN.findall(text)) <= _MOST_SIGNS


def visible(text: str) -> str:
    """With its lines where they were."""
    return _HIDDEN.sub(lambda hidden: "\n" * hidden[0].count("\n"), text)


def without_markup(line: str) -> str:
    """The words of its emphases and links. HTML stays as it was typed."""
    if len(line) > 2_000 or not 0 < len(_SIGN.findall(line)) <= _MOST_SIGNS_IN_A_LINE:
        return line
    tokens = _parser().parseInline(line)[0].children or []
    return "".join(token.content for token in tokens if token.type != "image")


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["backticks", "emphasis", "entity", "escape", "image", "link"])
