"""`sobremesa deck check` and `sobremesa deck export`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from sobremesa.cli.console import Language, fail, plain, print_json, read_file, write_file
from sobremesa.languages import FIRST_LANGUAGE, PROGRAM_LANGUAGE

_DEFAULT_LANGUAGE = Language(FIRST_LANGUAGE)

app = typer.Typer(help="Check a file of your own prompts, or export the built-in ones.")


@app.command()
def check(
    file: Annotated[Path, typer.Argument(help="A spreadsheet, CSV, Word, JSON, YAML or text.")],
    json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Show the prompts that a file holds, as the game would read them."""
    from sobremesa.decks import MAX_DECK_BYTES, DeckError, read_deck

    try:
        deck = read_deck(read_file(file, MAX_DECK_BYTES), file.name)
    except DeckError as error:
        fail(f"{file}: {error}")
    warnings = [warning.message[PROGRAM_LANGUAGE] for warning in deck.warnings]
    if json:
        exact = {"values": deck.values} if deck.values else {}
        details = {"warning_details": deck.warnings} if warnings else {}
        print_json({"prompts": deck.prompts, "warnings": warnings, **details, **exact})
        return
    for number, prompt in enumerate(deck.prompts, start=1):
        tags = ", ".join(filter(None, (prompt.category, prompt.kind)))
        print(plain(f"{number:4}  {prompt.text}" + (f"  [{tags}]" if tags else "")))
    print(f"Prompts: {len(deck.prompts)}" + (", an exact deck." if deck.values else "."))
    for warning in warnings:
        print(f"Warning: {plain(warning)}", file=sys.stderr)


@app.command()
def export(
    output: Annotated[Path, typer.Option("--output", "-o", help="The CSV file to write.")],
    lang: Annotated[Language, typer.Option(help="The prompts' language.")] = _DEFAULT_LANGUAGE,
) -> None:
    """Write the built-in card prompts, for editing in a spreadsheet."""
    from sobremesa.decks import DeckPrompt, write_csv
    from sobremesa.games.race.content import POOL_NAMES, prompts

    rows = [
        DeckPrompt(prompt.text_in(lang), names[lang], prompt.kind)
        for pool, names in POOL_NAMES.items()
        for prompt in prompts(pool)
    ]
    write_file(output, write_csv(rows, lang.value))
    print(f"Wrote {len(rows)} prompts to {output}")
