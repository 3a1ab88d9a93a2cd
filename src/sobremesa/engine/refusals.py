"""One error for each way to be wrong. A refusal always means that nothing changed."""

from typing import Any, ClassVar

from sobremesa.languages import Words


class Refused(Exception):
    code: ClassVar[str]
    usual_message: ClassVar[str]

    def __init__(self, message: str | None = None, words: Words | None = None) -> None:
        """`words` has the cause in the players' languages, where `code` alone cannot tell it."""
        super().__init__(message or self.usual_message)
        self.words = words

    def __reduce__(self) -> tuple[Any, ...]:
        """So that it can come back from a worker, whatever its own `__init__` takes."""
        return type(self).__new__, (type(self), *self.args), vars(self)


class Malformed(Refused):
    code = "malformed"


class EmptyText(Refused):
    code = "empty_text"


class LongText(Refused):
    code = "long_text"


class ControlCharacter(Refused):
    code = "control_character"


class NotNow(Refused):
    code = "not_now"
    usual_message = "That is not among this seat's actions now."


class TableFull(Refused):
    code = "table_full"
    usual_message = "Every seat at this table is taken."


class TableClosed(Refused):
    code = "table_closed"
    usual_message = "Its players have closed this table to newcomers."


class GameOver(Refused):
    code = "game_over"
    usual_message = "This game is over."
