"""What whoever runs the server has decided."""

from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import TypeAlias
from urllib.parse import unquote, urlsplit

EVERY_INTERFACE = "0.0.0.0"
LOOPBACK = "127.0.0.1"
MOST_SOCKETS = 15_000

Network: TypeAlias = IPv4Network | IPv6Network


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
    trusted_proxies: tuple[Network, ...] = ()
    max_sockets: int = MOST_SOCKETS
    metrics_host: str = LOOPBACK
    metrics_port: int | None = None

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


def parse_proxies(listed: str) -> tuple[Network, ...]:
    try:
        return tuple(ip_network(each, strict=False) for each in listed.replace(",", " ").split())
    except ValueError as error:
        raise CannotServe(
            f"--trusted-proxy is {listed!r}. Give the addresses that the proxy connects from, "
            "such as 127.0.0.1,10.0.0.0/8"
        ) from error


def _is_web_address(text: str) -> bool:
    try:
        url = urlsplit(text)
    except ValueError:
        return False
    plain = not set(text) & set("?# ") and not set(unquote(text)) & set("{}")
    return url.scheme in ("http", "https") and bool(url.hostname) and plain
