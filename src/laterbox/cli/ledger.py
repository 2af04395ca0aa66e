"""Commands for the ledger."""

from typing import Annotated

import typer

from laterbox.cli import terminal
from laterbox.cli.arguments import find_thread
from laterbox.cli.terminal import SHORT_ID, AsJson, say
from laterbox.client import Client
from laterbox.errors import Conflict
from laterbox.schema.base import Page
from laterbox.schema.ledger import LedgerLine

app = typer.Typer()


@app.callback(invoke_without_command=True)
def ledger(
    context: typer.Context,
    thread: Annotated[str | None, typer.Option(help="Only this thread's lines.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show who decided what, oldest first."""
    if context.invoked_subcommand is not None:
        return
    with Client() as client:
        lines = client.ledger(thread_id=find_thread(client, thread).id if thread else None)
    if as_json:
        terminal.show_json(Page[LedgerLine](items=lines))
    else:
        terminal.table([_row(line) for line in lines])


@app.command()
def verify(as_json: AsJson = False) -> None:
    """Check that no line was changed, removed or reordered."""
    with Client() as client:
        check = client.verify_ledger()
    if as_json:
        terminal.show_json(check)
    elif check.intact:
        say(f"Intact: {check.lines:,} lines. The head is {check.head}")
    if check.problem:
        raise Conflict(f"The ledger is not intact. {check.problem}")


def _row(line: LedgerLine) -> list[str]:
    return [
        f"{line.at.astimezone():%Y-%m-%d %H:%M:%S}",
        (line.thread_id or "")[:SHORT_ID],
        line.actor,
        line.decision,
        line.tool or "",
        line.rule or "",
    ]
