"""Providers and their models."""

from typing import Annotated, Literal, get_args
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field

from laterbox.schema import limits
from laterbox.schema.base import Reply, Request

ProviderName = Literal[
    "anthropic", "openai", "google", "openrouter", "bedrock", "ollama", "openai-chat"
]
PROVIDER_NAMES: tuple[ProviderName, ...] = get_args(ProviderName)


def split_model(model: str) -> tuple[ProviderName, str]:
    """Split `provider:model`. The model's own name may hold more colons."""
    prefix, _, name = model.strip().partition(":")
    for provider in PROVIDER_NAMES:
        if provider == prefix and name.strip():
            return provider, name.strip()
    raise ValueError(
        f'"{model}" is not a model. Write provider:model, '
        f"where the provider is one of {', '.join(PROVIDER_NAMES)}"
    )


def _model_id(model: str) -> str:
    return ":".join(split_model(model))


def _web_address(url: str) -> str:
    parts = urlsplit(url.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("must be an address that starts with http:// or https://")
    if parts.password is not None:
        raise ValueError("must not hold a password; store that as the provider's key")
    return url.strip()


def _key(key: str) -> str:
    key = key.strip()
    if not key or not key.isascii() or not key.isprintable():
        raise ValueError("is empty or holds characters that no key has; copy it again")
    return key


ModelId = Annotated[str, Field(max_length=2 * limits.NAME_CHARS), AfterValidator(_model_id)]
WebAddress = Annotated[str, Field(max_length=2000), AfterValidator(_web_address)]


class Pull(Reply):
    """A download of a model by Ollama. Each advance is a `models` event."""

    model: str
    state: Literal["pulling", "done", "failed"]
    status: str
    """Ollama's own words for the stage, or why it failed."""
    completed: int
    total: int
    """In bytes; 0 while it is not known."""


class Provider(Reply):
    name: ProviderName
    label: str
    ready: bool
    """It has what it needs: a key, an address, or (Ollama) a running server with a model."""
    key: Literal["stored", "environment"] | None
    """Where its key comes from. The key itself is never sent."""
    needs: list[Literal["key", "base_url", "region"]]
    """What a person enters to set it up."""
    base_url: str | None
    region: str | None
    models: list[str]
    """Suggestions, as `provider:model`. Any other name that the provider knows works too."""
    steps: str
    """How to set it up, in Markdown."""
    pullable: list[str] = Field(default_factory=list)
    """For an Ollama that is running: names of models worth pulling. Otherwise empty."""
    pull: Pull | None = None
    """The latest pull since the server started."""


class Models(Reply):
    default: str | None
    """The model of threads that name none."""
    default_from: Literal["environment", "settings", "found"] | None
    """`environment` is LATERBOX_MODEL, which wins over the setting."""
    providers: list[Provider]
    secret_store: str | None
    """Where the stored keys are kept, in words. Null while none is stored."""


class ModelChoice(Request):
    default: ModelId | None
    """Null goes back to whichever provider is found."""


class ProviderChange(Request):
    """A field that is left out stays as it is; null removes it."""

    key: Annotated[str, Field(max_length=10_000), AfterValidator(_key)] | None = None
    base_url: WebAddress | None = None
    region: Annotated[str, Field(pattern=r"^[a-z0-9-]{1,40}$")] | None = None


class NewPull(Request):
    model: Annotated[str, Field(pattern=r"^[\w.:/-]+$", max_length=limits.NAME_CHARS)]
    """As Ollama names it: `qwen3:8b`."""


class NewTrial(Request):
    model: ModelId | None = None
    """Default: the default model."""


class Trial(Reply):
    """What came of one small request that asks the model to call a tool."""

    model: str | None
    answered: bool
    used_tool: bool
    seconds: float
    problem: str | None
    """What is wrong and what to do, in Markdown. Null if it answered and used the tool."""
