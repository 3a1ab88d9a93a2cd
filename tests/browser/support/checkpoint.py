"""What every screen must pass, and its pictures for the contact sheet."""

import os
from itertools import product
from pathlib import Path

from tests.browser.support.kit import call_kit
from tests.browser.support.phones import PHONE

AXE = Path(__file__).parents[3] / "node_modules/axe-core/axe.min.js"
MEASURES = Path(__file__).with_name("measures.js")
NARROWEST = {"width": 320, "height": 568}
SIZES = {"phone": PHONE, "desktop": (1280, 800)}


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


def screen(page, name):
    if not page.evaluate("'measures' in window"):
        page.evaluate(f"() => {{ {AXE.read_text('utf-8')}\n{MEASURES.read_text('utf-8')} }}")
    size = page.viewport_size
    faults = []
    if folder := screenshot_folder():
        faults += _photograph(page, folder, name)
        page.set_viewport_size(size)
    faults += page.evaluate("measures.accessibility()")
    page.set_viewport_size(NARROWEST)
    faults += page.evaluate("measures.fit()")
    page.set_viewport_size(size)
    assert not faults, f"On the screen {name}:\n" + "\n".join(dict.fromkeys(faults))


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
    call_kit(page, "i18n", "setLanguage", language)
    call_kit(page, "settings", "choose", {"dark": dark})
    page.evaluate("measures.settle()")
