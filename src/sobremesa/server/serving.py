"""Running the server, from opening its store to closing it."""

import asyncio
import signal
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from aiohttp import web

from sobremesa.server.addresses import is_loopback, listen, reachable_hosts
from sobremesa.server.app import make_app
from sobremesa.server.assets import Assets
from sobremesa.server.errors import Unavailable
from sobremesa.server.limits import Quotas
from sobremesa.server.settings import Settings
from sobremesa.server.store.opening import open_store
from sobremesa.server.tables import Tables
from sobremesa.server.venue import Venue

_SECONDS_TO_DRAIN = 3


def serve(settings: Settings, announce: Callable[[list[str]], None]) -> None:
    """Serve until interrupted. `announce` gets the server's addresses once it answers at them."""
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=_fastest_loop()) as runner:
        runner.run(_serve_until_stopped(settings, announce))


@asynccontextmanager
async def serving(settings: Settings) -> AsyncIterator[list[str]]:
    """A running server, as its addresses."""
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(listen(settings.host, settings.port))
        store = await open_store(settings)
        stack.push_async_callback(store.close)
        urls = _urls(listener)
        tables = Tables(store, settings.keep_days)
        on_network = None if is_loopback(urls[0].removeprefix("http://")) else urls[0]
        venue = Venue(settings, tables, Quotas(settings.rate_limits), Assets(), on_network)
        runner = web.AppRunner(
            make_app(venue),
            access_log=None,
            auto_decompress=False,
            shutdown_timeout=_SECONDS_TO_DRAIN,
        )
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.SockSite(runner, listener, backlog=1024).start()
        stack.callback(tables.close, Unavailable("The server is stopping. Connect again shortly."))
        stack.callback(asyncio.create_task(tables.keep_tidy()).cancel)
        stack.callback(asyncio.create_task(store.follow(tables)).cancel)
        yield urls


async def _serve_until_stopped(settings: Settings, announce: Callable[[list[str]], None]) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Windows has no such handlers; there, Ctrl+C cancels this task.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with serving(settings) as urls:
        announce(urls)
        await stop.wait()


def _urls(listener: socket.socket) -> list[str]:
    return [f"http://{host}:{listener.getsockname()[1]}/" for host in reachable_hosts(listener)]


def _fastest_loop() -> Callable[[], asyncio.AbstractEventLoop] | None:
    try:
        import uvloop
    except ImportError:
        return None
    return uvloop.new_event_loop
