from tests.browser.support.checkpoint import screen
from tests.browser.support.phones import HOST, address
from tests.browser.support.steps import join, open_menu, open_one_phone, open_table, start, tap
from tests.browser.support.strings import say

__all__ = [
    "HOST",
    "address",
    "join",
    "open_menu",
    "open_one_phone",
    "open_table",
    "say",
    "screen",
    "start",
    "tap",
]
