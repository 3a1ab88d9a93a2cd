import asyncio

from tests.support.server import Server
from tests.support.wire import Api


async def test_sigterm_answers_what_is_in_flight_and_closes_with_a_retry_code(
    tmp_path, store_flags
):
    with Server(tmp_path / "data", "--rate-limits", "off", *store_flags) as server:
        async with Api(server.url) as api:
            phones = [(await api.table("rainbow"))[0] for _ in range(4)]
            before_hello = await api.phone(phones[0].code, None).open()
            for phone in phones:
                for number in range(25):
                    act = {"type": "act", "id": str(number), "action": phone.listed("configure")}
                    await phone.send(act)
            # The socket is read in order, so this answer shows that all of them have been taken in.
            for phone in phones:
                await phone.send({"type": "act", "id": "last", "action": "unreadable"})
            for phone in phones:
                await phone.until(lambda phone=phone: "last" in phone.answers)
            await asyncio.to_thread(server.stop)

            assert server.process.returncode == 0
            for phone in [*phones, before_hello]:
                assert await phone.close_code() == 1013
                assert "The server is stopping" in phone.heard[-1]["message"]
            server.start()
            for phone in phones:
                acks = [phone.answers[str(number)] for number in range(25)]
                assert {ack["type"] for ack in acks} == {"ack"}
                await phone.reconnect()
                assert await phone.act(phone.listed("configure"), "24") == acks[-1]
    assert server.errors.read_text() == ""
