"""Each search service against a stand-in on loopback, and setting the web up."""

import json
from contextlib import closing

import pytest

from laterbox.errors import Conflict
from laterbox.schema.models import ProviderChange
from laterbox.schema.web import Found, WebChange
from tests.harness.inbox import Inbox
from tests.harness.model import call
from tests.harness.site import Serves, Site, html

KEY = "a-key-for-searching"
URL = "https://a.test/pumps"
FOUND = [Found(title="Pumps & more", url=URL, snippet="Heat pumps work.")]


def test_searxng_is_asked_for_json_and_its_results_are_tidied(web, site):
    first = {"url": f"{URL}#top", "title": "Pumps &amp; more", "content": "Heat\npumps work."}
    others = [f"https://a.test/{number}" for number in range(20)]
    site.searxng({"url": "magnet:?xt=1"}, {"title": "No address"}, first, URL, *others)

    found = web.client.try_search("heat pumps").items

    assert site.visits[0].query == {"q": "heat pumps", "format": "json"}
    assert found[:1] == FOUND
    assert [each.url for each in found[1:]] == others[:9]


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (Serves("Forbidden", status=403), "Add json to search.formats"),
        (html("<p>Welcome"), "did not answer with search results"),
        (Serves({"results": 3}), "did not answer with search results"),
        (Serves({"results": [], "unresponsive_engines": [["ddg", "CAPTCHA"]]}), "CAPTCHA"),
        (Serves(status=502), "502 Bad Gateway"),
    ],
)
def test_a_search_that_fails_says_why(web, site, reply, words):
    site.page("/search", reply)

    with pytest.raises(Conflict, match=words):
        web.client.try_search("heat pumps")


def test_a_change_is_kept_in_the_settings_recorded_and_listed_as_outbound(sqlite_inbox, site):
    inbox = sqlite_inbox
    inbox.write("settings.toml", "# Mine.\n")

    def outbound():
        return {
            each.name: each.where for each in inbox.client.outbound().items if each.kind == "web"
        }

    assert outbound() == {}
    inbox.client.change_web(WebChange(enabled=True, private_hosts=["Wiki.LAN", "wiki.lan"]))
    assert inbox.client.ledger()[-1].detail == {"enabled": True, "private_hosts": ["wiki.lan"]}
    assert "needs its address" in inbox.client.change_web(WebChange(search="searxng")).problem
    assert outbound() == {"Web sites": "Any public address, wiki.lan"}
    assert inbox.client.change_web(WebChange(searxng_url=site.url)).problem is None
    assert outbound()["SearXNG"] == site.url
    assert (inbox.home / "settings.toml").read_text().startswith("# Mine.\n")


def test_a_faulty_private_host_in_the_file_is_named_with_its_line(sqlite_inbox):
    sqlite_inbox.write("settings.toml", '[web]\nenabled = true\nprivate_hosts = ["my nas"]\n')

    with pytest.raises(Conflict, match=r'line 3: .*"my nas" is not a host'):
        sqlite_inbox.client.change_web(WebChange(enabled=False))


@pytest.fixture(scope="module")
def services(tmp_path_factory, model):
    """An inbox whose keyed services and providers are all at one stand-in."""
    with closing(Site()) as site, closing(Inbox(tmp_path_factory.mktemp("web"), model)) as inbox:
        inbox.env |= {"BRAVE_BASE_URL": site.url, "TAVILY_BASE_URL": site.url}
        inbox.env |= {"TAVILY_API_KEY": KEY, "LATERBOX_MODEL": None}
        yield inbox.start(), site


def search_by(inbox, site, model_id):
    inbox.client.set_up_provider(model_id.split(":")[0], ProviderChange(key="k", base_url=site.url))
    inbox.client.choose_model(model_id)
    inbox.client.change_web(WebChange(search="provider"))
    return inbox.client.try_search("pumps").items


