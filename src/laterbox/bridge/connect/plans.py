"""Working out what connecting or disconnecting would change, and doing it.

The data folder keeps a record of each change and of what it found, which is all that undoing needs.
"""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from laterbox import userfiles
from laterbox.bridge.connect import files
from laterbox.bridge.connect.changes import Before, Change, OwnFile
from laterbox.bridge.connect.files import Draft
from laterbox.bridge.connect.setup import Machine, Program
from laterbox.errors import BrokenFile


class Made(BaseModel):
    change: Change
    before: Before


class Record(BaseModel):
    made: list[Made] = []
    folders: list[Path] = []
    """Those that had to be created."""
    deny_rules: bool | None = None
    ask: bool = False


class Connection(BaseModel):
    agent: str
    title: str
    installed: bool
    """Whether the program is on the PATH."""
    state: Literal["connected", "not_connected", "outdated", "broken"]
    """`outdated`: connecting again would change something."""
    deny_rules: bool
    problem: str | None = None


@dataclass(frozen=True)
class Plan:
    drafts: list[Draft]
    """The files that change."""
    purposes: dict[Path, str]
    """What each of Laterbox's own files is for."""
    record_file: Path
    old: Record
    new: Record

    def carry_out(self) -> None:
        for draft in self.drafts:
            draft.check_unchanged()
        # Until every file is written the record covers both, so that a failure can be undone.
        added = [each for each in self.new.made if each not in self.old.made]
        self._keep(self.new.model_copy(update={"made": self.old.made + added}))
        for draft in self.drafts:
            draft.write()
        files.remove_if_empty(self.old.folders)
        self._keep(self.new)

    def _keep(self, record: Record) -> None:
        if record.made:
            self.record_file.parent.mkdir(exist_ok=True)
            userfiles.write_text(self.record_file, record.model_dump_json(indent=2) + "\n")
        else:
            self.record_file.unlink(missing_ok=True)


def connecting(machine: Machine, program: Program, *, deny_rules: bool) -> Plan:
    setup = program.setup(machine)
    wanted = [*setup.changes, *(setup.deny_rules if deny_rules else ())]
    return _plan(machine, program, wanted, deny_rules)


def disconnecting(machine: Machine, program: Program) -> Plan:
    return _plan(machine, program, [], None)


def connection(machine: Machine, program: Program) -> Connection:
    found = Connection(
        agent=program.name,
        title=program.title,
        installed=shutil.which(program.binary, path=machine.env.get("PATH")) is not None,
        state="not_connected",
        deny_rules=False,
    )
    try:
        kept = record(machine, program)
        if kept.made:
            found.deny_rules = bool(kept.deny_rules)
            machine = replace(machine, ask=kept.ask)
            behind = connecting(machine, program, deny_rules=found.deny_rules).drafts
            found.state = "outdated" if behind else "connected"
    except BrokenFile as error:
        found.state, found.problem = "broken", error.message
    return found


def record(machine: Machine, program: Program) -> Record:
    path = _record_file(machine, program)
    try:
        return Record.model_validate_json(userfiles.read_text(path) or "{}")
    except ValueError as error:
        cause = "this record of what was connected is damaged. Delete it and connect again."
        raise BrokenFile(path, None, cause) from error


def _record_file(machine: Machine, program: Program) -> Path:
    return machine.home.path / "connections" / f"{program.name}.json"


def _plan(
    machine: Machine, program: Program, wanted: Sequence[Change], deny_rules: bool | None
) -> Plan:
    old = record(machine, program)
    every = [*(each.change for each in old.made), *wanted]
    drafts = {path: Draft.read(path) for path in dict.fromkeys(each.path for each in every)}
    for made in reversed(old.made):
        draft = drafts[made.change.path]
        if made.change not in wanted and draft.new is not None:
            draft.new = made.change.undo(draft.new, made.before)
    new = Record(made=[each for each in old.made if each.change in wanted], deny_rules=deny_rules)
    for change in wanted:
        draft = drafts[change.path]
        draft.new, before = change.apply(draft.new)
        if all(each.change != change for each in new.made):
            new.made.append(Made(change=change, before=before))
    missing = {folder for each in wanted for folder in each.path.parents if not folder.exists()}
    new.ask = machine.ask
    new.folders = sorted({*old.folders, *missing})
    return Plan(
        [draft for draft in drafts.values() if draft.new != draft.old],
        {each.path: each.purpose for each in every if isinstance(each, OwnFile)},
        _record_file(machine, program),
        old,
        new,
    )
