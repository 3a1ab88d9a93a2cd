import asyncio

import pytest

from sobremesa.printing import make_pdf


async def test_the_server_gives_the_same_pdf_as_the_command(api):
    path = "/api/print/rainbow.pdf?lang=en&paper=letter&low_ink=true"
    replies = await asyncio.gather(*(api.call("GET", path) for _ in range(3)))
    expected = make_pdf("rainbow", lang="en", paper="letter", low_ink=True)
    assert [(reply.content_type, reply.data) for reply in replies] == [
        ("application/pdf", expected)
    ] * 3


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("chess.pdf", 404, "race, rainbow"),
        ("--help.pdf", 404, "race, rainbow"),
        ("race.pdf?lang=fr", 400, "language"),
        ("race.pdf?paper=a3", 400, "paper"),
        ("race.pdf?paper=%ff%00", 400, "paper"),
        ("race.pdf?low_ink=perhaps", 400, "low_ink"),
    ],
)
async def test_what_cannot_be_printed_is_refused_with_the_cause(api, path, status, cause):
    reply = await api.call("GET", f"/api/print/{path}")
    assert reply.status == status
    assert cause in reply.data["message"]
