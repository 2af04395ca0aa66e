"""Having a person type a destructive call's key field."""

import sys
from typing import Annotated

import typer

from laterbox.cli.terminal import visible
from laterbox.schema.asks import Ask
from laterbox.schema.base import JsonObject

Confirmed = Annotated[
    str | None,
    typer.Option(
        "--confirm",
        metavar="TEXT",
        help="A destructive call's key field, which a terminal asks for.",
    ),
]


def typed(ask: Ask, edited: JsonObject | None, given: str | None) -> str | None:
    """None where there is no terminal to ask at. The ledger then says that it was not confirmed."""
    wanted = ask.confirm_for(edited)
    if given is not None or wanted is None or ask.state != "open" or not sys.stdin.isatty():
        return given
    typer.echo(
        visible(f'This cannot be undone. To confirm, type "{wanted.text}": '), nl=False, err=True
    )
    return sys.stdin.readline().strip()
