"""Commands for signing in through OpenID Connect."""

from typing import Annotated

import typer

from laterbox.cli import terminal
from laterbox.cli.terminal import AsJson, say
from laterbox.client import Client
from laterbox.errors import NotFound
from laterbox.schema.oidc import DEFAULT_HOURS, DEFAULT_LABEL, NewcomerRole, NewOidc, OidcSetup

app = typer.Typer()


@app.callback(invoke_without_command=True)
def oidc(context: typer.Context, as_json: AsJson = False) -> None:
    """Show the OpenID Connect provider, and who has signed in through it."""
    if context.invoked_subcommand is None:
        with Client() as client:
            _show(client.oidc(), as_json)


@app.command("set")
def set_provider(
    issuer: Annotated[str, typer.Argument(help="Like https://accounts.example.com.")],
    client_id: Annotated[str, typer.Argument(help="What the provider calls Laterbox.")],
    secret: Annotated[
        bool, typer.Option("--secret", help="Read the client's secret, typed unseen or piped in.")
    ] = False,
    label: Annotated[str, typer.Option(help="The provider's name, on the button.")] = DEFAULT_LABEL,
    domain: Annotated[
        list[str] | None, typer.Option(help="Add anyone with an address here. Repeatable.")
    ] = None,
    role: Annotated[NewcomerRole | None, typer.Option(help="The role that they get.")] = None,
    hours: Annotated[int, typer.Option(help="How long a sign-in lasts.")] = DEFAULT_HOURS,
    as_json: AsJson = False,
) -> None:
    """Set the provider. All is replaced but the secret, which stays unless --secret is given."""
    if bool(domain) != bool(role):
        raise typer.BadParameter("--domain and --role go together.")
    new = NewOidc(
        issuer=issuer,
        client_id=client_id,
        client_secret=terminal.unseen("The client's secret: ") if secret else None,
        label=label,
        domains=domain or [],
        newcomer_role=role,
        hours=hours,
    )
    with Client() as client:
        _show(client.set_oidc(new), as_json)


@app.command()
def remove(as_json: AsJson = False) -> None:
    """Stop offering the provider, and forget its secret."""
    with Client() as client:
        _show(client.remove_oidc(), as_json)


@app.command()
def unlink(name: str, as_json: AsJson = False) -> None:
    """Forget which account is a person's, and sign their browsers out."""
    with Client() as client:
        for account in client.oidc().accounts:
            if name.casefold() in (account.name.casefold(), account.person_id):
                _show(client.unlink_account(account.person_id), as_json)
                return
    raise NotFound(f'Nobody called "{name}" has signed in. `laterbox oidc` lists those who have.')


def _show(found: OidcSetup, as_json: bool) -> None:
    if as_json:
        terminal.show_json(found)
        return
    if provider := found.provider:
        secret = "with" if provider.has_secret else "without"
        say(f"{provider.issuer}, as the client {provider.client_id}, {secret} a secret.")
        say(f'The button says "Sign in with {provider.label}". That lasts {provider.hours} h.')
        if provider.domains:
            say(f"Anyone at {', '.join(provider.domains)} is added as {provider.newcomer_role}.")
        else:
            say("Only people whose email address an admin has entered can sign in.")
    else:
        say("No provider is set up. `laterbox oidc set ISSUER CLIENT_ID --secret` sets one.")
    say(f"Redirect address, to register with the provider: {found.redirect_uri}")
    terminal.table([[a.name, a.subject, terminal.age(a.last_used_at)] for a in found.accounts])
