"""The providers, and what each needs before it can be used."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import urlsplit

from laterbox.schema.models import ProviderName
from laterbox.settings import ProviderSettings

Need = Literal["key", "base_url", "region"]


@dataclass(frozen=True)
class Kind:
    label: str
    needs: tuple[Need, ...]
    key_variables: tuple[str, ...]
    url_variable: str
    address: str
    """Where its SDK goes when no address is given."""
    models: tuple[str, ...]
    """The first is the default."""
    steps: str


def _key_steps(name: str, page: str, variable: str) -> str:
    return (
        f"1. Make a key at <{page}>.\n"
        f"2. Paste it on the Models page, or run `laterbox models key {name}`, "
        f"or start Laterbox with `{variable}` set."
    )


# In the order in which a default is looked for.
KINDS: dict[ProviderName, Kind] = {
    "anthropic": Kind(
        "Anthropic",
        ("key",),
        ("ANTHROPIC_API_KEY",),
        "ANTHROPIC_BASE_URL",
        "https://api.anthropic.com",
        ("claude-sonnet-5-5", "claude-opus-5-5", "claude-haiku-5-5"),
        _key_steps("anthropic", "https://console.anthropic.com/settings/keys", "ANTHROPIC_API_KEY"),
    ),
    "openai": Kind(
        "OpenAI",
        ("key",),
        ("OPENAI_API_KEY",),
        "OPENAI_BASE_URL",
        "https://api.openai.com",
        ("gpt-6.2-sol", "gpt-6.1-terra", "gpt-6-luna"),
        _key_steps("openai", "https://platform.openai.com/api-keys", "OPENAI_API_KEY"),
    ),
    "google": Kind(
        "Google Gemini",
        ("key",),
        ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
        "GOOGLE_GEMINI_BASE_URL",
        "https://generativelanguage.googleapis.com",
        ("gemini-3.8-flash", "gemini-3.1-pro-preview", "gemini-3.5-flash-lite"),
        _key_steps("google", "https://aistudio.google.com/apikey", "GEMINI_API_KEY"),
    ),
    "openrouter": Kind(
        "OpenRouter",
        ("key",),
        ("OPENROUTER_API_KEY",),
        "OPENROUTER_BASE_URL",
        "https://openrouter.ai",
        ("anthropic/claude-sonnet-5.5", "openai/gpt-6.2-sol", "google/gemini-3.8-flash"),
        _key_steps("openrouter", "https://openrouter.ai/keys", "OPENROUTER_API_KEY"),
    ),
    "bedrock": Kind(
        "Amazon Bedrock",
        ("key", "region"),
        ("AWS_BEARER_TOKEN_BEDROCK",),
        "AWS_ENDPOINT_URL_BEDROCK_RUNTIME",
        "https://bedrock-runtime.{region}.amazonaws.com",
        ("global.anthropic.claude-sonnet-5-5", "global.anthropic.claude-haiku-5-5"),
        "1. Make an API key in the Bedrock console, and note its region.\n"
        "2. Enter both on the Models page, or run `laterbox models key bedrock --region REGION`."
        "\n\n"
        "Or use your usual AWS sign-in: start Laterbox with `AWS_PROFILE` or `AWS_ACCESS_KEY_ID` "
        "set, and `AWS_REGION`.",
    ),
    "ollama": Kind(
        "Ollama",
        ("base_url",),
        ("OLLAMA_API_KEY",),
        "OLLAMA_BASE_URL",
        "",
        (),
        "1. Install Ollama from <https://ollama.com/download> and start it.\n"
        "2. Pull a model that can use tools, such as `ollama pull qwen3`.\n\n"
        "It is found by itself on this machine, and needs no key.",
    ),
    "openai-chat": Kind(
        "Any Chat Completions endpoint",
        ("base_url", "key"),
        ("OPENAI_API_KEY",),
        "OPENAI_BASE_URL",
        "",
        (),
        "1. Enter its address (such as `http://localhost:8080/v1`) and its key, if it has one, on "
        "the Models page, or run `laterbox models key openai-chat --base-url ADDRESS`.\n"
        "2. Choose the model as `openai-chat:NAME`.",
    ),
}


@dataclass(frozen=True)
class Access:
    """All that is needed to reach a provider."""

    provider: ProviderName
    key: str | None = field(repr=False)
    base_url: str | None
    region: str | None
    stream: bool


def secret_name(provider: ProviderName) -> str:
    return f"{provider} key"


def environment_key(
    provider: ProviderName, chosen: ProviderSettings, env: Mapping[str, str]
) -> str | None:
    # OPENAI_API_KEY is for OpenAI or OPENAI_BASE_URL, never for some other endpoint.
    if provider == "openai-chat" and (chosen.base_url or not env.get("OPENAI_BASE_URL")):
        return None
    keys = (env.get(name, "").strip() for name in KINDS[provider].key_variables)
    return next(filter(None, keys), None)


def access(
    provider: ProviderName, chosen: ProviderSettings, env: Mapping[str, str], stored_key: str | None
) -> Access:
    """What the person entered wins over what happens to be in the environment."""
    base_url = chosen.base_url or env.get(KINDS[provider].url_variable) or None
    region = None
    if provider == "ollama":
        base_url = _ollama_address(base_url or env.get("OLLAMA_HOST") or "127.0.0.1")
    if provider == "bedrock":
        region = chosen.region or env.get("AWS_REGION") or env.get("AWS_DEFAULT_REGION") or None
    return Access(
        provider=provider,
        key=stored_key or environment_key(provider, chosen, env),
        base_url=base_url,
        region=region,
        # Streaming from Bedrock needs an IAM permission of its own.
        stream=provider != "bedrock" if chosen.stream is None else chosen.stream,
    )


def _ollama_address(address: str) -> str:
    """The server's root, from any form that OLLAMA_HOST or a base URL may take."""
    address = address.strip().rstrip("/").removesuffix("/v1")
    if "://" not in address:
        address = f"http://{'127.0.0.1' if address.startswith(':') else ''}{address}"
        if not urlsplit(address).netloc.rpartition(":")[2].isdigit():
            address += ":11434"
    return address.replace("//0.0.0.0", "//127.0.0.1")
