"""Finding the models of a running Ollama."""

import asyncio

import httpx

_ASKED_ABOUT = 30


async def models(address: str) -> list[str]:
    """Its chat models, those that can use tools first. Empty if nothing answers."""
    try:
        async with httpx.AsyncClient(base_url=address, timeout=2, trust_env=False) as client:
            listed = (await client.get("/api/tags")).raise_for_status().json()["models"]
            names = [str(model["name"]) for model in listed[:_ASKED_ABOUT]]
            abilities = await asyncio.gather(*(_abilities(client, name) for name in names))
    except (httpx.HTTPError, httpx.InvalidURL, ValueError, LookupError, TypeError):
        return []
    able = dict(zip(names, abilities, strict=True))
    chat = [name for name in names if "embedding" not in able[name]]
    return sorted(chat, key=lambda name: "tools" not in able[name])


async def _abilities(client: httpx.AsyncClient, name: str) -> list[str]:
    try:
        shown = await client.post("/api/show", json={"model": name})
        return list(shown.raise_for_status().json()["capabilities"])
    except (httpx.HTTPError, ValueError, LookupError, TypeError):
        return []
