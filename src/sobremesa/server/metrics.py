"""Prometheus metrics, on a port of their own. No label names a table, a player or an address."""

import socket
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager
from itertools import accumulate
from typing import Any

from aiohttp import web
from prometheus_client import CollectorRegistry, Metric, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

from sobremesa.server.doorway import Visitor
from sobremesa.server.tally import ACK_BUCKETS_MS
from sobremesa.server.venue import Venue

_TEXT_FORMAT = "text/plain; version=0.0.4; charset=utf-8"


@asynccontextmanager
async def serving_metrics(venue: Venue, listener: socket.socket) -> AsyncIterator[None]:
    registry = CollectorRegistry()
    registry.register(_VenueCollector(venue))
    ProcessCollector(registry=registry)

    async def answer(request: web.BaseRequest) -> web.Response:
        venue.doorway.renew(request.transport)
        if request.path != "/metrics":
            return web.Response(status=404, text="Ask for /metrics.\n")
        return web.Response(body=generate_latest(registry), headers={"Content-Type": _TEXT_FORMAT})

    server = web.Server(answer)
    door = await Visitor.welcome_at(listener, server, venue.doorway)
    try:
        yield
    finally:
        door.close()
        server.pre_shutdown()
        await server.shutdown(1)


class _VenueCollector(Collector):
    def __init__(self, venue: Venue) -> None:
        self._venue = venue

    def collect(self) -> Iterator[Metric]:
        venue, tally = self._venue, self._venue.tally
        for name, meaning, value in (
            ("tables", "Tables in memory.", len(venue.tables)),
            ("sockets", "Sockets that have said hello.", venue.quotas.sockets.total),
            ("sockets_limit", "The most that there may be.", venue.quotas.sockets.most),
            ("waiting_connections", "HTTP connections and new sockets.", len(venue.doorway)),
            ("store_reachable", "1 or 0.", venue.tables.store.is_reachable),
        ):
            yield GaugeMetricFamily(f"sobremesa_{name}", meaning, value)
        bounds = [*(str(ms / 1000) for ms in ACK_BUCKETS_MS), "+Inf"]
        yield HistogramMetricFamily(
            "sobremesa_ack_seconds",
            "From an action's arrival to its acknowledgement.",
            buckets=list(zip(bounds, accumulate(tally.acks), strict=True)),
            sum_value=tally.ack_ms / 1000,
        )
        yield _counter("refusals", "Over HTTP and sockets.", "code", tally.refusals)
        yield _counter("http_responses", "On the public port.", "status", tally.responses)


def _counter(name: str, meaning: str, label: str, counts: Mapping[Any, int]) -> Metric:
    family = CounterMetricFamily(f"sobremesa_{name}", meaning, labels=[label])
    for value, count in counts.items():
        family.add_metric([str(value)], count)
    return family
