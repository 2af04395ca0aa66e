"""Saving and deleting skills. Each change gets a ledger line, since it changes what may be done."""

import asyncio
from dataclasses import replace

from laterbox import userfiles
from laterbox.catalog import authoring, plugins
from laterbox.catalog.skills import Skill
from laterbox.chain.hashing import digest
from laterbox.errors import Conflict, Invalid
from laterbox.inbox import ledger
from laterbox.inbox.actors import Actor
from laterbox.schema.base import JsonObject
from laterbox.schema.skills import NewSkill, SkillChange, SkillDetail
from laterbox.server import skill_views
from laterbox.server.wiring import Parts


async def create(parts: Parts, new: NewSkill, by: Actor) -> SkillDetail:
    by.require_person()
    authoring.check_id(new.id, new.kind)
    async with parts.catalog.editing:
        now = await skill_views.survey(parts)
        blank = skill_views.blank(parts, new.id, new.kind)
        skill, text = await asyncio.to_thread(skill_views.edited, now, blank, "", new)
        taken = now.shelf.skills.get(new.id)
        if taken is None:
            _require_usable(skill)
            await asyncio.to_thread(authoring.create, skill.path, new.kind, text)
            await _record(parts, "save_skill", skill, text, by)
        # The same request again, after its reply was lost, has nothing left to do.
        elif taken.path != skill.path or await asyncio.to_thread(authoring.text_of, taken) != text:
            message = f"{taken.path} has the id {new.id}. Edit that, or choose another id."
            raise Conflict(message, code="exists")
    return await skill_views.detail(parts, new.id)


async def change(parts: Parts, name: str, edit: SkillChange, by: Actor) -> SkillDetail:
    """A plugin's skill, or a bundled one, is saved as the person's own, which overrides it."""
    by.require_person()
    async with parts.catalog.editing:
        now = await skill_views.survey(parts)
        old = skill_views.named(now.shelf, name)
        old_text = await _as_shown(old, edit.version)
        skill, text = await asyncio.to_thread(skill_views.edited, now, old, old_text, edit)
        if text != old_text:
            _require_usable(skill)
            if old.source == "user":
                await asyncio.to_thread(userfiles.write_text, old.path, text)
            else:
                text = _outside_its_plugin(text, parts, old)
                skill = replace(skill, path=authoring.own_path(parts.home, old.id, old.kind))
                await asyncio.to_thread(authoring.create, skill.path, old.kind, text, old)
            await _record(parts, "save_skill", skill, text, by)
    return await skill_views.detail(parts, await _id_now(parts, skill))


async def delete(parts: Parts, name: str, version: str | None, by: Actor) -> None:
    by.require_person()
    async with parts.catalog.editing:
        await parts.catalog.refresh()
        skill = skill_views.named(parts.catalog.current(), name)
        if skill.source != "user":
            owner = f"the plugin {skill.plugin}" if skill.plugin else "Laterbox"
            raise Conflict(f"{skill.id} comes with {owner}, and cannot be deleted by itself.")
        text = await _as_shown(skill, version)
        await asyncio.to_thread(authoring.remove, parts.home, skill)
        await _record(parts, "delete_skill", skill, text, by)
    await parts.catalog.refresh()


async def _as_shown(skill: Skill, version: str | None) -> str | None:
    text = await asyncio.to_thread(authoring.text_of, skill)
    if version not in (None, authoring.version(skill, text)):
        raise Conflict(f"{skill.path} has changed since you opened it. Look again.", code="stale")
    return text


async def _id_now(parts: Parts, saved: Skill) -> str:
    """Mending a file can give it back an id that it shares with another."""
    await parts.catalog.refresh()
    skills = parts.catalog.current().skills.values()
    return next((each.id for each in skills if each.path == saved.path), saved.id)


def _outside_its_plugin(text: str, parts: Parts, original: Skill) -> str:
    """The person's own file belongs to no plugin, so nothing would fill the variable in."""
    if original.plugin is None:
        return text
    return text.replace(f"${{{plugins.ROOT}}}", str(parts.home.plugins / original.plugin))


def _require_usable(skill: Skill) -> None:
    if skill.problems:
        raise Invalid(" ".join(["Nothing was saved.", *skill.problems]))


async def _record(parts: Parts, decision: str, skill: Skill, text: str | None, by: Actor) -> None:
    detail: JsonObject = {
        "skill": skill.id,
        "path": str(skill.path),
        "tools": None if skill.tools is None else list(skill.tools),
        "interruptOn": {tool: list(allowed) for tool, allowed in skill.gates.items()},
        "digest": digest(text),
    }
    await parts.db.write(lambda tx: ledger.record(tx, decision, by, detail=detail))
