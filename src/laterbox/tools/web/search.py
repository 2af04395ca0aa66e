"""The services that search the web."""

import asyncio
import html
import json
import re
from collections.abc import Awaitable, Callable, Mapping
from contextlib import aclosing, suppress
from dataclasses import dataclass
from typing import Any

import httpx

from laterbox.catalog import masks
from laterbox.errors import LaterboxError
from laterbox.inbox import lines
from laterbox.schema.web import Found, KeyedService, KeySource
from laterbox.settings import Price, Settings, Web
from laterbox.store.secrets import Secrets
from laterbox.tools.web import download, results
from laterbox.tools.web.addresses import WebFailure

SECONDS = 30
REPLY_BYTES = 5_000_000
TRIES = 3

ProviderSearch = Callable[[str | None, str, Mapping[str, Price]], Awaitable[list[Found]]]
"""From a thread's id (None for the default model), a query, and the prices that the person set."""


@dataclass(frozen=True)
class Keyed:
    label: str
    address: str
    key_variable: str
    address_variable: str


KEYED: dict[KeyedService, Keyed] = {
    "brave": Keyed(
        "Brave Search", "https://api.search.brave.com", "BRAVE_API_KEY", "BRAVE_BASE_URL"
    ),
    "tavily": Keyed("Tavily", "https://api.tavily.com", "TAVILY_API_KEY", "TAVILY_BASE_URL"),
}


def secret_name(service: KeyedService) -> str:
    return f"{service} search key"


class Searcher:
    def __init__(self, secrets: Secrets, by_provider: ProviderSearch, env: Mapping[str, str]):
        self._secrets = secrets
        self._by_provider = by_provider
        self._env = env
        # The services' free plans take about one request a second.
        self._one_at_a_time = asyncio.Lock()

    async def key_sources(self) -> dict[KeyedService, KeySource | None]:
        stored = await self._secrets.names()

        def source(name: KeyedService) -> KeySource | None:
            if secret_name(name) in stored:
                return "stored"
            return "environment" if self._env.get(KEYED[name].key_variable) else None

        return {name: source(name) for name in KEYED}

    def address(self, name: KeyedService) -> str:
        return (self._env.get(KEYED[name].address_variable) or KEYED[name].address).rstrip("/")

    async def problem(self, web: Web) -> str | None:
        """What the chosen service still needs."""
        if web.search == "searxng" and not web.searxng_url:
            return (
                "SearXNG needs its address. Give it on the page The web, "
                "or run `laterbox web use searxng --url ADDRESS`."
            )
        if web.search in ("brave", "tavily") and not (await self.key_sources())[web.search]:
            return (
                f"{KEYED[web.search].label} needs a key. Paste it on the page The web, "
                f"or run `laterbox web key {web.search}`."
            )
        return None

    async def search(self, settings: Settings, thread_id: str | None, query: str) -> list[Found]:
        web = settings.web
        if problem := await self.problem(web):
            raise WebFailure(problem)
        match web.search:
            case None:
                raise WebFailure("No search is chosen. Choose one on the page The web.")
            case "provider":
                found = await self._by_provider(thread_id, query, settings.prices)
            case "searxng":
                found = await self._searxng(web.searxng_url or "", query)
            case "brave":
                found = await self._brave(query)
            case "tavily":
                found = await self._tavily(query)
        return results.tidied(found)

    async def _searxng(self, address: str, query: str) -> list[Found]:
        address = f"{address.partition('?')[0].rstrip('/').removesuffix('/search')}/search"
        params = {"q": query, "format": "json"}
        reply = await self._ask("SearXNG", None, "GET", address, params=params)
        found = _listed("SearXNG", reply.get("results"), "content")
        if not found and (silent := reply.get("unresponsive_engines")):
            said = lines.one_line(json.dumps(silent), 200)
            raise WebFailure(f"SearXNG found nothing, and these engines failed it: {said}")
        return found

    async def _brave(self, query: str) -> list[Found]:
        key, label = await self._key("brave"), KEYED["brave"].label
        reply = await self._ask(
            label,
            key,
            "GET",
            f"{self.address('brave')}/res/v1/web/search",
            params={"q": query, "count": results.MOST},
            headers={"X-Subscription-Token": key},
        )
        # It leaves "web" out when it has found nothing.
        web = reply.get("web") or {"results": []}
        return _listed(label, isinstance(web, dict) and web.get("results"), "description")

    async def _tavily(self, query: str) -> list[Found]:
        key, label = await self._key("tavily"), KEYED["tavily"].label
        reply = await self._ask(
            label,
            key,
            "POST",
            f"{self.address('tavily')}/search",
            json={"query": query, "max_results": results.MOST},
            headers={"Authorization": f"Bearer {key}"},
        )
        return _listed(label, reply.get("results"), "content")

    async def _key(self, name: KeyedService) -> str:
        try:
            stored = await self._secrets.get(secret_name(name))
        except LaterboxError as error:
            raise WebFailure(error.message) from error
        key = (stored or self._env.get(KEYED[name].key_variable, "")).strip()
        if not re.fullmatch(r"[!-~]+", key):
            raise WebFailure(f"{KEYED[name].key_variable} holds characters that no key has.")
        return key

    async def _ask(
        self, who: str, key: str | None, method: str, address: str, **request: Any
    ) -> dict[str, Any]:
        """The person chose this address, so it may be private. Redirects are not followed."""
        try:
            async with self._one_at_a_time, asyncio.timeout(SECONDS):
                response, data = await _exchange(method, address, request)
        except TimeoutError:
            raise WebFailure(f"{who} did not answer within {SECONDS} seconds.") from None
        except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
            raise download.unreachable(who, error) from error
        if not response.is_success:
            raise WebFailure(_refusal(who, key, response, data))
        with suppress(ValueError, RecursionError):
            if isinstance(reply := json.loads(data), dict):
                return reply
        raise _strange(who)


