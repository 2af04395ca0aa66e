"""Commands that add, edit and remove MCP servers."""

import getpass
import shlex
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from laterbox import userfiles
from laterbox.cli import terminal
from laterbox.cli.arguments import text_or_input
from laterbox.cli.servers import ServerName
from laterbox.cli.terminal import AsJson, note, say
from laterbox.client import Client
from laterbox.errors import NotFound
from laterbox.schema.base import Page
from laterbox.schema.server_entries import NewServer, RemoteType, ServerChange, ServerVariable
from laterbox.schema.servers import Server

app = typer.Typer()

Command = Annotated[
    list[str] | None, typer.Argument(help="After --, the program and its arguments.")
]
Url = Annotated[str | None, typer.Option(help="A remote server's address.")]
Type = Annotated[RemoteType | None, typer.Option("--type", help="A remote server's transport.")]
Env = Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="May be repeated.")]
Header = Annotated[list[str] | None, typer.Option(metavar="'NAME: VALUE'", help="May be repeated.")]
Cwd = Annotated[str | None, typer.Option(help="The folder in which the command starts.")]
Timeout = Annotated[float | None, typer.Option(metavar="SECONDS", help="For one call.")]
Enabled = Annotated[bool | None, typer.Option("--on/--off", help="Whether it may run.")]
Variable = Annotated[str, typer.Argument(help="The NAME of a ${NAME} in its entry.")]


@app.command("add-server")
def add(
    name: Annotated[str, typer.Argument(help="What rules and the model will call it.")],
    command: Command = None,
    url: Url = None,
    kind: Type = None,
    env: Env = None,
    header: Header = None,
    cwd: Cwd = None,
    timeout: Timeout = None,
    enabled: Enabled = None,
    as_json: AsJson = False,
) -> None:
    """Add an MCP server by its command or its address. It does not run until you trust it.

    To keep a key out of your shell's history, write '${NAME}' for it and use set-variable.
    """
    fields = _given(command, url=url, type=kind, cwd=cwd, timeout_seconds=timeout, enabled=enabled)
    new = NewServer(name=name, env=_pairs(env, "="), headers=_pairs(header, ":"), **fields)
    with Client() as client:
        _report(client, client.add_server(new), as_json=as_json)


@app.command("paste-server")
def paste(
    file: Annotated[
        Path,
        typer.Argument(
            exists=True, dir_okay=False, allow_dash=True, help="- reads standard input."
        ),
    ] = Path("-"),
    name: Annotated[str | None, typer.Option(help="A name for the snippet's one server.")] = None,
    as_json: AsJson = False,
) -> None:
    """Add the MCP servers of a JSON snippet from a README. They do not run until you trust them."""
    text = text_or_input("-") if str(file) == "-" else userfiles.read_text(file)
    with Client() as client:
        added = client.add_snippet(text, name=name)
        if as_json:
            terminal.show_json(added)
            return
        for server in added.items:
            _report(client, server, as_json=False)


@app.command("edit-server")
def edit(
    name: ServerName,
    command: Command = None,
    url: Url = None,
    kind: Type = None,
    env: Env = None,
    header: Header = None,
    drop: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Remove this variable or header.")
    ] = None,
    cwd: Cwd = None,
    timeout: Timeout = None,
    enabled: Enabled = None,
    as_json: AsJson = False,
) -> None:
    """Change what you name of a server's entry. A new command or address needs trust again."""
    fields = _given(command, url=url, type=kind, cwd=cwd, timeout_seconds=timeout, enabled=enabled)
    with Client() as client:
        old = client.server_entry(name)
        if unknown := set(drop or ()) - {*old.env, *old.headers}:
            raise NotFound(f"{name} has no variable or header {', '.join(sorted(unknown))}.")
        tables = {"env": (old.env, _pairs(env, "=")), "headers": (old.headers, _pairs(header, ":"))}
        for key, (had, new) in tables.items():
            kept = {each: value for each, value in had.items() if each not in (drop or ())}
            if new or kept != had:
                fields[key] = kept | new
        server = client.edit_server(name, ServerChange(version=old.version, **fields))
        _report(client, server, as_json=as_json)


@app.command("remove-server")
def remove(name: ServerName) -> None:
    """Remove a server's entry, its trust, and the stored values that no other server uses."""
    with Client() as client:
        client.remove_server(name)
    note(f"{name} is removed.")


@app.command()
def variables(name: ServerName, as_json: AsJson = False) -> None:
    """List the ${NAME}s in a server's entry, and where their values come from."""
    with Client() as client:
        _show_variables(client.variables(name), as_json=as_json)


@app.command()
def set_variable(name: ServerName, variable: Variable, as_json: AsJson = False) -> None:
    """Store a ${NAME}'s value as a secret, typed unseen or piped in. It is never an argument."""
    value = getpass.getpass(f"Value of {variable}: ") if sys.stdin.isatty() else text_or_input("-")
    with Client() as client:
        _show_variables(client.set_variable(name, variable, value), as_json=as_json)


@app.command()
def unset_variable(name: ServerName, variable: Variable, as_json: AsJson = False) -> None:
    """Remove a ${NAME}'s stored value."""
    with Client() as client:
        _show_variables(client.unset_variable(name, variable), as_json=as_json)


def _given(command: list[str] | None, **options: object) -> dict[str, Any]:
    if command:
        # One word is a whole line that was put in quotes.
        options["command"] = command[0] if len(command) == 1 else shlex.join(command)
    return {name: value for name, value in options.items() if value is not None}


def _pairs(typed: list[str] | None, between: str) -> dict[str, str]:
    if not all(between in each for each in typed or []):
        raise typer.BadParameter(f"Write a name, then {between}, then the value.")
    pairs = (each.partition(between) for each in typed or [])
    return {name.strip(): value for name, _, value in pairs}


def _report(client: Client, server: Server, *, as_json: bool) -> None:
    if as_json:
        terminal.show_json(server)
        return
    name = shlex.quote(server.name)
    say(f"{server.name}: {server.state}", bold=True)
    for variable in client.variables(server.name).items:
        if variable.source is None:
            say(f"  It needs a value: laterbox set-variable {name} {variable.name}")
    if server.state == "untrusted":
        say(f"  To look it over and let it run: laterbox trust {name}")


def _show_variables(page: Page[ServerVariable], *, as_json: bool) -> None:
    if as_json:
        terminal.show_json(page)
    elif page.items:
        terminal.table([[each.name, each.source or "not set"] for each in page.items])
    else:
        note("Its entry has no ${NAME}.")
