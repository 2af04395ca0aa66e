"""Reading the web, and searching it."""

import ipaddress
import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from laterbox.schema.base import Reply, Request
from laterbox.schema.models import WebAddress

SearchService = Literal["provider", "searxng", "brave", "tavily"]
KeyedService = Literal["brave", "tavily"]
KeySource = Literal["stored", "environment"]

QUERY_CHARS = 400

_HOST = re.compile(r"((?:\*\.)?[a-z0-9_-]+(?:\.[a-z0-9_-]+)*|\[[0-9a-f:.]+\])\.?(?::(\d{1,5}))?")


def split_host(text: str) -> tuple[str, int | None]:
    """A name or a network, and the port if only one is meant."""
    text = re.sub(r"^https?://|/$", "", text.strip().lower())
    found = _HOST.fullmatch(text)
    host, port = (found[1].strip("[]"), found[2]) if found else (text, None)
    try:
        if port is not None and not 0 < int(port) < 65_536:
            raise ValueError
        if not found or ":" in host or host.replace(".", "").isdigit():
            network = ipaddress.ip_network(host, strict=False)
            host = str(network.network_address if network.num_addresses == 1 else network)
    except ValueError:
        raise ValueError(
            f'"{text[:80]}" is not a host or a network. '
            "Write it like wiki.lan, *.corp.example, localhost:3000 or 192.168.1.0/24"
        ) from None
    return host, int(port) if port else None


def plain_host(text: str) -> str:
    host, port = split_host(text)
    if port is None:
        return host
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _key(key: str) -> str:
    if not re.fullmatch(r"[!-~]+", key.strip()):
        raise ValueError("is empty or holds characters that no key has; copy it again")
    return key.strip()


PrivateHosts = Annotated[
    list[Annotated[str, Field(max_length=300), AfterValidator(plain_host)]],
    Field(max_length=100),
    AfterValidator(lambda hosts: list(dict.fromkeys(hosts))),
]
SearchKey = Annotated[str, Field(max_length=1000), AfterValidator(_key)]


class WebSetup(Reply):
    enabled: bool
    """While it is false, every address asks and nothing is searched."""
    search: SearchService | None
    searxng_url: str | None
    keys: dict[KeyedService, KeySource | None]
    """Where each service's key comes from. The key itself is never sent."""
    private_hosts: list[str]
    """Hosts and networks that may be read although they are private."""
    problem: str | None
    """What the chosen search still needs."""


class WebChange(Request):
    """A field that is left out stays as it is; null removes it."""

    enabled: bool | None = None
    search: SearchService | None = None
    searxng_url: WebAddress | None = None
    keys: dict[KeyedService, SearchKey | None] = Field(default_factory=dict)
    private_hosts: PrivateHosts | None = None


class WebQuery(Request):
    query: Annotated[str, Field(min_length=1, max_length=QUERY_CHARS)]


class Found(Reply):
    """One result of a search."""

    title: str
    url: str
    snippet: str
