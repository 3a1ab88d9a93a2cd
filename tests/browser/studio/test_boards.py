import re

from playwright.sync_api import expect

from tests.browser.studio.steps import choose_file, close, open_studio, press, put_sign, top
from tests.browser.support import say, screen

NEARLY_A_WALL = [{"square": square, "kind": "light", "move": -5} for square in range(10, 14)]


def test_an_impossible_board_says_why_as_it_is_made_and_a_mended_one_is_played(phone):
    page = phone(errors=["400"])
    open_studio(page)
    choose_file(page, [{"square": 3, "kind": "bridge"}], "board.json")
    expect(page.get_by_role("alert")).to_have_text(say(page, "shell.refusal.malformed"))
    choose_file(page, NEARLY_A_WALL, "board.json")
    put_sign(page, 14, "light")
    press(page, "studio.sign.red")
    for _ in range(2):
        press(page, "studio.sign.more")
    expect(top(page).get_by_role("alert")).to_contain_text("Casilla 9")
    screen(page, "studio-impossible-board")
    close(page, "race.ready")
    press(page, "studio.board.mend", square=10)  # its first light, since square 9 is bare
    close(page, "race.ready")
    page.locator("dialog [data-square='14']").tap()
    press(page, "studio.sign.green")
    close(page, "race.ready")
    expect(page.locator(".studio-length")).to_contain_text(re.compile(r"\d+ minutos"))

    close(page)
    press(page, "shell.home.play")
    with page.expect_request("**/api/tables") as sent:
        press(page, "shell.home.play")
    mended = [*NEARLY_A_WALL, {"square": 14, "kind": "light", "move": 5}]
    assert sent.value.post_data_json["options"] == {"board": mended}
    page.wait_for_url(re.compile("/t/"))
