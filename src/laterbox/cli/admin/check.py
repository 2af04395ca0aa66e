"""Checking files before they are installed."""

from pathlib import Path
from typing import Annotated

import typer

from laterbox.cli import terminal
from laterbox.cli.terminal import AsJson, note, say
from laterbox.schema.skills import Checked

app = typer.Typer()


@app.command()
def check(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files or folders.")],
    as_json: AsJson = False,
) -> None:
    """Read skills, agent files, .mcp.json files and plugins, and say which cannot be used.

    It needs no server, and runs nothing. The exit code is 1 if any cannot be used.
    """
    from laterbox.server import checking

    report, unread = checking.check(paths)
    unusable = sum(not item.usable for item in report.items)
    if as_json:
        terminal.show_json(report)
    else:
        for item in report.items:
            _show(item)
    for problem in unread:
        note(problem)
    if not report.items:
        note("No skills, agent files or .mcp.json files were found there.")
    elif not as_json:
        say(f"\n{len(report.items) - unusable} usable, {unusable} unusable.", bold=True)
    if unusable or unread:
        raise typer.Exit(1)


def _show(item: Checked) -> None:
    verdict = "ok" if item.usable else "unusable"
    say(
        f"{verdict:9}{item.kind:6} {item.name}  ({item.path})",
        colour=None if item.usable else "red",
    )
    for problem in item.problems:
        say(terminal.indented(problem, " " * 9))
    for warning in item.warnings:
        say(terminal.indented(warning, " " * 9), dim=True)
