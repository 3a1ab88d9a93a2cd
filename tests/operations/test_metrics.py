import psutil
from prometheus_client.parser import text_string_to_metric_families

from tests.operations.commands import refusal_to_serve
from tests.support.postgres import free_port
from tests.support.server import Server
from tests.support.wire import Api


def listening_at(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    return {tuple(each.laddr) for each in sockets if each.status == psutil.CONN_LISTEN}


async def test_metrics_are_off_unless_asked_for(server, api):
    assert listening_at(server) == {("127.0.0.1", server.port)}
    assert (await api.call("GET", "/metrics")).status == 404


async def test_metrics_count_what_happened_and_name_nobody(tmp_path):
    port = free_port()
    with Server(tmp_path / "data", "--metrics-port", str(port)) as server:
        async with Api(server.url) as api, Api(f"http://127.0.0.1:{port}") as scraper:
            first, second = await api.table("race")
            await first.do("start")
            await second.act({"do": "start"})
            assert (await api.call("GET", "/metrics")).status == 404
            text = (await scraper.call("GET", "/metrics")).data.decode()
            assert listening_at(server) == {("127.0.0.1", server.port), ("127.0.0.1", port)}
    values = {
        (sample.name.removeprefix("sobremesa_"), *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    expected = {
        ("tables",): 1,
        ("sockets",): 2,
        ("store_reachable",): 1,
        ("ack_seconds_count",): 1,
        ("ack_seconds_bucket", "+Inf"): 1,
        ("refusals_total", "not_now"): 1,
        ("refusals_total", "no_route"): 1,
        ("http_responses_total", "201"): 3,
    }
    assert {name: values[name] for name in expected} == expected
    assert first.code not in text


def test_a_busy_metrics_port_is_named(server, tmp_path):
    assert "Give --metrics-port a free" in refusal_to_serve(tmp_path, "--metrics-port", server.port)
