import asyncio
import json
import os
import signal

import pytest

from tests.fairness.trials import most_count_in_tap_order
from tests.support.postgres import query
from tests.support.wire import (
    begin_race,
    begin_rainbow,
    by_next_card,
    caught_up,
    clear_level,
    get_ready,
    race_until,
)


def entries(cluster, kind):
    rows = query(cluster.database, "SELECT entry FROM sobremesa.moves ORDER BY seq")
    return [entry for (data,) in rows if (entry := json.loads(data))["entry"] == kind]


async def test_simultaneous_plays_give_one_history(cluster):
    phones = await cluster.table("rainbow", players=6, cloud=True)
    await begin_rainbow(phones)
    for _ in range(5):
        await get_ready(phones)
        plays = [(phone, play) for phone in phones for play in phone.actions if "card" in play]
        acks = await asyncio.gather(*(phone.act(play) for phone, play in plays))
        for phone in phones:
            await phone.in_phase("ready")
        in_order = sorted(zip(acks, plays, strict=True), key=lambda pair: pair[0]["seq"])
        laid = [{"seat": phone.seat, "card": play["card"]} for _, (phone, play) in in_order]
        assert [phone.view["last"]["pile"] for phone in phones] == [laid] * 6


async def test_tap_order_holds_across_servers(cluster):
    assert await most_count_in_tap_order(cluster.apis, gap=80)


async def test_a_mistake_that_waits_for_its_witness_is_not_overtaken_by_that_witness(cluster):
    assert await most_count_in_tap_order(cluster.apis, gap=80, lags=(0, 200))


async def test_the_same_action_sent_to_both_servers_applies_once(cluster):
    first, _ = await cluster.table("race")
    twin = await cluster.apis[1].phone(first.code, first.token).connect()
    acks = await asyncio.gather(*(each.act({"do": "start"}, id="a") for each in (first, twin)))
    assert acks[0] == acks[1] == {"type": "ack", "id": "a", "seq": first.seq}
    assert len(entries(cluster, "acted")) == 1


async def test_a_seat_is_present_while_it_has_a_socket_on_any_server(cluster):
    first, second = await cluster.table("rainbow")
    await begin_rainbow([first, second])
    await get_ready([first, second])
    twin = await cluster.apis[1].phone(first.code, first.token).connect()
    await first.close()
    await by_next_card([twin, second])[0].do("play")
    assert entries(cluster, "left") == []
    await twin.close()
    await second.in_phase("ready")
    assert second.view["paused"] == {"seat": 0, "why": "away"}


async def test_a_killed_server_pauses_its_players_who_go_on_at_the_other(cluster):
    phones = await cluster.table("rainbow", storm=600, levels=3)
    await begin_rainbow(phones)
    await get_ready(phones)
    hands = [phone.view["hand"] for phone in phones]
    cluster.servers[0].kill()
    await phones[1].in_phase("ready")
    assert [seat["away"] for seat in phones[1].view["seats"]] == [True, False]
    phones[0].api = cluster.apis[1]
    await phones[0].connect()
    assert [(phone.view["hand"], phone.view["storm_ms"]) for phone in phones] == [
        (hand, 600_000) for hand in hands
    ]
    for _ in range(3):
        await clear_level(phones)
    assert phones[0].view["won"]


@pytest.mark.thorough
async def test_a_frozen_server_is_taken_for_dead_and_finds_its_way_back(cluster):
    first, second = await cluster.table("race")
    os.kill(cluster.servers[0].process.pid, signal.SIGSTOP)
    try:
        await second.until(lambda: second.view["seats"][0]["away"])
        await second.do("start")
    finally:
        os.kill(cluster.servers[0].process.pid, signal.SIGCONT)
    await first.close_code()
    await first.reconnect()
    assert (first.view["phase"], first.view["seats"][0]["away"]) == ("wishes", False)


