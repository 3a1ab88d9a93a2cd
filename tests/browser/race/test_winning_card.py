"""Who asks whom, the timer, skipping and swapping, and the question that comes back."""

import pytest
from playwright.sync_api import expect

from tests.browser.race.boards import PLAIN
from tests.browser.race.players import (
    agree_on_wishes,
    close_sheet,
    new_link,
    open_extra,
    play_until,
    sit_down,
)
from tests.browser.support import say, screen, tap

CARDS = [f"En 2 segundos: ¿qué recuerdas del viaje {number}?" for number in range(104)]
# In the page, so that no slow machine can let the seconds run out in between.
SKIP_AND_TAKE_IT_BACK = """async () => {
    document.querySelector(".winning-card-decline").click();
    await new Promise((drawn) => setTimeout(drawn));
    document.querySelector(".winning-card-undo").click();
}"""


@pytest.mark.thorough
def test_a_question_is_timed_swapped_skipped_by_mistake_and_asked_back(phone, server):
    ana, leo = pages = phone(), phone()
    sit_down(new_link(server, PLAIN), *pages)
    open_extra(ana, "race.own.title").get_by_role("textbox").fill("\n".join(CARDS))
    tap(ana, "race.own.add")
    tap(ana, "race.own.uses.alone")
    close_sheet(ana)
    leo.get_by_role("switch", name=say(leo, "race.swaps.title")).tap()
    expect(ana.get_by_role("switch", name=say(ana, "race.swaps.title"))).to_be_checked()
    agree_on_wishes(*pages)

    winner = play_until(pages, "card")
    asker, name, asker_name = (leo, "Ana", "Leo") if winner is ana else (ana, "Leo", "Ana")
    asks = say(ana, "race.asks.question", asker=asker_name, name=name)
    for page in pages:
        expect(page.locator(".winning-card h1")).to_have_text(asks)

    first, prize = (
        winner.inner_text(f".winning-card {it}") for it in (".prose", ".open-card-prize")
    )
    tap(winner, "race.card.swap", count=3)
    for page in pages:
        expect(page.locator(".winning-card .prose")).not_to_have_text(first)
        expect(page.locator(".open-card-prize")).to_have_text(prize)
    prompt = winner.inner_text(".winning-card .prose")

    expect(asker.locator(".countdown b")).to_have_text("0:02")
    asker.locator(".countdown").tap()
    screen(winner, "race-timed-card")
    expect(asker.locator(".countdown")).to_contain_text(say(asker, "race.timer.over"))

    winner.evaluate(SKIP_AND_TAKE_IT_BACK)
    tap(winner, "race.card.done")
    for page in pages:
        expect(page.locator(".afterword")).to_contain_text(prompt)
        expect(page.locator(".afterword b")).to_have_text(
            say(page, "race.talk.andYou", name=asker_name)
        )
    squares = asker.locator(".plaque-car").all_inner_texts()
    assert squares != ["0", "0"]
    screen(asker, "race-and-you")

    tap(asker, "race.card.type")
    asker.keyboard.type("Las gaviotas")
    tap(asker, "race.talk.send")
    expect(winner.locator(".afterword")).to_contain_text("Las gaviotas")
    close_sheet(asker)
    assert asker.locator(".plaque-car").all_inner_texts() == squares

    # Left alone, a skip goes through.
    winner = play_until(pages, "card")
    tap(winner, "race.card.decline")
    expect(winner.locator(".winning-card")).to_have_count(0)
    assert sorted(winner.locator(".plaque-car").all_inner_texts()) == sorted(squares)
