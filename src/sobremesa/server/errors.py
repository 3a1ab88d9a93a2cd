"""The refusals that only a server can make, and how each refusal travels."""

from sobremesa.engine.refusals import Refused

CLOSE_FOR_GOOD = {"wrong_token": 4401, "no_watchers": 4403, "no_table": 4404}
CLOSE_AND_RETRY = 1013

_STATUSES = {
    "wrong_token": 401,
    "no_table": 404,
    "no_route": 404,
    "not_now": 409,
    "table_full": 409,
    "game_over": 409,
    "too_large": 413,
    "too_often": 429,
    "unavailable": 503,
}


def http_status(refusal: Refused) -> int:
    return _STATUSES.get(refusal.code, 400)


class WrongToken(Refused):
    code = "wrong_token"
    usual_message = "This needs the token of a seat at this table."


class NoWatchers(Refused):
    code = "no_watchers"
    usual_message = "Only its players can see this game."


class NoTable(Refused):
    code = "no_table"
    usual_message = "There is no table with that code. It may have been erased."


class NoRoute(Refused):
    code = "no_route"
    usual_message = "There is nothing at this address."


class IdReused(Refused):
    code = "id_reused"
    usual_message = "That id belongs to another action."


class TooLarge(Refused):
    code = "too_large"


class BadDeck(Refused):
    code = "bad_deck"


class TryLater(Refused):
    def __init__(self, message: str | None = None, seconds: int = 2) -> None:
        super().__init__(message)
        self.seconds = seconds


class TooOften(TryLater):
    code = "too_often"


class Unavailable(TryLater):
    code = "unavailable"
    usual_message = "The server cannot read or save tables right now. Nothing has changed."


class Stopping(Unavailable):
    usual_message = "The server is stopping. Connect again shortly."
