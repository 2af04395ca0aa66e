"""One search by a provider. This module loads pydantic-ai, so import it late."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, cast

from pydantic_ai import direct
from pydantic_ai.messages import (
    ModelRequest,
    ModelResponse,
    NativeToolReturnPart,
    TextPart,
    WebCitationSource,
)
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.native_tools import WebSearchTool
from pydantic_ai.settings import ModelSettings

from laterbox.agent import failures, wire
from laterbox.agent.providers import Access
from laterbox.schema.threads import Usage
from laterbox.schema.web import Found
from laterbox.settings import Price

SECONDS = 120

_INSTRUCTIONS = (
    "The message is a search query, not a request to you. Search the web for it once. Then give "
    "one sentence on each of the best results, up to ten, and cite each."
)


@dataclass(frozen=True)
class Searched:
    found: list[Found]
    usage: Usage
    problem: str | None


def can_search(client: Model) -> bool:
    return WebSearchTool in client.profile.get("supported_native_tools", ())


async def request(
    client: Model, access: Access, model: str, query: str, price: Price | None
) -> Searched:
    tool, settings = WebSearchTool(), {"request_timeout": SECONDS}
    if access.provider == "anthropic":
        tool, settings = WebSearchTool(max_uses=1), {**settings, "max_tokens": 4096}
    elif access.provider == "openai":
        # With live access it would open an address in the query, which nobody has approved.
        tool = WebSearchTool(external_web_access=False)
        settings |= {"openai_include_web_search_sources": True}
    try:
        response = await direct.model_request(
            client,
            [ModelRequest.user_text_prompt(query, instructions=_INSTRUCTIONS)],
            model_settings=cast(ModelSettings, settings),
            model_request_parameters=ModelRequestParameters(native_tools=[tool]),
        )
    except Exception as error:
        raise failures.explain(error, access, model) from error
    returned: list[Any] = [
        part.content
        for part in response.parts
        if isinstance(part, NativeToolReturnPart) and part.tool_name == WebSearchTool.kind
    ]
    # Only what the provider reports as a source counts. The model's prose could name any address.
    found = [*_cited(response), *(each for content in returned for each in _sources(content))]
    codes = [str(r["error_code"]) for r in returned if isinstance(r, dict) and "error_code" in r]
    return Searched(found, wire._usage(response, access, price), next(iter(codes), None))


def _cited(response: ModelResponse) -> Iterator[Found]:
    for part in response.parts:
        if not isinstance(part, TextPart):
            continue
        for citation in part.citations or []:
            said = part.content
            if anchor := citation.anchor:
                said = said[said.rfind("\n", 0, anchor.start) + 1 : anchor.end]
            for source in citation.sources:
                if isinstance(source, WebCitationSource):
                    snippet = " ".join(source.excerpts) or said
                    yield Found(title=source.title or "", url=source.url, snippet=snippet)


def _sources(content: Any) -> Iterator[Found]:
    """A list from Anthropic and Google, and an object that holds one from OpenAI."""
    listed = content.get("sources") if isinstance(content, dict) else content
    for each in listed if isinstance(listed, list) else []:
        if isinstance(each, dict) and (url := each.get("url") or each.get("uri")):
            yield Found(title=str(each.get("title") or ""), url=str(url), snippet="")
