"""The page's document, its manifest and its push worker, with their blanks filled in."""

import re
from html import escape

from msgspec import json

from sobremesa.languages import (
    FIRST_LANGUAGE,
    LANGUAGES,
    PROGRAM_LANGUAGE,
    Catalogue,
    in_every_language,
)
from sobremesa.page.assets import Asset, Assets

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'self'; "
    "form-action 'self'"
)
# A chat shows only two or three lines under a link.
_IN_A_PREVIEW = (FIRST_LANGUAGE, PROGRAM_LANGUAGE)


def document(assets: Assets, base: str, page: str, home: str, head: str = "") -> Asset:
    """What is read without scripts is in every language, since only a script picks one."""
    return _filled_in(
        assets,
        "index.html",
        base=base,
        page=page,
        head=head,
        home=escape(home),
        build=assets.build,
        games=escape(json.encode(assets.games).decode()),
        languages=",".join(LANGUAGES),
        preview=escape(" ".join(Catalogue(tag)("shell.page.preview") for tag in _IN_A_PREVIEW)),
        noscript="".join(
            f'<p lang="{tag}">{escape(text)}</p>'
            for tag, text in in_every_language("shell.page.noScript").items()
        ),
    )


def manifest(assets: Assets) -> Asset:
    description = json.encode(Catalogue(LANGUAGES[0])("shell.page.app")).decode()
    return _filled_in(assets, "manifest.webmanifest", description=description[1:-1])


def push_worker(assets: Assets) -> Asset:
    return _filled_in(assets, "push-worker.js")


def _filled_in(assets: Assets, path: str, **blanks: str) -> Asset:
    """The file with each `{{name}}` replaced. The blanks must come escaped."""
    template = assets.find(path)
    assert template
    blanks |= {"assets": f"assets/{assets.build}/", "language": LANGUAGES[0]}
    text = re.sub(r"\{\{(\w+)\}\}", lambda found: blanks[found[1]], template.body.decode())
    return Asset(text.encode(errors="replace"), template.content_type)
