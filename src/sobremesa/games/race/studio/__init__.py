"""What the page's studio asks about a deck or a board. `docs/protocol.md` has the shapes."""

from collections.abc import Callable
from typing import Any

from sobremesa.games.race.studio import boards, decks, files

TOOLS: dict[str, Callable[..., Any]] = {
    "built-in": decks.built_in,
    "deck": decks.report,
    "board": boards.report,
    "length": boards.length,
    "csv": files.as_csv,
    "file": files.read,
}
"""By the last part of its route. See `tables.api.studio`."""
