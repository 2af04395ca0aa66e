"""Commands for statistics, and for feedback on results."""

import textwrap
from datetime import datetime
from typing import Annotated, Literal

import typer

from laterbox.cli import terminal
from laterbox.cli.arguments import ThreadId, find_thread
from laterbox.cli.terminal import AsJson, say
from laterbox.client import Client
from laterbox.schema import stats_words, zones
from laterbox.schema.stats import Stats

app = typer.Typer()

_DATE = ["%Y-%m-%d"]
_RATED = {"used": "Used as is.", "changed": "Changed.", "unused": "Not used.", None: "Unrated."}


@app.command()
def stats(
    first: Annotated[
        datetime | None,
        typer.Option("--from", formats=_DATE, metavar="DATE", help="Like 2026-03-01."),
    ] = None,
    last: Annotated[
        datetime | None,
        typer.Option("--to", formats=_DATE, metavar="DATE", help="Included. Default: today."),
    ] = None,
    timezone: Annotated[
        str | None, typer.Option(metavar="ZONE", help="Default: this machine's.")
    ] = None,
    report: Annotated[bool, typer.Option("--report", help="Print a report in Markdown.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show how often you were needed, for how long, and what you adopted. Default: 14 days."""
    if report and as_json:
        raise typer.BadParameter("The report is Markdown. Give --report or --json, not both.")
    days = [each.date() if each else None for each in (first, last)]
    zone = timezone or zones.system_zone()
    with Client() as client:
        if report:
            say(client.pilot_report(*days, timezone=zone).rstrip())
        elif as_json:
            terminal.show_json(client.stats(*days, timezone=zone))
        else:
            _show(client.stats(*days, timezone=zone))


@app.command()
def rate(
    thread: ThreadId,
    rating: Annotated[
        Literal["used", "changed", "unused", "none"],
        typer.Argument(help="Used as is, changed, or not used. `none` takes the rating away."),
    ],
    as_json: AsJson = False,
) -> None:
    """Say what became of a thread's latest result."""
    with Client() as client:
        given = client.rate(find_thread(client, thread).id, None if rating == "none" else rating)
    if as_json:
        terminal.show_json(given)
    else:
        say(_RATED[given.rating])


def _show(found: Stats) -> None:
    say(stats_words.span(found))
    for key, labelled in stats_words.summary(found).items():
        say(f"\n{found.definitions[key].term}", bold=True)
        say(textwrap.fill(found.definitions[key].text, 80), dim=True)
        terminal.table([["", *pair] for pair in labelled])
    for kind, breakdown in stats_words.breakdowns(found).items():
        say(f"\nBy {kind.lower()}", bold=True)
        # Nine columns would not fit a terminal, so each has its figures below it.
        for each in breakdown.items:
            say(" ".join(each.name.split()))
            cells = zip(stats_words.COLUMNS, stats_words.row(each), strict=True)
            terminal.table([["", *pair] for pair in cells])
        if breakdown.left_out:
            say(f"{breakdown.left_out:,} more, with fewer runs, are not listed.")
