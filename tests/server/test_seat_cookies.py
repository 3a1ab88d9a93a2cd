"""The routes that keep a browser's seats in cookies."""

import pytest

from tests.support.server import Server
from tests.support.wire import Api

CODE, OTHER = "CDFGHJ", "KMNPQR"
TOKEN, SECOND = "a" * 32, "b" * 32


def sent_back(reply):
    return {"Cookie": "; ".join(f"{name}={it.coded_value}" for name, it in reply.cookies.items())}


async def test_a_cookie_gives_back_what_was_put_in_and_only_to_the_pages_own_origin(api):
    kept = {"seats": [[TOKEN, SECOND, "c" * 32, "d" * 32], [SECOND]]}
    cookies = sent_back(await api.call("PUT", f"/api/cookies/{CODE}", kept))
    assert (await api.call("GET", f"/api/cookies/{CODE}", headers=cookies)).data == kept
    assert (await api.call("GET", "/api/cookies", headers=cookies)).data == {"codes": [CODE]}

    neighbour = cookies | {"Sec-Fetch-Site": "same-site"}
    assert (await api.call("GET", f"/api/cookies/{CODE}", headers=neighbour)).data == {"seats": []}


async def test_a_cookie_authorises_nothing(api):
    code = await api.create("race")
    kept = {"seats": [[await api.take_seat(code)]]}
    cookies = sent_back(await api.call("PUT", f"/api/cookies/{code}", kept))
    assert (await api.call("DELETE", f"/api/tables/{code}", headers=cookies)).status == 401


@pytest.mark.parametrize("seats", [[[]], [["short"]], [[f"{TOKEN}; Path=/"]], [[TOKEN]] * 17, 7])
async def test_only_tokens_are_kept(api, seats):
    reply = await api.call("PUT", f"/api/cookies/{CODE}", {"seats": seats})
    assert (reply.status, reply.data["code"], len(reply.cookies)) == (400, "malformed", 0)


async def test_a_damaged_cookie_reads_as_none(api):
    damaged = {"Cookie": f"sobremesa-seats=what; sobremesa-tables=x|{OTHER}"}
    assert (await api.call("GET", f"/api/cookies/{CODE}", headers=damaged)).data == {"seats": []}
    assert (await api.call("GET", "/api/cookies", headers=damaged)).data == {"codes": [OTHER]}


async def test_cookies_and_typed_addresses_follow_the_public_address(tmp_path):
    flags = ("--public-url", "https://sobremesa.test/games/", "--keep-days", "10")
    with Server(tmp_path / "data", *flags) as server:
        async with Api(f"{server.url}/games") as api:
            reply = await api.call("PUT", f"/api/cookies/{CODE}", {"seats": [[TOKEN]]})
            typed = await api.call("GET", f"/{CODE.lower()}")
    cookie = reply.cookies["sobremesa-seats"]
    assert (cookie["path"], cookie["max-age"]) == (f"/games/api/cookies/{CODE}", "864000")
    assert cookie["secure"]
    assert typed.url.path == f"/games/t/{CODE}"
