"""Who a run works as, and so what it may call. It is worked out anew at every step."""

from dataclasses import dataclass

from laterbox.agent.surroundings import Surroundings
from laterbox.catalog.shelf import Catalog, Shelf
from laterbox.catalog.skills import Skill
from laterbox.errors import Invalid
from laterbox.inbox.runs import Run
from laterbox.tools import skill_use, todos, tool_search
from laterbox.tools.ask_person import ASK_PERSON
from laterbox.tools.toolset import Refusal, Toolset


@dataclass(frozen=True)
class Role:
    shelf: Shelf
    tools: Toolset
    skill: Skill | None = None
    """None for the general agent."""
    problem: str | None = None
    """Why the run cannot go on: its skill has been removed or broken."""


def of(run: Run, around: Surroundings) -> Role:
    shelf = around.catalog.current()
    skill = skill_use.usable(shelf, run.agent) if run.agent else None
    if isinstance(skill, Refusal):
        return Role(shelf, Toolset((), (), {}), problem=skill.cause)
    restricted = skill is not None and (skill.specialist or bool(skill.disallowed))
    tools = around.toolbox.toolset().with_more(
        [
            ASK_PERSON,
            todos.tool(around.db),
            *around.local.tools(),
            *around.web.tools(),
            # A specialist that delegated would reach past its own list.
            *skill_use.tools(shelf, may_delegate=run.parent_call_id is None and not restricted),
        ]
    )
    if skill is not None and restricted:
        tools = tools.only(lambda tool: skill.may_call(_counted_as(tool)))
    return Role(shelf, tools.with_more([tool_search.tool(tools)]), skill)


async def resolve(catalog: Catalog, name: str) -> str:
    """The id of the skill or agent file that a person has named for a new thread."""
    await catalog.refresh()
    skill = skill_use.usable(catalog.current(), name)
    if isinstance(skill, Refusal):
        raise Invalid(skill.cause)
    return skill.id


def _counted_as(tool: str) -> str:
    return skill_use.USE.tool if tool == skill_use.SEARCH.tool else tool
