import itertools
import resource
import sys

import pytest

from tests.support.server import Server
from tests.support.wire import Api

MEMORY_CAP = 512 * 2**20
_households = itertools.count(1)


@pytest.fixture(scope="session")
def capped_server(tmp_path_factory):
    """With 512 MB of address space where the system can see to that. It must log nothing."""
    with Server(tmp_path_factory.mktemp("capped") / "data", "--rate-limits", "off") as server:
        if sys.platform == "linux":
            resource.prlimit(server.process.pid, resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
        yield server
        assert server.process.poll() is None
    assert server.errors.read_text() == ""


@pytest.fixture(scope="session")
def limited_server(tmp_path_factory):
    """With rate limits on. Tests pose as its proxy, so that each can have addresses of its own."""
    folder = tmp_path_factory.mktemp("limited") / "data"
    with Server(folder, "--trusted-proxy", "127.0.0.1") as server:
        yield server


async def _household(server):
    async with Api(server.url) as api:
        api.session.headers["X-Forwarded-For"] = f"2001:db8:{next(_households):x}::1"
        yield api


@pytest.fixture
async def home(limited_server):
    async for api in _household(limited_server):
        yield api


@pytest.fixture
async def neighbour(limited_server):
    async for api in _household(limited_server):
        yield api
