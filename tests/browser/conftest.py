import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support.phones import HOST, PATIENCE_MS, Phones

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
]

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    """The system's Chromium where there is one, or else Playwright's own."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def phone(browser, server):
    """Call it for each new phone. Any error that a phone did not expect fails the test."""
    phones = Phones(browser, server)
    yield phones.new
    errors = phones.close()
    assert not errors, "\n".join(errors)
