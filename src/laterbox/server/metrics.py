"""Figures for Prometheus. Every label's values are Laterbox's own words. This loads the client."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, get_args

import sqlalchemy as sa
from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.metrics_core import Metric
from prometheus_client.utils import floatToGoString

from laterbox import __version__
from laterbox.inbox import ledger
from laterbox.inbox.spending import Purpose
from laterbox.schema.entries import Outcome
from laterbox.schema.processes import ProcessKind
from laterbox.schema.servers import ServerState
from laterbox.schema.threads import Status
from laterbox.server.traffic import BUCKETS, Traffic
from laterbox.server.wiring import Parts
from laterbox.store import processes
from laterbox.store.database import Transaction
from laterbox.store.tables import asks, calls, leftovers, read_positions, runs, spending, threads

_CALL_STATES = ("proposed", "asked", "approved", "started", *get_args(Outcome))


@dataclass(eq=False)
class _Gathered:
    metrics: list[Metric]

    def collect(self) -> Iterable[Metric]:
        return self.metrics


async def exposition(parts: Parts, traffic: Traffic) -> bytes:
    of_inbox = await parts.db.read(lambda tx: [*_of_work(tx), *_of_spending(tx)])
    registry = CollectorRegistry()
    registry.register(_Gathered([*of_inbox, *_of_process(parts), *_of_traffic(traffic)]))
    ProcessCollector(registry=registry)
    return generate_latest(registry)


def _gauge(name: str, says: str, value: float) -> Metric:
    return GaugeMetricFamily(f"laterbox_{name}", says, value)


def _split(
    name: str, says: str, label: str, values: Iterable[str], counts: Mapping[str, int]
) -> Metric:
    metric = GaugeMetricFamily(f"laterbox_{name}", says, labels=[label])
    for value in values:
        metric.add_metric([value], counts.get(value, 0))
    return metric


def _of_work(tx: Transaction) -> Iterator[Metric]:
    def count(table: sa.Table, *which: sa.ColumnElement[bool]) -> int:
        return int(tx.value(sa.select(sa.func.count()).select_from(table).where(*which)))

    def grouped(column: sa.Column[Any], *which: sa.ColumnElement[bool]) -> dict[str, int]:
        query = sa.select(column, sa.func.count()).where(*which).group_by(column)
        return {row[0]: row[1] for row in tx.rows(query)}

    is_open, kept = asks.c.state == "open", threads.c.trashed_at.is_(None)
    awake = kept & threads.c.snoozed_until.is_(None)
    unread = sa.select(read_positions.c.thread_id).where(read_positions.c.unread)
    queues = {
        "all": awake & ~threads.c.archived,
        "action": awake & threads.c.id.in_(sa.select(asks.c.thread_id).where(is_open)),
        "unread": awake & ~threads.c.archived & threads.c.id.in_(unread),
        "running": threads.c.status.in_(["queued", "running"]),
        "snoozed": kept & ~awake,
        "archived": kept & threads.c.archived,
        "trash": ~kept,
    }
    sizes = {queue: count(threads, member) for queue, member in queues.items()}
    yield _split("inbox_threads", "Threads in each queue, of all people.", "queue", sizes, sizes)
    kinds = ("approval", "question", "review")
    yield _split("inbox_open_asks", "Open asks.", "kind", kinds, grouped(asks.c.kind, is_open))
    oldest = tx.value(sa.select(sa.func.min(asks.c.created_at)).where(is_open)) or tx.now
    age = max(0, (tx.now - oldest).total_seconds())
    yield _gauge("inbox_oldest_ask_age_seconds", "How long the oldest open ask has waited.", age)
    says = "Runs of the built-in agent, in the threads that are kept."
    yield _split("inbox_runs", says, "status", get_args(Status), grouped(runs.c.status))
    says = "Calls of the built-in agent, in the threads that are kept."
    yield _split("inbox_calls", says, "state", _CALL_STATES, grouped(calls.c.state))
    live = Counter[str](each.kind for each in processes.live(tx))
    yield _split("inbox_processes", "Live processes.", "kind", get_args(ProcessKind), live)
    says = "1 while erased threads may have traces left."
    yield _gauge("inbox_scrub_pending", says, min(1, count(leftovers)))
    yield CounterMetricFamily("laterbox_inbox_ledger_lines", "Ledger lines.", ledger.last_seq(tx))


def _of_spending(tx: Transaction) -> Iterator[Metric]:
    def family(name: str, says: str, *more: str) -> CounterMetricFamily:
        return CounterMetricFamily(f"laterbox_inbox_{name}", says, labels=["purpose", *more])

    requests = family("model_requests", "Requests that a model answered.")
    tokens = family("tokens", "Tokens. The cached are also counted as input.", "kind")
    cost = family("cost_dollars", "US dollars spent on models with a known price.")
    sums = spending.c["input_tokens", "cached_tokens", "output_tokens", "cost"]
    query = sa.select(spending.c.purpose, sa.func.count(), *map(sa.func.sum, sums))
    spent = {row[0]: row[1:] for row in tx.rows(query.group_by(spending.c.purpose))}
    for purpose in get_args(Purpose):
        count, *amounts, dollars = (float(each or 0) for each in spent.get(purpose, [0] * 5))
        requests.add_metric([purpose], count)
        cost.add_metric([purpose], dollars)
        for kind, amount in zip(("input", "cached", "output"), amounts, strict=True):
            tokens.add_metric([purpose, kind], amount)
    yield from (requests, tokens, cost)


def _of_process(parts: Parts) -> Iterator[Metric]:
    yield _split("build_info", "The version.", "version", [__version__], {__version__: 1})
    states = Counter[str](parts.toolbox.states())
    yield _split("mcp_servers", "MCP servers.", "state", get_args(ServerState), states)
    yield _gauge("jobs_under_way", "Jobs being worked on.", len(parts.db.queue.under_way))
    yield _gauge("problems", "Problems that `laterbox status` would list.", len(parts.problems()))


def _of_traffic(traffic: Traffic) -> Iterator[Metric]:
    labels = ["method", "route"]
    answers = CounterMetricFamily(
        "laterbox_http_requests", "HTTP requests.", labels=[*labels, "status"]
    )
    for values, count in traffic.answers.items():
        answers.add_metric(values, count)
    times = HistogramMetricFamily(
        "laterbox_http_request_duration_seconds", "Time until the headers.", labels=labels
    )
    for (method, route), seconds in traffic.seconds.items():
        counts = accumulate(traffic.buckets[method, route, at] for at in range(len(BUCKETS)))
        buckets = list(zip(map(floatToGoString, BUCKETS), counts, strict=True))
        times.add_metric([method, route], buckets, seconds)
    yield from (answers, times)