@pytest.mark.slow
def test_brave_takes_a_stored_key_that_is_never_shown_and_waits_out_its_rate(services):
    inbox, site = services
    result = {
        "url": URL,
        "title": "Pumps &amp; more",
        "description": "Heat <strong>pumps</strong> work.",
    }
    replies = [
        Serves(status=429),
        Serves({"type": "search", "web": {"results": [result]}}),
        Serves({"type": "search"}),
        Serves({"error": {"code": "SUBSCRIPTION_TOKEN_INVALID"}}, status=422),
        Serves({"error": f"{KEY} is odd"}, status=400),
    ]
    site.page("/res/v1/web/search", lambda _: replies.pop(0))
    assert "laterbox web key brave" in inbox.cli("web", "use", "brave").stderr

    shown = inbox.cli("web", "key", "brave", "--json", stdin=f"{KEY}\n").stdout

    assert json.loads(shown)["keys"] == {"brave": "stored", "tavily": "environment"}
    assert f"Pumps & more\n  {URL}\n  Heat pumps work." in inbox.cli("web", "search", "a b").stdout
    assert site.visits[-1].headers["X-Subscription-Token"] == KEY
    assert site.visits[-1].query == {"q": "a b", "count": "10"}
    assert inbox.client.try_search("nothing").items == []
    for words in ("did not accept the key", "•••••• is odd"):
        with pytest.raises(Conflict, match=words):
            inbox.client.try_search("pumps")
    files = [path.read_bytes() for path in inbox.home.rglob("*") if path.is_file()]
    assert not any(KEY.encode() in data for data in files)
    assert "brave" not in inbox.cli("web", "forget", "brave").stdout.partition("Keys")[2]


@pytest.mark.slow
def test_tavily_takes_the_key_from_the_environment(services):
    inbox, site = services
    result = {"url": URL, "title": "Pumps & more", "content": "Heat pumps work.", "score": 0.9}
    site.page("/search", Serves({"query": "pumps", "results": [result]}))
    inbox.client.change_web(WebChange(search="tavily"))

    assert inbox.client.try_search("pumps").items == FOUND
    assert site.visits[-1].headers["Authorization"] == f"Bearer {KEY}"
    assert json.loads(site.visits[-1].body) == {"query": "pumps", "max_results": 10}


@pytest.mark.slow
def test_the_commands_turn_the_web_on_and_allow_a_host(services):
    inbox, _ = services

    assert "The web is on" in inbox.cli("web", "on").stdout
    assert "10.0.0.0/8" in inbox.cli("web", "allow", "10.1.2.3/8").stdout
    assert "is not a host" in inbox.cli("web", "allow", "a b", expect=1).stderr
    assert "none allowed" in inbox.cli("web", "disallow", "10.0.0.0/8").stdout
    assert json.loads(inbox.cli("web", "off", "--json").stdout)["enabled"] is False


SAID = "Heat pumps work."
PROSE = f"{SAID}\nSee also https://made-up.test/"
OTHER = "https://b.test/"
CITED = {"url": URL, "title": "Pumps & more"}
SPAN = {"start_index": 0, "end_index": len(SAID)}


def anthropic(*content):
    usage = {"input_tokens": 1000, "output_tokens": 100}
    message = {"id": "m", "type": "message", "role": "assistant", "model": "claude-sonnet-5-5"}
    return message | {"content": content, "stop_reason": "end_turn", "usage": usage}


def anthropic_search(results):
    citation = {"type": "web_search_result_location", "cited_text": SAID, "encrypted_index": "e"}
    return anthropic(
        {"type": "server_tool_use", "id": "s", "name": "web_search", "input": {"query": "pumps"}},
        {"type": "web_search_tool_result", "tool_use_id": "s", "content": results},
        {
            "type": "text",
            "text": PROSE,
            "citations": [citation | CITED] * isinstance(results, list),
        },
    )