async def _exchange(
    method: str, address: str, request: dict[str, Any]
) -> tuple[httpx.Response, bytes]:
    async with httpx.AsyncClient(
        headers={**download.HEADERS, "Accept": "application/json"},
        verify=await asyncio.to_thread(download.certificates),
        # A proxy named in the environment must not be handed a key in the clear.
        trust_env=address.startswith("https:"),
        timeout=None,
    ) as client:
        sent = client.build_request(method, address, **request)
        for pause in (*range(1, TRIES), None):
            async with aclosing(await client.send(sent, stream=True)) as response:
                data = await download.body(response, REPLY_BYTES)
            if response.status_code != 429 or pause is None:
                break
            await asyncio.sleep(pause)
    return response, data


def _refusal(who: str, key: str | None, response: httpx.Response, data: bytes) -> str:
    code, answered = response.status_code, f"{who} answered {download.status(response)}"
    said = data[:2000].decode(errors="replace")
    if key is None and code == 403:
        return f"{answered}. Add json to search.formats in its settings.yml, and restart it."
    # Brave answers 422 to a wrong key.
    if key and (code in (401, 403) or "SUBSCRIPTION_TOKEN_INVALID" in said):
        return f"{who} did not accept the key. Enter a working one on the page The web."
    if code in (402, 429, 432, 433):
        return f"{answered}: a limit of its plan or its rate was reached. Try again later."
    if response.is_redirect or not said.startswith("{"):
        return f"{answered}. Check its address, or try again later."
    return f"{answered}: {lines.one_line(masks.without([key or ''], said), 300)}"


def _listed(who: str, items: object, snippet: str) -> list[Found]:
    if not isinstance(items, list):
        raise _strange(who)
    return [
        Found(title=_plain(item.get("title")), url=item["url"], snippet=_plain(item.get(snippet)))
        for item in items[:100]
        if isinstance(item, dict) and isinstance(item.get("url"), str)
    ]


def _plain(text: object) -> str:
    return html.unescape(re.sub(r"</?(?:strong|b|em)>", "", str(text or "")[:5000]))


def _strange(who: str) -> WebFailure:
    return WebFailure(f"{who} did not answer with search results. Check its address.")
