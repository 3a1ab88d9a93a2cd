"""Colours from the page's stylesheets, and literal tables from its scripts."""

import json
import re
from functools import cache
from typing import Any

from sobremesa.printing.page import WEB

_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_RULE = re.compile(r"([^{}]+)\{([^{}]*)\}")
_DECLARATION = re.compile(r"([\w-]+)\s*:\s*([^;]+);")


def css(name: str, selector: str = ":root") -> str:
    """A property's value under exactly that selector, so by default in the light theme."""
    value = _declarations()[selector, name]
    return re.sub(r"var\((--[\w-]+)\)", lambda variable: css(variable[1]), value)


def css_gradient(name: str) -> list[str]:
    return re.findall(r"#\w+", css(name))


@cache
def script_table(file: str, name: str) -> Any:
    """A top-level `const` that is JSON but for bare keys and trailing commas."""
    found = re.search(rf"^const {name} = (.*?);$", (WEB / file).read_text("utf-8"), re.S | re.M)
    if not found:
        raise LookupError(f"Paper reads `const {name}` from {file}, which no longer has it.")
    quoted = re.sub(r"(\w+):", r'"\1":', found[1])
    return json.loads(re.sub(r",(\s*[]}])", r"\1", quoted))


@cache
def _declarations() -> dict[tuple[str, str], str]:
    """The first of each wins: later ones are variants inside media queries."""
    found: dict[tuple[str, str], str] = {}
    for sheet in sorted(WEB.glob("*/styles/*.css")):
        for selectors, block in _RULE.findall(_COMMENT.sub("", sheet.read_text("utf-8"))):
            for selector in selectors.split(","):
                for name, value in _DECLARATION.findall(block):
                    found.setdefault((selector.strip(), name), value)
    return found
