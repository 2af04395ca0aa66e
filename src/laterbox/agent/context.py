"""The model's view of a thread's entries. The entries themselves stay whole."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_ai.messages import (
    BinaryContent,
    ModelMessage,
    ModelRequest,
    ModelRequestPart,
    ModelResponse,
    ModelResponsePart,
    TextPart,
    ToolCallPart,
    ToolReturnPart,
    UserContent,
    UserPromptPart,
)

from laterbox.agent.exchange import Native, Prompt
from laterbox.schema.base import JsonObject
from laterbox.schema.entries import Message, Result, Turn
from laterbox.tools.toolset import legal_name

RESULT_CHARS = 100_000

_RESPONSE = TypeAdapter(ModelResponse)
_REPLAYED = {"parts", "model_name", "provider_name", "provider_url", "canonical_system"}


def replay_of(response: ModelResponse) -> JsonObject:
    """The turn in the provider's terms (ids, reasoning, signatures), less the calls' arguments."""
    parts = [
        replace(part, args=None) if isinstance(part, ToolCallPart) else part
        for part in response.parts
    ]
    kept: dict[str, Any] = _RESPONSE.dump_python(
        replace(response, parts=parts), mode="json", include=_REPLAYED, exclude_none=True
    )
    return kept


def messages(prompt: Prompt) -> list[ModelMessage]:
    """Each turn is followed by its calls' results in call order, and then by any messages."""
    history = prompt.history
    results = {e.content.call_id: e.content for e in history if isinstance(e.content, Result)}
    seen_ids: set[str] = set()
    found: list[ModelMessage] = []
    parts: list[ModelRequestPart] = []
    for entry in history:
        content = entry.content
        if isinstance(content, Message):
            parts.append(_said(content, prompt))
        elif isinstance(content, Turn) and (content.text.strip() or content.calls):
            response = _response(content, entry.replay, seen_ids)
            found += [ModelRequest(parts), response]
            parts = [
                _returned(sent, results[call.id])
                for sent, call in zip(response.tool_calls, content.calls, strict=True)
            ]
    return [*found, ModelRequest(parts, instructions=prompt.instructions)]


def _said(message: Message, prompt: Prompt) -> UserPromptPart:
    content: list[UserContent] = [message.text]
    for file in message.attachments:
        loaded = prompt.attachments[file.id]
        name = json.dumps(file.name, ensure_ascii=False)
        if isinstance(loaded, Native):
            content += [
                f"Attached: {name}",
                BinaryContent(loaded.data, media_type=loaded.media_type),
            ]
        else:
            content.append(f"<attachment name={name}>\n{loaded}\n</attachment>")
    # Plain text where it can be, since some servers take nothing else.
    texts = [each for each in content if isinstance(each, str)]
    return UserPromptPart("\n\n".join(texts) if texts == content else content)


def _response(turn: Turn, replay: JsonObject | None, seen_ids: set[str]) -> ModelResponse:
    response = _stored_response(turn, replay)
    calls = iter(turn.calls)
    parts: list[ModelResponsePart] = []
    for part in response.parts:
        if isinstance(part, ToolCallPart):
            call = next(calls)
            # Some servers number their calls from zero in every turn; others insist on unique ids.
            wire_id = call.id if part.tool_call_id in seen_ids else part.tool_call_id
            seen_ids.add(wire_id)
            part = ToolCallPart(
                legal_name(call.name),
                call.args,
                wire_id,
                id=part.id,
                provider_name=part.provider_name,
                provider_details=part.provider_details,
            )
        parts.append(part)
    return replace(response, parts=parts)


def _stored_response(turn: Turn, replay: JsonObject | None) -> ModelResponse:
    with suppress(ValidationError):
        response = _RESPONSE.validate_python(replay)
        if len(response.tool_calls) == len(turn.calls):
            return response
    # The entry alone is enough, so a thread outlives any change in the library's format.
    return ModelResponse(list(_plain_parts(turn)))


def _plain_parts(turn: Turn) -> Iterator[ModelResponsePart]:
    if turn.text.strip():
        yield TextPart(turn.text)
    for call in turn.calls:
        yield ToolCallPart(call.name, tool_call_id=call.id)


def _returned(sent: ToolCallPart, result: Result) -> ToolReturnPart:
    outcome: Any = "failed" if result.outcome == "failed" else "success"
    return ToolReturnPart(sent.tool_name, _told(result), sent.tool_call_id, outcome=outcome)


def _told(result: Result) -> str:
    text = result.text or "(It returned nothing.)"
    if len(text) > RESULT_CHARS:
        left_out = len(text) - RESULT_CHARS
        text = f"{text[:RESULT_CHARS]}\n\n[Cut here: {left_out:,} more characters are not shown.]"
    if result.outcome == "responded":
        text = f"The person replied (no tool was run):\n{text}"
    if result.edited_args is not None:
        args = json.dumps(result.edited_args, ensure_ascii=False)
        verb = "really ran with" if result.outcome == "done" else "was approved with"
        text = f"The person edited this call. The arguments that it {verb}:\n{args}\n\n{text}"
    if result.remark:
        text += f"\n\nThe person said: {result.remark}"
    return text
