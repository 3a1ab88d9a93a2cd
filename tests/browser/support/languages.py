"""Changing the language of an open page."""

import json
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from pathlib import PurePosixPath

from sobremesa.games.race.content import POOL_NAMES, prompts
from tests.browser.support.kit import call_kit

# No cards come to an open replay, to a phone that is cut off, or in a pocket that is starting.
_SHOWS_NONE = """(texts) => {
    const starting = ":root:not([data-python]) .pocket-banner";
    if (document.querySelector(`.shell-replay, .shell-status p, ${starting}`)) return true;
    const cards = document.querySelectorAll(".held-card-words, .card-words, .prose, .chapter");
    const shown = [...cards].map((card) => card.textContent).join().replaceAll("\\u00a0", " ");
    return !texts.some((text) => shown.includes(text));
}"""


@cache
def prompts_in(language):
    return frozenset(prompt.text_in(language) for pool in POOL_NAMES for prompt in prompts(pool))


def switch_language(page, language):
    """Returns once the cards have changed too: their words come from the server."""
    before = page.evaluate("document.documentElement.lang")
    call_kit(page, "i18n", "setLanguage", language)
    page.wait_for_function(_SHOWS_NONE, arg=list(prompts_in(before) - prompts_in(language)))


@contextmanager
def strings_from_disk(page):
    """So that a phone whose network is cut can change language too."""

    def answer(route):
        url = PurePosixPath(route.request.url)
        folder = files("sobremesa.languages") / url.parent.name
        strings = {
            file.name.removesuffix(".json"): json.loads(file.read_text("utf-8"))
            for file in folder.iterdir()
            if file.name == url.name or file.name.endswith("-box.json")
        }
        route.fulfill(json=strings)

    page.route("**/languages/*/*.json", answer)
    yield
    page.unroute("**/languages/*/*.json", answer)
