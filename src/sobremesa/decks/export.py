"""Prompts as a CSV file for a spreadsheet."""

import csv
import io
from collections.abc import Iterable
from typing import Literal

from sobremesa.decks.cleaning import clean, guard_formula
from sobremesa.decks.model import DeckPrompt

_HEADERS = {"es": ("texto", "categoría", "tipo"), "en": ("text", "category", "kind")}
_SPANISH_KINDS = {"question": "pregunta", "challenge": "reto", "instruction": "instrucción"}
# What Excel expects in each language. A `sep=` line would make it ignore the byte-order mark.
_SEPARATORS = {"es": ";", "en": ","}


def write_csv(prompts: Iterable[DeckPrompt], lang: Literal["es", "en"]) -> bytes:
    out = io.StringIO()
    csv.writer(out, delimiter=_SEPARATORS[lang]).writerow(_HEADERS[lang])
    # With every cell quoted, a program that splits on both separators keeps a prompt whole.
    writer = csv.writer(out, delimiter=_SEPARATORS[lang], quoting=csv.QUOTE_ALL)
    for prompt in prompts:
        kind = _SPANISH_KINDS[prompt.kind] if prompt.kind and lang == "es" else prompt.kind
        cells = (prompt.text, prompt.category, kind)
        writer.writerow(guard_formula(clean(cell or "")) for cell in cells)
    return out.getvalue().encode("utf-8-sig")
