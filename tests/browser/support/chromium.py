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


def launch_options(whole_browser=False):
    """The system's Chromium where there is one, or else Playwright's own."""
    # The whole browser loads pages of its own for each window, which cost as much as the game's.
    shell = not whole_browser and shutil.which("chromium-headless-shell")
    program = shell or shutil.which("chromium") or shutil.which("chromium-browser")
    return {"args": FLAGS} | ({"executable_path": program} if program else {"channel": "chromium"})
