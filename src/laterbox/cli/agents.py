"""Commands for outside agents."""

from pathlib import Path
from typing import Annotated

import typer

from laterbox.cli import terminal, threads
from laterbox.cli.arguments import ProjectName, ThreadId, by_prefix, find_thread, project_id
from laterbox.cli.terminal import SHORT_ID, AsJson, note, say
from laterbox.client import Client
from laterbox.client.repositories import repository_of
from laterbox.schema.agents import Conversation, NewCredential

app = typer.Typer()
agents = typer.Typer()
app.add_typer(agents, name="agents")


@agents.callback(invoke_without_command=True)
def conversations(
    context: typer.Context, project: ProjectName = None, as_json: AsJson = False
) -> None:
    """List outside agents' conversations, or manage their tokens."""
    if context.invoked_subcommand is not None:
        return
    with Client() as client:
        page, names = client.conversations(project_id=project_id(client, project)), _names(client)
    if as_json:
        terminal.show_json(page)
    elif page.items:
        terminal.table([_row(each, names) for each in page.items])
    else:
        note("No outside agent has been here yet. `laterbox connect` shows how to add one.")


@agents.command()
def token(
    name: Annotated[str, typer.Argument(help="The agent's name, as it is to stand in rules.")],
    project: ProjectName = None,
    repository: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", exists=True, file_okay=False, help="Default: this one."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Make a token for one agent in one project, and print it this once."""
    with Client() as client:
        folder = repository or (None if project else Path.cwd())
        place = str(repository_of(folder)) if folder else None
        new = NewCredential(name=name, project_id=project_id(client, project), repository=place)
        made = client.make_agent_token(new)
        if as_json:
            terminal.show_json(made)
            return
        say(made.token)
        reached = _names(client)[made.project_id]
        note(f"It reaches the project {reached}, at {client.public_url()}/mcp.")


@agents.command()
def tokens(as_json: AsJson = False) -> None:
    """List the tokens that were made for agents."""
    with Client() as client:
        page, names = client.agent_tokens(), _names(client)
    if as_json:
        terminal.show_json(page)
    elif page.items:
        terminal.table(
            [
                [t.id[:SHORT_ID], t.name, names.get(t.project_id, ""), terminal.age(t.created_at)]
                for t in page.items
            ]
        )
    else:
        note("There are none. `laterbox mcp` and connected coding agents need none.")


@agents.command()
def revoke(
    which: Annotated[str, typer.Argument(metavar="ID", help="As `tokens` lists it.")],
) -> None:
    """Revoke a token at once."""
    with Client() as client:
        found = by_prefix(client.agent_tokens().items, "token", which, "laterbox agents tokens")
        client.revoke_agent_token(found.id)
    say("Revoked.")


@app.command("hand-over")
def hand_over(
    thread_id: ThreadId,
    conversation: Annotated[str, typer.Argument(help="As `laterbox agents` lists it.")],
    as_json: AsJson = False,
) -> None:
    """Give an ended conversation's thread, and the replies that wait in it, to another."""
    with Client() as client:
        listed = client.conversations().items
        heir = by_prefix(listed, "conversation", conversation, "laterbox agents")
        thread = client.hand_over(find_thread(client, thread_id).id, heir.id)
        threads.report(
            client, thread, wait=False, as_json=as_json, words=f"Handed to {heir.label}."
        )


def _names(client: Client) -> dict[str, str]:
    return {project.id: project.name for project in client.projects().items}


def _row(conversation: Conversation, names: dict[str, str]) -> list[str]:
    return [
        conversation.id[:SHORT_ID],
        conversation.label,
        names.get(conversation.project_id, ""),
        "there" if conversation.present else "ended",
        terminal.age(conversation.seen_at),
        conversation.title or "",
    ]
