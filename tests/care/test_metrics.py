from prometheus_client.parser import text_string_to_metric_families

from tests.harness.model import call


def _scrape(inbox):
    text = inbox.client.metrics()
    samples = (s for family in text_string_to_metric_families(text) for s in family.samples)
    return text, {
        (s.name.removeprefix("laterbox_"), *(s.labels[k] for k in sorted(s.labels))): s.value
        for s in samples
    }


def test_figures_follow_a_run_and_name_nothing_private(inbox):
    _, before = _scrape(inbox)
    thread_id, _ = inbox.run(call("office__send", to="private@example.com"), "Sent.")
    [ask] = inbox.asks(thread_id)
    inbox.reaches(thread_id, "waiting")
    _, waiting = _scrape(inbox)
    for figure in (("inbox_open_asks", "approval"), ("inbox_threads", "action")):
        assert waiting[figure] - before[figure] == 1
    assert waiting["inbox_oldest_ask_age_seconds",] > 0

    inbox.client.approve(ask)
    inbox.reaches(thread_id, "done")
    inbox.http.request("PURGE", "/api/private")
    inbox.http.get("/api/threads/private")
    assert inbox.http.get("/api/metrics", headers={"Authorization": ""}).status_code == 401
    text, after = _scrape(inbox)
    for figure, rise in {
        ("inbox_runs", "done"): 1,
        ("inbox_calls", "done"): 1,
        ("inbox_tokens_total", "input", "step"): 2000,
        ("inbox_tokens_total", "cached", "step"): 800,
        ("http_requests_total", "GET", "/api/threads/{thread_id}", "404"): 1,
        ("http_requests_total", "GET", "other", "401"): 1,
        ("http_request_duration_seconds_count", "POST", "/api/threads"): 1,
    }.items():
        assert after[figure] - before.get(figure, 0) == rise, figure
    assert after["mcp_servers", "connected"] == 1
    assert not [word for word in ("private", "office", "PURGE", thread_id) if word in text]
