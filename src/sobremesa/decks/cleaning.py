"""Text made safe to store, and safe to put in a spreadsheet."""

import re

_LINE_END = re.compile("\r\n|[\r\v\f\u2028\u2029]")
_CONTROL = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\ufffe\uffff]")
_SPACE = re.compile("[\t\u00a0\u202f]")
_SURROGATE = re.compile("[\ud800-\udfff]")
# Every kind of space, and the invisible marks that chats leave at the ends of a line.
_PADDING = " \n\u1680\u205f\u2060\u3000\u200e\u200f" + "".join(map(chr, range(0x2000, 0x200C)))
# Apostrophes count too, so that guarding can be undone whatever the text was.
_FORMULA = re.compile(r"'*[=+\-@]")


def clean(text: str) -> str:
    """Trimmed, with no lone surrogate and no control character but line feeds."""
    if not text.isprintable():
        text = _SPACE.sub(" ", _CONTROL.sub("", _LINE_END.sub("\n", text)))
        text = _SURROGATE.sub("\ufffd", text)
    return text.strip(_PADDING)


def guard_formula(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unguard_formula(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
