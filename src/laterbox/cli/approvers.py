"""Handing an ask to someone."""

from typing import Annotated

import typer

from laterbox.cli import ask_details, terminal
from laterbox.cli.arguments import AskId, find_ask
from laterbox.cli.terminal import AsJson, say
from laterbox.client import Client

app = typer.Typer()


@app.command()
def assign(
    ask_id: AskId,
    person: Annotated[str, typer.Argument(help="A member's or admin's name or email address.")],
    as_json: AsJson = False,
) -> None:
    """Have an ask wait for one person. They will see its whole thread."""
    with Client() as client:
        ask = client.assign(find_ask(client, ask_id), person)
    if as_json:
        terminal.show_json(ask)
    else:
        say(f"{ask_details.whom_it_waits_for(ask)} They can see its whole thread.")


@app.command()
def unassign(ask_id: AskId, as_json: AsJson = False) -> None:
    """Have an ask wait again for everyone who may answer it."""
    with Client() as client:
        ask = client.assign(find_ask(client, ask_id), None)
    if as_json:
        terminal.show_json(ask)
    else:
        say("It is assigned to nobody.")
