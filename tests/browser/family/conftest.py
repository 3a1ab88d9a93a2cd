import pytest

from tests.browser.family.device import TABLET, Family, add_people
from tests.browser.rainbow.playing import switch_on
from tests.browser.support import open_table


@pytest.fixture
def family(phone):
    """Call it for a device with that many people, in the lobby of a new table."""

    def gather(people, *modes, size=TABLET, **settings):
        page = phone(size=size, **settings)
        open_table(page, "rainbow", "Ana")
        add_people(page, people - 1)
        for mode in modes:
            switch_on(page, mode)
        return Family(page, people)

    return gather
