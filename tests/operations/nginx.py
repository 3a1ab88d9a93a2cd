"""nginx on loopback with the shipped configuration, in which only the addresses are changed."""

import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from tests.support.programs import required

DEPLOY = Path(__file__).parents[2] / "deploy"
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx:
    def __init__(self, folder, port, servers):
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self._folder = folder
        site = (DEPLOY / "nginx.conf").read_text()
        [upstream] = [line for line in site.splitlines() if "127.0.0.1:8700" in line]
        upstreams = [upstream.replace("8700", str(server.port)) for server in servers]
        site = site.replace(upstream, "\n".join(upstreams))
        site = site.replace("listen 80;", f"listen 127.0.0.1:{port};")
        paths = "".join(f"{kind}_temp_path {kind};" for kind in _TEMPORARY)
        folder.mkdir()
        (folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid pid; error_log stderr; events {}\n"
            f"http {{ access_log access.log; {paths}\n{site}\n}}"
        )

    @property
    def logs(self):
        return "".join(file.read_text() for file in self._folder.glob("*.log"))

    def __enter__(self):
        command = [required("nginx"), "-e", "stderr", "-p", self._folder, "-c", "nginx.conf"]
        with (self._folder / "errors.log").open("w") as errors:
            self._process = subprocess.Popen(command, stderr=errors)
        while self._process.poll() is None:
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", self.port)):
                return self
            time.sleep(0.02)
        raise RuntimeError(f"nginx did not start:\n{self.logs}")

    def __exit__(self, *_):
        self._process.terminate()
        self._process.wait(timeout=30)
