"""One request as a route sees it, and the shape of a refusal's answer."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Literal, Protocol, TypeAlias, TypeVar

from msgspec import ValidationError, convert

from sobremesa.engine.refusals import Malformed, Refused
from sobremesa.engine.values import Seat
from sobremesa.tables import messages
from sobremesa.tables.api.finished_games import FinishedGames
from sobremesa.tables.errors import TooLarge, WrongToken
from sobremesa.tables.manager import TableManager
from sobremesa.tables.table import Table
from sobremesa.tables.tokens import hashed

MAX_BODY_BYTES = 2 * 1024 * 1024

Result = TypeVar("Result")
Quota: TypeAlias = Literal["tables", "records", "decks", "studio"]

_STATUSES = {
    "wrong_token": 401,
    "no_table": 404,
    "no_route": 404,
    "not_now": 409,
    "table_full": 409,
    "table_closed": 409,
    "game_over": 409,
    "token_spent": 409,
    "guarded": 409,
    "too_large": 413,
    "too_often": 429,
    "unavailable": 503,
}


class Request(Protocol):
    tables: TableManager
    finished_games: FinishedGames
    code: str
    """Of the table in its path, if there is one."""
    token: str | None
    query: Mapping[str, str]

    async def read_json(self) -> bytes:
        """A body that is safe to `parse`."""

    async def work_on_body(self, job: Callable[..., bytes], *arguments: str) -> bytes:
        """What one of `jobs` makes of the body, which is its first argument."""

    async def admit(
        self, token: str | None, even_if_spent: bool = False
    ) -> tuple[Table, Seat | None]:
        """Its table, and what `seat_at` gives."""

    async def wait_for(self, work: Awaitable[Result]) -> Result:
        """For work that may take long."""

    def link(self, table: Table) -> str: ...

    def spend(self, quota: Quota) -> None:
        """It may refuse, as a rate limit does."""


def seat_at(table: Table, token: str | None, even_if_spent: bool = False) -> Seat | None:
    if token is None:
        return None
    seat = table.saved.seat_of(hashed(token))
    if seat is None and not (even_if_spent and hashed(token) in table.saved.access.spent):
        raise WrongToken
    return seat


def parse(data: bytes, shape: Any) -> Any:
    """`data` is from `Request.read_json`. Nothing at all reads as an empty object."""
    return messages.decode_shallow(data.strip() or b"{}", messages.decoder_for(shape))


def parse_query(query: Mapping[str, str], shape: Any) -> Any:
    try:
        return convert(dict(query), shape, strict=False)
    except (ValidationError, UnicodeError) as error:
        raise Malformed(f"The address's query is not valid: {error}") from error


def body_too_large() -> TooLarge:
    return TooLarge(f"A request may have at most {MAX_BODY_BYTES // 1024**2} MiB.")


def answer_to(refusal: Refused) -> tuple[dict[str, Any], int]:
    """The body and the status."""
    body: dict[str, Any] = {"code": refusal.code, "message": str(refusal)}
    if refusal.words:
        body["words"] = refusal.words
    return body, _STATUSES.get(refusal.code, 400)
