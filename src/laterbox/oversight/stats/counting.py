"""Reading the history of a period into tallies, each of one day and one kind of work."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import date, datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from laterbox.inbox.occurrences import SILENT
from laterbox.oversight.policy import UNATTENDED
from laterbox.oversight.stats.periods import MICROSECONDS, Period, raw
from laterbox.oversight.stats.tallies import Tally
from laterbox.schema.stats import BUILT_IN
from laterbox.store.database import Row, Transaction
from laterbox.store.tables import (
    answers,
    asks,
    calls,
    comments,
    ledger,
    ledger_contents,
    outside_runs,
    results,
    reviews,
    runs,
    spending,
    threads,
)

_RATED = {"used": "unchanged", "changed": "changed", "unused": "refused"}
_DECIDED = {"approve": "unchanged", "edit": "changed", "reject": "refused", "respond": "refused"}
_QUARTER_HOUR = 15 * 60 * MICROSECONDS
_NONE: frozenset[str] = frozenset()

Column = sa.ColumnElement[Any]
SkillId = Callable[[str], str]
"""From any of the names by which a model may load a skill."""


class Work(NamedTuple):
    day: date
    agent: str | None
    """None for a specialist's run as such. It is part of another, and counts only for its skill."""
    automation_id: str | None
    skills: frozenset[str]


def count(tx: Transaction, period: Period, skill_id: SkillId) -> dict[Work, Tally]:
    history = _History(tx, period, skill_id)
    history.count_runs()
    history.count_outside_runs()
    history.count_asks()
    history.count_answers()
    history.count_results()
    history.count_allowed()
    history.count_spending()
    return history.tallies


