"""Commands for MCP servers."""

import shlex
import sys
from typing import Annotated

import typer

from laterbox.cli import terminal
from laterbox.cli.terminal import AsJson, note, say
from laterbox.client import Client
from laterbox.errors import Conflict, Invalid
from laterbox.schema.asks import Risk
from laterbox.schema.servers import Server

app = typer.Typer()

ServerName = Annotated[str, typer.Argument(metavar="SERVER", help="Its name in .mcp.json.")]


@app.command()
def servers(as_json: AsJson = False) -> None:
    """List the MCP servers of .mcp.json, with their tools and risks."""
    with Client() as client:
        listed = client.servers()
    if as_json:
        terminal.show_json(listed)
    else:
        for server in listed.items:
            _show(server)
            say()
    if listed.problem:
        raise Conflict(listed.problem)
    if not listed.items:
        note(f"No servers are listed in {listed.path}.")


@app.command()
def trust(
    name: ServerName,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show a server's command and, if you agree, let it run."""
    with Client() as client:
        shown = next((each for each in client.servers().items if each.name == name), None)
        if shown is not None and shown.command:
            note(f"{name} runs this, with your rights:\n\n{terminal.indented(_launch(shown))}\n")
            if not yes and not _agreed():
                raise Invalid("Nothing was trusted. To trust it without being asked, add --yes.")
        # The server says what is wrong with an entry that was not shown, and never trusts it.
        server = client.trust(name, fingerprint=shown.fingerprint if shown else "")
    _report(server, as_json=as_json)
    if server.state == "failed":
        raise Conflict(f"{name} is trusted, but it did not start. {server.problem}")


@app.command()
def distrust(name: ServerName, as_json: AsJson = False) -> None:
    """Stop a server, and run it no more until it is trusted again."""
    with Client() as client:
        _report(client.distrust(name), as_json=as_json)


@app.command()
def risk(
    name: ServerName,
    tool: Annotated[str, typer.Argument(help="The tool's name on that server.")],
    level: Annotated[Risk, typer.Argument(help="read and contained run unasked; the others ask.")],
    as_json: AsJson = False,
) -> None:
    """Choose a tool's risk, in place of what its server proposes."""
    with Client() as client:
        _report(client.set_risk(name, tool, level), as_json=as_json)


def _agreed() -> bool:
    typer.echo("Trust it? [y/N] ", nl=False, err=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _report(server: Server, *, as_json: bool) -> None:
    if as_json:
        terminal.show_json(server)
    else:
        _show(server)


def _launch(server: Server) -> str:
    settings = [f"{name}={shlex.quote(value)}" for name, value in server.env.items()]
    command = " ".join([*settings, shlex.join([server.command or "", *server.args])])
    return f"cd {shlex.quote(server.cwd)} && {command}" if server.cwd else command


def _show(server: Server) -> None:
    say(f"{server.name}: {server.state}", bold=True)
    if server.problem:
        say(terminal.indented(server.problem, "  "))
    if server.state == "untrusted":
        say(f"  To see its command and let it run: laterbox trust {shlex.quote(server.name)}")
    terminal.table(
        [
            [
                "",
                tool.name,
                tool.risk,
                "runs unasked" if tool.risk in ("read", "contained") else "asks",
                "new or changed since you trusted it" if tool.changed else "",
            ]
            for tool in server.tools
        ]
    )
