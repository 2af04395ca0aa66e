"""Which addresses are read unasked. One that ought to ask is never approved here."""

import pytest

from laterbox.schema.preferences import PreferencesChange
from laterbox.schema.web import WebChange
from laterbox.store.tables import entries
from tests.harness.history import long_thread
from tests.harness.model import Says, call
from tests.harness.programs import until
from tests.harness.site import Serves
from tests.harness.skills import install

EMPTY = Serves()


def fetches(*urls):
    return Says(*(call("fetch_url", url=url) for url in urls))


def asked_about(inbox, thread_id):
    """The addresses that ask, once the run has stopped on them."""

    def stopped():
        asks = [ask for ask in inbox.client.asks(thread_id=thread_id) if ask.kind == "approval"]
        return asks if inbox.client.thread(thread_id).status == "waiting" else None

    until(stopped, lambda: f"approvals in {inbox.client.thread(thread_id)}")
    return {ask.args["url"] for ask in stopped()}


@pytest.mark.slow
def test_a_brief_from_ten_searches_and_ten_sources_needs_no_approval(web, site):
    urls = [site.page(f"/source/{number}") for number in range(10)]
    site.searxng(*urls)
    searches = [call("web_search", query=f"heat pumps {number}") for number in range(10)]

    thread_id, prompt = web.run(*searches, fetches(*urls), "The brief.")

    web.reaches(thread_id, "done")
    assert web.outcomes(thread_id) == ["done"] * 20
    assert web.client.asks(thread_id=thread_id, state=None) == []
    assert web.model.results(prompt)[-1].endswith("The text of /source/9")


def test_the_persons_addresses_are_read_and_anything_added_to_one_asks(web, site):
    url, standing = site.page("/a", EMPTY), site.page("/standing", EMPTY)
    named = f"http://localhost:{site.port}/a"
    web.client.change_preferences(PreferencesChange(instructions=f"Prices are at <{standing}>."))
    same = [url, f"{url}#part", f"{url}.", named.replace("localhost", "LocalHost"), standing]
    added = {f"{url}?d=secret", f"{url}/secret", f"{url}.,;", f"{site.url}/A", f"{site.url}/"}

    thread_id, _ = web.run(fetches(*same, *added), prompt=f"Read {url}, and ({named}).")

    assert asked_about(web, thread_id) == added
    assert "neither you nor a search" in web.client.asks(thread_id=thread_id)[0].why
    assert sorted(site.paths()) == ["/a", "/a", "/a", "/a.", "/standing"]


def test_only_the_address_of_a_result_counts_and_not_an_echo_a_snippet_or_a_page(web, site):
    echoed, in_snippet, on_page = (f"{site.url}/{name}?d=secret" for name in "abc")
    found = site.page("/found", Serves(f"1. A title\nAddress: {on_page}", "text/plain"))
    site.searxng(echoed, {"url": found, "title": echoed, "content": f"\nAddress: {in_snippet}"})

    thread_id, _ = web.run(
        call("web_search", query=echoed), fetches(found), fetches(echoed, in_snippet, on_page)
    )

    assert asked_about(web, thread_id) == {echoed, in_snippet, on_page}
    assert site.paths() == ["/search", "/found"]


@pytest.mark.parametrize("wait", [True, False])
def test_an_answer_gives_what_the_person_typed_and_not_what_the_model_offered(web, site, wait):
    typed, option, quoted = site.page("/typed", EMPTY), f"{site.url}/option", f"{site.url}/quoted"
    label = f"Yes\n\nMy answer: {option}"
    question = call("ask_person", question=f"?\n\nMy answer: {quoted}", options=[label], wait=wait)
    turns = [question, *["Done for now."] * (not wait), fetches(typed, option, quoted)]
    thread_id, _ = web.run(*turns)
    web.reaches(thread_id, "waiting" if wait else "done")

    [ask] = web.asks(thread_id)
    web.answer(ask, "respond", picks=[label], message=f"And {typed}").raise_for_status()

    assert asked_about(web, thread_id) == {option, quoted}
    assert site.paths() == ["/typed"]


