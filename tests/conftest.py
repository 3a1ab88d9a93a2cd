import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.postgres import Postgres
from tests.support.server import Server
from tests.support.wire import Api

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that neither stop it nor look into its folder."""
    with Server(tmp_path_factory.mktemp("shared") / "data", "--rate-limits", "off") as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path / "data", "--rate-limits", "off") as running:
        yield running


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI a skip is a failure, so that a missing program cannot pass for a green run."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Skipped in CI: {report.longrepr}"
    return report


@pytest.fixture
async def api(server):
    async with Api(server.url) as client:
        yield client


@pytest.fixture
async def own_api(own_server):
    async with Api(own_server.url) as client:
        yield client


@pytest.fixture(scope="session")
def postgres():
    """A cluster of the tests' own. Whoever stops it starts it again."""
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgres"])
def store_flags(request):
    """The flags that give a server an empty store, of each kind in turn."""
    if request.param == "sqlite":
        return ()
    return ("--database", request.getfixturevalue("postgres").new_database())
