"""Here the `server` and `own_server` fixtures run once on each store."""

import pytest

from tests.support.server import Server


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def server(request, tmp_path_factory):
    flags = ["--rate-limits", "off"]
    if request.param == "postgres":
        flags += ["--database", request.getfixturevalue("postgres").new_database()]
    with Server(tmp_path_factory.mktemp("shared") / "data", *flags) as running:
        yield running


@pytest.fixture
def own_server(tmp_path, store_flags):
    with Server(tmp_path / "data", "--rate-limits", "off", *store_flags) as running:
        yield running
