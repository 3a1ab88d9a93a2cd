"""`python -m tests.operations.write_stores` keeps this release's stores for later ones to open.

Run it once before each release. A released version's folder is never written again.
"""

import asyncio
import json
import shutil
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.operations.dumps import dump
from tests.operations.saved_games import leave_games_in_progress
from tests.support.postgres import Postgres, query
from tests.support.server import Server
from tests.support.wire import Api

STORES = Path(__file__).with_name("stores")
# Last played in the year 2200, they do not expire as the calendar moves on.
_NEVER_IDLE = "UPDATE {} SET active_at = 7258118400000"


def write_stores(into):
    into.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, Postgres() as postgres:
        folder = Path(scratch, "data")
        asyncio.run(_play_until_killed(folder, into / "sqlite-games.json"))
        with closing(sqlite3.connect(folder / "sobremesa.db", isolation_level=None)) as store:
            store.execute(_NEVER_IDLE.format("tables"))
        shutil.copyfile(folder / "sobremesa.db", into / "sobremesa.db")

        url = postgres.new_database()
        asyncio.run(_play_until_killed(folder, into / "postgres-games.json", "--database", url))
        query(url, _NEVER_IDLE.format("sobremesa.tables"))
        (into / "postgres.sql").write_text(dump(postgres, url), "utf-8")


async def _play_until_killed(folder, games_file, *flags):
    with Server(folder, *flags) as server:
        async with Api(server.url) as api:
            games_file.write_text(json.dumps(await leave_games_in_progress(api)) + "\n", "utf-8")
            server.kill()


if __name__ == "__main__":
    write_stores(STORES / version("sobremesa"))
