"""The demo, in the foreground."""

import os
import signal
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from laterbox.cli.process import open_browser
from laterbox.cli.terminal import note, say

app = typer.Typer()


@app.command()
def demo(
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the link.")] = False,
    # For a parent process: end when standard input closes.
    attached: Annotated[bool, typer.Option(hidden=True)] = False,
) -> None:
    """Try Laterbox without a key: a throwaway inbox, filled by real runs of a scripted model."""
    from laterbox.demo import stage

    def on_ready(home: str, new_link: Callable[[], str]) -> None:
        say(link := new_link())
        note(f"The model is scripted, and nothing is sent. For commands: LATERBOX_HOME={home}")
        note("Press Enter for another link, or Ctrl-C to end the demo and throw it away.")
        if not no_browser:
            open_browser(link)
        # Not through sys.stdin, whose lock a thread would still hold when Python exits.
        while (attached or sys.stdin.isatty()) and os.read(sys.stdin.fileno(), 1024):
            say(new_link())
        if attached:
            os.kill(os.getpid(), signal.SIGTERM)

    note("Starting the demo…")
    stage.run(on_ready)
