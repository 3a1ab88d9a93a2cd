"""The machine: which core does what, where data goes, and how the report names it."""

import json
import os
import platform
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

import psutil

HERE = Path(__file__).parent
IN_MEMORY = ("tmpfs", "ramfs")


@dataclass(frozen=True)
class Cores:
    load: int
    serving: tuple[int, ...]

    @classmethod
    def available(cls) -> "Cores":
        *serving, load = sorted(os.sched_getaffinity(0))
        return cls(load, tuple(serving))

    def for_server(self, number: int) -> int:
        return self.serving[number % len(self.serving)]

    @property
    def database(self) -> int:
        return self.serving[-1]


def file_system(folder: Path) -> str:
    mounts = [
        mount
        for mount in psutil.disk_partitions(all=True)
        if folder.resolve().is_relative_to(mount.mountpoint)
    ]
    # Of two mounts at one place, the later hides the earlier.
    return max(reversed(mounts), key=lambda mount: len(mount.mountpoint)).fstype


def describe(cores: Cores, data: Path) -> dict[str, str]:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    peers = json.loads((HERE / "package.json").read_text())["dependencies"]
    node = subprocess.check_output(["node", "--version"], text=True).strip().removeprefix("v")
    return {
        "Processor": f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores",
        "Memory": f"{psutil.virtual_memory().total / 2**30:.0f} GiB",
        "System": f"Linux {platform.release()}, data on {file_system(data)}",
        "Cores": (
            f"load on {cores.load}, server on {cores.for_server(0)}, "
            f"second server on {cores.for_server(1)}, PostgreSQL on {cores.database}"
        ),
        "Software": (
            f"Python {platform.python_version()}, Node {node}, "
            f"boardgame.io {peers['boardgame.io']}, Colyseus {peers['@colyseus/core']}"
        ),
        "Busy before the run": f"{psutil.cpu_percent(interval=0.5):.0f}% of all cores",
    }