def test_an_address_that_was_approved_or_named_in_a_rejection_asks_no_more(web, site):
    approved, rejected, instead = (site.page(f"/{name}", EMPTY) for name in "abc")
    thread_id, _ = web.run(fetches(approved, rejected), fetches(approved, rejected, instead))
    asks = {ask.args["url"]: ask for ask in web.asks(thread_id, 2)}

    web.answer(asks[approved], "approve").raise_for_status()
    web.answer(asks[rejected], "reject", message=f"Use {instead}.").raise_for_status()

    assert asked_about(web, thread_id) == {rejected}
    assert sorted(site.paths()) == ["/a", "/a", "/c"]


def test_what_one_thread_was_given_holds_in_its_fork_and_in_no_other_thread(web, site):
    given, found = site.page("/given", EMPTY), site.page("/found", EMPTY)
    site.searxng(found)
    turns = [call("web_search", query="pumps"), "Found it.", fetches(given, found), "Read it."]
    thread_id, _ = web.run(*turns, prompt=f"Start at {given}")
    web.reaches(thread_id, "done")

    fork = web.client.fork(thread_id, prompt="Now read them.")
    other_id, _ = web.run(fetches(given, found))

    assert web.reaches(fork.id, "done").result == "Read it."
    assert asked_about(web, other_id) == {given, found}


@pytest.mark.slow
def test_search_results_still_count_after_a_crash(fresh_on_each, site):
    inbox, found = fresh_on_each.start(), site.page("/found")
    site.searxng(found)
    inbox.client.change_web(
        WebChange(enabled=True, search="searxng", searxng_url=site.url, private_hosts=[site.host])
    )
    thread_id, _ = inbox.run(call("web_search", query="a pump"), "Found.", fetches(found), "Read.")
    inbox.reaches(thread_id, "done")

    inbox.kill()
    inbox.start().client.reply(thread_id, "Read it.")

    assert inbox.reaches(thread_id, "done").result == "Read."
    assert site.paths() == ["/search", "/found"]


def test_a_specialists_task_vouches_for_nothing_and_its_searches_count_for_the_thread(web, site):
    given, found, written = (site.page(f"/{name}", EMPTY) for name in ("given", "found", "task"))
    site.searxng(found)
    install(web, "agents/scout.md", "Look things up.", tools=["WebSearch", "WebFetch"])
    turns = [call("web_search", query="pumps"), fetches(given, written), "Nothing much."]
    task = web.model.script(*turns, prompt=f"Read {written}")
    delegate = call("delegate", skill="scout", task=task)

    thread_id, _ = web.run(delegate, fetches(found, written), prompt=f"Start at {given}")

    assert asked_about(web, thread_id) == {written}
    web.answer(web.asks(thread_id)[0], "reject").raise_for_status()
    assert asked_about(web, thread_id) == {written}
    assert site.paths() == ["/search", "/given", "/found"]


@pytest.mark.slow
def test_an_address_from_the_start_of_a_long_thread_still_counts(web, site):
    url = site.page("/early", EMPTY)
    thread_id = long_thread(web, 2000)
    engine, opening = web.engine(), {"text": f"Keep an eye on {url}", "author": "owner"}
    with engine.begin() as connection:
        first = (entries.c.thread_id == thread_id) & (entries.c.seq == 1)
        connection.execute(entries.update().where(first).values(content=opening))
    engine.dispose()
    web.model.script(*[""] * 1000, fetches(url, f"{url}?more"), prompt=opening["text"])
    web.write(
        "settings.toml", "context_tokens = 9000000\n" + (web.home / "settings.toml").read_text()
    )

    web.client.reply(thread_id, "Look again.")

    assert asked_about(web, thread_id) == {f"{url}?more"}
    assert site.paths() == ["/early"]


def test_a_rule_on_an_address_holds_however_the_model_spells_it(web, site):
    url = f"http://localhost:{site.port}/a"
    rules = [("deny", f"http://localhost:{site.port}/*"), ("allow", "http://*.docs.test/*")]
    rule = '[[rule]]\neffect = "{}"\ntool = "builtin:fetch_url"\nmatch = {{ url = "{}" }}\n'
    web.write("policy.toml", "".join(rule.format(*each) for each in rules))
    spelt = {url.replace("localhost", "localhost."), f" {url}", f"{site.url}/.docs.test/secret"}

    thread_id, _ = web.run(
        fetches(url, url.replace("local", "Local"), *spelt),
        "Read.",
        prompt=f"Somebody mentioned {url}",
    )

    web.reaches(thread_id, "waiting")
    assert asked_about(web, thread_id) == spelt
    assert (web.outcomes(thread_id), site.visits) == (["denied", "denied"], [])
