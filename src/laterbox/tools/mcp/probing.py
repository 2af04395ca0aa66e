"""Connecting to a trusted server once, only to see that it answers."""

import asyncio
from pathlib import Path

from laterbox.catalog import masks
from laterbox.catalog.mcp_config import Launch
from laterbox.errors import LaterboxError
from laterbox.schema.base import JsonObject
from laterbox.store.secrets import Secrets
from laterbox.tools.mcp import variables
from laterbox.tools.mcp.connection import AWAITED_SECONDS, Premises
from laterbox.tools.mcp.output import Output
from laterbox.tools.mcp.setbacks import SignInNeeded


async def count_tools(name: str, written: Launch, premises: Premises, folder: Path) -> int:
    """It uses no stored sign-in. What it raises is fit to show."""
    from laterbox.tools.mcp.link import Link
    from laterbox.tools.mcp.oauth import Account
    from laterbox.tools.mcp.session import Hooks

    async def unheard(_words: str) -> None:
        pass

    async def declined(_question: JsonObject) -> JsonObject:
        return {"action": "decline"}

    filled = await variables.fill(written, premises.env, premises.secrets)
    output = Output(premises.home.logs, name)
    output.secrets = filled.private
    link = Link(premises.db, name, filled.launch, output, lambda: None)
    # With an account that has no tokens, a refusal is told apart as the need for a sign-in.
    nothing_stored = Secrets(premises.db, premises.env, system_store=False, makes_key=False)
    account = Account(filled.launch, nothing_stored, name) if Account.suits(filled.launch) else None
    try:
        async with (
            asyncio.timeout(AWAITED_SECONDS),
            link.opened(folder, account, Hooks(lambda: None, unheard, declined)),
        ):
            return len(await link.tools())
    except TimeoutError:
        raise LaterboxError(f"It did not answer within {AWAITED_SECONDS} seconds.") from None
    except SignInNeeded:
        raise
    except LaterboxError as error:
        raise LaterboxError(masks.without(filled.private, error.message)) from None
