"""What a new conversation is told: the guidance, and its project's decisions."""

from contextlib import suppress

from laterbox.bridge.guidance import GUIDANCE
from laterbox.bridge.link.outbox import in_background
from laterbox.client import Agent
from laterbox.errors import LaterboxError
from laterbox.schema.decisions import briefing

SECONDS = 3


def fetch(agent: Agent) -> dict[str, object]:
    found = {"text": GUIDANCE, "whole": False}

    def ask() -> None:
        with suppress(LaterboxError):
            text = f"{GUIDANCE}\n\n{briefing(agent.decisions())}"
            found.update(text=text.strip(), whole=True)

    # The agent's turn waits for this.
    in_background(ask).join(SECONDS)
    return dict(found)
