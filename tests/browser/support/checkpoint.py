"""What every screen must pass, and its pictures for the contact sheet."""

import os
from itertools import product
from pathlib import Path

from tests.browser.support.kit import call_kit
from tests.browser.support.languages import strings_from_disk, switch_language
from tests.browser.support.phones import PHONE

AXE = Path(__file__).parents[3] / "node_modules/axe-core/axe.min.js"
SCRIPTS = [AXE, *map(Path(__file__).with_name, ["measures.js", "cut-off.js"])]
NARROWEST = {"width": 320, "height": 568}
SIZES = {"phone": PHONE, "desktop": (1280, 800)}
OTHER_LANGUAGES = os.environ.get("SOBREMESA_LANGUAGES", "").split()

# With other languages, a test goes on to its last screen, and fails only then.
postponed_faults = []


def screenshot_folder():
    folder = os.environ.get("SOBREMESA_SCREENSHOTS")
    return Path(folder) if folder else None


def photograph_as_the_colour_blind_see(page, name):
    if not (folder := screenshot_folder()):
        return
    tools = page.context.new_cdp_session(page)
    for vision in ("protanopia", "deuteranopia", "tritanopia", "achromatopsia", "none"):
        tools.send("Emulation.setEmulatedVisionDeficiency", {"type": vision})
        page.screenshot(path=folder / f"{name}-by-vision.{vision}.png")


def load_measures(page):
    if not page.evaluate("'measures' in window"):
        scripts = "\n".join(script.read_text("utf-8") for script in SCRIPTS)
        page.evaluate(f"() => {{ {scripts} }}")


def screen(page, name):
    load_measures(page)
    size = page.viewport_size
    faults = []
    if (folder := screenshot_folder()) and not OTHER_LANGUAGES:
        faults += _photograph(page, folder, name)
        page.set_viewport_size(size)
    faults += page.evaluate("measures.accessibility()")
    page.set_viewport_size(NARROWEST)
    faults += page.evaluate("measures.fit()")
    if OTHER_LANGUAGES:
        with strings_from_disk(page):
            faults += _fit_other_languages(page, name)
    page.set_viewport_size(size)
    report = f"On the screen {name}:\n" + "\n".join(dict.fromkeys(faults))
    if faults and OTHER_LANGUAGES:
        postponed_faults.append(report)
    else:
        assert not faults, report


def _fit_other_languages(page, name):
    own_language = page.evaluate("document.documentElement.lang")
    faults = []
    for language in OTHER_LANGUAGES:
        switch_language(page, language)
        faults += [f"[{language}] {fault}" for fault in page.evaluate("measures.fit()")]
        if folder := screenshot_folder():
            page.screenshot(path=folder / f"{name}.{language}.png")
    switch_language(page, own_language)
    return faults


def _photograph(page, folder, name):
    """Save every language, theme and size. Returns what axe finds in the other theme."""
    own_language, own_theme = page.evaluate(
        "[document.documentElement.lang, document.documentElement.dataset.theme]"
    )
    for size, (width, height) in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        for language, theme in product(("es", "en"), ("light", "dark")):
            _dress(page, language, dark=theme == "dark")
            page.screenshot(path=folder / f"{name}.{language}.{theme}.{size}.png")
    _dress(page, own_language, dark=own_theme != "dark")
    faults = page.evaluate("measures.accessibility()")
    _dress(page, own_language, dark=own_theme == "dark")
    return faults


def _dress(page, language, dark):
    switch_language(page, language)
    call_kit(page, "settings", "choose", {"dark": dark})
    page.evaluate("measures.settle()")
