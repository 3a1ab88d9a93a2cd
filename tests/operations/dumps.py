"""PostgreSQL's own backup, as text that any supported version can run."""

import subprocess

from tests.support.postgres import query

# Commands of psql's, and a setting that PostgreSQL has only from version 17.
_UNPORTABLE = ("\\", "SET transaction_timeout", "--")


def dump(postgres, database):
    flags = ["--schema", "sobremesa", "--no-owner", "--inserts"]
    text = subprocess.check_output([postgres.programs / "pg_dump", *flags, database], text=True)
    lines = text.splitlines(keepends=True)
    return "".join(line for line in lines if line.strip() and not line.startswith(_UNPORTABLE))


def restored(postgres, text):
    database = postgres.new_database()
    query(database, text)
    return database
