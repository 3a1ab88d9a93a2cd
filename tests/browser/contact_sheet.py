"""`make screens`: every screen that the browser tests pass through, on one page."""

import os
import shutil
import subprocess
import sys
from html import escape
from itertools import groupby
from pathlib import Path

from PIL import Image, ImageDraw

FOLDER = Path("build/screens")
BEST = (
    *("home.es.light", "race-hand.es.light", "race-winning-card.en.light"),
    *("rainbow-play.en.dark", "rainbow-won.es.light"),
)
GAP, CORNER = 20, 28
STYLE = """
    body { margin: 24px; background: #35261f; color: #f9edd9; font: 14px system-ui; }
    section { display: flex; flex-wrap: wrap; gap: 12px; }
    figure { margin: 0; }
    img { display: block; height: 320px; border-radius: 8px; }
"""


def sheet(pictures):
    """A picture is named `screen.variant.png`. Phones come first."""
    parts = [f"<!doctype html><meta charset=utf-8><title>Screens</title><style>{STYLE}</style>"]
    names = sorted((picture.name for picture in pictures), key=_place)
    for screen, group in groupby(names, key=lambda name: name.split(".")[0]):
        parts += [f"<h2>{escape(screen)}</h2><section>", *map(_figure, group), "</section>"]
    return "\n".join(parts)


def _place(name):
    return name.split(".")[0], "desktop" in name, name


def _figure(name):
    link, variant = escape(name), escape(" ".join(name.split(".")[1:-1]))
    picture = f'<a href="{link}"><img src="{link}" alt="{variant}" loading="lazy"></a>'
    return f"<figure>{picture}<figcaption>{variant}</figcaption></figure>"


def strip(files):
    """The README's picture: phones side by side, on no background."""
    phones = [Image.open(file) for file in files]
    width, height = phones[0].size
    rounded = Image.new("L", (width, height))
    ImageDraw.Draw(rounded).rounded_rectangle((0, 0, width - 1, height - 1), CORNER, fill=255)
    picture = Image.new("RGBA", (len(phones) * (width + GAP) - GAP, height))
    for place, phone in enumerate(phones):
        picture.paste(phone, (place * (width + GAP), 0), rounded)
    return picture


def main():
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir(parents=True)
    tests = [sys.executable, "-m", "pytest", "-n", "2", *(sys.argv[1:] or ["tests/browser"])]
    status = subprocess.call(tests, env=os.environ | {"SOBREMESA_SCREENSHOTS": str(FOLDER)})
    pictures = list(FOLDER.glob("*.png"))
    (FOLDER / "index.html").write_text(sheet(pictures), "utf-8")
    best = [FOLDER / f"{name}.phone.png" for name in BEST]
    if all(map(Path.exists, best)):
        strip(best).save(FOLDER / "screens.webp", quality=88)
    print(f"{len(pictures)} pictures: open {FOLDER / 'index.html'}")
    return status


if __name__ == "__main__":
    sys.exit(main())
