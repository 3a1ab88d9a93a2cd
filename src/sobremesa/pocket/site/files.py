"""Every file of the site but its PDFs, by path."""

from hashlib import sha256
from html import escape
from importlib.resources import files
from pathlib import Path, PurePosixPath

from msgspec import json

from sobremesa.page import documents
from sobremesa.page.assets import CONTENT_TYPES, Assets
from sobremesa.pocket.site import archives

# Only the worker runs WebAssembly, so the page itself keeps a server's policy.
WORKER_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"

_HEAD = """
    <meta http-equiv="Content-Security-Policy" content="{policy}">
    <meta name="referrer" content="no-referrer">
    <meta name="sobremesa-pocket" content="{settings}">
    <meta name="mobile-web-app-capable" content="yes">
    <meta name="apple-mobile-web-app-capable" content="yes">
    <meta name="apple-mobile-web-app-title" content="Sobremesa">
    <meta name="apple-mobile-web-app-status-bar-style" content="default">
    <link rel="stylesheet" href="{assets}pocket/pocket.css">
    <link rel="modulepreload" href="{assets}pocket/start.js">"""
# Only a chat's preview asks for it.
_NOT_KEPT = "icons/share.png"
_OTHER_TYPES = {
    ".mjs": CONTENT_TYPES[".js"],
    ".wasm": "application/wasm",
    ".xz": "application/x-xz",
    ".zip": "application/zip",
}


def site_files(cache: Path, server: str | None) -> dict[str, bytes]:
    """`server` is where to send those who want to play on several devices."""
    runtime, code = archives.runtime_files(cache), archives.own_code()
    runtime_folder = f"runtime/{_digest(b''.join(runtime.values()))[:12]}/"
    settings = {"runtime": runtime_folder, "server": server}
    policy = documents.CONTENT_SECURITY_POLICY
    assets = Assets(pocket=code + json.encode([settings, _HEAD, policy, WORKER_POLICY]))
    folder = f"assets/{assets.build}/"

    # A path with a digest in it always has the same content, so two releases can share a cache.
    lasting = {runtime_folder + name: content for name, content in runtime.items()}
    lasting[f"{folder}sobremesa.zip.xz"] = code
    lasting |= {folder + path: asset.body for path, asset in assets.asked_for()}
    kept = {path: body for path, body in lasting.items() if not path.endswith(_NOT_KEPT)}

    with_size = json.encode({**settings, "size": sum(map(len, kept.values()))})
    head = _HEAD.format(policy=policy, settings=escape(with_size.decode()), assets=folder)
    index = documents.document(assets, "./", "home", home="", head=head).body
    manifest = documents.manifest(assets).body
    release = {
        "build": assets.build,
        "policy": WORKER_POLICY,
        "page": index.decode(),
        "manifest": manifest.decode(),
        "files": [
            {"path": path, "size": len(body), "sha256": _digest(body), "type": content_type(path)}
            for path, body in kept.items()
        ],
    }
    # In this order, a site that is being overwritten never names a file that it lacks.
    return lasting | {
        "service-worker.js": (files("sobremesa") / "web/pocket/service-worker.js").read_bytes(),
        "manifest.webmanifest": manifest,
        "release.json": json.encode(release),
        "index.html": index,
    }


def content_type(path: str) -> str:
    suffix = PurePosixPath(path).suffix
    return _OTHER_TYPES.get(suffix) or CONTENT_TYPES[suffix]


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()
