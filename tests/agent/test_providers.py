"""Each provider's wire format against an independent mock, and finding a provider unaided."""

import base64
from contextlib import closing

import pytest

from laterbox.agent import providers
from laterbox.schema.models import ProviderChange
from laterbox.settings import ProviderSettings
from tests.harness import documents
from tests.harness.aimock import Aimock
from tests.harness.inbox import Inbox

USAGE = {"prompt_tokens": 900, "completion_tokens": 30, "total_tokens": 930}
USAGE |= {"input_tokens": 900, "output_tokens": 30}
USAGE |= {"promptTokenCount": 900, "candidatesTokenCount": 30, "totalTokenCount": 930}
CALLS = [
    {"name": "office__look_up", "arguments": '{"name": "Acme"}'},
    {"name": "office__send", "arguments": '{"to": "a@example.com"}'},
]
FIXTURES = [
    {
        "match": {"userMessage": "Use a bad key"},
        "response": {
            "error": {"message": "Bad key", "type": "authentication_error"},
            "status": 401,
        },
    },
    {"match": {"userMessage": "Say more"}, "response": {"content": "More."}},
    {
        "match": {"toolResultContains": "Sent to edited@example.com"},
        "response": {"content": "The reminder was sent, as you edited it.", "usage": USAGE},
    },
    {"match": {"userMessage": "Chase Acme"}, "response": {"toolCalls": CALLS, "usage": USAGE}},
]
# The path that each must call, and what shows that it asked for caching.
WIRES = {
    "anthropic": ("/v1/messages", "cache_control"),
    "openai": ("/v1/responses", "prompt_cache"),
    "google": (":streamGenerateContent", None),
    "openrouter": ("/api/v1/chat/completions", "cache_control"),
    "bedrock": ("/converse", "cachePoint"),
    "ollama": ("/v1/chat/completions", None),
    "openai-chat": ("/v1/chat/completions", None),
}


@pytest.fixture(scope="module")
def aimock(tmp_path_factory):
    with closing(Aimock(tmp_path_factory.mktemp("aimock"), FIXTURES)) as started:
        yield started


@pytest.fixture(scope="module")
def wired(tmp_path_factory, model, aimock):
    with closing(Inbox(tmp_path_factory.mktemp("wired"), model)) as inbox:
        inbox.env |= {
            "LATERBOX_MODEL": None,
            "ANTHROPIC_BASE_URL": aimock.url,
            "OPENAI_BASE_URL": f"{aimock.url}/v1",
            "GOOGLE_GEMINI_BASE_URL": aimock.url,
            "OPENROUTER_BASE_URL": f"{aimock.url}/api/v1",
            "AWS_ENDPOINT_URL_BEDROCK_RUNTIME": aimock.url,
            "AWS_REGION": "us-east-1",
            "AWS_SECRET_ACCESS_KEY": "dummy",
            "AWS_ACCESS_KEY_ID": "key-of-bedrock",
            "OLLAMA_HOST": aimock.url.removeprefix("http://"),
            "OLLAMA_API_KEY": "key-of-ollama",
            "ANTHROPIC_API_KEY": "key-of-anthropic",
            "OPENAI_API_KEY": "key-of-openai-chat",
            "GEMINI_API_KEY": "key-of-google",
            "OPENROUTER_API_KEY": "key-of-openrouter",
        }
        yield inbox.with_office()


def model_of(name):
    return f"{name}:{(providers.KINDS[name].models or ['local'])[0]}"


@pytest.mark.parametrize("name", WIRES)
def test_a_round_trip_with_two_calls_and_an_edit(wired, aimock, name):
    aimock.requests.clear()
    thread_id = wired.client.run("Chase Acme", model=model_of(name)).id
    wired.reaches(thread_id, "waiting")

    wired.client.approve(*wired.asks(thread_id), {"to": "edited@example.com"})

    thread = wired.reaches(thread_id, "done")
    assert thread.result == "The reminder was sent, as you edited it."
    assert wired.outcomes(thread_id) == ["done", "done"]
    ending, caching = WIRES[name]
    _, (path, headers, body) = aimock.requests
    assert path.partition("?")[0].endswith(ending)
    assert f"key-of-{name}" in headers
    assert body.index("Acme owes 40.") < body.index("really ran with")
    assert caching is None or caching in body
    assert (thread.usage.input_tokens, thread.usage.output_tokens) == (1800, 60)
    assert (thread.usage.cost or 0) > 0 or name in ("ollama", "openai-chat")


