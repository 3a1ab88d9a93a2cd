"""A deck and a board, from the first card to a race on somebody else's phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pocket.device import Device
from tests.browser.race.players import agree_on_wishes, last_view, play_until, sit_down
from tests.browser.studio.steps import (
    begin,
    choose_file,
    close,
    contents,
    download,
    open_studio,
    open_thing,
    press,
    put_sign,
    top,
    write,
)
from tests.browser.support import say, screen
from tests.browser.support.phones import address

MARKUP = '=1+1 <img src=x onerror="alert(1)"> & "¿sí?"'
CARDS = [MARKUP, *(f"¿Qué recuerdas de nuestro viaje número {number}?" for number in range(9))]
EDITED = "Baila conmigo nuestra canción."
QUESTION = "¿Volverías a Oaxaca conmigo?"
SQUARES = range(1, 8)


def make_the_present(page, home="/"):
    open_studio(page, home)
    screen(page, "studio-empty")
    begin(page, "deck", "cards")
    press(page, "studio.card.another")
    page.get_by_label(say(page, "studio.card.categoryName")).fill("Viajes")
    press(page, "race.kind.question")
    for text in CARDS:
        write(page, text)
        press(page, "studio.card.next")
    close(page)
    page.get_by_label(say(page, "studio.deck.name")).fill("Diez años")
    close(page)

    begin(page, "board", "road")
    page.get_by_label(say(page, "studio.board.name")).fill("Oaxaca")
    for square in SQUARES:
        put_sign(page, square, "arrow")
        page.get_by_label(say(page, "studio.sign.question")).fill(QUESTION)
        if square == SQUARES[-1]:
            top(page).get_by_label(say(page, "studio.sign.more")).first.tap()
            screen(page, "studio-sign")
        close(page, "race.ready")
    expect(page.locator(".studio-length[aria-busy=false]")).to_be_visible()
    screen(page, "studio-board")


def edit_a_card(page, home="/"):
    open_studio(page, home)
    open_thing(page, "Diez años")
    expect(page.locator(".studio-card-face > span")).to_have_text(CARDS)
    page.locator(".studio-card").nth(1).tap()
    write(page, EDITED)
    press(page, "race.category.romance")
    press(page, "race.kind.challenge")
    page.get_by_role("switch", name=say(page, "studio.card.apart")).tap()
    screen(page, "studio-card")
    close(page, "race.ready")
    screen(page, "studio-deck")


def export_both(page):
    press(page, "studio.options")
    files = [download(page, "studio.deck.save")]
    close(page)
    close(page)
    open_thing(page, "Oaxaca")
    press(page, "studio.options")
    files.append(download(page, "studio.board.save"))
    close(page)
    close(page)
    screen(page, "studio")
    return files


def import_all(page, files, home="/"):
    open_studio(page, home)
    for file in files:
        choose_file(page, *file)
        expect(page.locator(".studio-name")).to_be_visible()
        close(page)


@pytest.mark.thorough
def test_a_present_is_made_kept_exported_and_played(browser, phone, server, tmp_path):
    with Device(browser.browser_type, tmp_path / "profile", f"{address(server)}/") as device:
        make_the_present(device.open(), home=None)
        device.close()
        maker = device.open()
        edit_a_card(maker, home=None)
        files = export_both(maker)
        press(maker, "studio.share.title")
        screen(maker, "studio-share")
        shared = download(maker, "studio.share.send")
        made = contents(maker)
    [(_, cards)], _ = made
    assert cards[1] == {"text": EDITED, "category": "Chispa", "kind": "challenge", "apart": False}
    assert b"\"'=1+1 <img" in files[0][0]

    ana, leo = pages = phone(), phone(language="en")
    import_all(ana, files)
    import_all(leo, [shared])
    assert contents(ana) == contents(leo) == made

    press(ana, "shell.home.play")
    press(ana, "race.own.uses.alone")
    screen(ana, "studio-play")
    press(ana, "shell.home.play")
    ana.wait_for_url(re.compile("/t/"))
    sit_down(ana.url, *pages)
    expect(ana.locator(".extras")).to_contain_text(say(ana, "race.own.count", count=10))
    agree_on_wishes(*pages)
    expect(play_until(pages, "arrow").locator(".arrow")).to_contain_text(QUESTION)
    play_until(pages, "ending")
    won = {it["card"]["text"].get("und"): it["card"] for it in last_view(ana, server)["story"]}
    ours = [card for card in cards if card["text"] in won]
    assert ours
    for card in ours:
        label = None if card["text"] == EDITED else "Viajes"
        assert (won[card["text"]]["kind"], won[card["text"]]["label"]) == (card["kind"], label)
