"""A stock Firefox as one more phone, driven over WebDriver BiDi."""

import json
import re
import subprocess
import time
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.browser.support.phones import PATIENCE_MS, PHONE, TUTORIALS_SEEN
from tests.support.programs import required

PREFERENCES = {
    # Every name leads to this machine: the test's host, and any that Firefox would call by itself.
    "network.dns.forceResolve": "127.0.0.1",
    "network.proxy.type": 0,
    "dom.security.https_first": False,
    "intl.accept_languages": "es",
    "ui.prefersReducedMotion": 1,
}

# The middle of the element, once it is there and nothing lies over it.
_SPOT = """(css) => {
    const element = document.querySelector(css);
    if (!element) return null;
    element.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
    return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}"""


@contextmanager
def firefox(profile):
    profile.mkdir()
    lines = (
        f"user_pref({json.dumps(name)}, {json.dumps(it)});" for name, it in PREFERENCES.items()
    )
    (profile / "user.js").write_text("\n".join(lines))
    flags = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    log = profile / "output.log"
    with log.open("w") as output:
        process = subprocess.Popen([required("firefox-esr"), *flags], stdout=output, stderr=output)
    try:
        address = _until(
            lambda: re.search(r"ws://127\.0\.0\.1:\d+(?=\n)", log.read_text()), "Firefox"
        )
        with connect(f"{address[0]}/session", proxy=None, max_size=None) as socket:
            yield Firefox(socket)
    finally:
        process.terminate()
        process.wait()


class Firefox:
    def __init__(self, socket):
        self.errors = []
        self._socket, self._ids = socket, count(1)
        self._call("session.new", capabilities={})
        self._call("session.subscribe", events=["log.entryAdded"])
        self._tab = self._call("browsingContext.create", type="tab")["context"]
        size = dict(zip(("width", "height"), PHONE, strict=True))
        self._call("browsingContext.setViewport", context=self._tab, viewport=size)
        [taught] = TUTORIALS_SEEN
        remember = (
            f"() => location.host && (localStorage[{taught['name']!r}] = {taught['value']!r})"
        )
        self._call("script.addPreloadScript", functionDeclaration=remember, contexts=[self._tab])

    def goto(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, function, argument=None):
        script = f"JSON.stringify(({function})({json.dumps(argument)}) ?? null)"
        target = {"context": self._tab}
        answer = self._call("script.evaluate", expression=script, target=target, awaitPromise=False)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def wait_for(self, css):
        _until(lambda: self.evaluate("(css) => Boolean(document.querySelector(css))", css), css)

    def tap(self, css):
        spot = _until(lambda: self.evaluate(_SPOT, css), css)
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform("pointer", [{"type": "pointerMove", **spot}, *press])

    def type(self, css, text):
        self.tap(css)
        strokes = ("keyDown", "keyUp")
        self._perform("key", [{"type": kind, "value": key} for key in text for kind in strokes])

    def screenshot(self):
        """A PNG, in base 64."""
        return self._call("browsingContext.captureScreenshot", context=self._tab)["data"]

    def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._call("input.performActions", context=self._tab, actions=[source])

    def _call(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE_MS / 1000))).get("id") != number:
            if message.get("params", {}).get("level") == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


def _until(found, what):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (result := found()):
        assert time.monotonic() < deadline, f"Still waiting for {what}"
        time.sleep(0.02)
    return result
