"""The command for how long threads are kept."""

from typing import Annotated

import typer

from laterbox.cli import terminal
from laterbox.cli.terminal import AsJson, DryRun, Yes, note, say
from laterbox.client import Client
from laterbox.errors import Conflict
from laterbox.schema.care import Retention, RetentionChange, RetentionPreview

app = typer.Typer()

_KINDS = {
    "trash_days": "The trash",
    "finished_days": "Finished threads",
    "archived_days": "Archived threads",
    "automation_days": "Automations' threads",
}

Days = Annotated[int | None, typer.Option(min=0, max=36_500, metavar="DAYS", help="0 is for ever.")]


@app.command()
def retention(
    trash: Annotated[int | None, typer.Option(min=1, max=36_500, metavar="DAYS")] = None,
    finished: Days = None,
    archived: Days = None,
    automations: Days = None,
    erase_unread: Annotated[
        bool | None, typer.Option("--erase-unread/--keep-unread", show_default=False)
    ] = None,
    dry_run: DryRun = False,
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Show or set how long threads are kept. It asks before a change that erases any."""
    given = dict(zip(_KINDS, (trash, finished, archived, automations), strict=True))
    given["erase_unread"] = erase_unread
    change = RetentionChange.model_validate(
        {name: value or None for name, value in given.items() if value is not None}
    )
    with Client() as client:
        if dry_run:
            preview = client.preview_retention(change)
            terminal.show_json(preview) if as_json else say(_toll(preview))
            return
        if change.model_fields_set:
            if (preview := client.preview_retention(change)).threads:
                note(_toll(preview))
                if not (yes or terminal.agreed("That cannot be undone. Save it?")):
                    raise Conflict("Nothing was changed. --yes saves it without asking.")
            client.change_retention(change)
        found = client.retention()
    terminal.show_json(found) if as_json else _show(found)


def _toll(preview: RetentionPreview) -> str:
    each = ", ".join(f"{count} by {name}" for name, count in preview.by_setting.items())
    threads = f"{preview.threads} thread{'' if preview.threads == 1 else 's'}"
    return f"This would erase {threads} now{each and f': {each}'}."


def _show(found: Retention) -> None:
    rows = [
        (label, f"{days} day{'s' * (days > 1)}" if (days := getattr(found, name)) else "for ever")
        for name, label in _KINDS.items()
    ]
    unread = "like the others" if found.erase_unread else "until they are read"
    terminal.table([*rows, ("Unread threads", unread)])
