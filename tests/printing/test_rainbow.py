"""The rainbow's PDF holds the whole box."""

import pytest
from PIL.ImageColor import getrgb

from sobremesa.games.rainbow.sheet.art import spectrum
from tests.printing.reading import EDITIONS, page_strings, printed, squeezed

every_edition = pytest.mark.parametrize(("lang", "paper"), EDITIONS)


def rewards(lang):
    words = page_strings(lang, "rainbow-paper")
    return [squeezed(words[name]["title"]) for name in ("sun", "rain", "treasure")]


DOTS = 4
ONLY_ON_SCREENS = ("aside", "network")


def cards(lang, paper):
    return [card for page in printed("rainbow", lang, paper).fronts[1:-1] for card in page.cards()]


@every_edition
def test_there_are_seven_cards_of_each_band_with_no_numeral(lang, paper):
    bands = page_strings(lang, "rainbow")["band"].values()
    assert cards(lang, paper)[:49] == [band for band in bands for _ in range(7)]


@every_edition
def test_seven_levels_show_their_rewards(lang, paper):
    sun, rain, treasure = rewards(lang)
    levels = zip(cards(lang, paper)[49:56], [sun, rain] * 3 + [treasure], strict=True)
    for level, (card, reward) in enumerate(levels, start=1):
        assert card.startswith(squeezed(page_strings(lang, "rainbow")["level"].format(level=level)))
        assert card.endswith(reward)


@every_edition
def test_there_are_three_rains_three_suns_and_the_treasure(lang, paper):
    sun, rain, _ = rewards(lang)
    treasure = squeezed(page_strings(lang, "rainbow")["treasure"]["ours"])
    for card, name in zip(
        cards(lang, paper)[56:], [rain] * 3 + [sun] * 3 + [treasure], strict=True
    ):
        assert card.startswith(name)


@every_edition
def test_the_reference_card_names_every_band(lang, paper):
    page, words = printed("rainbow", lang, paper).fronts[-1], page_strings(lang, "rainbow")
    text = page.text_in(page.centred(114, 164))
    for expected in (*words["spectrum"].values(), *words["band"].values()):
        assert squeezed(expected) in text


@every_edition
def test_the_rules_are_the_pages_own(lang, paper):
    text = printed("rainbow", lang, paper).pages[1].text
    on_the_page = page_strings(lang, "rainbow")["rules"].items()
    rules = [
        rule for name, rule in on_the_page if isinstance(rule, dict) and name not in ONLY_ON_SCREENS
    ]
    assert len(rules) == 13
    for rule in rules:
        assert squeezed(rule["title"]) in text
        assert squeezed(rule.get("book", "")) in text


def colour_cards(low_ink):
    pictures = [
        picture.crop([round(DOTS * side) for side in (slot.x, slot.y, slot.right, slot.bottom)])
        for page in printed("rainbow", low_ink=low_ink).fronts[1:7]
        for picture in [page.picture(DOTS)]
        for slot in page.slots()
    ]
    return pictures[:49]


@pytest.mark.parametrize("low_ink", [False, True])
def test_each_card_has_the_pages_colour_and_a_higher_indicator_than_the_last(low_ink):
    tops = []
    for card, colour in zip(colour_cards(low_ink), spectrum(), strict=True):
        panel = card.crop((16 * DOTS, 0, *card.size))
        areas = {rgb: area for area, rgb in panel.getcolors(maxcolors=100_000)}
        assert areas[getrgb(colour.fill)] > 200 * DOTS**2
        column = [card.getpixel((round(11 * DOTS), y)) for y in range(card.height)]
        tops.append(column.index(min(column, key=sum)))
    assert tops == sorted(set(tops), reverse=True)
