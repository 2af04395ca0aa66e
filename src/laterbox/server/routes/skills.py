from typing import Annotated

from fastapi import APIRouter, Query

from laterbox.schema import limits
from laterbox.schema.base import Page
from laterbox.schema.skills import (
    NewSkill,
    SkillChange,
    SkillDetail,
    SkillDraft,
    SkillFilter,
    SkillPreview,
    Skills,
    SkillTool,
)
from laterbox.server import skill_changes, skill_views
from laterbox.server.context import Caller, Inbox, Paging

router = APIRouter(prefix="/api", tags=["skills"])


@router.get("/skills")
async def list_skills(
    inbox: Inbox,
    paging: Paging,
    q: Annotated[str, Query(max_length=limits.QUERY_CHARS)] = "",
    only: SkillFilter | None = None,
) -> Skills:
    """The skills and agent files, unusable ones too, with what each can reach."""
    return await skill_views.page(inbox, q, only, **paging)


@router.post("/skills", status_code=201)
async def create_skill(new: NewSkill, inbox: Inbox, by: Caller) -> SkillDetail:
    """Write a new skill or agent file. One that would be unusable is refused."""
    return await skill_changes.create(inbox, new, by)


@router.post("/skills/preview")
async def preview_skill(draft: SkillDraft, inbox: Inbox) -> SkillPreview:
    """The text that saving would write, with its problems and its reach. Nothing is changed."""
    return await skill_views.preview(inbox, draft)


@router.get("/skill-tools")
async def list_skill_tools(inbox: Inbox) -> Page[SkillTool]:
    """The tools that a specialist can be given now, and whether each would ask."""
    return Page(items=(await skill_views.survey(inbox)).every_tool())


@router.get("/skills/{skill_id:path}")
async def get_skill(skill_id: str, inbox: Inbox) -> SkillDetail:
    """One skill, by its id or its name, with its text, its files and its tools."""
    return await skill_views.detail(inbox, skill_id)


@router.patch("/skills/{skill_id:path}")
async def change_skill(skill_id: str, edit: SkillChange, inbox: Inbox, by: Caller) -> SkillDetail:
    """Change it. A plugin's, or a bundled one, is saved as your own, which overrides it."""
    return await skill_changes.change(inbox, skill_id, edit, by)


@router.delete("/skills/{skill_id:path}", status_code=204)
async def delete_skill(skill_id: str, inbox: Inbox, by: Caller, version: str | None = None) -> None:
    """Delete one of your own, with its files. What it overrode comes back."""
    await skill_changes.delete(inbox, skill_id, version, by)
