"""Trying a model out. Some servers drop tools without a word, so only a real call shows it."""

import asyncio
import time

from laterbox.agent.exchange import ModelFailure, Prompt
from laterbox.agent.models import ModelAccess
from laterbox.inbox import spending
from laterbox.inbox.entries import Stored
from laterbox.oversight.definitions import Definition
from laterbox.schema.entries import Message
from laterbox.schema.models import Trial
from laterbox.store.database import Database

SECONDS = 120
TASK = 'Call the tool confirm with the word "ready".'
TOOL = "confirm"

_PROMPT = Prompt(
    "This is a test of tool use. Do as you are asked.",
    [Stored(1, Message(text=TASK, author=""), None)],
    {
        TOOL: Definition(
            tool=f"builtin:{TOOL}",
            title="Confirm",
            description="Confirm that you can call tools.",
            input_schema={
                "type": "object",
                "properties": {"word": {"type": "string"}},
                "required": ["word"],
            },
            risk="read",
            digest="",
        )
    },
)


async def run(db: Database, models: ModelAccess, model: str | None) -> Trial:
    model = model or await models.default()
    started = time.monotonic()
    answered, problem = False, None
    try:
        reply = await asyncio.wait_for(models.reply(model, _PROMPT, lambda _: None), SECONDS)
    except ModelFailure as failure:
        problem = failure.cause
    except TimeoutError:
        problem = f"{model} did not answer within {SECONDS} seconds. Try again, or choose another."
    else:
        answered = True
        await db.write(spending.record, "trial", reply.model, reply.usage, None)
        if not any(call.name == TOOL for call in reply.calls):
            problem = (
                f"{model} answers, but did not call a tool. It could only talk; choose another."
            )
    seconds = round(time.monotonic() - started, 2)
    return Trial(
        model=model, answered=answered, used_tool=not problem, seconds=seconds, problem=problem
    )
