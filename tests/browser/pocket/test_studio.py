"""The studio, with the file server stopped."""

import pytest
from playwright.sync_api import expect

from tests.browser.pocket.playing import READY_OFFLINE, make_wishes, open_race, wait_for
from tests.browser.race.players import play_until
from tests.browser.studio.steps import close, contents, press, write
from tests.browser.studio.test_present import (
    CARDS,
    EDITED,
    QUESTION,
    edit_a_card,
    export_both,
    import_all,
    make_the_present,
)
from tests.browser.support import say, screen
from tests.printing.reading import Pdf, squeezed

pytestmark = pytest.mark.thorough

LONGEST = ("¿Volverías a vivir aquel verano, con lluvia y todo? " * 10)[:499] + "?"


def test_a_present_is_made_exported_printed_and_played_with_no_network(device, files):
    page = device.open()
    wait_for(page, READY_OFFLINE)
    files.stop()
    make_the_present(page, home=None)
    device.close()
    page = device.open()
    edit_a_card(page, home=None)
    press(page, "studio.deck.write")
    write(page, LONGEST)
    close(page)
    exported = export_both(page)
    page.evaluate("window.sameDocument = true")
    close(page)
    page.wait_for_function("() => !history.state && window.sameDocument")  # Python keeps running
    page.reload()
    import_all(page, exported, home=None)
    decks, boards = contents(page)
    assert (decks[0][1], boards[0][1]) == (decks[1][1], boards[1][1])

    page.evaluate("() => { window.print = () => document.body.toggleAttribute('data-printed') }")
    press(page, "studio.print.title")
    screen(page, "pocket-studio-print")
    press(page, "studio.print.title")
    wait_for(page, "[data-printed]")
    for paper in ("A4", "Letter"):
        pages = Pdf(page.pdf(format=paper)).pages
        printed = "".join(it.text for it in pages)
        assert len(pages) == 4
        assert all(squeezed(it) in printed for it in (EDITED, LONGEST, QUESTION, *CARDS[2:]))
    close(page)

    press(page, "shell.home.play")
    open_race(page, ".studio-actions .button")
    page.tap(".curtain .button")
    expect(page.locator(".extras")).to_contain_text(say(page, "race.own.count", count=11))
    page.reload()
    make_wishes(page)
    expect(play_until([page], "arrow").locator(".arrow")).to_contain_text(QUESTION)
