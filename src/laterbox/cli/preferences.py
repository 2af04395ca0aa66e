"""Commands for the standing instructions, and for what may leave this machine."""

from typing import Annotated

import typer

from laterbox.cli import terminal
from laterbox.cli.arguments import text_or_input
from laterbox.cli.terminal import AsJson, note, say
from laterbox.client import Client
from laterbox.schema.preferences import PreferencesChange

app = typer.Typer()

_REACH = {"this_machine": "on this machine", "elsewhere": "elsewhere", "unknown": "a program"}


@app.command()
def instructions(
    text: Annotated[str | None, typer.Argument(help="New ones; - reads standard input.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show or replace the standing instructions that the agent gets with every task."""
    with Client() as client:
        if text is not None:
            client.change_preferences(PreferencesChange(instructions=text_or_input(text)))
        found = client.preferences()
    if as_json:
        terminal.show_json(found)
    elif found.instructions:
        say(found.instructions)
    else:
        note("There are no standing instructions.")


@app.command()
def outbound(as_json: AsJson = False) -> None:
    """List what may leave this machine, and where to."""
    with Client() as client:
        page = client.outbound()
    if as_json:
        terminal.show_json(page)
        return
    for place in page.items:
        say(f"{place.name} ({_REACH[place.reach]}): {place.where}", bold=True)
        say(f"  {place.what}")
    if not page.items:
        say("Nothing: no provider is set up and no server is running.")
