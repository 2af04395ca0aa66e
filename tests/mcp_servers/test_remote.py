"""Servers over streamable HTTP and SSE."""

from contextlib import closing

import pytest

from tests.harness.desk import Desk, reaches_state, serve_only
from tests.harness.model import Says, call
from tests.harness.programs import free_port

POST = call("desk__post", text="Hello")
WAYS = [("/mcp", "http"), ("/old/mcp", "streamable-http"), ("/sse", "sse")]


@pytest.mark.parametrize(("path", "kind"), WAYS)
def test_each_transport_carries_calls_headers_and_new_tools(inbox, desk, path, kind):
    headers = {"Authorization": "Bearer ${DESK_KEY}", "X-Team": "written-down", "X-No": "${NO:-}"}
    entry = {"type": kind, "url": f"{desk.url}/keyed{path}", "headers": headers}
    shown = serve_only(inbox, "desk", entry)

    thread_id, prompt = inbox.run(call("desk__grow", name=kind), call(f"desk__{kind}"), "Done.")
    [ask] = inbox.asks(thread_id)
    inbox.client.approve(ask)

    inbox.reaches(thread_id, "done")
    assert inbox.model.results(prompt)[1] == "Lunch is at noon."
    assert (shown.health.protocol == "2026-07-28") == (path == "/mcp")
    assert shown.health.software == "desk 1.0"
    assert shown.headers == headers | {"X-Team": "••••••"}
    assert "written-down" not in str(inbox.client.ledger())
    assert desk.url in inbox.http.get("/api/outbound").text


def test_a_remote_server_is_not_contacted_before_it_is_trusted(inbox, desk):
    serve_only(inbox, "desk", {"url": f"{desk.url}/mcp"})
    inbox.list_servers(desk={"url": f"{desk.url}/old/mcp"}, later={"type": "http", "url": ""})

    moved, later = inbox.client.servers().items

    assert (moved.state, moved.health, later.state) == ("untrusted", None, "disabled")
    assert "not configured yet" in later.problem


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"url": "DESK/keyed/mcp", "headers": {"Authorization": "wrong"}}, "Check the key"),
        ({"url": "DESK/nowhere?key=not-for-the-log"}, "HTTP status 404"),
        ({"url": "DESK/nowhere?key=not-for-the-log", "type": "sse"}, "HTTP status 404"),
        ({"url": f"http://127.0.0.1:{free_port()}/mcp"}, "cannot be reached"),
        ({"url": "ftp://127.0.0.1/mcp"}, "starts with https://"),
        ({"url": "DESK/mcp", "headers": {"A": "not-for-the-log\nB: c"}}, 'header "A"'),
        ({"url": "DESK/${NOT_STORED}"}, "${NOT_STORED} is not set"),
    ],
)
def test_a_remote_server_that_fails_says_why_and_when_it_is_tried_again(inbox, desk, entry, cause):
    entry = entry | {"url": entry["url"].replace("DESK", desk.url)}

    shown = serve_only(inbox, "desk", entry, "failed")

    assert cause in shown.problem
    assert shown.health.retry_at >= shown.health.since
    log = inbox.client.server_log("desk").text
    assert "not-for-the-log" not in shown.model_dump_json() + log + inbox.output


def test_resources_are_read_unasked_and_take_no_name_from_the_server(inbox, desk):
    serve_only(inbox, "desk", {"url": f"{desk.url}/mcp"})
    reads = [call("desk__mcp_read_resource", uri=f"desk://{path}") for path in ("rooms/7", "no")]

    thread_id, prompt = inbox.run(
        Says(call("desk__list_resources"), call("desk__read_resource"), *reads), "Done."
    )

    inbox.reaches(thread_id, "done")
    listing, own, room, _ = inbox.model.results(prompt)
    assert "desk://hours: hours; text/plain; When it is open" in listing
    assert "desk://rooms/{number}" in listing
    assert (own, room) == ("The server's own.", "Room 7 is free.")
    assert inbox.outcomes(thread_id).count("failed") == 1


