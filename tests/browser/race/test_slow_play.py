from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser.race.boards import SPRINT
from tests.browser.race.players import agree, leave, new_link, play_until, type_answer, wish
from tests.browser.support import join, say, screen, start, tap

ANSWER = "El día del apagón, con velas y sin prisa."
REPLY = "I never told you that I hid the torch."
# The sprint, put off by one hand, so that an answer is read in mid-game.
TWO_HANDS = [
    *({**light, "move": 30 - light["square"]} for light in SPRINT),
    *({**light, "square": 30 + light["square"]} for light in SPRINT),
]


@pytest.mark.thorough
def test_a_race_in_which_the_two_are_never_online_together(phone, own_server):
    ana, leo = phone(server=own_server), phone(server=own_server, language="en")
    link = new_link(own_server, TWO_HANDS)
    come_back = {}

    join(ana, link, "Ana")
    come_back[ana] = leave(ana)
    join(leo, link, "Leo")
    start(leo)
    tap(leo, "race.choices.apart")
    wish(leo, "Pancakes on Sunday")
    expect(leo.get_by_role("button", name=say(leo, "race.nudge", name="Ana"))).to_be_visible()
    come_back[leo] = leave(leo)
    come_back[ana]()
    tap(ana, "race.choices.apart")
    wish(ana, "Un pícnic al atardecer")
    agree(ana)
    leave(ana)
    come_back[leo]()
    agree(leo)
    leave(leo)

    visits = cycle([ana, leo])
    for page in visits:
        come_back[page]()
        play_until([page], "card", "away")
        if page.locator(".winning-card .big").count():
            break
        leave(page)
    type_answer(page, ANSWER)
    page.reload()
    expect(page.locator(".winning-card textarea")).to_have_value(ANSWER)
    speaker = page
    screen(page, "race-typing")
    tap(page, "race.card.send")
    play_until([page], "away")
    screen(page, "race-partner-away")
    tap(page, "race.nudge", name="Leo" if page is ana else "Ana")
    expect(page.locator(".toast")).to_have_text(say(page, "shell.share.copied"))
    leave(page)

    own_server.kill()
    own_server.start()

    page = next(visits)
    come_back[page]()
    expect(page.locator(".news h1")).to_have_text(say(page, "race.news.title"))
    expect(page.locator(".news blockquote")).to_contain_text(ANSWER)
    tap(page, "race.talk.heart")
    expect(page.locator(".news .heart")).to_have_attribute("aria-pressed", "true")
    page.locator(".news textarea").fill(REPLY)
    page.reload()
    expect(page.locator(".news textarea")).to_have_value(REPLY)
    screen(page, "race-news")
    tap(page, "race.news.send")
    expect(page.locator(".news")).to_have_count(0)
    page.reload()
    expect(page.locator(".playable").first).to_be_visible()
    expect(page.locator(".news")).to_have_count(0)
    leave(page)

    page = next(visits)
    come_back[page]()
    hearted = say(page, "race.talk.hearted", name="Leo" if speaker is ana else "Ana")
    expect(page.locator(".news blockquote p")).to_have_text([ANSWER, REPLY])
    expect(page.locator(".news")).to_contain_text(hearted)
    screen(page, "race-replied")

    finished = set()
    while len(finished) < 2:
        play_until([page], "away", "ending")
        if page.locator(".ending").count():
            if page not in finished:
                with page.expect_response("**/notes"):
                    tap(page, "race.keepsake.yes")
            finished.add(page)
        leave(page)
        page = next(visits)
        come_back[page]()
    leave(page)
    come_back[speaker]()
    tap(speaker, "race.keepsake.open")
    expect(speaker.locator(".keepsake blockquote")).to_have_text([ANSWER, REPLY])
    expect(speaker.locator(".keepsake-heart")).to_have_text(hearted)
    expect(speaker.locator(".keepsake-rest li").first).to_be_hidden()
    tap(speaker, "race.keepsake.back")
    expect(speaker.locator(".voucher")).to_be_visible()
