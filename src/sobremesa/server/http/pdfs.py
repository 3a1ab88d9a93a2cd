"""The games as PDFs. A worker draws them, and those with nobody's own cards or board are kept."""

import asyncio
from collections import defaultdict
from typing import Literal

from msgspec import Struct, structs

from sobremesa.decks import DeckWarning
from sobremesa.languages import FIRST_LANGUAGE
from sobremesa.server.workers.jobs import game_as_pdf, pdf_warnings
from sobremesa.server.workers.pool import Pool


class Edition(Struct, frozen=True):
    game: str
    lang: str = FIRST_LANGUAGE
    paper: Literal["a4", "letter"] = "a4"
    low_ink: bool = False


class Pdfs:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._drawn: dict[Edition, bytes] = {}
        self._locks: defaultdict[Edition, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def pdf(self, edition: Edition, asker: str) -> bytes:
        """The caller keeps to known games and languages, which bounds what is remembered."""
        async with self._locks[edition]:
            if edition not in self._drawn:
                arguments = structs.astuple(edition)
                self._drawn[edition] = await self._pool.run(asker, game_as_pdf, *arguments)
        return self._drawn[edition]

    async def own_pdf(self, edition: Edition, asker: str, body: bytes) -> bytes:
        return await self._pool.run(asker, game_as_pdf, *structs.astuple(edition), body)

    async def warnings(self, edition: Edition, asker: str, body: bytes) -> list[DeckWarning]:
        return await self._pool.run(asker, pdf_warnings, edition.game, edition.lang, body)
