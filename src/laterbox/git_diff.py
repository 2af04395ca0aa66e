"""Having git take a change, without altering the repository or running anything that it names.

The working tree is stored as a tree, in an index and an object folder of our own. The two trees
are then compared in an empty repository, where no setting or attribute can shape the diff.

Clean filters are not run, since whoever can write `.git/config` would choose the program. A file
that has one is shown as it is on disk.
"""

import os
import shutil
import stat
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from laterbox import decoding, secret_files
from laterbox.errors import Invalid, TooLarge
from laterbox.git_running import Git, at_top, too_many
from laterbox.schema.limits import NAME_CHARS
from laterbox.schema.reviews import CHANGED_FILES, DIFF_ROWS
from laterbox.schema.submissions import BYTES

WORKING_BYTES = 1_000_000_000

_CONTEXTS = (40, 10, 3)
_UNSHAPED = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    "GIT_ATTR_NOSYSTEM": "1",
}
_ENCRYPTING = (b"crypt", b"sops", b"secret", b"agenix")


@dataclass(frozen=True)
class Taken:
    patch: bytes
    base: str
    """What was compared, in a person's words."""
    generated: list[str]
    """The changed files marked `linguist-generated` before the change, which cannot mark itself."""


def take(folder: Path, base: str | None, *, without: Path | None = None) -> Taken:
    """The working tree against `base`, or the commits `FROM..TO` or `FROM...TO`. An untracked
    file at `without` is left out."""
    try:
        return _take(at_top(folder), base, without)
    except OSError as error:
        raise Invalid(f"The diff could not be taken in {folder}: {error}.") from error


def _take(git: Git, base: str | None, without: Path | None) -> Taken:
    old, new, words = _ends(git, (base or "").strip() or "HEAD")
    with tempfile.TemporaryDirectory(prefix="laterbox-diff-") as made:
        scratch = Path(made)
        apart = _empty_repository(git, scratch)
        old = old or apart.line("mktree")
        new = new or _working_tree(git, scratch, without)
        paths = apart.listed("diff-tree", "-r", "-z", "--name-only", "-M", old, new)
        if len(paths) > CHANGED_FILES:
            raise too_many()
        patch = _patch(apart, old, new)
        before = apart.within(GIT_INDEX_FILE=scratch / "before")
        before.run("read-tree", old)
        marks = before.attribute("linguist-generated", paths, "--cached")
    return Taken(
        patch, words, [decoding.spelled(path) for path in paths if marks[path] in (b"set", b"true")]
    )


def _ends(git: Git, base: str) -> tuple[str | None, str | None, str]:
    """The two commits, and words for them. None is nothing at all, or else the working tree."""
    dots = "..." if "..." in base else ".."
    first, is_range, last = base.partition(dots)
    if base == "HEAD" and not git.line("rev-parse", "-q", "--verify", base, may_fail=True):
        return None, None, "the working tree, before any commit"
    old, old_words = _commit(git, first or "HEAD")
    if not is_range:
        return old, None, f"the working tree against {old_words}"
    new, new_words = _commit(git, last or "HEAD")
    if dots == "..":
        return old, new, f"{new_words} against {old_words}"
    if not (fork := git.line("merge-base", old, new, may_fail=True)):
        raise Invalid(f"{old_words} and {new_words} have no commit in common. Use two dots.")
    return fork, new, f"{new_words} since it left {old_words}"


def _commit(git: Git, name: str) -> tuple[str, str]:
    room, found = NAME_CHARS // 3, ""
    short = name if len(name) <= room else f"{name[: room - 1]}…"
    if name.isprintable() and len(name) <= 1000 and not name.startswith(("-", "^")):
        found = git.line("rev-parse", "-q", "--verify", f"{name}^{{commit}}", may_fail=True)
    if not found:
        raise Invalid(
            f"{short!r} is not a commit in {git.folder}. As base, give a branch, a tag or a "
            "commit, or FROM..TO."
        )
    return found, found[:7] if found.startswith(name) else f"{short} ({found[:7]})"


def _empty_repository(git: Git, scratch: Path) -> Git:
    """It can read the objects of the real one."""
    settings = {**git.settings, "core.attributesFile": os.devnull}
    apart = replace(git, settings=settings).within(GIT_DIR=scratch, **_UNSHAPED)
    hashes = git.line("rev-parse", "--show-object-format")
    apart.run("init", "-q", "--bare", "--template=", f"--object-format={hashes}")
    (scratch / "borrowed").symlink_to(git.path("objects"))
    (scratch / "objects/info/alternates").write_text("../borrowed\n")
    return apart


