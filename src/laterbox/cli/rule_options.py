"""The options from which a rule or a grant is made."""

from dataclasses import dataclass
from typing import Annotated

import typer
from pydantic import JsonValue

from laterbox.cli import rule_views
from laterbox.cli.arguments import find_automation, find_project, find_thread
from laterbox.cli.terminal import note
from laterbox.client import Client
from laterbox.errors import Invalid
from laterbox.schema import documents
from laterbox.schema.asks import Ask
from laterbox.schema.base import JsonObject
from laterbox.schema.rules import NewGrant, RuleTrial, Scope, ScopeKind

Matches = Annotated[
    list[str] | None,
    typer.Option(
        "--match",
        metavar="NAME=PATTERN",
        help="Limit an argument; * is any text. For a number, true, false or a range: "
        """NAME:=JSON, as in 'amount:={"max": 50}'. Repeat a name to give a choice.""",
    ),
]
Free = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME", help="An argument that may be anything. May be repeated."),
]
InThread = Annotated[str | None, typer.Option("--thread", help="Only in this thread.")]
InAutomation = Annotated[str | None, typer.Option("--automation", help="Only in its runs.")]
InSkill = Annotated[str | None, typer.Option("--skill", help="Only for this specialist.")]
InProject = Annotated[str | None, typer.Option("--project", help="Only in this project.")]
Days = Annotated[float | None, typer.Option(help="After how many days the grant ends.")]
Uses = Annotated[int | None, typer.Option(help="After how many calls the grant ends.")]
AfterUntrusted = Annotated[
    bool, typer.Option("--after-untrusted", help="Also once a thread has read untrusted content.")
]
Again = Annotated[
    bool, typer.Option("--again", help="Also grant calls like it, as narrowly as is of use.")
]
AgainIn = Annotated[ScopeKind | None, typer.Option("--scope", help="Where that grant holds.")]


def match(settings: list[str] | None) -> JsonObject:
    choices: dict[str, list[JsonValue]] = {}
    for setting in settings or []:
        name, equals, text = setting.partition("=")
        if not equals or not name.removesuffix(":"):
            raise typer.BadParameter(f'--match takes NAME=PATTERN or NAME:=JSON, not "{setting}".')
        try:
            value = documents.parse(text) if name.endswith(":") else text
        except ValueError as error:
            raise typer.BadParameter(f"--match {name}= takes JSON: {error}.") from error
        choices.setdefault(name.removesuffix(":"), []).append(value)
    return {name: values[0] if len(values) == 1 else values for name, values in choices.items()}


def scope(
    client: Client,
    thread: str | None,
    automation: str | None,
    skill: str | None,
    project: str | None,
) -> Scope | None:
    if sum(each is not None for each in (thread, automation, skill, project)) > 1:
        raise typer.BadParameter("Give only one of --thread, --automation, --skill and --project.")
    if thread is not None:
        return Scope(kind="thread", id=find_thread(client, thread).id)
    if automation is not None:
        return Scope(kind="automation", id=find_automation(client, automation).id)
    if project is not None:
        return Scope(kind="project", id=find_project(client, project).id)
    return None if skill is None else Scope(kind="skill", id=skill)


def new_grant(terms: dict[str, object], days: float | None, uses: int | None) -> NewGrant:
    ends = {name: value for name, value in (("days", days), ("uses", uses)) if value is not None}
    return NewGrant.model_validate(terms | ends)


def trial_of(new: NewGrant) -> RuleTrial:
    return RuleTrial.model_validate(new.model_dump(exclude={"days", "uses"}))


@dataclass(frozen=True)
class Repeat:
    """What `approve` was told about allowing the call again."""

    wanted: bool
    kind: ScopeKind | None
    days: float | None
    uses: int | None

    def __post_init__(self) -> None:
        if not self.wanted and (self.kind, self.days, self.uses) != (None, None, None):
            raise typer.BadParameter("--scope, --days and --uses go with --again.")

    def grant(self, client: Client, ask: Ask, args: JsonObject | None) -> NewGrant | None:
        if not self.wanted:
            return None
        offer = client.grant_offer(ask.id, args)
        if offer.grant is None:
            raise Invalid(f"{offer.problem} Nothing was approved.")
        scopes = {each.kind: each for each in offer.scopes}
        if (chosen := scopes.get(self.kind or offer.grant.scope.kind)) is None:
            raise Invalid(f"This call is in no {self.kind}. --scope can be: {', '.join(scopes)}.")
        terms = dict(offer.grant) | {"scope": Scope(kind=chosen.kind, id=chosen.id)}
        new = new_grant(terms, self.days, self.uses)
        replay = client.replay(trial_of(new))
        limits = (f"{each.argument}: {each.ways[each.chosen].words}" for each in offer.arguments)
        place = rule_views.where(chosen, after_untrusted=new.after_untrusted)
        note(f"Granting {new.tool} for {new.days:g} days or {new.uses} uses, {place}.")
        for line in (*limits, replay.text, *(f"Warning: {each}" for each in replay.warnings)):
            note(f"  {' '.join(line.split())}")
        return new
