"""Each limit of size: what is at it passes, and what is past it is refused by name."""

import json
import zipfile
import zlib
from io import BytesIO

import pytest

from tests.guards.raw import RawSocket, call, exchange, frame, request, seated_table
from tests.support.wire import begin_race, race_until

KIB, MIB = 2**10, 2**20


def workbook_bomb(claimed_size):
    """Under 2 MiB, with a sheet that unpacks to 1.9 GB."""
    packer = zlib.compressobj(9, wbits=-15)
    block = packer.compress(bytes(16 * MIB)) + packer.flush(zlib.Z_FULL_FLUSH)
    file = BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
        archive.writestr("xl/worksheets/sheet1.xml", block * 115 + packer.flush())
        sheet = archive.infolist()[-1]
        sheet.compress_type, sheet.file_size = zipfile.ZIP_DEFLATED, claimed_size
    return file.getvalue()


def assert_refused(answer, status, code, naming):
    assert (answer[0], answer[1]["code"]) == (status, code)
    assert naming in answer[1]["message"]


async def test_a_name_a_wish_a_treasure_a_prompt_and_an_answer(api):
    def assert_too_long(refusal, limit):
        assert (refusal["code"], f"limit is {limit:,}" in refusal["message"]) == ("long_text", True)

    seats = f"/api/tables/{await api.create('race')}/seats"
    assert_too_long((await api.call("POST", seats, {"name": "🪁" * 41})).data, 40)
    assert (await api.call("POST", seats, {"name": "🪁" * 40})).status == 201

    for game in ("race", "rainbow"):
        first, _ = await api.table(game)
        await first.do("start")
        assert_too_long(await first.act({"do": "propose", "text": "🪁" * 501}), 500)
        await first.do("propose", {"text": "🪁" * 500})

    phones = await api.table("race")
    too_long, longest = ({"prompts": [{"text": "🪁" * size}]} for size in (501, 500))
    assert_too_long((await phones[0].write("choices", deck=too_long)).data, 500)
    assert (await phones[0].write("choices", deck=longest)).status == 204
    await begin_race(phones)
    await race_until(phones, "card")
    winner = phones[phones[0].view["turn"]]
    assert_too_long((await winner.write("answer", hand=1, text="🪁" * 2_001)).data, 2_000)
    assert (await winner.write("answer", hand=1, text="🪁" * 2_000)).status == 204


def test_a_message_may_have_16_kib(capped_server):
    code, tokens = seated_table(capped_server, "race")
    start = b'{"type": "act", "id": "a", "action": {"do": "start"}}'
    with RawSocket(capped_server, code) as socket:
        socket.hello(tokens[0])
        socket.line.sendall(frame(start.ljust(16 * KIB + 1)))
        assert "16 KiB" in socket.next_of("refused")["message"]
        socket.line.sendall(frame(start.ljust(16 * KIB)))
        assert socket.next_of("ack", "refused")["type"] == "ack"
        # The head of a frame of a terabyte.
        socket.line.sendall(b"\x81\xff" + (2**40).to_bytes(8) + bytes(4))
        assert socket.next_of("close") == {"type": "close", "code": 1009}


def test_a_request_may_have_2_mib_however_it_is_sent(capped_server):
    body = b'{"game": "race"}'.ljust(2 * MIB)
    assert call(capped_server, "POST", "/api/tables", body)[0] == 201
    chunked = {b"Content-Length": None, b"Transfer-Encoding": b"chunked"}
    for sent in (
        request(b"POST", b"/api/tables", body + b" "),
        request(b"POST", b"/api/decks", headers={b"Content-Length": b"%d" % 10**12}),
        request(b"POST", b"/api/tables", b"fffffff\r\n" + body + b" ", chunked),
    ):
        status, answer = exchange(capped_server, sent)
        assert_refused((status, json.loads(answer)), 413, "too_large", "2 MiB")


def test_a_compressed_request_is_not_unpacked(capped_server):
    body, headers = zlib.compress(b'{"game": "race"}'), {b"Content-Encoding": b"deflate"}
    assert exchange(capped_server, request(b"POST", b"/api/tables", body, headers))[0] == 400


@pytest.mark.parametrize("decoy", [b'""', b'"]]]"', rb'"\"[["', rb'"\\"', b"[[], {}]"])
def test_json_may_be_nested_32_deep(capped_server, decoy):
    def nested(depth):
        inner = b"[" * (depth - 1) + b"]" * (depth - 1)
        body = b'{"game": "race", "decoy": %s, "deep": %s}' % (decoy, inner)
        return call(capped_server, "POST", "/api/tables", body)

    assert nested(32)[0] == 201
    for depth in (33, 1_000_000):
        assert_refused(nested(depth), 400, "malformed", "32 deep")


def test_a_deck_may_have_5000_prompts(capped_server):
    code, tokens = seated_table(capped_server, "race")

    def as_file_and_as_note(count):
        texts = [f"Sing song {number}." for number in range(count)]
        note = {"note": "choices", "deck": {"prompts": [{"text": text} for text in texts]}}
        path = f"/api/tables/{code}/notes"
        return (
            call(capped_server, "POST", "/api/decks", "\n".join(texts).encode()),
            call(capped_server, "PUT", path, json.dumps(note).encode(), tokens[0]),
        )

    assert [status for status, _ in as_file_and_as_note(5_000)] == [200, 204]
    file, note = as_file_and_as_note(5_001)
    assert_refused(file, 413, "too_large", "5,000")
    assert_refused(note, 400, "malformed", "5000")


def test_a_workbook_that_unpacks_to_gigabytes_is_refused_even_if_it_lies(capped_server):
    honest, lying = (
        call(capped_server, "POST", "/api/decks?name=cards.xlsx", workbook_bomb(claimed_size))
        for claimed_size in (115 * 16 * MIB, 1_000)
    )
    assert_refused(honest, 413, "too_large", "20 M")
    assert (lying[0], lying[1]["code"]) == (400, "bad_deck")
