"""Two Spanish table games, played on phones from one small server, and their rules as a library."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sobremesa.library import Refused, Table, new_game

__all__ = ["Refused", "Table", "new_game"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """The rules load when first asked for, so that `import sobremesa` costs nothing."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from sobremesa import library

        return getattr(library, name)
