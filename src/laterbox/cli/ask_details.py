"""The parts that only some asks have, as text: a change to a file, a form, a page to visit."""

import difflib
import io
import json
import shlex

from laterbox.cli.terminal import SHORT_ID, indented, say
from laterbox.schema import forms
from laterbox.schema.approvers import in_words
from laterbox.schema.asks import Ask, FileChange
from laterbox.schema.base import JsonObject

_COLOURS = {"+": "green", "-": "red", "@": "cyan"}
_BOUNDS = ("minimum", "maximum", "default")


def show(ask: Ask) -> None:
    if ask.change is not None:
        _show_change(ask.change)
    if ask.url is not None:
        say(f"    Open: {ask.url}")
    if ask.topic == "elicitation" and ask.input_schema:
        required = ask.input_schema.get("required")
        for name, field in forms.fields(ask.input_schema).items():
            words = _described(field, required=isinstance(required, list) and name in required)
            say("    " + " ".join(f"{name}: {words}".split()))


def show_course(ask: Ask) -> None:
    """Who has edited it, who has approved, and who has yet to."""
    told = []
    if counted := ask.approving:
        told += [f"By {each.rule}, {each.words}." for each in counted.demands]
        if edit := counted.edit:
            told.append(f"Edited by {edit.by}. The agent had proposed:")
            told += [
                f"  {name}: {json.dumps(edit.proposed_args[name], ensure_ascii=False)}"
                if name in edit.proposed_args
                else f"  no {name}"
                for name in edit.changed_in(ask.args or {})
            ]
        told += [f"Approved by {each.name}. {each.message or ''}".strip() for each in counted.given]
    for line in filter(None, [*told, whom_it_waits_for(ask)]):
        say(indented(line, "  "), colour="yellow")


def whom_it_waits_for(ask: Ask) -> str:
    if ask.approving and (trouble := ask.approving.problem or ask.approving.advice):
        return trouble
    if ask.waits_for is None:
        return ""
    return f"It waits for {in_words([each.name for each in ask.waits_for])}."


def ways_to_answer(ask: Ask) -> str:
    """For an ask that an MCP server is behind."""
    short = ask.id[:SHORT_ID]
    if ask.topic == "sign_in":
        return f"laterbox sign-in {shlex.quote(ask.server or '')} · reject {short}"
    example = shlex.quote(ask.options[0].label) if ask.options else "TEXT"
    if len(forms.fields(ask.input_schema or {})) > 1:
        example = "--set NAME=TEXT …"
    return f"laterbox answer {short} {example} · reject {short}"


def _show_change(change: FileChange) -> None:
    before, after = (list(io.StringIO(text or "")) for text in (change.before, change.after))
    path = " ".join(change.path.split())
    old_name = "/dev/null" if change.before is None else path
    for line in difflib.unified_diff(before, after, old_name, path):
        say("    " + line.removesuffix("\n"), colour=_COLOURS.get(line[0]))
        if not line.endswith("\n"):
            say("    \\ No newline at end of file")


def _described(field: JsonObject, *, required: bool) -> str:
    kind = " | ".join(label for label, _ in forms.choices(field))
    if field.get("type") == "array":
        kind = f"any of {kind}, with commas between"
    notes = [kind or str(field.get("format") or field.get("type") or "text")]
    notes += ["required"] * required
    notes += [f"{name} {json.dumps(field[name])}" for name in _BOUNDS if name in field]
    return f"{field.get('description') or field.get('title') or ''} ({'; '.join(notes)})"
