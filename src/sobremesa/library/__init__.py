"""The rules, with no server. Only the names exported here are a promise to other programs."""

from sobremesa.engine.refusals import Refused
from sobremesa.library.table import Table, new_game

__all__ = ["Refused", "Table", "new_game"]
