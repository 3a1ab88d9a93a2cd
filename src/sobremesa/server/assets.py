"""The page's files, read once, so that an upgrade on disk never mixes into a running server."""

import gzip
from collections.abc import Iterator
from functools import cached_property
from hashlib import blake2b
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePosixPath

# Not `mimetypes`: on Windows it asks the registry, which often calls JavaScript plain text.
_CONTENT_TYPES = {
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
    def __init__(self) -> None:
        self.by_path = dict(sorted(_walk(files("sobremesa") / "web", PurePosixPath())))
        digest = blake2b(digest_size=6)
        for path, asset in self.by_path.items():
            digest.update(path.encode() + asset.body)
        self.build = digest.hexdigest()
        locales = (path.split("/")[1] for path in self.by_path if path.startswith("locales/"))
        self.languages = sorted(set(locales))


def _walk(folder: Traversable, path: PurePosixPath) -> Iterator[tuple[str, Asset]]:
    for entry in folder.iterdir():
        inner = path / entry.name
        if entry.is_dir():
            yield from _walk(entry, inner)
        elif content_type := _CONTENT_TYPES.get(inner.suffix):
            yield str(inner), Asset(entry.read_bytes(), content_type)
