"""The real `sobremesa serve`, in a process of its own on loopback."""

import re
import subprocess
import sys
from pathlib import Path


class Server:
    def __init__(self, data: Path, *flags: str, program=(sys.executable, "-m", "sobremesa")):
        self.data = data
        self.port = 0
        self.errors = data.with_name(f"{data.name}-errors.log")
        self._command = [*program, "serve", "--host", "127.0.0.1", "--data", str(data), *flags]

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """Return once it serves. After a stop, it comes back on the same port."""
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                [*self._command, "--port", str(self.port)],
                stdout=subprocess.PIPE,
                stderr=errors,
                encoding="utf-8",
                cwd=self.data.parent,
            )
        for line in self.process.stdout:
            if found := re.search(r"http://127\.0\.0\.1:(\d+)", line):
                self.port = int(found[1])
                return self
        raise RuntimeError(f"The server did not start:\n{self.errors.read_text()}")

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=30)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.stop()
        assert "Traceback" not in self.errors.read_text(), self.errors.read_text()


def server_after(statement, folder, *flags):
    source = f"{statement}; from sobremesa.cli import main; main()"
    return Server(folder, *flags, program=(sys.executable, "-c", source))