class _History:
    def __init__(self, tx: Transaction, period: Period, skill_id: SkillId) -> None:
        self.tallies: defaultdict[Work, Tally] = defaultdict(Tally)
        self._tx = tx
        self._period = period
        self._skills = _skills_by_run(tx, skill_id)

    def count_runs(self) -> None:
        asked = self._rows(
            sa.select(runs.c.id, runs.c.root_id)
            .join_from(asks, runs, runs.c.id == asks.c.run_id)
            .where(self._period.began_by(asks.c.created_at))
        )
        needy = {run_id for pair in asked for run_id in pair}
        quiet = runs.c.quiet & (runs.c.result == SILENT)
        query = (
            sa.select(raw(runs.c.created_at), threads.c.automation_id, quiet)
            .add_columns(*runs.c["id", "root_id", "status"])
            .join_from(runs, threads)
            .where(self._period.holds(runs.c.created_at))
        )
        for at, automation_id, was_quiet, run_id, root_id, status in self._rows(query):
            day, skills = self._period.day_of(at), self._skills.get(run_id, _NONE)
            if run_id == root_id:
                work = Work(day, BUILT_IN, automation_id, skills)
            else:
                work = Work(day, None, None, skills - self._skills.get(root_id, _NONE))
            self._count_run(work, status, needed=run_id in needy, quiet=bool(was_quiet))

    def count_outside_runs(self) -> None:
        theirs = _outside_run(outside_runs.c.id, asks.c.thread_id, asks.c.created_at)
        asked = asks.c.run_id.is_(None) & self._period.began_by(asks.c.created_at)
        needy = set(self._tx.connection.scalars(sa.select(theirs).where(asked)))
        query = sa.select(raw(outside_runs.c.created_at), *outside_runs.c["id", "agent", "status"])
        for at, run_id, agent, status in self._rows(
            query.where(self._period.holds(outside_runs.c.created_at))
        ):
            work = Work(self._period.day_of(at), agent, None, _NONE)
            self._count_run(work, status, needed=run_id in needy, quiet=False)

    def count_asks(self) -> None:
        query = sa.select(asks.c.state).join_from(asks, threads)
        for tally, (state,) in self._placed(query, asks.c.run_id, asks.c.created_at):
            tally.counts["interventions"] += 1
            if state != "answered":
                tally.counts[
                    "open_interventions" if state == "open" else "withdrawn_interventions"
                ] += 1

    def count_answers(self) -> None:
        remarked = (
            sa.select(asks.c.id)
            .join_from(comments, reviews)
            .join(asks, asks.c.id == reviews.c.ask_id)
            .where(comments.c.sent_at <= asks.c.settled_at)
        )
        commented = set(self._tx.connection.scalars(remarked))
        took = raw(asks.c.settled_at) - raw(asks.c.created_at)
        query = (
            sa.select(asks.c.id, asks.c.kind, took, answers.c.content)
            .join_from(asks, threads)
            .join(
                answers,
                (answers.c.ask_id == asks.c.id) & (answers.c.created_at == asks.c.settled_at),
            )
        )
        for tally, (ask_id, kind, micro, answer) in self._placed(
            query, asks.c.run_id, asks.c.settled_at, begun=asks.c.created_at
        ):
            tally.times.append((max(micro, 0) / MICROSECONDS, answer.get("reading_seconds")))
            if kind != "question":
                fate = _DECIDED[answer["decision"]]
                if fate == "unchanged" and ask_id in commented:
                    fate = "changed"
                tally.counts[f"{kind}s", fate] += 1

    def count_results(self) -> None:
        query = sa.select(results.c.rating).join_from(results, threads)
        for tally, (rating,) in self._placed(query, results.c.run_id, results.c.created_at):
            tally.counts[("results", _RATED[rating]) if rating else "unrated_results"] += 1

    def count_allowed(self) -> None:
        # Most calls are reads that never ask. This spares parsing their lines.
        likely = sa.type_coerce(ledger_contents.c.content, sa.Text).like('%"would_ask":true%')
        query = (
            sa.select(ledger.c.call_id, ledger.c.rule, ledger_contents.c.content)
            .join_from(ledger, ledger_contents)
            .join(threads, threads.c.id == ledger.c.thread_id)
            .outerjoin(calls, calls.c.id == ledger.c.call_id)
            .where(ledger.c.decision == "allow", likely)
        )
        # A read that a crash cut short is allowed again, and has a second line.
        seen = set()
        for tally, (call_id, rule, content) in self._placed(query, calls.c.run_id, ledger.c.at):
            context = (content["detail"] or {}).get("context") or {}
            if context.get("would_ask") and call_id not in seen:
                seen.add(call_id)
                apart = rule == UNATTENDED
                tally.counts["allowed_without_approvals" if apart else "asks_saved"] += 1

    def count_spending(self) -> None:
        # Every zone's midnight is on a quarter of an hour, so the database can do most of the sum.
        quarter = (
            raw(spending.c.at) // sa.literal_column(str(_QUARTER_HOUR), sa.BigInteger)
        ).label("quarter")
        whose = [quarter, *spending.c["automation_id", "agent", "run_id"], runs.c.root_id]
        sums = [sa.func.sum(spending.c.cost), sa.func.count(spending.c.cost), sa.func.count()]
        query = (
            sa.select(*whose, *sums)
            .outerjoin_from(spending, runs, runs.c.id == spending.c.run_id)
            .where(self._period.holds(spending.c.at))
            .group_by(*whose)
        )
        for nth, automation_id, skill, run_id, root_id, cost, priced, made in self._rows(query):
            skills = self._skills_of(run_id, root_id)
            if skill and skill not in skills:
                skills |= {skill}
            day = self._period.day_of(nth * _QUARTER_HOUR)
            tally = self.tallies[Work(day, BUILT_IN, automation_id, skills)]
            tally.cost += cost or 0
            tally.counts["priced_requests"] += priced
            tally.counts["unpriced_requests"] += made - priced

    def _rows(self, query: sa.Executable) -> Iterator[Row]:
        """A few at a time. A year's, kept together, have the garbage collector look at them all."""
        for some in self._tx.connection.execute(query).partitions(200):
            yield from some

    def _skills_of(self, run_id: str, root_id: str) -> frozenset[str]:
        own = self._skills.get(run_id, _NONE)
        return own if run_id == root_id else own | self._skills.get(root_id, _NONE)

    def _count_run(self, work: Work, status: str, *, needed: bool, quiet: bool) -> None:
        counts = self.tallies[work].counts
        counts["runs"] += 1
        counts["runs_needing_person"] += needed
        counts["failed_runs"] += status == "failed"
        counts["quiet_runs"] += quiet

    def _placed(
        self,
        query: sa.Select[*tuple[Any, ...]],
        run_id: Column,
        when: sa.ColumnElement[datetime],
        begun: sa.ColumnElement[datetime] | None = None,
    ) -> Iterator[tuple[Tally, list[Any]]]:
        """The rows of a query on threads that fall in the period, each with its tally."""
        outsider = _outside_run(
            outside_runs.c.agent, threads.c.id, when if begun is None else begun
        )
        agent = sa.case((threads.c.conversation_id.is_not(None), outsider))
        query = (
            query.add_columns(raw(when), agent, threads.c.automation_id, runs.c.id, runs.c.root_id)
            .outerjoin(runs, runs.c.id == run_id)
            .where(self._period.holds(when))
        )
        for *row, at, name, automation_id, own_id, root_id in self._rows(query):
            skills = self._skills_of(own_id, root_id)
            work = Work(self._period.day_of(at), name or BUILT_IN, automation_id, skills)
            yield self.tallies[work], row


def _outside_run(wanted: Column, thread_id: Column, at: Column) -> Column:
    """Of the run that was the thread's latest at that time."""
    return (
        sa.select(wanted)
        .where(outside_runs.c.thread_id == thread_id, outside_runs.c.created_at <= at)
        .order_by(outside_runs.c.created_at.desc(), outside_runs.c.id.desc())
        .limit(1)
        .correlate_except(outside_runs)
        .scalar_subquery()
    )


def _skills_by_run(tx: Transaction, skill_id: SkillId) -> dict[str, frozenset[str]]:
    """What each worked as, and the playbooks that it loaded."""
    query = sa.select(runs.c.id, runs.c.agent).where(runs.c.agent.is_not(None))
    found = {run_id: frozenset([skill]) for run_id, skill in tx.rows(query)}
    loaded = (calls.c.tool == "builtin:use_skill") & (calls.c.state == "done")
    for run_id, args in tx.rows(sa.select(calls.c.run_id, calls.c.args).where(loaded)):
        found[run_id] = found.get(run_id, _NONE) | {skill_id(args["name"])}
    return found