@pytest.mark.parametrize("name", WIRES)
def test_a_bad_key_fails_at_once(wired, aimock, name):
    aimock.requests.clear()

    thread = wired.reaches(wired.client.run("Use a bad key", model=model_of(name)).id, "failed")

    assert "did not accept the key" in thread.error
    assert len(aimock.requests) == 1


@pytest.mark.parametrize("name", WIRES)
def test_attachments_go_as_they_are_where_the_provider_takes_them(wired, aimock, name):
    pdf = documents.pdf("Due in March")
    (wired.folder / "a.pdf").write_bytes(pdf)
    (wired.folder / "a.png").write_bytes(documents.image())
    files = [wired.client.upload(wired.folder / each) for each in ("a.pdf", "a.png")]
    aimock.requests.clear()

    wired.reaches(wired.client.run("Say more", model=model_of(name), attachments=files).id, "done")

    [(_, _, body)] = aimock.requests
    takes_pdf = name not in ("ollama", "openai-chat")
    assert (base64.b64encode(pdf[:6]).decode() in body) == takes_pdf
    assert ("Due in March" in body) != takes_pdf
    # The mock's Ollama model does not say that it can see.
    assert ("cannot be shown" in body) == (name == "ollama")
    assert ("jpeg" in body) == (name != "ollama")


def test_a_thread_can_change_providers_at_every_turn(wired):
    thread_id = wired.client.run("Chase Acme", model=model_of("openai")).id
    wired.asks(thread_id)
    wired.client.cancel(thread_id)

    for name in WIRES:
        wired.http.patch(f"/api/threads/{thread_id}", json={"model": model_of(name)})
        wired.client.reply(thread_id, "Say more")
        assert wired.reaches(thread_id, "done").result == "More."

    turns = [entry.model for entry in wired.client.entries(thread_id) if entry.kind == "turn"]
    assert turns[1:] == [model_of(name) for name in WIRES]


def test_a_key_in_the_environment_is_found(wired):
    found = wired.client.models()

    assert (found.default, found.default_from) == (model_of("anthropic"), "found")
    assert all(provider.ready for provider in found.providers)
    assert "key-of" not in found.model_dump_json()


def test_with_no_model_the_steps_are_given_and_a_running_ollama_is_found(fresh, aimock):
    fresh.env |= {"LATERBOX_MODEL": None, "OPENAI_BASE_URL": None, "OPENAI_API_KEY": None}
    fresh.start()
    assert "ollama pull" in fresh.cli("models").stdout

    thread = fresh.reaches(fresh.client.run("Say more").id, "failed")
    assert "laterbox models key PROVIDER" in thread.error

    found = fresh.client.set_up_provider("ollama", ProviderChange(base_url=aimock.url))
    assert found.default.startswith("ollama:")
    fresh.client.retry(thread.id)
    assert fresh.reaches(thread.id, "done").result == "More."


def test_the_openai_key_never_goes_to_an_endpoint_from_the_settings():
    env = {"OPENAI_API_KEY": "secret", "OPENAI_BASE_URL": "http://127.0.0.1:1"}
    other = ProviderSettings(base_url="http://127.0.0.1:2")

    assert providers.access("openai-chat", other, env, None).key is None
    assert providers.access("openai-chat", ProviderSettings(), env, None).key == "secret"


@pytest.mark.parametrize(
    ("host", "address"),
    [
        ("", "http://127.0.0.1:11434"),
        ("0.0.0.0", "http://127.0.0.1:11434"),
        (":9000", "http://127.0.0.1:9000"),
        ("[::1]", "http://[::1]:11434"),
        ("http://localhost:9000/v1/", "http://localhost:9000"),
    ],
)
def test_ollama_host_is_read_in_each_of_its_forms(host, address):
    env = {"OLLAMA_HOST": host}
    assert providers.access("ollama", ProviderSettings(), env, None).base_url == address
