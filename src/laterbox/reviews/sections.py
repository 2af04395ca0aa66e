"""Holding an agent's sections against the files that really changed."""

import json
import unicodedata
from collections.abc import Sequence
from difflib import get_close_matches

from laterbox.errors import Invalid
from laterbox.reviews import sizes
from laterbox.schema.reviews import Changeset, FileDiff, Section
from laterbox.schema.submissions import NewSection

UNMENTIONED = "Not mentioned"

_NAMED = 20


def arrange(files: Sequence[FileDiff], wanted: Sequence[NewSection], base: str | None) -> Changeset:
    if not files:
        raise Invalid(
            f"Nothing has changed{f' ({base})' if base else ''}, so there is nothing to review. "
            "If the work is committed, give the commit that it began from as base."
        )
    if sum(each.hardest for each in wanted) > 1:
        raise Invalid("Only one section can be the hardest. Choose one.")
    by_path = {file.path: file for file in files}
    old_names = {file.old_path or "": file for file in files if file.status == "renamed"}
    # A model writes a name composed, whichever way the file system stores it.
    composed = {unicodedata.normalize("NFC", path): file for path, file in by_path.items()}
    known = {**old_names, **composed, **by_path}
    placed: dict[str, NewSection] = {}
    problems: list[str] = []
    sections = []
    for section in wanted:
        own: dict[str, FileDiff] = {}
        for name in section.files:
            file = known.get(name) or known.get(name.removeprefix("./"))
            if file is None:
                problems.append(_absent(name, list(by_path), suggest=len(problems) < _NAMED))
            elif (first := placed.setdefault(file.path, section)) is not section:
                where = f"in {_quoted(first.title)} and in {_quoted(section.title)}"
                problems.append(f"{_quoted(file.path)} is placed twice: {where}.")
            elif section.files.count(name) > 1 and file.path in own:
                problems.append(f"{_quoted(name)} is placed twice in {_quoted(section.title)}.")
            else:
                own[file.path] = file
        size = sizes.of_files(own.values())
        sections.append(Section.model_validate({**dict(section), "files": [*own], "size": size}))
    if problems:
        raise Invalid(_refusal(problems, list(by_path)), code="sections")
    if left_out := [file for file in files if file.path not in placed]:
        last = Section(
            title=UNMENTIONED,
            summary="These files changed too. The agent put them in no section.",
            files=[file.path for file in left_out],
            unmentioned=True,
            size=sizes.of_files(left_out),
        )
        sections.append(last)
    return Changeset(base=base, sections=sections, files=list(files))


def _absent(name: str, paths: list[str], *, suggest: bool) -> str:
    close = suggest and (
        [path for path in paths if path.endswith(f"/{name}") or name.endswith(f"/{path}")]
        or get_close_matches(name[-300:], paths, n=1, cutoff=0.8)
    )
    return f"{_quoted(name)} is not in the diff." + (
        f" Did you mean {_quoted(close[0])}?" if close else ""
    )


def _refusal(problems: list[str], paths: list[str]) -> str:
    more = f" And {len(problems) - _NAMED} more like these." * (len(problems) > _NAMED)
    listed = ", ".join(map(_quoted, paths[:50])) + f" and {len(paths) - 50} more" * (
        len(paths) > 50
    )
    return (
        f"{' '.join(problems[:_NAMED])}{more} Nothing was sent. Each changed file goes in one "
        f"section. They are: {listed}."
    )


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
