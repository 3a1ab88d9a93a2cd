"""Choosing the store."""

from sobremesa.server.settings import CannotServe, Settings
from sobremesa.server.store import Store
from sobremesa.server.store.sqlite import SqliteStore


async def open_store(settings: Settings) -> Store:
    return (
        await open_postgres(settings.database) if settings.database else SqliteStore(settings.data)
    )


async def open_postgres(url: str) -> Store:
    if not url.startswith(("postgresql://", "postgres://")):
        raise CannotServe(
            "--database takes a URL such as postgresql://user@host/name. "
            "Leave it out to use SQLite, in the folder of --data."
        )
    try:
        from sobremesa.server.store.postgres import PostgresStore
    except ImportError as error:
        raise CannotServe(
            'PostgreSQL needs its driver. From the checkout: pip install ".[postgres]"'
        ) from error
    return await PostgresStore.open(url)
