"""Editing decks loses nothing."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.race.players import (
    agree_on_wishes,
    close_sheet,
    new_link,
    open_extra,
    play_until,
    quit_race,
    sit_down,
)
from tests.browser.race.test_choices_hold import RELEASED, next_note, texts
from tests.browser.studio.steps import (
    begin,
    choose_file,
    close,
    contents,
    download,
    kept,
    open_studio,
    open_thing,
    paste,
    press,
    top,
    write,
)
from tests.browser.support import say, screen, tap
from tests.browser.support.kit import call_kit
from tests.games.race.test_own_cards import BOXED_VALUES
from tests.printing.reading import Pdf, race_cards, squeezed

STUDIO_STORAGE = json.loads((Path(__file__).parents[1] / "race/studio-storage.json").read_bytes())
MARKUP = "<b>Imita</b> mi <img src=x onerror=alert(1)> risa."
BOX = "texto,valor\n" + "".join(
    f"Carta número {card},{value or '*'}\n" for card, value in enumerate(BOXED_VALUES)
)


def with_storage(page, stored):
    page.goto("/")
    for key, value in stored.items():
        call_kit(page, "storage", "remember", key, value)
    return page


def lines(count, name="viaje"):
    return [f"¿Qué recuerdas de nuestro {name} número {number}?" for number in range(count)]


def expect_cards(page, wanted):
    expect(top(page).locator(".studio-card-face > span")).to_have_text(wanted)


def expect_said(page, key, **values):
    expect(page.get_by_text(say(page, key, **values)).last).to_be_visible()


def test_what_is_typed_outlives_closing_a_reload_and_a_deletion(phone):
    page = phone()
    open_studio(page)
    begin(page, "deck", "cards")
    write(page, MARKUP)
    close(page)
    press(page, "studio.add.title")
    page.get_by_label(say(page, "race.own.label")).fill("\n".join(lines(6)))

    open_studio(page)
    open_thing(page, say(page, "studio.deck.unnamed"))
    press(page, "studio.add.leftOver")
    close(page)
    expect_cards(page, [MARKUP, *lines(6)])
    screen(page, "studio-added")

    page.get_by_label(say(page, "studio.deck.search")).fill("NUMERO 3")
    expect_cards(page, [lines(6)[3]])
    page.locator(".studio-card").tap()
    close(page, "studio.delete")
    expect_cards(page, [])
    press(page, "studio.undo")
    press(page, "studio.options")
    press(page, "studio.deck.delete")
    expect(page.locator(".studio-thing")).to_have_count(0)
    press(page, "studio.undo")
    assert [card["text"] for card in kept(page, "decks")[0]["cards"]] == [MARKUP, *lines(6)]


def test_what_earlier_pages_stored_opens_in_the_studio(phone):
    board = {"file": "ruta.json", "board": [{"square": 700, "kind": "stop"}, "nonsense"]}
    page = with_storage(phone(), RELEASED | {"board": board})
    open_studio(page)
    page.locator(".studio-thing").first.tap()
    expect_cards(page, ["Imita mi risa.", "Canta nuestra canción."])
    close(page)
    open_thing(page, "ruta")
    press(page, "studio.board.mend", square=700)
    page.locator(".studio-signs button").first.tap()
    assert contents(page)[1] == [("ruta", [])]

    page = with_storage(phone(), STUDIO_STORAGE)
    open_studio(page)
    expect(page.locator(".studio-tag b")).to_have_text(["Diez años", "La caja", "Oaxaca"])
    open_thing(page, "La caja")
    expect(page.locator(".studio-card-edge")).to_have_text(["7", "", "?"])


@pytest.mark.thorough
def test_a_guests_cards_and_an_overlong_list_from_before_the_studio_are_all_kept(phone):
    def saved(texts):
        return {"cards": {"prompts": [{"text": it, "category": None} for it in texts]}}

    stored = {"race.choices": saved(lines(5_501)), "race.choices.leo": saved(["Baila."])}
    page = with_storage(phone(), {"me": {"name": "Ana"}} | stored)
    for _ in range(2):
        open_studio(page)
        sizes = [(deck["name"], len(deck["cards"])) for deck in kept(page, "decks")]
        assert sizes == [("", 5_000), ("", 501), ("Leo", 1)]


@pytest.mark.thorough
def test_the_boxed_game_is_counted_mended_played_and_erases_no_other_card(phone, server):
    ana, _ = pages = phone(), phone()
    open_studio(ana)
    begin(ana, "deck", "box")
    write(ana, "La primera de la caja")
    top(ana).get_by_role("button", name="7", exact=True).tap()
    screen(ana, "studio-boxed-card")
    close(ana)
    expect_said(ana, "studio.boxed.fault.missing", count=103)
    screen(ana, "studio-boxed")
    close(ana)

    begin(ana, "deck", "lines")
    paste(ana, lines(2))
    expect_cards(ana, lines(2))
    press(ana, "studio.add.title")
    choose_file(ana, BOX.encode(), "caja.csv")
    expect_said(ana, "studio.boxed.whole")
    press(ana, "studio.deck.write")
    write(ana, "Una de más")
    close(ana)
    expect_said(ana, "studio.boxed.fault.surplus", count=1)
    expect_said(ana, "studio.boxed.fault.wildcards", count=1, wildcards=4)
    assert [len(deck["cards"]) for deck in kept(ana, "decks")] == [1, 2, 105]

    sit_down(new_link(server), *pages)
    open_extra(ana, "race.own.title").locator(".studio-pick", has_text="caja").tap()
    expect_said(ana, "race.own.unfinished")
    screen(ana, "race-own-decks")
    assert next_note(ana, lambda: close_sheet(ana))["deck"]["values"] is None
    open_extra(ana, "race.own.title")
    press(ana, "studio.deck.edit", name="caja")
    ana.get_by_label(say(ana, "studio.deck.search")).fill("de mas")
    ana.locator(".studio-card").tap()
    close(ana, "studio.delete")
    close(ana)
    assert next_note(ana, lambda: close_sheet(ana))["deck"]["values"] == list(BOXED_VALUES)
    agree_on_wishes(*pages)
    winner = play_until(pages, "card")
    card = int(winner.inner_text(".winning-card .prose").split()[-1])
    if value := BOXED_VALUES[card]:
        expect(winner.locator(".winning-card .open-card-head .card-value")).to_have_text(f"{value}")


@pytest.mark.thorough
def test_five_thousand_cards_scroll_and_one_more_is_refused_but_not_lost(phone):
    page = phone()
    open_studio(page)
    begin(page, "deck", "lines")
    choose_file(page, "\n".join(lines(5_000)).encode(), "viajes.txt")
    expect_said(page, "studio.add.added", count=5_000)
    page.locator(".studio-table").last.evaluate("(it) => it.scrollTo(0, it.scrollHeight)")
    expect(page.get_by_text(lines(5_000)[-1])).to_be_in_viewport()
    assert page.locator(".studio-card").count() < 50
    press(page, "studio.add.title")
    paste(page, lines(1, "año"))
    expect_said(page, "studio.add.tooMany", count=5_000)
    expect(page.get_by_label(say(page, "race.own.label"))).to_have_value(lines(1, "año")[0])


@pytest.mark.thorough
def test_a_full_device_says_so(phone):
    page = phone()
    open_studio(page)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('') } }")
    begin(page, "deck", "ourCards")
    expect_said(page, "studio.full")
    screen(page, "studio-built-in")
    press(page, "studio.options")
    assert download(page, "studio.deck.save")[0].count(b"\n") > 400


@pytest.mark.thorough
def test_a_table_keeps_typed_cards_and_says_when_they_rest_or_give_way(phone, server):
    ana, leo = pages = phone(), phone()
    sit_down(new_link(server), *pages)
    open_extra(leo, "race.own.title").get_by_role("textbox").fill("\n".join(lines(40, "día")))
    assert texts(next_note(leo, lambda: close_sheet(leo))) == set(lines(40, "día"))
    open_extra(ana, "race.own.title")
    paste(ana, lines(40))
    press(ana, "race.own.uses.alone")
    close_sheet(ana)
    expect_said(ana, "race.own.givesWay.mixed")
    screen(ana, "race-gives-way")
    open_extra(leo, "race.own.title")
    press(leo, "race.own.uses.alone")
    close_sheet(leo)
    expect(ana.locator(".wishes .notice")).to_have_count(0)

    agree_on_wishes(*pages)
    while (winner := play_until(pages, "card")) and "viaje número" not in (
        text := winner.inner_text(".winning-card .prose")
    ):
        winner.locator(".winning-card .big").tap()
    winner.locator(".winning-card .big").tap()
    play_until(pages, "play")
    quit_race(ana)
    for page in pages:
        tap(page, "shell.again.play")
    open_extra(ana, "race.own.title")
    press(ana, "race.own.uses.mixed")
    expect_said(ana, "race.own.resting", count=1)
    top(ana).locator(".studio-pick-row .icon-button").tap()
    ana.get_by_label(say(ana, "studio.deck.search")).fill(text)
    expect(ana.locator(".studio-card.resting")).to_contain_text(text)
    screen(ana, "studio-resting")


@pytest.mark.thorough
def test_a_missing_letter_is_reported_before_the_pdf_is_drawn(phone):
    page = with_storage(phone(), STUDIO_STORAGE)
    open_studio(page)
    open_thing(page, "Diez años")
    press(page, "studio.deck.write")
    write(page, "Di 爱 en voz alta.")
    close(page)
    close(page)
    press(page, "studio.print.title")
    press(page, "shell.print.download")
    expect(top(page).get_by_role("alert")).to_contain_text("爱")
    screen(page, "studio-print")
    pdf, _ = download(page, "shell.print.download")
    assert any(squeezed("Baila conmigo nuestra canción.") in it for it in race_cards(Pdf(pdf)))
    assert squeezed("¿Volverías a Oaxaca conmigo?") in Pdf(pdf).fronts[1].text


@pytest.mark.thorough
def test_the_share_sheet_is_handed_one_text_file(phone):
    page = with_storage(phone(), STUDIO_STORAGE)
    open_studio(page)
    page.evaluate("() => { navigator.share = async ({ files }) => { window.shared = files } }")
    press(page, "studio.share.title")
    press(page, "studio.share.send")
    [(name, kind, text)] = page.evaluate(
        "Promise.all(shared.map(async (it) => [it.name, it.type, await it.text()]))"
    )
    assert (name, kind) == ("La caja.sobremesa.txt", "text/plain")
    assert json.loads(text)["deck"]["values"] == [7, None, 0]
    assert json.loads(text)["board"]["name"] == "Oaxaca"


@pytest.mark.thorough
def test_a_rematch_keeps_its_deck_while_another_is_written_in_a_second_tab(phone, server):
    ana, leo = pages = with_storage(phone(), STUDIO_STORAGE), phone()
    next_note(ana, lambda: sit_down(new_link(server), *pages))
    first = next_note(ana, lambda: tap(ana, "race.own.offerYes"))
    assert [prompt.get("apart") for prompt in first["deck"]["prompts"]] == [None, False]
    agree_on_wishes(*pages)
    quit_race(ana)

    tab = ana.context.new_page()
    open_studio(tab)
    begin(tab, "deck", "cards")
    write(tab, "Una sorpresa")
    close(tab)
    close(tab)
    tap(leo, "shell.again.play")
    assert texts(next_note(ana, lambda: tap(ana, "shell.again.play"))) == texts(first)
    expect(open_extra(ana, "race.own.title").locator(".studio-pick")).to_have_count(3)
