"""A running Ollama: finding its models, and having it download one."""

import asyncio
import json
from collections.abc import AsyncIterator

import httpx

from laterbox.schema.models import Pull

PULLABLE = ("qwen3:8b", "qwen3:4b", "llama3.1:8b")

_ASKED_ABOUT = 30
_FAULTS = (httpx.HTTPError, httpx.InvalidURL, ValueError, LookupError, TypeError)


async def models(address: str) -> list[str] | None:
    """Its chat models, those that can use tools first. None if nothing answers."""
    try:
        async with _client(address, 2) as client:
            listed = (await client.get("/api/tags")).raise_for_status().json()["models"]
            names = [str(model["name"]) for model in (listed or [])[:_ASKED_ABOUT]]
            abilities = await asyncio.gather(*(_abilities(client, name) for name in names))
    except _FAULTS:
        return None
    able = dict(zip(names, abilities, strict=True))
    chat = [name for name in names if "embedding" not in able[name]]
    return sorted(chat, key=lambda name: "tools" not in able[name])


async def sees_images(address: str, name: str) -> bool:
    async with _client(address, 10) as client:
        return "vision" in await _abilities(client, name)


async def pull(address: str, name: str) -> AsyncIterator[Pull]:
    """Its progress, over all of the model's layers. The last is `done` or `failed`."""
    layers: dict[str, tuple[int, int]] = {}

    def state(status: str, ended: bool = False) -> Pull:
        return Pull(
            model=name,
            state="done" if status == "success" else "failed" if ended else "pulling",
            status=status,
            completed=sum(completed for completed, _ in layers.values()),
            total=sum(total for _, total in layers.values()),
        )

    failure = "Ollama stopped before it had finished. Try again; it keeps what it has."
    try:
        async with (
            _client(address, 600) as client,
            client.stream("POST", "/api/pull", json={"model": name}) as response,
        ):
            async for line in response.aiter_lines():
                said = json.loads(line)
                if "error" in said:
                    failure = str(said["error"])
                    break
                if "total" in said:
                    layers[said.get("digest")] = (said.get("completed", 0), said["total"])
                yield state(str(said["status"]))
                if said["status"] == "success":
                    return
    except httpx.ConnectError:
        failure = f"Ollama does not answer at {address}. Start it, and try again."
    except _FAULTS:
        pass
    yield state(failure, ended=True)


def _client(address: str, seconds: float) -> httpx.AsyncClient:
    # Loading certificates would stall the server for longer than the request takes.
    secure = address.startswith("https:")
    return httpx.AsyncClient(base_url=address, timeout=seconds, trust_env=False, verify=secure)


async def _abilities(client: httpx.AsyncClient, name: str) -> list[str]:
    try:
        shown = await client.post("/api/show", json={"model": name})
        return list(shown.raise_for_status().json()["capabilities"])
    except _FAULTS:
        return []
