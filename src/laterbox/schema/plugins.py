"""Plugins, and what is shown before one is installed."""

from typing import Annotated, Literal, Self

from pydantic import Base64Bytes, Field, model_validator

from laterbox.schema.base import Page, Reply, Request
from laterbox.schema.servers import ServerState

UPLOAD_PART_BYTES = 1_000_000

SourceText = Annotated[str, Field(min_length=1, max_length=4096, pattern=r"^[^\x00-\x1f]*$")]


class PluginServer(Reply):
    name: str
    command: str | None
    args: list[str]
    env: dict[str, str]
    cwd: str | None
    url: str | None
    headers: dict[str, str]
    fingerprint: str
    variables: list[str]
    """The `${NAME}`s whose values it is given."""
    missing_variables: list[str]
    """Those that it needs and that are not set."""
    problem: str | None
    """Why it will not run."""
    state: ServerState | None
    """Null in a preview, and if another server has its name."""


class PluginSkill(Reply):
    id: str
    kind: Literal["skill", "agent"]
    description: str
    specialist: bool
    tools: list[str] | None
    """What a specialist may call. Null stands for every tool."""
    asks: list[str]
    """The tools that its `interruptOn` makes ask."""
    problems: list[str]
    warnings: list[str]


class PluginGrant(Reply):
    """One specialist may call one tool unasked."""

    skill: str
    tool: str


class Contents(Reply):
    name: str
    description: str
    version: str
    source: str | None
    """Null for an upload, and for a folder that was put there by hand."""
    commit: str | None
    servers: list[PluginServer]
    skills: list[PluginSkill]
    not_run: list[str]
    """The kinds of parts that Laterbox leaves alone: `hooks`, `commands`."""
    problems: list[str]


class Plugin(Contents):
    folder: str
    grants: list[PluginGrant]


class PluginOffer(Reply):
    name: str
    description: str


class Plugins(Page[Plugin]):
    offered: list[PluginOffer]
    """Those that come with Laterbox and are not installed. The name is the source."""


class FileDifference(Reply):
    path: str
    change: Literal["added", "changed", "removed"]


class Replaced(Reply):
    """The installed plugin of the same name."""

    version: str
    source: str | None
    same_source: bool
    files: list[FileDifference]
    changed_servers: list[str]
    """Those that are new, or whose command or address has changed."""
    removed_servers: list[str]
    kept_grants: list[PluginGrant]


class PluginPreview(Contents):
    id: str
    digest: str
    """Of every file, and of what is shown here."""
    scripts: list[str]
    grantable: list[PluginGrant]
    """What `grant` would allow, except for tools that then turn out to be destructive."""
    replaces: Replaced | None


class Marketplace(Reply):
    name: str
    plugins: list[PluginOffer]


class Fetched(Reply):
    """One of the two is set."""

    preview: PluginPreview | None = None
    marketplace: Marketplace | None = None
    """The source lists several plugins. Fetch it again with one's name."""


class FetchPlugin(Request):
    source: SourceText | None = None
    """A path on the server, a git URL, `owner/repo`, or the name of an offered plugin."""
    upload: str | None = None
    """An upload's id, in place of a source."""
    plugin: SourceText | None = None
    """Which of a marketplace's plugins."""

    @model_validator(mode="after")
    def _has_one_origin(self) -> Self:
        if (self.source is None) == (self.upload is None):
            raise ValueError("Give either a source or an upload")
        return self


class UploadPart(Request):
    name: Annotated[SourceText, Field(max_length=200)]
    """The file's name."""
    data: Base64Bytes
    upload: str | None = None
    """The upload that this goes on. Null starts one."""
    offset: Annotated[int, Field(ge=0)] = 0


class PluginUpload(Reply):
    id: str
    size: int


class InstallPlugin(Request):
    preview: str
    digest: str
    trust: bool = True
    """Let the servers that were shown run."""
    grant: bool = False


class Installed(Reply):
    plugin: Plugin
    notes: list[str]
    """What was asked for and not done, and why."""
