"""Each player reads their own language, and can change it at any moment."""

import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from sobremesa.games.race.content import POOL_NAMES, prompts
from sobremesa.languages import LANGUAGES, Catalogue
from tests.browser.race.boards import SPRINT
from tests.browser.race.players import (
    agree_on_wishes,
    close_sheet,
    finish,
    last_view,
    new_link,
    play_until,
    sit_down,
    skip,
    wishes_on_one_phone,
)
from tests.browser.race.test_endings import download, race_with_an_answer
from tests.browser.support import open_menu, open_one_phone, say, screen, tap
from tests.browser.support.checkpoint import NARROWEST, load_measures, screenshot_folder
from tests.browser.support.languages import prompts_in, switch_language
from tests.browser.support.replays import every_frame, open_replay

CARDS = [prompt for pool in POOL_NAMES for prompt in prompts(pool)]
READ_PROMPT = "(frame) => ({ prompt: frame.querySelector('.replay-prompt')?.textContent })"

# Outside the game's own element, from which a redraw would remove them.
CUT_OFF_IN_A_HAND = """async (texts) => {
    const { h, render } = await $modules["shell/kit/dom.js"];
    const { heldCard } = await $modules["race/cards.js"];
    const card = (und) => h("div.hand-place", null, heldCard({ value: 5, text: { und } }));
    const holder = document.body.appendChild(document.createElement("div"));
    render(holder, h("div.track", null, h("div.hand", null, texts.map(card))));
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    const isWhole = (it) => it.clientWidth && !it.matches("[data-cut]");
    const cut = [...holder.querySelectorAll(".held-card-words")].filter((it) => !isWhole(it));
    holder.remove();
    return cut.map((it) => it.textContent);
}"""

# All in one task, so that no redraw comes between.
HIDDEN_ON_THE_WINNING_CARD = """async (texts) => {
    const { proseSize } = await $modules["race/cards.js"];
    const box = document.querySelector(".winning-card .prose");
    return texts.filter((text) => {
        box.className = `prose ${proseSize(text) || ""}`;
        box.firstChild.textContent = text;
        const isBroken = measures.cutOff().length > 0;
        return isBroken || box.scrollHeight > box.clientHeight + 1;
    });
}"""


class Traffic:
    """The languages of the strings that a page asks for, and of the cards that it is sent."""

    def __init__(self, page):
        self.strings, self.cards = set(), set()
        page.on("request", lambda it: self.strings.update(re.findall(r"languages/(\w+)/", it.url)))
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))

    def _hear(self, frame):
        json.loads(frame, object_hook=lambda it: self.cards.update(it.keys() & set(LANGUAGES)))


def plain(text):
    return text.replace("\u00a0", " ")


def shown(page, css):
    return [plain(text) for text in page.locator(css).all_text_contents()]


def play_into_the_second_hand(pages):
    """Returns the page that must beat a card."""
    skip(play_until(pages, "card"))
    while not (page := play_until(pages, "play")).locator(".pile .card").count():
        page.locator(".playable").first.tap()
        expect(page.locator(".pile .card")).not_to_have_count(0)
    return page


def change_language(page, before, after, name):
    """In the menu. The hand, the pile and the earlier hands must show the same cards in it."""
    translated = {card.text_in(before): card.text_in(after) for card in CARDS}
    places = [".held-card-words", ".pile .card-words", ".chapter-card p"]
    tap(page, "race.talk.title")
    wanted = {css: [translated[text] for text in shown(page, css)] for css in places}
    assert all(wanted.values())
    close_sheet(page)

    open_menu(page).get_by_role("button", name=name).tap()
    expect(page.locator("html")).to_have_attribute("lang", after)
    close_sheet(page)

    tap(page, "race.talk.title")
    for css, texts in wanted.items():
        expect(page.locator(css)).to_have_text(texts)
    close_sheet(page)


