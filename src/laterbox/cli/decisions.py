"""Commands for project decisions."""

from typing import Annotated

import typer

from laterbox.cli import terminal
from laterbox.cli.arguments import ProjectName, by_prefix, project_id, text_or_input
from laterbox.cli.terminal import SHORT_ID, AsJson, indented, note, say
from laterbox.client import Client
from laterbox.schema.base import Page
from laterbox.schema.decisions import ProjectDecision

app = typer.Typer()

Which = Annotated[str, typer.Argument(metavar="DECISION", help="Its id, or a unique prefix.")]
Wording = Annotated[str, typer.Argument(help="Its wording; - reads standard input.")]


@app.callback(invoke_without_command=True)
def decisions(
    context: typer.Context,
    project: ProjectName = None,
    retired: Annotated[bool, typer.Option("--retired", help="List those instead.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the standing decisions that each project's agents are given, or change them."""
    if context.invoked_subcommand is not None:
        return
    with Client() as client:
        found = client.decisions(project_id=project_id(client, project), retired=retired)
        names = {each.id: each.name for each in client.projects().items}
    if as_json:
        terminal.show_json(Page[ProjectDecision](items=found))
        return
    for each in found:
        about = [names.get(each.project_id, ""), each.author, terminal.age(each.updated_at)]
        say(f"{each.id[:SHORT_ID]}  {' · '.join(about)}", dim=True)
        say(indented(each.text, "  "))
    if not found:
        note("There are none. Record one with `laterbox answer --record`, or `decisions add`.")


@app.command()
def add(text: Wording, project: ProjectName = None, as_json: AsJson = False) -> None:
    """Record one."""
    with Client() as client:
        made = client.add_decision(text_or_input(text), project_id=project_id(client, project))
    _report(made, "Recorded", as_json)


@app.command()
def edit(which: Which, text: Wording, as_json: AsJson = False) -> None:
    """Reword one."""
    with Client() as client:
        changed = client.change_decision(_find(client, which), text=text_or_input(text))
    _report(changed, "Reworded", as_json)


@app.command("restore", help="Bring a retired one back.")
@app.command("retire", help="Stop giving one to agents.")
def set_retired(context: typer.Context, which: Which, as_json: AsJson = False) -> None:
    retired = context.info_name == "retire"
    with Client() as client:
        changed = client.change_decision(_find(client, which), retired=retired)
    _report(changed, "Retired" if retired else "Restored", as_json)


def _find(client: Client, prefix: str) -> str:
    among = [*client.decisions(), *client.decisions(retired=True)]
    return by_prefix(among, "decision", prefix, "laterbox decisions").id


def _report(decision: ProjectDecision, words: str, as_json: bool) -> None:
    if as_json:
        terminal.show_json(decision)
    else:
        say(f"{words} {decision.id[:SHORT_ID]}.")
