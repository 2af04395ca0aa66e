"""Commands for notifications."""

from datetime import datetime
from typing import Annotated

import typer

from laterbox.cli import terminal
from laterbox.cli.terminal import SHORT_ID, AsJson, note, say
from laterbox.client import Client
from laterbox.errors import Invalid, NotFound
from laterbox.schema.notifications import (
    Channel,
    NewChannel,
    NotificationChange,
    NotificationSetup,
)

app = typer.Typer()

Which = Annotated[str, typer.Argument(metavar="CHANNEL", help="Its name, or the start of its id.")]


@app.callback(invoke_without_command=True)
def notifications(context: typer.Context, as_json: AsJson = False) -> None:
    """Show when and where you are notified, or set that up."""
    if context.invoked_subcommand is None:
        with Client() as client:
            _show(client.notifications(), as_json=as_json)


@app.command("set")
def change(
    digest: Annotated[
        int | None, typer.Option(metavar="MINUTES", help="Gather finished work this long.")
    ] = None,
    remind: Annotated[
        int | None, typer.Option(metavar="MINUTES", help="Remind of an ask after this; 0: never.")
    ] = None,
    quiet: Annotated[
        str | None, typer.Option(metavar="HOURS", help="Like 22:00-07:00, or none.")
    ] = None,
    timezone: Annotated[
        str | None, typer.Option(metavar="ZONE", help="Of the quiet hours, like Europe/Berlin.")
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="What links start with, or none.")
    ] = None,
    content: Annotated[
        bool | None, typer.Option(help="Whether to name the project and the question.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Change when notifications are sent, and what they hold."""
    given = {
        "digest_minutes": digest,
        "remind_minutes": remind,
        "quiet_hours": quiet,
        "timezone": timezone,
        "public_url": public_url,
        "content": content,
    }
    wanted = NotificationChange.model_validate(
        {key: None if each == "none" else each for key, each in given.items() if each is not None}
    )
    with Client() as client:
        _show(client.change_notifications(wanted), as_json=as_json)


@app.command()
def add(
    name: Annotated[str | None, typer.Option(help="By default, the service's.")] = None,
    as_json: AsJson = False,
) -> None:
    """Add a channel by its Apprise URL, typed unseen or piped in. It is never an argument."""
    url = terminal.unseen("Apprise URL: ")
    with Client() as client:
        added = client.add_channel(NewChannel(kind="apprise", name=name, url=url))
    if as_json:
        terminal.show_json(added)
    else:
        say(f"Added {added.name}. To try it: laterbox notifications test {added.id[:SHORT_ID]}")


@app.command("test")
def try_out(which: Which, as_json: AsJson = False) -> None:
    """Send a test now, in quiet hours too."""
    with Client() as client:
        channel = client.try_channel(_find(client, which).id)
    if as_json:
        terminal.show_json(channel)
    else:
        say(f"{channel.name} took the test.")


@app.command()
def remove(which: Which) -> None:
    """Remove a channel, with its secret and whatever waits for it."""
    with Client() as client:
        channel = _find(client, which)
        client.remove_channel(channel.id)
    say(f"Removed {channel.name}.")


def _find(client: Client, which: str) -> Channel:
    listed = client.notifications().channels
    found = [each for each in listed if each.name.casefold() == which.casefold()]
    found = found or [each for each in listed if which and each.id.startswith(which)]
    if not found:
        raise NotFound(f'There is no channel "{which}". `laterbox notifications` shows them.')
    if len(found) > 1:
        ids = ", ".join(each.id for each in found)
        raise Invalid(f'"{which}" fits more than one channel: {ids}. Give one of those.')
    return found[0]


def _show(setup: NotificationSetup, *, as_json: bool) -> None:
    if as_json:
        terminal.show_json(setup)
        return
    digest, remind = setup.digest_minutes, setup.remind_minutes
    quiet = f"{setup.quiet_hours} in {setup.timezone}" if setup.quiet_hours else "none"
    terminal.table(
        [
            ["Finished work", f"gathered for {digest} min" if digest else "at once"],
            ["Reminder", f"after {remind} min" if remind else "none"],
            ["Quiet hours", quiet + " (now)" * setup.quiet_now],
            ["Content", "shown" if setup.content else "left out"],
            ["Links", setup.link_base],
        ]
    )
    for channel in setup.channels:
        say()
        say(f"{channel.id[:SHORT_ID]}  {channel.name}  {channel.address or '(a tab)'}", bold=True)
        sent = _when(channel.last_sent_at)
        say(f"  {channel.state}; {channel.waiting} waiting; last sent: {sent}")
        if channel.last_error:
            say(f"  Last error ({_when(channel.last_error_at)}): {channel.last_error}")
    if not setup.channels:
        note("There is no channel, so nothing is sent. To add one: laterbox notifications add")


def _when(moment: datetime | None) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M}" if moment else "never"