def hardest_prompts(language, count=12):
    """The longest, and those with the longest words."""
    texts = sorted({card.text_in(language) for card in CARDS}, key=len)
    return texts[-count:] + sorted(texts, key=lambda it: max(map(len, it.split())))[-count // 3 :]


def test_a_portuguese_and_a_german_phone_race_to_the_voucher(phone, server):
    ana, leo = pages = phone(language="pt-BR"), phone(language="de-AT")
    traffic = [Traffic(page) for page in pages]
    sit_down(new_link(server, SPRINT), *pages)
    agree_on_wishes(*pages)
    play_into_the_second_hand(pages)
    for page, language, seen in zip(pages, ("pt", "de"), traffic, strict=True):
        expect(page.locator(".held-card-words")).not_to_have_count(0)
        assert set(shown(page, ".held-card-words, .card-words")) <= prompts_in(language)
        assert seen.strings == seen.cards == {language}

    change_language(leo, "de", "fr", "Français")
    change_language(leo, "fr", "de", "Deutsch")
    finish(*pages)

    story = last_view(ana, server)["story"]
    for page, language in zip(pages, ("pt", "de"), strict=True):
        words = Catalogue(language)
        expect(page.locator(".voucher")).to_contain_text(words("race.voucher.title"))
        open_replay(page)
        replayed = {frame["prompt"] for frame in every_frame(page, READ_PROMPT)} - {None}
        assert replayed == {words(f"race-prompts.{it['card']['prompt']}") for it in story}
    assert traffic[0].strings == traffic[0].cards == {"pt"}
    assert traffic[1].strings == traffic[1].cards == {"de", "fr"}


@pytest.mark.thorough
def test_both_seats_of_one_phone_change_language(phone):
    page = phone(language="it-CH")
    open_one_phone(page, "Ana", "Leo")
    wishes_on_one_phone(page)
    play_into_the_second_hand([page])
    change_language(page, "it", "de", "Deutsch")

    skip(play_until([page], "card"))
    for _ in range(4):
        play_until([page], "play")
        assert set(shown(page, ".held-card-words")) <= prompts_in("de")
        page.locator(".playable").first.tap()


def test_the_hardest_prompts_of_each_language_are_whole_in_the_narrowest_hand(phone, server):
    ana, leo = phone(size=tuple(NARROWEST.values())), phone()
    sit_down(new_link(server), ana, leo)
    too_long = ["Eins zwei drei. " * 20, "Donaudampfschifffahrtsgesellschaftskapitän"]
    texts = [text for language in LANGUAGES for text in hardest_prompts(language)]
    cut_off = ana.evaluate(CUT_OFF_IN_A_HAND, texts + too_long)
    assert cut_off == too_long, "\n".join(cut_off)


@pytest.mark.thorough
def test_the_hardest_prompts_are_whole_on_the_narrowest_winning_card(phone, server):
    pages = phone(), phone()
    sit_down(new_link(server), *pages)
    agree_on_wishes(*pages)
    winner = play_until(pages, "card")
    winner.set_viewport_size(NARROWEST)
    load_measures(winner)
    for language in LANGUAGES:
        switch_language(winner, language)
        hidden = winner.evaluate(HIDDEN_ON_THE_WINNING_CARD, hardest_prompts(language, 60))
        assert not hidden, "\n".join(hidden)


@pytest.mark.thorough
@pytest.mark.parametrize("language", ["de", "fr"])
def test_the_voucher_and_the_keepsake_are_saved_in_the_players_language(
    phone, server, tmp_path, language
):
    ana, _ = pages = phone(), phone()
    prompt = race_with_an_answer(server, pages)
    card = next(it for it in CARDS if it.text_in("es") == prompt)
    # One has an unread reply, which must not cover the ending as it does after an absence.
    for page in pages:
        switch_language(page, language)
    folder, words = screenshot_folder() or tmp_path, Catalogue(language)

    voucher = download(ana, "race.voucher.save", folder)
    assert voucher.stem == words("race.voucher.file")
    with Image.open(voucher) as picture:
        assert picture.size == (1500, 1000)

    for page in pages:
        tap(page, "race.keepsake.yes")
    tap(ana, "race.keepsake.open")
    screen(ana, f"race-keepsake-of-{language}")
    title = say(ana, "race.title")
    ana.goto(download(ana, "race.keepsake.save", tmp_path).as_uri())
    expect(ana.locator("html")).to_have_attribute("lang", language)
    expect(ana.locator(".keepsake-title")).to_have_text(title)
    expect(ana.locator(".keepsake-prompt")).to_have_text(card.text_in(language))
