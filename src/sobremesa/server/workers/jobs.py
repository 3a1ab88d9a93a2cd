"""Jobs for a worker. More are in `tables/api/jobs.py`. The printing is imported only there."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec import Struct

from sobremesa.decks import Deck, DeckPrompt, DeckWarning
from sobremesa.engine.refusals import Malformed, Refused
from sobremesa.page.assets import Asset
from sobremesa.tables.api.requests import parse
from sobremesa.tables.errors import NoRoute
from sobremesa.tables.messages import check_nesting


class _OwnDeck(Struct):
    prompts: tuple[DeckPrompt, ...] = ()
    values: tuple[int | None, ...] | None = None


class _OwnParts(Struct, forbid_unknown_fields=True):
    deck: _OwnDeck | None = None
    board: list[Any] | None = None


def game_as_pdf(game: str, lang: str, paper: str, low_ink: bool, body: bytes = b"") -> bytes:
    from sobremesa.printing import make_pdf

    with _as_refusals():
        return make_pdf(game, lang=lang, paper=paper, low_ink=low_ink, **_own_parts(body))


def pdf_warnings(game: str, lang: str, body: bytes) -> list[DeckWarning]:
    from sobremesa.printing import print_warnings

    with _as_refusals():
        return print_warnings(game, lang=lang, **_own_parts(body))


def _own_parts(body: bytes) -> dict[str, Any]:
    check_nesting(body)
    own = parse(body, _OwnParts)
    return {"deck": own.deck and Deck(own.deck.prompts, (), own.deck.values), "board": own.board}


@contextmanager
def _as_refusals() -> Iterator[None]:
    from sobremesa.printing import CannotPrint, NoEdition

    try:
        yield
    except NoEdition as error:
        raise NoRoute("This game has no paper edition in that language.") from error
    except CannotPrint as error:
        if isinstance(error.__cause__, Refused):
            raise error.__cause__ from None
        raise Malformed(str(error)) from error


def pocket_as_assets(cache: Path) -> dict[str, Asset]:
    from sobremesa.pocket.site.files import content_type, site_files
    from sobremesa.pocket.site.runtime import NoRuntime

    try:
        files = site_files(cache, server="../")
    except NoRuntime as error:
        raise NoRoute("This server has lost the pocket's runtime. Run `sobremesa site`.") from error
    assets = {path: Asset(body, content_type(path)) for path, body in files.items()}
    for asset in assets.values():
        # Compressing megabytes in the server itself would pause its tables.
        _ = asset.gzipped
    return assets
