"""Commands for projects."""

from typing import Literal

import typer

from laterbox.cli import terminal
from laterbox.cli.arguments import find_project
from laterbox.cli.terminal import AsJson, say
from laterbox.client import Client
from laterbox.schema.projects import Project

app = typer.Typer()


@app.callback(invoke_without_command=True)
def projects(context: typer.Context, as_json: AsJson = False) -> None:
    """List the projects, or change them."""
    if context.invoked_subcommand is not None:
        return
    with Client() as client:
        page = client.projects()
    if as_json:
        terminal.show_json(page)
    else:
        terminal.table(
            [[p.name, f"{p.action} in Action", f"{p.unread} unread"] for p in page.items]
        )


@app.command()
def add(name: str, as_json: AsJson = False) -> None:
    """Make a project."""
    with Client() as client:
        _report(client.create_project(name), "Made", as_json)


@app.command()
def rename(name: str, new_name: str, as_json: AsJson = False) -> None:
    """Rename a project."""
    with Client() as client:
        _report(
            client.rename_project(find_project(client, name).id, new_name), "It is now", as_json
        )


@app.command()
def large_reviews(name: str, policy: Literal["warn", "refuse"], as_json: AsJson = False) -> None:
    """Say whether a change that is too large to read well draws a warning or is refused."""
    with Client() as client:
        refuse = policy == "refuse"
        project = client.refuse_large_reviews(find_project(client, name).id, refuse=refuse)
        _report(
            project, f"Large reviews {'are refused' if refuse else 'draw a warning'} in", as_json
        )


@app.command()
def delete(name: str) -> None:
    """Delete a project. Its threads move to the default one."""
    with Client() as client:
        client.delete_project(find_project(client, name).id)
    say("Deleted. Its threads are in the default project.")


def _report(project: Project, words: str, as_json: bool) -> None:
    if as_json:
        terminal.show_json(project)
    else:
        say(f"{words} {project.name}.")
