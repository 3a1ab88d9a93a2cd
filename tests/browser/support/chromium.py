import shutil

from tests.browser.support.phones import HOST

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
]


def launch_options():
    """The system's Chromium where there is one, or else Playwright's own."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    return {"args": FLAGS} | ({"executable_path": program} if program else {"channel": "chromium"})
