"""The demo's automations, and what its model says in their runs."""

from collections.abc import Sequence
from dataclasses import dataclass

from laterbox.demo.script import Line
from laterbox.schema.automations import NewAutomation
from laterbox.schema.base import JsonObject


@dataclass(frozen=True)
class Routine:
    automation: NewAutomation
    project: str
    lines: Sequence[Line]
    again: Sequence[Line] = ()
    """In place of `lines`, for a run that is given the last report."""
    runs: int = 0
    """How often it is run as the demo starts."""
    payload: JsonObject | None = None
    """Delivered to its webhook as the demo starts."""


_LIST = Line(calls=[("office__list_invoices", {})])

ROUTINES = [
    Routine(
        NewAutomation(
            name="Watch for late invoices",
            prompt="Look at the open invoices. Tell me of any that has newly become overdue.",
            cron="0 8 * * 1-5",
            quiet=True,
        ),
        "Billing",
        [_LIST, Line("**INV-2041** is overdue: €4,800, and 34 days late.")],
        again=[_LIST, Line(calls=[("nothing_to_report", {})])],
        runs=2,
    ),
    Routine(
        NewAutomation(
            name="Explain failed builds",
            prompt="A build has failed. Say in a few words why, and what to try first.",
            webhook=True,
            notify="at_once",
        ),
        "Platform",
        [
            Line(
                "Build 412 failed in `test_refund_is_retried`: the payment sandbox did not answer "
                "in 30 seconds. No other test failed, so run it again first."
            )
        ],
        payload={
            "build": 412,
            "failed": ["test_refund_is_retried"],
            "log": "TimeoutError: the payment sandbox did not answer in 30 s",
        },
    ),
    Routine(
        NewAutomation(
            name="Close the month",
            prompt="Total the open invoices for the month's books.",
            cron="0 17 L * *",
            paused=True,
        ),
        "Billing",
        [_LIST, Line("Two invoices are open at the month's end, for **€14,100** in all.")],
        runs=1,
    ),
]
