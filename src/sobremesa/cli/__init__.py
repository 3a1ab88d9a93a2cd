"""The `sobremesa` command. Each subcommand imports what is heavy only when it runs."""

import io
import sys

import typer

from sobremesa.cli import deck, printing, replay, serve, simulate, store

app = typer.Typer(
    help="Two Spanish table games, played on phones. With no command, it serves them.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(store.backup)
app.command()(store.copy)
app.command()(replay.replay)
app.command()(simulate.simulate)
app.command("print")(printing.print_game)
app.add_typer(deck.app, name="deck")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # Piped on Windows, or in the C locale, the default could not carry Spanish or a QR code.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments = ["serve", *arguments]
    app(arguments, prog_name="sobremesa")
