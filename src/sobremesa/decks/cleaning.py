"""Text made safe to store, and safe to put in a spreadsheet."""

import re

_LINE_END = re.compile("\r\n|[\r\v\f\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\ufffe\uffff]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_PADDING = " \n\u00a0\u200b\u200e\u200f\u2060"
# Apostrophes count too, so that guarding can be undone whatever the text was.
_FORMULA = re.compile(r"'*[=+\-@]")


def clean(text: str) -> str:
    """Trimmed, with no lone surrogate and no control character but line feeds."""
    if not text.isprintable():
        text = _CONTROL.sub("", _LINE_END.sub("\n", text)).replace("\t", " ")
        text = _SURROGATE.sub("\ufffd", text)
    return text.strip().strip(_PADDING).strip()


def guard_formula(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unguard_formula(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
