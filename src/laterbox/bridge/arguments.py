"""What the MCP tools take."""

import re
from typing import Annotated, Any

from pydantic import Field, field_validator, model_validator

from laterbox.client.submitting import Asking
from laterbox.schema import documents, limits
from laterbox.schema.agents import QUESTIONS, Key, Question
from laterbox.schema.base import JsonObject, Request, Title
from laterbox.schema.submissions import SECTIONS, NewSection, Summary

ThreadId = Annotated[Key, Field(description="As an earlier result gave it.")]
SameThread = Annotated[Key | None, Field(description="To go on in a thread of yours.")]


def _question(given: object) -> object:
    if isinstance(given, dict):
        return {name: value for name, value in given.items() if value not in (None, "")}
    return {"text": given} if isinstance(given, str) else given


class Arguments(Request):
    @model_validator(mode="before")
    @classmethod
    def _as_meant(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Models write null or "" for what they leave out, and a list or object as its JSON."""
        meant = {name: value for name, value in given.items() if value is not None}
        for name in ("thread_id", "idempotency_key", "base", "patch", "plan", "path", "html"):
            if meant.get(name) == "":
                del meant[name]
        for name in ("questions", "attachments", "args", "sections", "files"):
            if isinstance(text := meant.get(name), str) and text.lstrip()[:1] in ("[", "{"):
                try:
                    meant[name] = documents.parse(text)
                except ValueError as error:
                    raise ValueError(f"{name} is not valid JSON: {error}") from error
        if isinstance(questions := meant.get("questions"), list):
            meant["questions"] = [_question(each) for each in questions]
        return meant

    @classmethod
    def input_schema(cls) -> JsonObject:
        """Flat and without unions with null, which several providers refuse."""
        schema = cls.model_json_schema()
        definitions = schema.pop("$defs", {})

        def flat(node: dict[str, Any]) -> dict[str, Any]:
            if reference := node.pop("$ref", None):
                node = {**definitions[reference.rpartition("/")[2]], **node}
            node = {key: value for key, value in node.items() if key not in ("title", "default")}
            kinds = [flat(dict(k)) for k in node.pop("anyOf", []) if k.get("type") != "null"]
            if kinds:
                node = {**(kinds[0] if len(kinds) == 1 else {"anyOf": kinds}), **node}
            if "items" in node:
                node["items"] = flat(dict(node["items"]))
            if "properties" in node:
                node["properties"] = {k: flat(dict(v)) for k, v in node["properties"].items()}
            return node

        # Open at the top, since a hook may add the hidden `_conversation`.
        return {k: v for k, v in flat(schema).items() if k != "additionalProperties"}


class SendMessage(Arguments):
    subject: Title
    body: Annotated[str, Field(max_length=limits.TEXT_CHARS, description="Markdown.")]
    thread_id: SameThread = None
    questions: list[Question] = Field(
        default_factory=list,
        max_length=QUESTIONS,
        description=(
            "Each has text, and may have: options (labels, or {label, detail}); recommended (a "
            "label); multiple; holds_up (what waits for the answer); stopped (true if you can do "
            "nothing more without it). The person can always answer in their own words."
        ),
    )
    attachments: list[str] = Field(
        default_factory=list, description="Paths of files in this project."
    )
    idempotency_key: Key | None = Field(None, description="A retry with the same key sends once.")


class RequestApproval(Arguments):
    tool: Key = Field(description="The name of the tool or action.")
    args: dict[str, Any] = Field(description="Exactly what you would run it with.")
    why: str | None = None
    thread_id: SameThread = None
    idempotency_key: Key | None = None

    @field_validator("tool")
    @classmethod
    def _is_a_name(cls, tool: str) -> str:
        if re.search(r"[\x00-\x1f\x7f]", tool):
            raise ValueError("must be a name, on one line; put the command itself in args")
        return tool


class _Submit(Arguments):
    title: Title
    summary: Summary = Field("", description="Markdown: what it is, and what to look at.")
    thread_id: Key | None = Field(None, description="Give it to send a revision.")
    questions: list[Question] = Field(
        default_factory=list, max_length=QUESTIONS, description="As in send_message."
    )
    stopped: bool = Field(False, description="True if you can do nothing more without the answer.")
    idempotency_key: Key | None = None

    @property
    def asking(self) -> Asking:
        return {
            "thread_id": self.thread_id,
            "questions": self.questions,
            "stopped": self.stopped,
            "key": self.idempotency_key,
        }


class SubmitPlan(_Submit):
    plan: str | None = Field(None, description="The whole of it, in Markdown.")
    path: str | None = Field(None, description="A Markdown file, in place of plan.")
    stopped: bool = Field(True, description="False if you have other work meanwhile.")


class SubmitPrototype(_Submit):
    path: str | None = Field(None, description="A page, a folder with index.html, or an image.")
    files: list[str] = Field(default_factory=list, description="Files and folders that it uses.")
    html: str | None = Field(None, description="A self-contained page, in place of path.")


class SubmitReview(_Submit):
    summary: Summary = Field(description="Markdown: what changed, why, and how you checked it.")
    sections: list[NewSection] = Field(
        max_length=SECTIONS,
        description=(
            "In the order to read them. Each has title, summary and files (paths from the top of "
            "the repository; every changed file once). Set hardest on the riskiest one."
        ),
    )
    base: Key | None = Field(None, description="A commit, or FROM..TO. Default: HEAD.")
    patch: str | None = Field(None, description="A unified diff, in place of the working tree's.")


class WaitForReply(Arguments):
    thread_id: ThreadId
    timeout_seconds: float = Field(50, ge=0, description="At most 50, the default.")


class ReadThread(Arguments):
    thread_id: ThreadId


class Withdraw(Arguments):
    ask_id: Key
