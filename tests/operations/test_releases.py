"""Every release opens the stores of those before it, and leaves those of later ones alone."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.operations.commands import failure_of, refusal_to_serve
from tests.operations.dumps import dump, restored
from tests.operations.saved_games import assert_games_go_on
from tests.operations.write_stores import STORES
from tests.support.postgres import query

RELEASES = sorted(folder.name for folder in STORES.iterdir())
FIRST = STORES / "0.1.0"

# It ends as a killed server does, with its last change still in the journal.
_WRITE_AS_A_NEWER_RELEASE = """
import os, sqlite3, sys
store = sqlite3.connect(sys.argv[1])
store.execute("PRAGMA user_version = 1000")
os._exit(0)
"""


def folder_with(store, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(store, tmp_path / "data")
    return tmp_path / "data"


@pytest.mark.parametrize("release", RELEASES)
async def test_games_go_on_from_an_earlier_sqlite_store(release, tmp_path):
    games = json.loads((STORES / release / "sqlite-games.json").read_bytes())
    await assert_games_go_on(folder_with(STORES / release / "sobremesa.db", tmp_path), games)


@pytest.mark.parametrize("release", RELEASES)
async def test_games_go_on_from_an_earlier_postgres_dump(release, tmp_path, postgres):
    games = json.loads((STORES / release / "postgres-games.json").read_bytes())
    database = restored(postgres, (STORES / release / "postgres.sql").read_text("utf-8"))
    await assert_games_go_on(tmp_path / "data", games, "--database", database)


def test_a_newer_sqlite_store_is_refused_untouched(tmp_path):
    folder = folder_with(FIRST / "sobremesa.db", tmp_path)
    files = [folder / "sobremesa.db", folder / "sobremesa.db-wal"]
    subprocess.run([sys.executable, "-c", _WRITE_AS_A_NEWER_RELEASE, files[0]], check=True)
    before = [file.read_bytes() for file in files]
    assert "written by a newer Sobremesa" in refusal_to_serve(folder)
    assert [file.read_bytes() for file in files] == before


def test_a_newer_postgres_store_is_refused_untouched(tmp_path, postgres):
    database = restored(postgres, (FIRST / "postgres.sql").read_text("utf-8"))
    query(database, "UPDATE sobremesa.version SET number = 1000")
    before, folder = dump(postgres, database), folder_with(FIRST / "sobremesa.db", tmp_path)
    assert "written by a newer Sobremesa" in refusal_to_serve(folder, "--database", database)
    assert "newer Sobremesa" in failure_of("copy", "--data", folder, "--database", database)
    assert dump(postgres, database) == before
