"""Commands for rules, grants and suggestions."""

from pathlib import Path
from typing import Annotated

import typer

from laterbox import userfiles
from laterbox.cli import rule_options as options
from laterbox.cli import rule_views, terminal
from laterbox.cli.arguments import by_prefix
from laterbox.cli.terminal import SHORT_ID, AsJson, DryRun, note, say
from laterbox.client import Client
from laterbox.schema.base import Page
from laterbox.schema.rules import (
    Effect,
    Grant,
    PolicyReplay,
    PolicyText,
    Rules,
    RuleTrial,
    Suggestion,
)

app = typer.Typer()

Which = Annotated[str, typer.Argument(metavar="ID", help="Its id, or a unique prefix.")]

_TOOL = "As in rules: mcp:office:send, builtin:shell, claude-code:Bash."
_NO_GRANTS = "None. Make one with `laterbox approve ASK --again`, or `laterbox rules grant`."


class _Whole(Rules):
    grants: list[Grant]
    suggestions: list[Suggestion]


@app.callback(invoke_without_command=True)
def rules(context: typer.Context, as_json: AsJson = False) -> None:
    """Show what decides whether a call asks: the rules of policy.toml, and the grants in force."""
    if context.invoked_subcommand is not None:
        return
    with Client() as client:
        file, held, suggested = client.rules(), client.grants(active=True), client.suggestions()
    if as_json:
        terminal.show_json(_Whole(**dict(file), grants=held, suggestions=suggested))
        return
    say("Rules of policy.toml", bold=True)
    for rule in file.items:
        rule_views.show_rule(rule)
    if file.problem:
        say(f"Every call asks, because the file cannot be read: {file.problem}", colour="red")
    elif not file.items:
        say("None. Reading runs unasked, and whatever can change things outside Laterbox asks.")
    say("\nGrants in force", bold=True)
    for each in held:
        rule_views.show_grant(each)
    if not held:
        say(_NO_GRANTS)
    shown = " `laterbox rules suggestions` shows them." * bool(suggested)
    say(f"\nSuggestions: {len(suggested) or 'none'}.{shown}")


@app.command()
def grants(
    every: Annotated[bool, typer.Option("--all", help="Those that have ended, too.")] = False,
    as_json: AsJson = False,
) -> None:
    """List grants with their use counts, newest first."""
    with Client() as client:
        found = client.grants(active=None if every else True)
    if as_json:
        terminal.show_json(Page[Grant](items=found))
        return
    for each in found:
        rule_views.show_grant(each)
    if not found:
        note(_NO_GRANTS)


@app.command()
def grant(
    tool: Annotated[str, typer.Argument(help=_TOOL)],
    match: options.Matches = None,
    free: options.Free = None,
    thread: options.InThread = None,
    automation: options.InAutomation = None,
    skill: options.InSkill = None,
    project: options.InProject = None,
    days: options.Days = None,
    uses: options.Uses = None,
    after_untrusted: options.AfterUntrusted = False,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Let calls of one tool run unasked in one place, by default for 7 days or 50 uses.

    A call with an argument that is neither matched nor free still asks.
    """
    with Client() as client:
        if (scope := options.scope(client, thread, automation, skill, project)) is None:
            raise typer.BadParameter("Say where: --thread, --automation, --skill or --project.")
        limits = {"match": options.match(match), "free": free or []}
        terms = {"tool": tool, "scope": scope, "after_untrusted": after_untrusted, **limits}
        new = options.new_grant(terms, days, uses)
        replayed = client.replay(options.trial_of(new))
        if not as_json:
            rule_views.show_replay(replayed)
        if not dry_run:
            _report(client.grant(new), "Granted", as_json)
        elif as_json:
            terminal.show_json(replayed)
        else:
            note("Nothing was granted.")


@app.command()
def revoke(which: Which, as_json: AsJson = False) -> None:
    """End a grant at once."""
    with Client() as client:
        found = by_prefix(client.grants(id_prefix=which), "grant", which, "laterbox rules grants")
        words = "Revoked" if found.state == "active" else "It had already ended"
        _report(client.revoke_grant(found.id), words, as_json)


@app.command()
def suggestions(as_json: AsJson = False) -> None:
    """Show the narrowest grants that would cover five or more like approvals."""
    with Client() as client:
        found = client.suggestions()
    if as_json:
        terminal.show_json(Page[Suggestion](items=found))
        return
    for each in found:
        rule_views.show_suggestion(each)
    if not found:
        note("There are none. One is made after five like approvals.")


@app.command()
def accept(
    which: Which, days: options.Days = None, uses: options.Uses = None, as_json: AsJson = False
) -> None:
    """Make the grant that a suggestion describes."""
    with Client() as client:
        made = client.accept_suggestion(_suggestion(client, which).id, days=days, uses=uses)
    _report(made, "Granted", as_json)


@app.command()
def dismiss(which: Which, as_json: AsJson = False) -> None:
    """Put a suggestion away. It comes back only after five more such approvals."""
    with Client() as client:
        found = _suggestion(client, which)
        client.dismiss_suggestion(found.id)
    if as_json:
        terminal.show_json(found)
    else:
        say(f"Dismissed {found.id[:SHORT_ID]}.")


@app.command()
def replay(
    what: Annotated[
        str, typer.Argument(metavar="TOOL|FILE", help=f"{_TOOL} Or a file that ends in .toml.")
    ],
    effect: Annotated[Effect | None, typer.Option(help="By default, allow.")] = None,
    match: options.Matches = None,
    free: options.Free = None,
    thread: options.InThread = None,
    automation: options.InAutomation = None,
    skill: options.InSkill = None,
    project: options.InProject = None,
    as_json: AsJson = False,
) -> None:
    """Say what a rule would have decided of your past calls. Nothing is saved.

    Of a file, each rule that policy.toml does not have yet is tried.
    """
    with Client() as client:
        scope = options.scope(client, thread, automation, skill, project)
        if what.endswith(".toml"):
            if effect or match or free or scope:
                raise typer.BadParameter("A file's rules say all that. Give only the file.")
            _replay_file(client, Path(what), as_json)
            return
        terms = {"tool": what, "match": options.match(match), "free": free, "scope": scope}
        replayed = client.replay(RuleTrial.model_validate({"effect": effect or "allow", **terms}))
    if as_json:
        terminal.show_json(replayed)
    else:
        rule_views.show_replay(replayed)


def _replay_file(client: Client, path: Path, as_json: bool) -> None:
    if not path.is_file():
        raise typer.BadParameter(f"There is no file {path}.")
    found = client.replay_policy(
        PolicyText(text=userfiles.read_text(path), digest=client.rules().digest)
    )
    if as_json:
        terminal.show_json(Page[PolicyReplay](items=found))
        return
    for each in found:
        rule_views.show_rule(each.rule)
        rule_views.show_replay(each.replay)
    if not found:
        note("It has no rule that policy.toml lacks.")


def _suggestion(client: Client, prefix: str) -> Suggestion:
    return by_prefix(client.suggestions(), "suggestion", prefix, "laterbox rules suggestions")


def _report(changed: Grant, words: str, as_json: bool) -> None:
    if as_json:
        terminal.show_json(changed)
    else:
        say(f"{words}:")
        rule_views.show_grant(changed)
