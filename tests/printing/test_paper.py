"""What any printer needs of either PDF."""

import re
from concurrent.futures import ThreadPoolExecutor

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

from sobremesa.paper.geometry import Box
from sobremesa.paper.pen import Style
from sobremesa.printing import GAMES, CannotPrint, make_pdf
from sobremesa.printing.lettering import fitted, wrapped
from tests.printing.reading import EDITIONS, inside, printed

both_games = pytest.mark.parametrize("game", GAMES)
SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}


def cut_out(picture, slot):
    return picture.crop([round(2 * side) for side in (slot.x, slot.y, slot.right, slot.bottom)])


def ink(picture):
    return 255 - ImageStat.Stat(picture.convert("L")).mean[0]


@both_games
@pytest.mark.parametrize(("lang", "paper"), EDITIONS)
def test_it_is_all_vectors_and_embedded_fonts_on_the_right_paper(game, lang, paper):
    pdf = printed(game, lang, paper)
    assert b"/Subtype /Image" not in pdf.data
    assert len(re.findall(rb"/BaseFont ", pdf.data)) == pdf.data.count(b"/FontFile2") > 0
    assert len(pdf.fronts) == len(pdf.backs)
    for page in pdf.pages:
        assert page.box[2:] == pytest.approx(SIZES[paper], abs=0.01)
        assert not list(page.raw.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
        assert "□" not in page.text
    for page in pdf.pages[:2]:
        assert all(inside(letter.box, page.box.inset(8)) for letter in page.letters)


@both_games
@pytest.mark.parametrize("paper", SIZES)
def test_every_cut_has_a_crop_mark_at_each_end(game, paper):
    page = printed(game, paper=paper).fronts[6]
    picture, first = page.picture(5).convert("L"), page.slots()[0]
    ends = [(first.x + 63 * cut, y) for cut in range(4) for y in (first.y - 2, first.y + 266)]
    ends += [(x, first.y + 88 * cut) for cut in range(4) for x in (first.x - 2, first.x + 191)]
    for x, y in ends:
        assert ink(picture.crop((5 * x - 2, 5 * y - 2, 5 * x + 2, 5 * y + 2))) > 10


@pytest.mark.parametrize(
    ("game", "sheets", "count"), [("race", [6, 17], 14), ("rainbow", [1, 6], 13)]
)
def test_a_deck_has_one_back_and_it_lies_behind_each_card_of_a_flipped_sheet(game, sheets, count):
    pdf = printed(game)
    behind = [
        cut_out(flipped, slot)
        for sheet in sheets
        for flipped in [pdf.backs[sheet].picture().transpose(Image.Transpose.FLIP_LEFT_RIGHT)]
        for slot in pdf.fronts[sheet].slots()
    ]
    alike = [ink(ImageChops.invert(ImageChops.difference(b, behind[0]))) < 5 for b in behind]
    assert alike == [True] * count + [False] * (len(behind) - count)


@both_games
def test_low_ink_has_the_same_words_in_under_half_the_ink(game):
    full, low = printed(game), printed(game, low_ink=True)
    assert [page.text for page in low.pages] == [page.text for page in full.pages]
    full_ink, low_ink = (sum(ink(page.picture(1)) for page in pdf.pages) for pdf in (full, low))
    assert low_ink < full_ink / 2


def test_threads_get_the_same_bytes():
    with ThreadPoolExecutor() as pool:
        pdfs = set(pool.map(lambda lang: make_pdf("rainbow", lang=lang, paper="a4"), ["en"] * 2))
    assert pdfs == {printed("rainbow").data}


@pytest.mark.parametrize(
    ("game", "lang", "paper", "cure"),
    [
        ("chess", "es", "a4", "race or rainbow"),
        ("race", "nl", "a4", "en or es"),
        ("race", "es", "a3", "a4 or letter"),
    ],
)
def test_an_unknown_choice_names_the_known_ones(game, lang, paper, cure):
    with pytest.raises(CannotPrint, match=cure):
        make_pdf(game, lang=lang, paper=paper)


def test_a_line_breaks_neither_inside_a_long_word_nor_at_a_french_space():
    style, box = Style(16, "black"), Box(0, 0, 40, 60)
    assert fitted("Die Regenbogenbande", style, box)[0] == ["Die", "Regenbogenbande"]
    for width in range(30, 60):
        lines = wrapped("Dis « bonjour » à ta main : elle répond ?", style, width)
        assert not any(line[0] in "»:?" or line[-1] == "«" for line in lines)
