from datetime import date
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response

from laterbox.inbox import results
from laterbox.oversight.stats import report, summary
from laterbox.schema import limits
from laterbox.schema.feedback import Feedback, NewFeedback
from laterbox.schema.stats import Stats
from laterbox.server import links
from laterbox.server.context import Caller, Inbox

router = APIRouter(prefix="/api", tags=["insights"])

Which = Annotated[int | None, Query(ge=0, lt=2**31, description="Default: the latest result.")]


async def _counted(
    inbox: Inbox,
    first: Annotated[date | None, Query(alias="from")] = None,
    last: Annotated[date | None, Query(alias="to")] = None,
    timezone: Annotated[str | None, Query(max_length=limits.NAME_CHARS)] = None,
) -> Stats:
    skill_id = inbox.catalog.current().id_of
    return await inbox.db.read(summary.stats, first, last, timezone, skill_id)


Counted = Annotated[Stats, Depends(_counted)]


@router.get("/stats")
async def get_stats(stats: Counted) -> Stats:
    """The numbers from one day to another, both included. Default: the last 14 days."""
    return stats


@router.get("/stats/report", response_class=Response)
async def get_report(stats: Counted) -> Response:
    """The same as a pilot report, in Markdown."""
    name = f"pilot-{stats.first_day}-{stats.last_day}.md"
    headers = {"Content-Disposition": links.disposition(name, download=True)}
    return Response(report.markdown(stats), media_type="text/markdown", headers=headers)


@router.get("/threads/{thread_id}/feedback")
async def get_feedback(thread_id: str, inbox: Inbox, seq: Which = None) -> Feedback:
    """The thread's latest result, and its rating."""
    return await inbox.db.read(results.feedback, thread_id, seq)


@router.post("/threads/{thread_id}/feedback")
async def rate_result(thread_id: str, given: NewFeedback, inbox: Inbox, by: Caller) -> Feedback:
    """Say what became of a result, in place of any earlier rating."""
    return await inbox.db.write(results.rate, thread_id, given.seq, given.rating, by)


@router.delete("/threads/{thread_id}/feedback")
async def remove_rating(thread_id: str, inbox: Inbox, by: Caller, seq: Which = None) -> Feedback:
    """Make a result unrated again."""
    return await inbox.db.write(results.rate, thread_id, seq, None, by)
