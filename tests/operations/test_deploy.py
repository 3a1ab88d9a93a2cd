import re
from contextlib import ExitStack

from tests.operations.nginx import DEPLOY, Nginx
from tests.operations.teams import Team
from tests.support.postgres import free_port, query
from tests.support.server import Server
from tests.support.wire import Api

MIB = 2**20


async def test_the_units_settings_work_behind_the_shipped_nginx(tmp_path, monkeypatch):
    unit = (DEPLOY / "sobremesa.service").read_text()
    for name, value in re.findall(r"^Environment=(\w+)=(.*)", unit, re.MULTILINE):
        monkeypatch.setenv(name, value)
    with (
        Server(tmp_path / "data") as server,
        Nginx(tmp_path / "nginx", free_port(), [server]) as nginx,
    ):
        async with Api(f"{nginx.url}/games") as api:
            phone = await api.join(await api.create("race"))
            link = (await phone.call("GET")).data["link"]
            assert link == f"https://example.org/games/t/{phone.code}"

            path, body = "/api/tables", b'{"game": "race"}'
            assert (await api.call("POST", path, data=body.ljust(MIB // 2))).status == 201
            refusal = await api.call("POST", path, headers={"Content-Length": str(2 * MIB + 1)})
            assert (refusal.status, refusal.data["code"]) == (413, "too_large")

            # nginx puts the true address in place of whichever one a client makes up.
            statuses = [
                (
                    await api.call("GET", f"{path}/CCCCCC", headers={"X-Forwarded-For": made_up})
                ).status
                for made_up in (f"192.0.2.{number}" for number in range(31))
            ]
            assert statuses == [404] * 30 + [429]

            server.stop()
            assert (await phone.call("GET")).status == 502
    assert nginx.logs == ""


async def test_nginx_sends_a_table_to_one_server_and_to_another_when_that_dies(tmp_path, postgres):
    database = postgres.new_database()
    flags = ("--database", database, "--public-url", "https://example.org/games/")
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(tmp_path / name, *flags)) for name in "ab"]
        nginx = stack.enter_context(Nginx(tmp_path / "nginx", free_port(), servers))
        async with Api(f"{nginx.url}/games") as api:
            teams, homes = [], set()
            while len(homes) < 2:
                teams.append(Team(await api.table("rainbow", players=4, levels=3)))
                rows = query(database, "SELECT leases FROM sobremesa.tables")
                assert {len(leases) for (leases,) in rows} == {1}
                homes = {server for (leases,) in rows for server in leases}
            servers[0].kill()
            for team in (teams[0], teams[-1]):
                await team.finish()
                await team.assert_record_is_what_was_acknowledged()
