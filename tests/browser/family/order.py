"""The order in which cards count. Under the cloud, any order is taken."""

import random

from playwright.sync_api import expect


def begin(people):
    people.choose_treasure()
    people.look_in_turn()
    people.get_ready()
    expect(people.page.locator("[data-screen=play]")).to_be_visible()


def order_laid(people):
    expect(people.page.locator("[data-screen=recap]")).to_be_visible()
    return [laid["seat"] for laid in people.view()["last"]["pile"]]


def count_in_order(two, trials):
    """Each trial is an attempt's first two cards. Half the time, the later finger lifts first."""
    chance, in_order = random.Random(15), 0
    begin(two)
    for trial in range(trials):
        landing = chance.sample(two.places, 2)
        two.press(*landing, verb="play", apart=0.015, lifting=landing[:: -1 if trial % 2 else 1])
        expect(two.bands).to_have_count(2)
        for _ in range(max(two.view()["hand_sizes"]) if two.view()["pile"] else 0):
            two.press(0, 1, verb="play")
        in_order += order_laid(two)[:2] == landing
        two.next_deal()
        two.look_in_turn()
        two.get_ready()
    return in_order
