"""Commands for models and their providers."""

import getpass
import sys
from typing import Annotated

import typer

from laterbox.cli import terminal
from laterbox.cli.terminal import AsJson, say
from laterbox.client import Client
from laterbox.schema.models import Models, ProviderChange, ProviderName

app = typer.Typer()

ProviderArgument = Annotated[ProviderName, typer.Argument(metavar="PROVIDER")]

_SOURCES = {
    "environment": "from LATERBOX_MODEL",
    "settings": "from settings.toml",
    "found": "found",
}


@app.callback(invoke_without_command=True)
def models(context: typer.Context, as_json: AsJson = False) -> None:
    """Show the default model and each provider, or set them up."""
    if context.invoked_subcommand is None:
        with Client() as client:
            _show(client.models(), as_json=as_json, steps=True)


@app.command()
def use(
    model: Annotated[str, typer.Argument(metavar="PROVIDER:MODEL")], as_json: AsJson = False
) -> None:
    """Choose the default model."""
    with Client() as client:
        _show(client.choose_model(model), as_json=as_json)


@app.command()
def key(
    provider: ProviderArgument,
    base_url: Annotated[str | None, typer.Option(help="The endpoint's address.")] = None,
    region: Annotated[str | None, typer.Option(help="The AWS region, for bedrock.")] = None,
    as_json: AsJson = False,
) -> None:
    """Store a provider's key, typed unseen or piped in. It is never an argument."""
    typed = getpass.getpass(f"Key for {provider}: ") if sys.stdin.isatty() else sys.stdin.read()
    given = {"key": typed.strip(), "base_url": base_url, "region": region}
    # An address or a region may come without a key; with neither, an empty key is an error.
    change = {name: value for name, value in given.items() if value} or {"key": ""}
    with Client() as client:
        _show(client.set_up_provider(provider, ProviderChange(**change)), as_json=as_json)


@app.command()
def forget(provider: ProviderArgument, as_json: AsJson = False) -> None:
    """Remove a provider's stored key, address and region."""
    with Client() as client:
        change = ProviderChange(key=None, base_url=None, region=None)
        _show(client.set_up_provider(provider, change), as_json=as_json)


def _show(found: Models, *, as_json: bool, steps: bool = False) -> None:
    if as_json:
        terminal.show_json(found)
        return
    if found.default and found.default_from:
        say(f"Default: {found.default} ({_SOURCES[found.default_from]})", bold=True)
    else:
        say("No model is set up yet.", bold=True)
    for provider in found.providers:
        if provider.ready:
            source = (
                f", key {'from the environment' if provider.key == 'environment' else 'stored'}"
            )
            say(f"\n{provider.name}: ready{source if provider.key else ''}", colour="green")
            if provider.models:
                say(terminal.indented("\n".join(provider.models), "  "))
        elif steps:
            say(f"\n{provider.name}: not set up")
            say(terminal.indented(provider.steps.replace("\n\n", "\n"), "  "), dim=True)
    if found.secret_store:
        say(f"\n{found.secret_store}")
