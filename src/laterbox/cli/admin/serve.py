"""Running the server in the foreground."""

from typing import Annotated

import typer

from laterbox.cli.terminal import note
from laterbox.settings import Home

app = typer.Typer()


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="0 takes a free one.")] = None,
) -> None:
    """Run the server in the foreground."""
    from laterbox.server import serve as server

    server.serve(Home.find(), host, port, _announce)


def _announce(url: str, problems: list[str]) -> None:
    note(f"Laterbox is listening on {url}. To sign a browser in, run `laterbox`.")
    for problem in problems:
        note(f"Warning: {problem}")
