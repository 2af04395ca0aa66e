"""Commands for reading and searching the web."""

from typing import Annotated, Literal

import typer

from laterbox.cli import terminal
from laterbox.cli.terminal import AsJson, note, say
from laterbox.client import Client
from laterbox.errors import Invalid, NotFound
from laterbox.schema.web import KeyedService, WebChange, WebSetup, plain_host

app = typer.Typer()
group = typer.Typer()
app.add_typer(group, name="web")

Host = Annotated[str, typer.Argument(help="Like wiki.lan, localhost:3000 or 192.168.1.0/24.")]
Service = Annotated[KeyedService, typer.Argument(help="The search service.")]


@group.callback(invoke_without_command=True)
def web(context: typer.Context, as_json: AsJson = False) -> None:
    """Show how the agent may read and search the web, or set that up."""
    if context.invoked_subcommand is None:
        with Client() as client:
            _show(client.web(), as_json=as_json)


@group.command()
def on(as_json: AsJson = False) -> None:
    """Let the agent search, and read addresses from you or from a search without asking."""
    _change(WebChange(enabled=True), as_json=as_json)


@group.command()
def off(as_json: AsJson = False) -> None:
    """Have every address ask, and let the agent search nothing."""
    _change(WebChange(enabled=False), as_json=as_json)


@group.command()
def use(
    service: Annotated[
        Literal["provider", "searxng", "brave", "tavily", "none"],
        typer.Argument(help="provider is the search of each thread's own model."),
    ],
    url: Annotated[str | None, typer.Option(help="The address of your SearXNG.")] = None,
    as_json: AsJson = False,
) -> None:
    """Choose the search service."""
    if url and service != "searxng":
        raise typer.BadParameter("Only searxng takes an address.", param_hint="--url")
    chosen = None if service == "none" else service
    change = WebChange(search=chosen, searxng_url=url) if url else WebChange(search=chosen)
    _change(change, as_json=as_json)


@group.command()
def key(service: Service, as_json: AsJson = False) -> None:
    """Store a search service's key, typed unseen or piped in. It is never an argument."""
    typed = terminal.unseen(f"Key for {service}: ")
    _change(WebChange(keys={service: typed}), as_json=as_json)


@group.command()
def forget(service: Service, as_json: AsJson = False) -> None:
    """Remove a search service's stored key."""
    _change(WebChange(keys={service: None}), as_json=as_json)


@group.command()
def allow(host: Host, as_json: AsJson = False) -> None:
    """Let the agent read a private host or network."""
    with Client() as client:
        hosts = [*client.web().private_hosts, _plain(host)]
    _change(WebChange(private_hosts=hosts), as_json=as_json)


@group.command()
def disallow(host: Host, as_json: AsJson = False) -> None:
    """Refuse a private host or network again."""
    with Client() as client:
        hosts = client.web().private_hosts
    if _plain(host) not in hosts:
        raise NotFound(f"{host} is not among the allowed hosts: {', '.join(hosts) or 'none'}.")
    hosts.remove(_plain(host))
    _change(WebChange(private_hosts=hosts), as_json=as_json)


@group.command()
def search(query: str, as_json: AsJson = False) -> None:
    """Search once with the chosen service, to see what the agent would get."""
    with Client() as client:
        page = client.try_search(query)
    if as_json:
        terminal.show_json(page)
        return
    for found in page.items:
        say(found.title, bold=True)
        say(terminal.indented(f"{found.url}\n{found.snippet}".strip(), "  "))
    if not page.items:
        note("The search works, but found nothing.")


def _plain(host: str) -> str:
    try:
        return plain_host(host)
    except ValueError as error:
        raise Invalid(f"{error}.") from error


def _change(change: WebChange, *, as_json: bool) -> None:
    with Client() as client:
        _show(client.change_web(change), as_json=as_json)


def _show(setup: WebSetup, *, as_json: bool) -> None:
    if as_json:
        terminal.show_json(setup)
        return
    if setup.enabled:
        say("The web is on. Addresses from you or from a search are read unasked.", bold=True)
    else:
        say("The web is off. Every address asks. To turn it on: laterbox web on", bold=True)
    service: str = setup.search or "none. To choose one: laterbox web use SERVICE"
    if setup.search == "searxng" and setup.searxng_url:
        service += f" at {setup.searxng_url}"
    keys = [f"{name} ({source})" for name, source in setup.keys.items() if source]
    rows = [["Search", service], ["Keys", ", ".join(keys) or "none"]]
    terminal.table([*rows, ["Private hosts", ", ".join(setup.private_hosts) or "none allowed"]])
    if setup.problem:
        note(setup.problem)
