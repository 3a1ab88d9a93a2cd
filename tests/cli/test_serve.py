import socket
import subprocess
import sys
from types import SimpleNamespace

import ifaddr
import pytest

from sobremesa.server.runtime import listen
from tests.cli.command import run


def adapter(name, *ips):
    return SimpleNamespace(nice_name=name, ips=[ifaddr.IP(ip, 24, name) for ip in ips])


def test_with_no_command_it_serves_and_prints_its_address_and_a_qr_code(tmp_path, monkeypatch):
    for name, value in {"HOST": "127.0.0.1", "PORT": "0", "DATA": tmp_path / "kept"}.items():
        monkeypatch.setenv(f"SOBREMESA_{name}", str(value))
    command = [sys.executable, "-m", "sobremesa"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        printed = ""
        for line in server.stdout:
            printed += line
            if "Ctrl+C" in line:
                break
        server.terminate()
        server.communicate()
    assert server.returncode == 0
    assert "Sobremesa: http://127.0.0.1:" in printed
    assert "código.\n" in printed
    assert "\n  Open the address on each phone, or scan the code.\n" in printed
    assert sum("█" in line for line in printed.splitlines()) >= 12
    assert (tmp_path / "kept" / "sobremesa.db").exists()


def test_a_busy_port_that_was_asked_for_gets_a_plain_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = run("serve", "--host", "127.0.0.1", "--port", port, "--data", tmp_path)
    assert result.returncode == 1
    assert result.stderr.startswith(f"sobremesa: Port {port} is already in use.")


def test_with_no_port_asked_for_a_later_free_one_is_taken(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        first = busy.getsockname()[1]
        monkeypatch.setattr(listen, "FIRST_PORT", first)
        with listen.listen("127.0.0.1", None) as listener:
            assert first < listener.getsockname()[1] < first + 100


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--public-url", "example.org/games"], "--public-url"),
        (["--database", "mysql://127.0.0.1/games"], "--database"),
        (["--data", __file__], "--data"),
        (["--rate-limits", "sometimes"], "sometimes"),
    ],
)
def test_a_bad_flag_is_named_with_no_traceback(tmp_path, flags, cause):
    result = run("serve", "--host", "127.0.0.1", "--port", 0, "--data", tmp_path, *flags)
    assert result.returncode != 0
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


def test_the_home_network_comes_before_containers_and_vpns():
    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("tailscale0", "100.64.0.7"),
        adapter("eth0", "169.254.3.3"),
        adapter("wlan0", ("fe80::1", 0, 3), "192.168.1.20"),
    ]
    assert listen.network_addresses(adapters) == ["192.168.1.20", "172.17.0.1", "100.64.0.7"]


@pytest.mark.parametrize(
    ("host", "is_loopback"),
    [("localhost:8700", True), ("[::1]:80", True), ("192.168.1.20:8700", False), ("[", False)],
)
def test_an_address_that_would_lead_a_phone_to_itself_is_known(host, is_loopback):
    assert listen.is_loopback(host) == is_loopback
