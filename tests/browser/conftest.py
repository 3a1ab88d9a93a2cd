import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support.checkpoint import postponed_faults
from tests.browser.support.chromium import launch_options
from tests.browser.support.phones import PATIENCE_MS, Phones

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(**launch_options())
        yield chromium
        chromium.close()


@pytest.fixture
def phone(browser, server):
    """Call it for each new phone. Any error that a phone did not expect fails the test."""
    phones = Phones(browser, server)
    yield phones.new
    errors = phones.close()
    assert not errors, "\n".join(errors)


@pytest.fixture(autouse=True)
def _fail_for_postponed_faults():
    postponed_faults.clear()
    yield
    assert not postponed_faults, "\n".join(postponed_faults)