ANTHROPIC = anthropic_search(
    [{"type": "web_search_result", "url": OTHER, "title": "B", "encrypted_content": "e"}]
)
OPENAI = {
    "id": "r",
    "object": "response",
    "created_at": 1,
    "model": "gpt-5",
    "status": "completed",
    "usage": {
        "input_tokens": 1000,
        "input_tokens_details": {"cached_tokens": 0},
        "output_tokens": 100,
        "output_tokens_details": {"reasoning_tokens": 0},
        "total_tokens": 1100,
    },
    "output": [
        {
            "type": "web_search_call",
            "id": "s",
            "status": "completed",
            "action": {"type": "search", "query": "p", "sources": [{"type": "url", "url": OTHER}]},
        },
        {
            "type": "message",
            "id": "m",
            "role": "assistant",
            "status": "completed",
            "content": [
                {
                    "type": "output_text",
                    "text": PROSE,
                    "annotations": [{"type": "url_citation"} | CITED | SPAN],
                }
            ],
        },
    ],
}
GOOGLE = {
    "candidates": [
        {
            "content": {"role": "model", "parts": [{"text": PROSE}]},
            "finishReason": "STOP",
            "groundingMetadata": {
                "webSearchQueries": ["pumps"],
                "groundingChunks": [
                    {"web": {"uri": URL, "title": "Pumps & more"}},
                    {"web": {"uri": OTHER, "title": "B"}},
                ],
                "groundingSupports": [
                    {"segment": {"endIndex": len(SAID), "text": SAID}, "groundingChunkIndices": [0]}
                ],
            },
        }
    ]
}
OPENROUTER = {
    "id": "r",
    "object": "chat.completion",
    "created": 1,
    "model": "openai/gpt-5",
    "provider": "OpenAI",
    "choices": [
        {
            "index": 0,
            "finish_reason": "stop",
            "message": {
                "role": "assistant",
                "content": PROSE,
                "annotations": [
                    {"type": "url_citation", "url_citation": CITED | SPAN | {"content": SAID}},
                    {"type": "url_citation", "url_citation": {"url": OTHER, "title": "B"} | SPAN},
                ],
            },
        }
    ],
}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("model_id", "path", "reply", "tool"),
    [
        ("anthropic:claude-sonnet-5-5", "/v1/messages", ANTHROPIC, '"max_uses": 1'),
        ("openai:gpt-5", "/responses", OPENAI, '"external_web_access": false'),
        (
            "google:gemini-2.5-flash",
            "/v1beta/models/gemini-2.5-flash:generateContent",
            GOOGLE,
            "googleSearch",
        ),
        ("openrouter:openai/gpt-5", "/chat/completions", OPENROUTER, "web_search"),
    ],
    ids=["anthropic", "openai", "google", "openrouter"],
)
def test_a_providers_sources_are_results_and_its_prose_is_not(
    services, model_id, path, reply, tool
):
    inbox, site = services
    site.page(path, Serves(reply))

    found = search_by(inbox, site, model_id)

    assert found[:1] == FOUND
    assert [each.url for each in found] == [URL, OTHER]
    assert tool in json.dumps(json.loads(site.visits[-1].body)["tools"])


@pytest.mark.slow
def test_a_providers_search_uses_the_threads_model_and_is_charged_to_it(services):
    inbox, site = services
    search = {"type": "function_call", "call_id": "c", "name": "web_search"}
    searches = OPENAI | {"output": [search | {"arguments": '{"query": "pumps"}'}]}
    replies = [searches, OPENAI, OPENAI | {"output": OPENAI["output"][1:]}]
    site.page("/responses", lambda _: Serves(replies.pop(0)))
    inbox.write(
        "settings.toml",
        'model = "openai-chat:scripted"\n[web]\nenabled = true\nsearch = "provider"\n'
        f'[providers.openai]\nbase_url = "{site.url}"\nstream = false\n'
        '[prices."openai:gpt-5"]\ninput = 1000.0\noutput = 0.0\n',
    )

    thread = inbox.client.run("Look pumps up.", model="openai:gpt-5")

    usage = inbox.reaches(thread.id, "done").usage
    assert (usage.steps, usage.input_tokens, usage.cost) == (2, 3000, 3.0)
    [found] = (e.text for e in inbox.client.entries(thread.id) if e.kind == "result")
    assert f"Address: {URL}" in found
    assert b"Look pumps up" not in site.visits[-2].body


@pytest.mark.slow
def test_a_providers_failed_search_is_not_taken_for_an_empty_one(services):
    inbox, site = services
    failed = {"type": "web_search_tool_result_error", "error_code": "unavailable"}
    site.page("/v1/messages", Serves(anthropic_search(failed)))

    with pytest.raises(Conflict, match=r"failed \(unavailable\)"):
        search_by(inbox, site, "anthropic:claude-sonnet-5-5")


def test_a_provider_without_a_search_says_so(web):
    web.client.change_web(WebChange(search="provider"))

    thread_id, prompt = web.run(call("web_search", query="pumps"), "I could not.")

    web.reaches(thread_id, "done")
    assert "openai-chat:scripted has no search of its own" in web.model.results(prompt)[0]
