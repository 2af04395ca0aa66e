"""`fetch_url` in a real run, against sites on loopback."""

import re
from contextlib import closing

import pytest

from laterbox.schema.web import WebChange
from tests.harness import documents
from tests.harness.model import Says, call
from tests.harness.site import Serves, Site, html, redirect


def fetch(url, **more):
    return call("fetch_url", url=url, **more)


def test_while_the_web_is_off_every_address_asks_and_says_how_to_turn_it_on(web, site):
    web.client.change_web(WebChange(enabled=False))
    url = site.page("/a", html("<title>A</title><nav>Menu</nav><p>See <a href=b>B</a>"))

    thread_id, prompt = web.run(fetch(url), "Done.", prompt=f"Read {url}")

    [ask] = web.asks(thread_id)
    assert "laterbox web on" in ask.why
    assert site.visits == []
    web.answer(ask, "approve").raise_for_status()
    web.reaches(thread_id, "done")
    assert web.model.results(prompt) == [f"Title: A\nAddress: {url}\n\nSee [B]({site.url}/b)"]
    offered = {tool["function"]["name"] for tool in web.model.requests(prompt)[0]["tools"]}
    assert "web_search" not in offered


def test_a_private_address_is_refused_without_troubling_the_person(sqlite_inbox, site):
    urls = [site.page("/a"), f"http://localhost:{site.port}/a", "file:///a"]

    thread_id, prompt = sqlite_inbox.run(Says(*map(fetch, urls)), "Done.", prompt=" ".join(urls))

    sqlite_inbox.reaches(thread_id, "done")
    by_number, by_name, file = sqlite_inbox.model.results(prompt)
    assert f"laterbox web allow {site.host}" in by_number
    assert "localhost is a private address" in by_name
    assert "http:// or https://" in file
    assert site.visits == []


def test_each_failure_is_told_to_the_model_and_the_run_goes_on(web, site):
    with closing(Site()) as other:
        urls = [
            site.page("/moved", redirect(other.page("/inner"))),
            f"{site.url}/missing",
            site.page("/short", Serves("Half", "text/plain", headers={"Content-Length": 99})),
            site.page("/film", Serves(bytes(range(256)), "video/mp4")),
        ]

        thread_id, prompt = web.run(Says(*map(fetch, urls)), "Done.", prompt=" ".join(urls))

        web.reaches(thread_id, "done")
    assert web.outcomes(thread_id) == ["failed"] * 4
    causes = ["is a private address", "404 Not Found", "connection to 127.0.0.1 failed", "video"]
    for cause, result in zip(causes, web.model.results(prompt), strict=True):
        assert cause in result
    assert other.visits == []


def test_a_long_page_is_read_in_parts_from_one_copy(web, site):
    text = "".join(f"Line {number}\n" for number in range(3000))
    url = site.page("/long", Serves(text, "text/plain"))

    def read_on(request):
        offset = re.search(r"offset=(\d+)", request["messages"][-1]["content"])[1]
        return fetch(url, offset=int(offset))

    turns = [fetch(url), read_on, fetch(url, offset=10**6), "Done."]
    thread_id, prompt = web.run(*turns, prompt=f"Read {url}")

    web.reaches(thread_id, "done")
    *parts, beyond = web.model.results(prompt)
    assert "".join(part.partition("\n\n")[2] for part in parts) == text
    assert "past the end" in beyond
    assert site.paths() == ["/long"]


@pytest.mark.slow
def test_documents_are_read_and_an_image_is_kept(web, site):
    urls = [
        site.page("/report", Serves(documents.pdf("Sales rose"), "application/octet-stream")),
        site.page("/locked.pdf", Serves(documents.pdf("x", password="y"), "application/pdf")),
        site.page("/chart.png", Serves(documents.image(), "image/png")),
    ]

    thread_id, prompt = web.run(Says(*map(fetch, urls)), "Done.", prompt=" ".join(urls))

    web.reaches(thread_id, "done")
    report, locked, _ = web.model.results(prompt)
    assert "## Page 1\nSales rose" in report
    assert "locked.pdf cannot be read: it has a password" in locked
    made = [f for e in web.client.entries(thread_id) if e.kind == "result" for f in e.files]
    assert [(file.name, file.kind) for file in made] == [("chart.png", "image")]


@pytest.mark.slow
def test_tls_is_checked_for_the_name_and_nothing_ambient_is_used(fresh, site, certificate):
    path, tls = certificate
    (fresh.folder / ".netrc").write_text("default login owner password hunter22\n")
    fresh.env |= {"SSL_CERT_FILE": str(path), "HTTPS_PROXY": site.url}
    with closing(Site(tls)) as secure:
        secure.page("/a")
        urls = [f"https://{host}:{secure.port}/a" for host in ("localhost", "other.localhost")]
        fresh.start().client.change_web(WebChange(enabled=True, private_hosts=[secure.host]))

        thread_id, prompt = fresh.run(Says(*map(fetch, urls)), "Done.", prompt=" ".join(urls))

        fresh.reaches(thread_id, "done")
    named, misnamed = fresh.model.results(prompt)
    assert named.endswith("The text of /a")
    assert "CERTIFICATE_VERIFY_FAILED" in misnamed
    [visit] = secure.visits
    assert set(visit.headers) == {"Host", "User-Agent", "Accept", "Accept-Encoding"}
