"""The page's own words, so that tests find things as a player does, whatever the wording."""

from tests.browser.support.kit import call_kit


def say(page, key, **values):
    page.locator("main").first.wait_for()
    return call_kit(page, "i18n", "t", key, values)
