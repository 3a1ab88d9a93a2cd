import pytest
from playwright.sync_api import expect

from tests.browser.pocket.playing import (
    READY_OFFLINE,
    open_rainbow_with_a_bot,
    stored_states,
    wait_for,
    wait_for_python,
)
from tests.browser.rainbow.test_choosing_bots import choose

pytestmark = pytest.mark.thorough


def test_a_chosen_bot_is_kept_with_its_picture_and_no_network(device, files):
    page = device.open()
    wait_for(page, READY_OFFLINE)
    files.stop()
    open_rainbow_with_a_bot(page)
    choose(page, "sharp")
    picture = page.locator(".shell-place-card img[src*=robot-sharp]")
    expect(picture).to_be_visible()
    page.reload()
    wait_for_python(page)
    expect(picture).to_have_js_property("complete", True)
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    assert stored_states(page)[-1].players[2].kind == "sharp"
