"""Commands for what the agent remembers."""

from typing import Annotated

import typer

from laterbox.cli import terminal
from laterbox.cli.arguments import text_or_input
from laterbox.cli.editor import edited
from laterbox.cli.terminal import AsJson, note, say
from laterbox.client import Client
from laterbox.schema.memories import Memory

app = typer.Typer()
memory = typer.Typer()
app.add_typer(memory, name="memory")

Name = Annotated[str, typer.Argument(help="Such as travel or travel.md.")]


@memory.callback(invoke_without_command=True)
def list_memories(context: typer.Context, as_json: AsJson = False) -> None:
    """List what the agent remembers between threads, or change it."""
    if context.invoked_subcommand is not None:
        return
    with Client() as client:
        page = client.memories()
    if as_json:
        terminal.show_json(page)
    elif page.items:
        terminal.table(
            [[m.name, terminal.age(m.updated_at), m.problem or m.summary] for m in page.items]
        )
    else:
        note("Nothing is remembered yet. To add something: laterbox memory add NAME TEXT")


@memory.command()
def show(name: Name, as_json: AsJson = False) -> None:
    """Print a memory."""
    with Client() as client:
        found = client.memory(name)
    if as_json:
        terminal.show_json(found)
    else:
        say(found.text.removesuffix("\n"))


@memory.command()
def add(
    name: Name,
    text: Annotated[str, typer.Argument(help="Markdown; - reads standard input.")],
    as_json: AsJson = False,
) -> None:
    """Add a memory."""
    with Client() as client:
        _report(client.add_memory(name, text_or_input(text)), as_json)


@memory.command()
def edit(
    name: Name,
    text: Annotated[
        str | None, typer.Argument(help="Its new text; - reads standard input. Default: $EDITOR.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Change a memory."""
    with Client() as client:
        old = client.memory(name)
        if text is None:
            with edited(old.text, ".md", unsaved="nothing was changed") as typed:
                saved = client.change_memory(old, typed)
        else:
            saved = client.change_memory(old, text_or_input(text))
    _report(saved, as_json)


@memory.command()
def delete(name: Name) -> None:
    """Delete a memory."""
    with Client() as client:
        client.delete_memory(name)
    say("Deleted.")


def _report(saved: Memory, as_json: bool) -> None:
    if as_json:
        terminal.show_json(saved)
    else:
        say(f"Saved {saved.name}.")
