"""The client's methods for skills."""

from laterbox.client.base import Connected, route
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


class SkillMethods(Connected):
    def skills(
        self,
        q: str | None = None,
        *,
        only: SkillFilter | None = None,
        limit: int = 50,
        cursor: str | None = None,
    ) -> Skills:
        query = {"q": q, "only": only, "limit": limit, "cursor": cursor}
        return Skills(**self._request("GET", "/api/skills", query=query))

    def skill(self, skill_id: str) -> SkillDetail:
        return SkillDetail(**self._request("GET", route("skills", skill_id)))

    def skill_tools(self) -> list[SkillTool]:
        return Page[SkillTool](**self._request("GET", "/api/skill-tools")).items

    def preview_skill(self, draft: SkillDraft) -> SkillPreview:
        body = draft.model_dump(exclude_unset=True)
        return SkillPreview(**self._request("POST", "/api/skills/preview", body))

    def create_skill(self, new: NewSkill) -> SkillDetail:
        body = new.model_dump(exclude_unset=True)
        return SkillDetail(**self._request("POST", "/api/skills", body))

    def change_skill(self, skill_id: str, change: SkillChange) -> SkillDetail:
        body = change.model_dump(exclude_unset=True)
        return SkillDetail(**self._request("PATCH", route("skills", skill_id), body))

    def delete_skill(self, skill_id: str, *, version: str | None = None) -> None:
        self._request("DELETE", route("skills", skill_id), query={"version": version})
