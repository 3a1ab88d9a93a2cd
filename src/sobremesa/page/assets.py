"""The page's files, read once, so that an upgrade on disk never mixes into a running server."""

import gzip
from collections.abc import Iterator
from functools import cached_property
from hashlib import blake2b
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePosixPath
from typing import Any

from msgspec import json

from sobremesa import languages
from sobremesa.games.registry import GAMES
from sobremesa.page.bundler import bundled_script, bundled_styles, only_imported

_BUNDLERS = {".css": bundled_styles, ".js": bundled_script}
# Not `mimetypes`: on Windows it asks the registry, which often calls JavaScript plain text.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


class Asset:
    def __init__(self, body: bytes, content_type: str) -> None:
        self.body = body
        self.content_type = content_type

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.body, mtime=0)


class Assets:
    def __init__(self, pocket: bytes | None = None) -> None:
        """For the pocket's page, `pocket` is whatever else should change the build's name."""
        page = dict(_walk(files("sobremesa") / "web", PurePosixPath()))
        self.games: dict[str, dict[str, Any]] = {
            game: json.decode(manifest)
            for game in GAMES
            if (manifest := page.get(f"{game}/manifest.json"))
        }
        """The manifest of each registered game that has a web folder."""
        self._sources = dict(sorted([*page.items(), *_strings(self.games, bool(pocket))]))
        self._served: dict[str, Asset] = {}
        bundler = files("sobremesa") / "page/bundler.py"
        digest = blake2b(bundler.read_bytes() + (pocket or b""), digest_size=6)
        for path, source in self._sources.items():
            digest.update(path.encode() + source)
        self.build = digest.hexdigest()

    def find(self, path: str) -> Asset | None:
        if path in self._sources and path not in self._served:
            suffix = PurePosixPath(path).suffix
            # The push worker, at the top, is a classic script.
            bundle = _BUNDLERS.get(suffix) if "/" in path else None
            body = bundle(path, self._sources) if bundle else self._sources[path]
            self._served[path] = Asset(body, CONTENT_TYPES[suffix])
        return self._served.get(path)

    def asked_for(self) -> Iterator[tuple[str, Asset]]:
        """Every file that a browser may ask for. Most modules come only inside others."""
        inside_others = only_imported(self._sources)
        for path in self._sources:
            if "/" in path and path not in inside_others and (asset := self.find(path)):
                yield path, asset


def _strings(games: dict[str, dict[str, Any]], for_pocket: bool) -> Iterator[tuple[str, bytes]]:
    """The shell's answer holds the games' box files too, so the home page asks only once."""
    setups = [manifest["setup"] for manifest in games.values() if "setup" in manifest]
    answers = {name: [name] for name in (*games, *setups)}
    answers["shell"] = ["shell", *(f"{game}-box" for game in games)]
    if for_pocket:
        answers["shell"].append("pocket")
    for tag in languages.LANGUAGES:
        folder = languages.FOLDER / tag
        for answer, names in answers.items():
            content = {
                name: json.decode(file.read_bytes())
                for name in names
                if (file := folder / f"{name}.json").is_file()
            }
            if for_pocket and answer == "shell":
                _overlay(content["shell"], json.decode((folder / "pocket-shell.json").read_bytes()))
            yield f"languages/{tag}/{answer}.json", json.encode(content)


def _overlay(strings: dict[str, Any], others: dict[str, Any]) -> None:
    for key, other in others.items():
        if isinstance(other, str):
            strings[key] = other
        else:
            _overlay(strings[key], other)


def _walk(folder: Traversable, path: PurePosixPath) -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        inner = path / entry.name
        if entry.is_dir():
            yield from _walk(entry, inner)
        elif inner.suffix in CONTENT_TYPES:
            yield str(inner), entry.read_bytes()
