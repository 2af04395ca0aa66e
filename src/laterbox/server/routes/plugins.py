from typing import Annotated

from fastapi import APIRouter, Depends

from laterbox.agent import providers
from laterbox.installs.importer import Importer, ProviderKey
from laterbox.schema.base import Page
from laterbox.schema.imports import ConfirmImport, ImportPlan, ImportSource, PreviewImport
from laterbox.schema.plugins import (
    Fetched,
    FetchPlugin,
    Installed,
    InstallPlugin,
    Plugins,
    PluginUpload,
    UploadPart,
)
from laterbox.server.context import Caller, Inbox
from laterbox.tools.mcp import views

router = APIRouter(prefix="/api", tags=["plugins"])

_PROVIDER_KEYS = [
    ProviderKey(kind.key_variables, kind.url_variable, providers.secret_name(name))
    for name, kind in providers.KINDS.items()
]


async def _importer(inbox: Inbox, by: Caller) -> Importer:
    return Importer(inbox.db, inbox.home, inbox.secrets, inbox.installer, _PROVIDER_KEYS, by)


Importing = Annotated[Importer, Depends(_importer)]


@router.get("/plugins")
async def list_plugins(inbox: Inbox, by: Caller) -> Plugins:
    """The installed plugins, and those that come with Laterbox."""
    found = await inbox.installer.installed()
    return found if by.is_admin else views.plugins_for_a_member(found)


@router.post("/plugins/uploads")
async def upload_plugin(part: UploadPart, inbox: Inbox, by: Caller) -> PluginUpload:
    """Send a ZIP or one file to preview, in parts of up to 1 MB."""
    return await inbox.installer.upload(part, by)


@router.post("/plugins/previews")
async def preview_plugin(wanted: FetchPlugin, inbox: Inbox, by: Caller) -> Fetched:
    """Fetch a plugin and show what it holds, or list a marketplace. Nothing runs."""
    return await inbox.installer.fetch(wanted, by)


@router.delete("/plugins/previews/{preview_id}", status_code=204)
async def discard_plugin_preview(preview_id: str, inbox: Inbox, by: Caller) -> None:
    """Throw away what was fetched."""
    await inbox.installer.discard(preview_id, by)


@router.post("/plugins", status_code=201)
async def install_plugin(wish: InstallPlugin, inbox: Inbox, by: Caller) -> Installed:
    """Install exactly what a preview showed, in place of any older version."""
    return await inbox.installer.install(wish, by)


@router.post("/plugins/{name}/update")
async def preview_plugin_update(name: str, inbox: Inbox, by: Caller) -> Fetched:
    """Fetch it again from its source, and show what has changed. Nothing is installed yet."""
    return await inbox.installer.fetch_update(name, by)


@router.delete("/plugins/{name}", status_code=204)
async def remove_plugin(name: str, inbox: Inbox, by: Caller) -> None:
    """Stop its servers, withdraw their trust and its grants, and delete its folder."""
    await inbox.installer.remove(name, by)


@router.get("/imports/sources")
async def list_import_sources(importer: Importing) -> Page[ImportSource]:
    """The set-ups of Pizza Bot and Claude Code that are in their usual places."""
    return await importer.usual()


@router.post("/imports/preview")
async def preview_import(wanted: PreviewImport, importer: Importing) -> ImportPlan:
    """What importing a folder would add, and what clashes."""
    return await importer.run(wanted.source, None)


@router.post("/imports")
async def import_setup(wanted: ConfirmImport, importer: Importing) -> ImportPlan:
    """Add what the preview with this digest showed as new."""
    return await importer.run(wanted.source, wanted.digest)
