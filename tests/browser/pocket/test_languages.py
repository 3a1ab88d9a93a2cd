import pytest

from tests.browser.pocket.playing import READY_OFFLINE, make_wishes, open_race, wait_for
from tests.browser.race.test_languages import change_language, play_into_the_second_hand

pytestmark = pytest.mark.thorough


def test_a_race_changes_language_with_no_network(device, files):
    page = device.open()
    wait_for(page, READY_OFFLINE)
    files.stop()
    open_race(page)
    make_wishes(page)
    play_into_the_second_hand([page])
    change_language(page, "es", "de", "Deutsch")
