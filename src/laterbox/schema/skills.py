"""Skills and agent files, what each can reach, and what `laterbox check` finds."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from laterbox.schema import limits
from laterbox.schema.asks import Risk
from laterbox.schema.base import JsonObject, Page, Reply, Request
from laterbox.schema.servers import ServerState

SkillKind = Literal["skill", "agent"]
SkillSource = Literal["user", "plugin", "bundled"]
SkillFilter = Literal["specialists", "playbooks", "not_ready"]

MAX_TOOLS = 1000


class SkillTool(Reply):
    tool: str
    """As in rules: `mcp:office:send`."""
    title: str
    server: str | None
    """Null for a built-in tool."""
    risk: Risk
    effect: Literal["allow", "ask", "deny"]
    """What the policy says of a call now."""
    rule: str
    """What decides that."""
    depends: bool
    """Some arguments may be judged otherwise."""


class Reach(Reply):
    """What a specialist can do on one server."""

    server: str | None
    """Null for the built-in tools."""
    state: ServerState | Literal["missing"]
    titles: list[str]
    """Of the riskiest few tools that are not denied."""
    unasked: int
    asking: int
    denied: int
    risk: Risk | None
    """The highest among the tools that are not denied."""


class SkillSummary(Reply):
    id: str
    name: str
    description: str
    kind: SkillKind
    source: SkillSource
    plugin: str | None
    path: str
    overrides: SkillSource | None
    """Whose file comes back if this one is deleted."""
    specialist: bool
    inherits: bool
    """It lists no tools, and so has those of the general agent."""
    model: str | None
    usable: bool
    """The file can be read and its gates are understood."""
    ready: bool
    """It is usable, and each server that it names is connected."""
    problems: list[str]
    warnings: list[str]
    reach: list[Reach]
    """Empty for a playbook, which runs with the tools of whoever loads it."""


class Skills(Page[SkillSummary]):
    total: int
    """How many match, on all pages."""
    problems: list[str]
    """Those that belong to no one skill, such as a folder that cannot be read."""


class SkillForm(Reply):
    """The parts of a file that can be changed one by one."""

    name: str
    description: str
    instructions: str
    model: str | None
    tools: list[str] | None
    ask_first: list[str]


class SkillPreview(SkillSummary):
    text: str | None
    """The whole file. Null if it cannot be read as text."""
    form: SkillForm
    tools: list[SkillTool]
    """Those that it can call now."""
    output_schema: JsonObject | None


class SkillDetail(SkillPreview):
    version: str
    files: list[str]


def _one_line(text: str) -> str:
    if not text.isprintable():
        raise ValueError("must be one line of text")
    return text.strip()


_Text = Annotated[str, Field(max_length=limits.TEXT_CHARS)]
_Line = Annotated[str, Field(max_length=2 * limits.NAME_CHARS), AfterValidator(_one_line)]
_References = Annotated[list[_Line], Field(max_length=MAX_TOOLS)]


class SkillEdit(Request):
    """What is left out stays as it is, and so do comments and other keys."""

    text: _Text | None = None
    """The whole file. The other fields are then applied to it."""
    name: _Line = ""
    description: _Text = ""
    instructions: _Text = ""
    model: _Line | None = None
    """Null inherits the thread's."""
    tools: _References | None = None
    """Null takes the list away: a skill is then a playbook, and an agent file has every tool."""
    ask_first: _References = Field(default_factory=list)
    """The tools under `interruptOn`. Those that were there keep their `allowedDecisions`."""


class SkillChange(SkillEdit):
    version: str | None = None
    """The version that was shown. If the file has changed since, nothing is saved."""


class NewSkill(SkillEdit):
    id: _Line
    """The name of its folder, or of an agent's file."""
    kind: SkillKind = "skill"


class SkillDraft(SkillEdit):
    id: _Line | None = None
    """The skill that is being changed. Null for a new one."""
    kind: SkillKind = "skill"


class Checked(Reply):
    kind: Literal["skill", "agent", "server", "plugin", "marketplace"]
    path: str
    name: str
    description: str
    usable: bool
    problems: list[str]
    warnings: list[str]


class CheckReport(Reply):
    items: list[Checked]
