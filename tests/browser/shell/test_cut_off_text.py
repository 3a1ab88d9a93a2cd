"""The measure of cut-off text finds each way of losing words, and passes what can be read."""

from tests.browser.support.checkpoint import NARROWEST, load_measures

WORDS = "Regenbogen und Schatz"
LOST = {
    "clipped": ("width: 90px; white-space: nowrap; overflow: hidden", "Cut off by div.box"),
    "ellipsis": (
        "width: 90px; white-space: nowrap; overflow: hidden; text-overflow: ellipsis",
        "Cut off by div.box",
    ),
    "clamped": (
        "width: 130px; display: -webkit-box; -webkit-box-orient: vertical; "
        "-webkit-line-clamp: 1; overflow: hidden",
        "Cut off by div.box",
    ),
    "out of its card": ("width: 130px; height: 20px; background: tan", "Cut off by div.box"),
    "off the screen": (
        "position: fixed; left: 250px; white-space: nowrap",
        "Cut off by the screen",
    ),
    "broken": ("width: 60px; overflow-wrap: anywhere", 'Broken word "Regenbogen"'),
}
READABLE = {
    "wrapped": ("width: 130px; overflow: hidden; line-height: 1", WORDS),
    "scrolled": ("width: 130px; height: 20px; overflow: auto", WORDS),
    "hyphenated": ("width: 70px; overflow-wrap: anywhere", "Regen\u00adbogen"),
    "a name": ("width: 60px; white-space: nowrap; overflow: hidden", f"<bdi>{WORDS}</bdi>"),
}


def test_each_way_of_cutting_text_off_is_found_and_no_other(phone):
    page = phone(size=tuple(NARROWEST.values()))

    def faults(style, words):
        page.set_content(f'<div class="box" style="{style}">{words}</div>')
        load_measures(page)
        return [fault.split(",")[0] for fault in page.evaluate("measures.cutOff()")]

    for name, (style, fault) in LOST.items():
        assert faults(style, WORDS) == [fault], name
    for name, (style, words) in READABLE.items():
        assert faults(style, words) == [], name
    field = f'<input size="4" placeholder="{WORDS}">'
    assert faults("", field) == [f"Cut off by its field: {WORDS}"]
