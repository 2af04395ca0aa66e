"""Commands for the webhook that carries the ledger's lines to another system."""

from typing import Annotated, Literal

import typer

from laterbox.cli import terminal
from laterbox.cli.arguments import text_or_input
from laterbox.cli.terminal import AsJson, say
from laterbox.client import Client
from laterbox.schema.ledger import LedgerWebhook

app = typer.Typer()


@app.callback(invoke_without_command=True)
def webhook(context: typer.Context, as_json: AsJson = False) -> None:
    """Show where lines are sent, and how that is going."""
    if context.invoked_subcommand is None:
        with Client() as client:
            _show(client.ledger_webhook(), as_json)


@app.command("set")
def set_address(
    url: Annotated[str, typer.Argument(help="Or - to read it from standard input.")],
    content: Annotated[
        bool, typer.Option("--content", help="Send arguments, details and policies too.")
    ] = False,
    from_start: Annotated[bool, typer.Option("--from-start", help="Send old lines too.")] = False,
    as_json: AsJson = False,
) -> None:
    """Send each line to an address, signed with a new secret."""
    with Client() as client:
        made = client.set_ledger_webhook(text_or_input(url), content=content, from_start=from_start)
    _show(made, as_json)


@app.command()
def content(choice: Literal["on", "off"], as_json: AsJson = False) -> None:
    """Choose whether arguments, details and policies are sent."""
    with Client() as client:
        _show(client.change_ledger_webhook(content=choice == "on"), as_json)


@app.command("test")
def send_test(as_json: AsJson = False) -> None:
    """Send a test. If it arrives, the lines that wait are sent at once."""
    with Client() as client:
        hook = client.test_ledger_webhook()
    if not as_json:
        say("The test arrived.")
    _show(hook, as_json)


@app.command()
def remove(as_json: AsJson = False) -> None:
    """Stop sending, and forget the address and the secret."""
    with Client() as client:
        client.remove_ledger_webhook()
        _show(client.ledger_webhook(), as_json)


def _show(hook: LedgerWebhook, as_json: bool) -> None:
    if as_json:
        terminal.show_json(hook)
        return
    if hook.state == "off":
        say("No webhook is set. `laterbox ledger webhook set URL` sets one.")
        return
    say(f"Lines go to {hook.address}, {'with' if hook.content else 'without'} their content.")
    say(f"The next is line {hook.delivered_seq + 1:,}. Waiting: {hook.waiting:,}.")
    if hook.last_error and hook.last_error_at:
        say(f"Last error, {hook.last_error_at.astimezone():%Y-%m-%d %H:%M:%S}: {hook.last_error}")
    if hook.retry_at:
        say(f"It is failing. The next try is at {hook.retry_at.astimezone():%H:%M:%S}.")
    if hook.secret:
        say(f"The secret, shown only this once: {hook.secret}")
