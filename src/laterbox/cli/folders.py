"""Commands for the folders that the agent may reach."""

from pathlib import Path
from typing import Annotated

import typer

from laterbox.cli import terminal
from laterbox.cli.arguments import find_person
from laterbox.cli.terminal import AsJson, note, say
from laterbox.client import Client
from laterbox.schema.folders import GrantedFolder

app = typer.Typer()
folders = typer.Typer()
app.add_typer(folders, name="folders")

Folder = Annotated[str, typer.Argument(metavar="FOLDER")]
Whose = Annotated[
    str | None, typer.Option("--for", metavar="PERSON", help="As an admin, for another person.")
]


@folders.callback(invoke_without_command=True)
def list_folders(context: typer.Context, whose: Whose = None, as_json: AsJson = False) -> None:
    """List the folders that the agent may reach, or change them."""
    if context.invoked_subcommand is not None:
        return
    with Client() as client:
        found = client.folders(person_id=_id(client, whose))
    if as_json:
        terminal.show_json(found)
        return
    terminal.table([[each.path, each.problem or _access(each)] for each in found.items])
    if not found.items:
        note("No folder is granted. To grant one: laterbox folders grant FOLDER")
    if found.sandbox_problem:
        note(f"The shell is not sandboxed, so each command asks. {found.sandbox_problem}")


@folders.command()
def grant(
    path: Folder,
    write: Annotated[
        bool, typer.Option("--write", help="Let it propose changes too. Each is asked as a diff.")
    ] = False,
    whose: Whose = None,
    as_json: AsJson = False,
) -> None:
    """Let the agent read a folder, in every thread and without asking."""
    with Client() as client:
        granted = client.grant_folder(_whole(path), write=write, person_id=_id(client, whose))
    if as_json:
        terminal.show_json(granted)
    else:
        say(f"Granted {granted.path}: {_access(granted)}.")


@folders.command()
def revoke(path: Folder, whose: Whose = None) -> None:
    """Take a folder out of the agent's reach."""
    with Client() as client:
        person_id = _id(client, whose)
        listed = {each.path for each in client.folders(person_id=person_id).items}
        client.revoke_folder(path if path in listed else _whole(path), person_id=person_id)
    say("Revoked. Nothing in it was touched.")


def _id(client: Client, name: str | None) -> str | None:
    return None if name is None else find_person(client, name).id


def _whole(path: str) -> str:
    """An empty one, as from an unset variable, must not come to mean the present folder."""
    if not path:
        raise typer.BadParameter("FOLDER is empty.")
    return path if path.startswith("~") else str(Path(path).absolute())


def _access(folder: GrantedFolder) -> str:
    return "read, and write after asking" if folder.write else "read-only"