async def test_the_game_goes_on_after_postgres_crashes(cluster, postgres):
    phones = await cluster.table("rainbow", levels=3)
    await begin_rainbow(phones)
    await clear_level(phones)
    await get_ready(phones)
    await by_next_card(phones)[0].do("play")
    await caught_up(phones)
    before = [(phone.view["hand"], phone.view["pile"]) for phone in phones]
    postgres.stop("immediate")
    try:
        assert [await phone.close_code() for phone in phones] == [1013, 1013]
        refusal = await phones[0].call("GET")
        assert (refusal.status, refusal.data["code"]) == (503, "unavailable")
        assert "Retry-After" in refusal.headers
    finally:
        postgres.start()
    for phone in phones:
        await phone.reconnect()
    assert phones[0].view["phase"] == "ready"
    assert [(phone.view["hand"], phone.view["pile"]) for phone in phones] == before
    for _ in range(2):
        await clear_level(phones)
    assert phones[0].view["won"]


async def test_a_lost_connection_for_writing_heals_and_leaves_no_seat_present(cluster):
    first, second = await cluster.table("race")
    query(
        cluster.database,
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
        " WHERE datname = current_database() AND query LIKE 'SELECT commit_change%'",
    )
    await first.send({"type": "act", "id": "a", "action": {"do": "start"}})
    assert await first.close_code() == 1013
    # Nobody can know whether it was written, so it is neither acknowledged nor refused.
    assert first.answers == {}
    await second.until(lambda: second.view["seats"][0]["away"])
    await first.reconnect()
    assert (await first.act({"do": "start"}, id="a"))["type"] == "ack"
    await second.in_phase("wishes")


async def test_missed_notifications_heal(cluster):
    first, second = await cluster.table("race")
    [(source,)] = query(
        cluster.database, "SELECT pg_get_functiondef('sobremesa.commit_change'::regproc)"
    )
    assert "pg_notify('sobremesa'" in source
    query(cluster.database, source.replace("pg_notify('sobremesa'", "pg_notify('nobody'"))
    await first.do("start")
    await second.in_phase("wishes")
    assert second.seq == first.seq


@pytest.mark.thorough
async def test_the_storm_runs_out_once(cluster):
    phones = await cluster.table("rainbow", storm=5)
    await begin_rainbow(phones)
    await get_ready(phones)
    for phone in phones:
        await phone.in_phase("ready")
        assert (phone.view["last"]["result"], phone.view["deal"]) == ("time", 2)
    assert len(entries(cluster, "expired")) == 1


async def test_a_bot_acts_once_and_outlives_the_server_that_ran_it(cluster):
    phones = await cluster.table("rainbow")
    await phones[0].call("POST", "/bots", {})
    await begin_rainbow(phones)
    await phones[1].until(lambda: phones[1].view["ready"] == [2])
    by_bot = [entry["action"]["do"] for entry in entries(cluster, "acted") if entry["seat"] == 2]
    assert by_bot == ["agree", "ready"]
    cluster.servers[0].kill()
    await phones[1].do("substitute")
    await phones[1].until(lambda: phones[1].view["ready"] == [0, 2])


async def test_notes_tokens_rematches_and_erasure_cross_servers(cluster):
    first, second = phones = await cluster.table("race")
    await begin_race(phones)
    await race_until(phones, "card")
    winner = phones[first.view["turn"]]
    await winner.write("answer", hand=1, text="The day of the kites")
    for phone in phones:
        await phone.until(lambda phone=phone: phone.notes["answers"])
    await first.do("quit")
    rematches = await asyncio.gather(*(phone.call("POST", "/rematch", {}) for phone in phones))
    assert len({reply.data["code"] for reply in rematches}) == 1
    path = f"/api/tables/{first.code}"
    replaced = await cluster.apis[1].call("POST", f"{path}/token", {}, first.token)
    assert await first.close_code() == 4401
    await cluster.apis[0].call("DELETE", path, token=replaced.data["token"])
    assert await second.close_code() == 4404


@pytest.mark.parametrize("answers", [True, False], ids=["in touch", "cut off"])
async def test_a_failure_waits_for_a_seat_on_the_other_server(cluster, answers):
    phones = await cluster.table("rainbow")
    await begin_rainbow(phones)
    await get_ready(phones)
    first, second = by_next_card(phones)
    await first.until(lambda: first.pings >= 3)
    first.answers_pings = answers
    answer = await second.act(second.listed("play"))
    await second.in_phase("ready")
    if answers:
        assert (answer["type"], second.view["last"]["result"]) == ("ack", "broken")
    else:
        assert (answer["type"], second.view["last"]) == ("refused", None)
        assert second.view["paused"] == {"seat": first.seat, "why": "away", "trouble": "network"}
