"""Prompts as a CSV file for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence

from msgspec import UNSET

from sobremesa.decks.cleaning import clean, guard_formula
from sobremesa.decks.exact_rules import NO_VALUE
from sobremesa.decks.model import DeckPrompt
from sobremesa.languages import Catalogue


def write_csv(
    prompts: Iterable[DeckPrompt], lang: str, values: Sequence[int | None] | None = None
) -> bytes:
    """The prompts in UTF-8, with the header, kinds and separator of that language.

    `values` has one for each prompt of an exact deck, and None for a wildcard.
    """
    say, out, prompts = Catalogue(lang), io.StringIO(), list(prompts)
    columns = {
        "text": [prompt.text for prompt in prompts],
        "category": [prompt.category for prompt in prompts],
        "kind": [prompt.kind and say(f"decks.csv.kind.{prompt.kind}") for prompt in prompts],
    }
    if any(prompt.apart is not UNSET for prompt in prompts):
        answers = {True: say("decks.csv.yes"), False: say("decks.csv.no"), UNSET: ""}
        columns["apart"] = [answers[prompt.apart] for prompt in prompts]
    if values is not None:
        columns["value"] = [{None: "*", NO_VALUE: ""}.get(value, str(value)) for value in values]
    # What Excel expects in the language. A `sep=` line would make it ignore the byte-order mark.
    separator = say("decks.csv.separator")
    csv.writer(out, delimiter=separator).writerow(say(f"decks.csv.column.{it}") for it in columns)
    # With every cell quoted, a program that splits on both separators keeps a prompt whole.
    writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_ALL)
    for cells in zip(*columns.values(), strict=True):
        writer.writerow(guard_formula(clean(cell or "")) for cell in cells)
    return out.getvalue().encode("utf-8-sig")
