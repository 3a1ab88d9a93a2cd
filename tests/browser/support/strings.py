"""The page's own words, so that tests find things as a player does, whatever the wording."""

from playwright.sync_api import Error

_SAY = """async ([key, values]) => {
    while (!window.$modules) await new Promise((resolve) => setTimeout(resolve, 20));
    const { hasString, t } = await $modules["shell/kit/i18n.js"];
    // A game's strings come after the shell's. One that never comes is reported by `t`.
    const giveUpAt = performance.now() + 30_000;
    while (!hasString(key) && !hasString(`${key}.other`) && performance.now() < giveUpAt) {
        await new Promise((resolve) => setTimeout(resolve, 20));
    }
    return t(key, values);
}"""


def say(page, key, **values):
    while True:
        page.locator("main").first.wait_for()
        try:
            return page.evaluate(_SAY, [key, values])
        except Error as error:
            if "Execution context was destroyed" not in error.message:
                raise
