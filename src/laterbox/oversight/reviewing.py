"""Asking for a review, and what a person's verdict and comments then do."""

from collections import defaultdict
from collections.abc import Callable

from laterbox.errors import Invalid, LaterboxError, TooLarge
from laterbox.inbox import asks, calls, messages, projects, threads
from laterbox.inbox.actors import Actor
from laterbox.inbox.calls import Call
from laterbox.inbox.runs import Run
from laterbox.oversight import gate
from laterbox.reviews import comments, records, wording
from laterbox.reviews.preparing import Prepared
from laterbox.schema import limits
from laterbox.schema.asks import Answer, Ask, AskContent, Send
from laterbox.schema.base import JsonObject
from laterbox.schema.comments import Comment
from laterbox.schema.reviews import Review
from laterbox.store.columns import new_id
from laterbox.store.database import Transaction

VERDICTS = {
    "approve": "Approved. Go ahead, heeding any comments.",
    "reject": "Changes are asked for. Revise it, and submit it again in this thread.",
    "withdrawn": "Neither approved nor refused.",
}
SPLIT = (
    "Split the work into smaller sections or reviews: commit each part, and give it as base "
    "(FROM..TO), or give its patch."
)

_NOUNS = {"document": "Plan", "prototype": "Prototype", "image": "Image", "change": "Change"}


def check(tx: Transaction, thread_id: str, made: Prepared) -> None:
    """It writes nothing, so a refusal leaves the transaction usable."""
    project = projects.get(tx, threads.get(tx, thread_id).project_id)
    if made.warnings and project.refuses_large_reviews:
        raise Invalid(
            f"{' '.join(made.warnings)} {project.name} refuses such a review. {SPLIT}",
            code="too_large_to_review",
        )
    records.check_room(tx, thread_id, made.series)


def card(made: Prepared, *, stops: bool) -> AskContent:
    return AskContent(
        kind="review",
        topic="review",
        title=made.title,
        summary=made.brief if made.change else f"{_NOUNS[made.kind]}: {made.brief.lower()}",
        why=f"The agent {'waits for' if stops else 'goes on while it awaits'} your review.",
        allowed=["approve", "reject"],
        stops=stops,
        review_id=new_id(),
    )


def file(
    tx: Transaction,
    thread_id: str,
    made: Prepared,
    shown: AskContent,
    author: str,
    open_ask: Callable[[AskContent], str],
) -> Review:
    """Store a version and ask about it. The thread's last entry is the one that it came with."""
    review_id, seq = shown.review_id or "", threads.get(tx, thread_id).last_seq
    records.add(tx, review_id, thread_id, seq, made, author=author, ask_id=open_ask(shown))
    return records.get(tx, review_id)


def superseded(tx: Transaction, thread_id: str, made: Prepared) -> list[Ask]:
    """The open asks about earlier versions, which can no longer be approved."""
    earlier = (each for each in records.in_thread(tx, thread_id) if each.series == made.series)
    return [
        asks.get(tx, each.ask_id).ask for each in earlier if each.ask_id and each.standing == "open"
    ]


def ask_for(tx: Transaction, run: Run, call: Call, made: Prepared) -> None:
    """The built-in agent's started call waits for the verdict, which becomes its result."""
    try:
        check(tx, run.thread_id, made)
        if superseded(tx, run.thread_id, made):
            raise Invalid("Another version is still under review. Wait for the answer to that.")
    except LaterboxError as refusal:
        calls.close(tx, call, "failed", refusal.message)
        return
    if messages.waiting(tx, run):
        calls.close(tx, calls.move(tx, call, "asked"), "withdrawn", gate.OVERTAKEN)
        return
    if _is_the_plan(tx, run.thread_id, call):
        threads.update(tx, run.thread_id, plan="needed")
    asked = calls.move(tx, call, "asked")
    shown, author = card(made, stops=True), run.agent_name or "Laterbox"
    file(tx, run.thread_id, made, shown, author, lambda ask: asks.add(tx, run, ask, asked))


def settle_call(tx: Transaction, ask: Ask, call: Call, reply: Answer, by: Actor) -> None:
    if reply.decision == "approve" and _is_the_plan(tx, ask.thread_id, call):
        threads.update(tx, ask.thread_id, plan="approved")
    review = records.get(tx, ask.review_id or "")
    warned = review.warnings and f"Laterbox warned the person: {' '.join(review.warnings)}"
    words = "\n\n".join(filter(None, [VERDICTS[reply.decision], reply.message, warned or None]))
    calls.close(tx, call, "responded", words, decided_by=by.name)


def with_comments(tx: Transaction, thread_id: str, sent: Send, by: Actor) -> Send:
    """Send the drafts, and put them in words: in their review's answer, or else in the message."""
    if not sent.comments:
        return sent
    everything = {each.id: each for each in records.in_thread(tx, thread_id)}
    latest = {each.series: each for each in everything.values()}
    grouped: defaultdict[str, list[Comment]] = defaultdict(list)
    for comment in comments.send(tx, thread_id, sent.comments, by):
        grouped[everything[comment.review_id].series].append(comment)
    answers, text = {each.ask_id: each for each in sent.answers}, sent.text
    for series, made in grouped.items():
        review = latest[series]
        words = wording.of_comments(review, comments.followed(tx, made, review))
        if answer := answers.get(review.ask_id or ""):
            message = _joined(answer.message, words)
            answers[answer.ask_id] = answer.model_copy(update={"message": message})
        else:
            text = _joined(text, words)
    given = [answers[each.ask_id] for each in sent.answers]
    return sent.model_copy(update={"answers": given, "text": text})


def shown_for_ledger(tx: Transaction, ask: Ask) -> JsonObject:
    """Which bytes were judged."""
    review = records.get(tx, ask.review_id or "")
    files: JsonObject = {**records.fingerprints(tx, review.id)}
    return {
        "review": {"id": review.id, "kind": review.kind, "version": review.version, "sha256": files}
    }


def _is_the_plan(tx: Transaction, thread_id: str, call: Call) -> bool:
    return call.tool == gate.SUBMIT_PLAN and threads.get(tx, thread_id).plan is not None


def _joined(first: str | None, words: str) -> str:
    text = f"{first}\n\n{words}" if first and first.strip() else words
    if len(text) > limits.TEXT_CHARS:
        raise TooLarge(
            f"These comments come to over {limits.TEXT_CHARS:,} characters. Send fewer at once."
        )
    return text
