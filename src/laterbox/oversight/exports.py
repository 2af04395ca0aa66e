"""A thread as a file to keep."""

import json
import re
from typing import Literal

from laterbox.inbox import asks, entries, queues
from laterbox.inbox.actors import Actor
from laterbox.oversight.attention import marks
from laterbox.reviews import comments, records
from laterbox.schema.entries import (
    CorrectionEntry,
    MessageEntry,
    NoteEntry,
    ProposedCall,
    ResultEntry,
    SummaryEntry,
    TurnEntry,
)
from laterbox.schema.exports import Export, ExportedReview
from laterbox.store.database import Transaction


def export(
    tx: Transaction, thread_id: str, reader: Actor, form: Literal["markdown", "json"]
) -> tuple[str, str]:
    """A name for the file, and its text."""
    thread = queues.get(tx, thread_id, reader)
    reviews = [
        ExportedReview(
            **dict(each),
            content=records.content(tx, each.id),
            comments=comments.made_on(tx, each.id, reader),
        )
        for each in records.in_thread(tx, thread_id)
    ]
    whole = Export(
        thread=thread,
        entries=entries.whole(tx, thread_id),
        asks=marks.as_seen_by(tx, asks.all_in(tx, thread_id), reader),
        reviews=reviews,
    )
    stem = "-".join(re.findall(r"\w+", thread.title.lower()))[:60] or thread.id
    if form == "json":
        return f"{stem}.json", whole.model_dump_json(indent=2) + "\n"
    return f"{stem}.md", _markdown(whole)


def _markdown(whole: Export) -> str:
    thread = whole.thread
    results = {entry.call_id: entry for entry in whole.entries if isinstance(entry, ResultEntry)}
    blocks = [f"# {_inert(thread.title)}", f"Laterbox thread {thread.id}, {thread.status}."]
    made = [call for entry in whole.entries if isinstance(entry, TurnEntry) for call in entry.calls]
    names: dict[str | None, str] = {call.id: str(call.args.get("skill")) for call in made}
    for entry in whole.entries:
        when = f"{entry.created_at:%Y-%m-%d %H:%M} UTC"
        agent = _inert(" ".join(names.get(entry.parent_call_id, "Laterbox").split()))
        match entry:
            case MessageEntry():
                to = f" to {agent}" if entry.parent_call_id else ""
                blocks += [
                    f"## {_inert(entry.author)}{to}, {when}",
                    _inert(entry.text),
                ]
                blocks += [f"Attached: {_inert(file.name)}" for file in entry.attachments]
                blocks.append(_inert(entry.occasion or ""))
                for each in entry.enclosures:
                    blocks += [f"{_inert(each.title)}:", _fenced(each.text)]
            case TurnEntry():
                said = _json(entry.output.value) if entry.output else _inert(entry.text)
                blocks += [f"## {entry.model if thread.outside else agent}, {when}", said]
                blocks += [f"Attached: {_inert(file.name)}" for file in entry.attachments]
                for call in entry.calls:
                    blocks += _call(call, results.get(call.id))
            case SummaryEntry():
                blocks += [f"## Summary for the model, {when}", _inert(entry.text)]
            case NoteEntry() | CorrectionEntry():
                blocks.append("> " + _inert(entry.text).replace("\n", "\n> "))
        for review in (each for each in whole.reviews if each.seq == entry.seq and each.ask_id):
            blocks += _review(review)
    for message in thread.pending:
        blocks += [f"## {_inert(message.author)}, not yet read by the agent", _inert(message.text)]
    return "\n\n".join(block.strip("\n") for block in blocks if block.strip()) + "\n"


def _review(review: ExportedReview) -> list[str]:
    """The comments on it follow, in the person's reply."""
    standing = review.standing.replace("_", " ")
    blocks = [f"### {review.title}, version {review.version} ({standing})", f"{review.brief}."]
    for section in review.content.change.sections if review.content.change else []:
        blocks += [
            f"#### {' '.join(section.title.split())}",
            section.summary,
            ", ".join(section.files),
        ]
    text = review.content.text
    return [*map(_inert, blocks), *([_fenced(text, "markdown")] if text else [])]


def _call(call: ProposedCall, result: ResultEntry | None) -> list[str]:
    fate: str = result.outcome if result else "open"
    if result and result.decided_by:
        fate += f", decided by {result.decided_by}"
    blocks = [_inert(f"### {' '.join(call.title.split())} ({fate})"), _json(call.args)]
    if result is not None:
        if result.edited_args is not None:
            blocks += ["Edited to:", _json(result.edited_args)]
        blocks += [_fenced(result.text), _inert(result.remark or "")]
        blocks += [f"Made: {_inert(file.name)}" for file in result.files]
    return blocks


def _json(value: object) -> str:
    return _fenced(json.dumps(value, indent=2, ensure_ascii=False), "json")


def _fenced(text: str, language: str = "") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall(r"`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"


def _inert(markdown: str) -> str:
    """Markdown that a viewer shows without running HTML or fetching an image.

    Code is not spared, since no two viewers agree on where it ends. A word joiner breaks the
    markup wherever it stands and shows as nothing; the JSON export has the exact text.
    """
    return re.sub(r"<(?=[A-Za-z/!?])(?!https?://)|!(?=\[)", "\\g<0>\u2060", markdown)
