"""The built-in tool by which the agent asks the person a question."""

from typing import cast

from laterbox.chain.hashing import digest
from laterbox.oversight import cards
from laterbox.oversight.definitions import Definition
from laterbox.schema.asks import AskContent
from laterbox.schema.base import JsonObject
from laterbox.tools.toolset import Question

_SCHEMA: JsonObject = {
    "type": "object",
    "properties": {
        "question": {
            "type": "string",
            "minLength": 1,
            "maxLength": 10_000,
            "description": "The question, with all that is needed to answer it days from now.",
        },
        "options": {
            "type": "array",
            "items": {"type": "string", "minLength": 1, "maxLength": 500},
            "maxItems": 20,
            "description": "Short answers to choose from. The person may also write their own.",
        },
        "recommended": {"type": "string", "description": "The option that you would choose."},
        "wait": {
            "type": "boolean",
            "description": "false leaves the question and lets you go on with your best guess.",
        },
    },
    "required": ["question"],
}


def _card(args: JsonObject) -> AskContent:
    options = cast(list[str], args.get("options", []))
    recommended = cast(str | None, args.get("recommended"))
    stops = args.get("wait") is not False
    return cards.question(str(args["question"]), options, recommended, stops=stops)


ASK_PERSON = Question(
    Definition(
        tool="builtin:ask_person",
        title="Ask you",
        description=(
            "Ask the person a question and wait for the answer, which may take days. Use it only "
            "when you cannot sensibly go on without them. Never use it to ask for permission to "
            "call a tool: a call that needs approval is shown to the person by itself."
        ),
        input_schema=_SCHEMA,
        risk="contained",
        digest=digest(_SCHEMA),
    ),
    _card,
)