def test_after_an_open_world_result_the_next_such_read_asks(inbox, desk):
    serve_only(inbox, "desk", {"url": f"{desk.url}/mcp"})
    news = call("desk__read_news")

    [ask] = inbox.asks(inbox.run(news, call("desk__read_board"), news)[0])

    assert ask.tool == "mcp:desk:read_news"
    assert "has read a result from desk" in ask.why


def test_a_resource_on_the_web_is_untrusted_and_reaches_the_open_world(inbox, desk):
    serve_only(inbox, "desk", {"url": f"{desk.url}/mcp"})
    uris = [f"{desk.url}/news", "desk://hours", f"{desk.url}/what-was-read"]

    thread_id, _ = inbox.run(*(call("desk__mcp_read_resource", uri=uri) for uri in uris), "Sent.")

    inbox.reaches(thread_id, "waiting")
    assert [ask.args["uri"] for ask in inbox.asks(thread_id)] == uris[-1:]
    assert inbox.outcomes(thread_id) == ["done", "done"]


def test_a_gateway_that_times_out_leaves_the_outcome_unknown(inbox, desk):
    serve_only(inbox, "desk", {"url": f"{desk.url}/mcp"})
    thread_id, _ = inbox.run(POST)
    desk.release("gateway fails")
    try:
        inbox.client.approve(*inbox.asks(thread_id))
        [ask] = inbox.asks(thread_id)
    finally:
        (desk.folder / "gateway fails").unlink()

    assert ask.topic == "unknown_outcome"
    assert "HTTP status 504" in ask.why


@pytest.mark.slow
@pytest.mark.parametrize(("path", "kind"), WAYS)
def test_a_result_of_five_megabytes_arrives(inbox, desk, path, kind):
    serve_only(inbox, "desk", {"type": kind, "url": desk.url + path})

    thread_id, _ = inbox.run(call("desk__read_board", repeat=300_000), "Read.")

    inbox.reaches(thread_id, "done")
    assert inbox.outcomes(thread_id) == ["done"]


@pytest.mark.slow
@pytest.mark.parametrize(("path", "kind"), WAYS)
def test_a_server_that_restarts_or_dies_never_has_a_call_run_twice(inbox, tmp_path, path, kind):
    with closing(Desk(tmp_path / "desk").start()) as desk:
        serve_only(inbox, "desk", {"type": kind, "url": desk.url + path})
        thread_id, _ = inbox.run(POST, call("desk__post", text="Last", hold=True))
        [ask] = inbox.asks(thread_id)
        desk.kill()
        desk.start()
        reaches_state(inbox, "connected")

        inbox.client.approve(ask)
        inbox.client.approve(*inbox.asks(thread_id))
        desk.wait_for(text="Last")
        desk.kill()

        assert inbox.asks(thread_id)[0].topic == "unknown_outcome"
        assert [each["text"] for each in desk.effects()] == ["Hello", "Last"]
        assert reaches_state(inbox, "failed").health.reconnections >= 1


@pytest.mark.slow
def test_an_approved_call_that_cannot_be_sent_is_asked_again_and_is_not_in_doubt(inbox, tmp_path):
    with closing(Desk(tmp_path / "desk").start()) as desk:
        serve_only(inbox, "desk", {"url": f"{desk.url}/old/mcp"})
        thread_id, _ = inbox.run(POST, "Posted.")
        [ask] = inbox.asks(thread_id)
        desk.kill()

        inbox.client.approve(ask, {"text": "Edited"})

        [again] = inbox.asks(thread_id)
        assert (again.kind, again.args) == ("approval", {"text": "Edited"})
        desk.start()
        inbox.client.trust("desk")
        inbox.client.approve(again)
        inbox.reaches(thread_id, "done")
        assert desk.effects() == [{"tool": "post", "text": "Edited"}]
