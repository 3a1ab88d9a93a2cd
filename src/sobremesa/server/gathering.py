"""A table's sockets on this server, and how slow the whole table's are."""

from msgspec.structs import replace

from sobremesa.engine.refusals import Refused
from sobremesa.engine.values import Seat
from sobremesa.server.connection import Connection
from sobremesa.server.errors import WrongToken
from sobremesa.server.ledger import Ledger
from sobremesa.server.store import Lease, ServerId

# A smaller change of lag is not worth a write of its own.
_NOTABLE_DRIFT = 10


class Gathering:
    __slots__ = ("_ledger", "_server", "_token_hashes", "connections")

    def __init__(self, ledger: Ledger, server: ServerId) -> None:
        self.connections: list[Connection] = []
        self._ledger = ledger
        self._server = server
        self._token_hashes = ledger.token_hashes

    def has(self, seat: Seat) -> bool:
        return any(connection.seat == seat for connection in self.connections)

    def hold_for(self, tapper: Seat | None) -> float:
        """How long after a tap an earlier one could still arrive."""
        if len(self._ledger.leases) > (self._server in self._ledger.leases):
            # Every server waits alike, so the first commit is the first tap.
            return max(self._lag(but=None), *(lease.lag for lease in self._elsewhere()))
        return self._lag(but=tapper)

    def measured(self, lease: Lease) -> Lease:
        return replace(lease, lag=self._lag(but=None), usual_delay=self._usual_delay())

    def has_drifted(self) -> bool:
        """Whether other servers go by a lag that no longer holds here."""
        lease = self._ledger.leases.get(self._server)
        drift = abs(lease.lag - self._lag(but=None)) if lease else 0
        return drift > _NOTABLE_DRIFT and bool(self._elsewhere())

    def delay_views_to_arrive_together(self) -> None:
        slowest = max([self._usual_delay(), *(lease.usual_delay for lease in self._elsewhere())])
        for connection in self.connections:
            connection.delay_views(slowest - connection.meter.usual_delay)

    def send_news(self) -> None:
        if self._token_hashes is not self._ledger.token_hashes:
            self._token_hashes = self._ledger.token_hashes
            for connection in self.connections:
                if connection.is_revoked:
                    connection.close(WrongToken())
        for connection in self.connections:
            connection.send()

    def close(self, why: Refused) -> None:
        for connection in self.connections:
            connection.close(why)

    def _elsewhere(self) -> list[Lease]:
        return [lease for server, lease in self._ledger.leases.items() if server != self._server]

    def _lag(self, but: Seat | None) -> float:
        slowest = 0.0
        for each in self.connections:
            if each.seat is not None and each.seat != but and each.meter.lag > slowest:
                slowest = each.meter.lag
        return slowest

    def _usual_delay(self) -> float:
        seated = (each for each in self.connections if each.seat is not None)
        return max((each.meter.usual_delay for each in seated), default=0)