def _working_tree(git: Git, scratch: Path, without: Path | None) -> str:
    # With its time kept, git can still tell which files changed just as the index was written.
    if (index := git.path("index")).is_file():
        shutil.copy2(index, scratch / "working")
    filters = git.run("config", "-z", "--name-only", "--get-regexp", r"^filter\.", may_fail=True)
    unfiltered = dict.fromkeys(filter(None, os.fsdecode(filters).split("\0")), "")
    git = replace(git, settings={**git.settings, **unfiltered}).within(
        GIT_INDEX_FILE=scratch / "working", GIT_OBJECT_DIRECTORY=scratch / "objects"
    )
    if unmerged := git.listed("ls-files", "-z", "--unmerged"):
        paths = _named(each.partition(b"\t")[2] for each in unmerged)
        raise Invalid(f"There is a merge conflict in {paths}. Resolve it, and git add the files.")
    # Not `git add`, which runs git in each submodule, under that one's own settings.
    changed = git.listed("ls-files", "-z", "--modified")
    new = git.listed("ls-files", "-z", "--others", "--exclude-standard")
    new = [name for name in new if git.folder / os.fsdecode(name) != without]
    _check(git, changed, new)
    gone = {path for path in changed if _is_gone(git.folder, path)}
    git.run("update-index", "-z", "--force-remove", "--stdin", given=gone)
    present = [path.removesuffix(b"/") for path in changed + new if path not in gone]
    git.run("update-index", "-z", "--add", "--remove", "--replace", "--stdin", given=present)
    return git.line("write-tree", "--missing-ok")


def _is_gone(top: Path, name: bytes) -> bool:
    """Also if a folder on the way to it has become a link."""
    path = top / os.fsdecode(name)
    return not os.path.lexists(path) or os.path.realpath(path.parent) != str(path.parent)


def _check(git: Git, changed: list[bytes], new: list[bytes]) -> None:
    if len(new) > CHANGED_FILES:
        raise too_many()
    paths = {name: git.folder / os.fsdecode(name) for name in changed + new}
    if sum(map(_size, paths.values())) > WORKING_BYTES:
        largest = max(paths, key=lambda name: _size(paths[name]))
        raise TooLarge(
            f"The changed files hold over {WORKING_BYTES // 10**6:,} MB, and {_named([largest])} "
            "is the largest. Have git ignore what is not part of the work."
        )
    if secret := [name for name in new if _is_secret(git.folder, paths[name])]:
        raise Invalid(
            f"Git does not track {_named(secret)}, which may hold keys or passwords, so nothing "
            "was sent. Add each to .gitignore, or git add it if it is meant to be committed."
        )
    filters = git.attribute("filter", list(paths))
    if plain := [name for name in paths if any(word in filters[name] for word in _ENCRYPTING)]:
        raise Invalid(
            f"Git encrypts {_named(plain)}, and the review would not. Commit the work, and give "
            "FROM..TO as base."
        )


def _size(path: Path) -> int:
    """Of a plain file. Anything else has none."""
    with suppress(OSError):
        found = path.lstat()
        return found.st_size if stat.S_ISREG(found.st_mode) else 0
    return 0


def _is_secret(top: Path, path: Path) -> bool:
    if secret_files.by_name(path.relative_to(top).parts):
        return True
    # Git reports a file that cannot be read, and a longer one does not fit in a review.
    with suppress(OSError):
        return 0 < _size(path) <= BYTES and secret_files.by_content(path.read_bytes())
    return False


def _patch(git: Git, old: str, new: str) -> bytes:
    for context in _CONTEXTS:
        patch = git.run("diff-tree", "-r", "-M", "--full-index", f"-U{context}", old, new)
        if len(patch) <= BYTES and patch.count(b"\n") <= DIFF_ROWS:
            return patch
    raise TooLarge(
        f"The diff is over the limit of {BYTES // 10**6} MB or {DIFF_ROWS:,} lines. Have git "
        "ignore what is not part of the work, or split it."
    )


def _named(paths: Iterable[bytes]) -> str:
    names = list(dict.fromkeys(map(decoding.spelled, paths)))
    return ", ".join(names[:10]) + f" and {len(names) - 10} more" * (len(names) > 10)
