"""What whoever runs the server has decided."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

EVERY_INTERFACE = "0.0.0.0"


class CannotServe(Exception):
    """The message gives the cause and the cure, for a person at a terminal."""


@dataclass(frozen=True)
class Settings:
    data: Path
    host: str = EVERY_INTERFACE
    port: int | None = None
    database: str | None = None
    public_url: str | None = None
    rate_limits: bool = True
    keep_days: int = 90

    def __post_init__(self) -> None:
        if self.public_url is not None and not _is_web_address(self.public_url):
            raise CannotServe(
                f"--public-url is {self.public_url!r}. Give the whole address that players open, "
                "such as https://example.org/games/"
            )

    @property
    def home(self) -> str | None:
        """The public address, with its final slash."""
        return self.public_url and self.public_url.rstrip("/") + "/"

    @property
    def prefix(self) -> str:
        """The public address's path, with no final slash."""
        return urlsplit(self.public_url or "").path.rstrip("/")


def _is_web_address(text: str) -> bool:
    try:
        url = urlsplit(text)
    except ValueError:
        return False
    plain = not any(mark in text for mark in "?#{} ")
    return url.scheme in ("http", "https") and bool(url.hostname) and plain
