"""Having git take a change, without altering the repository or running anything that it names.

The working tree is stored as a tree, in an index and an object folder of our own. The two trees
are then compared in an empty repository, where no setting or attribute can shape the diff.

Clean filters are not run, since whoever can write `.git/config` would choose the program. A file
that has one is shown as it is on disk.
"""

import os
import shutil
import stat
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from laterbox import secret_files
from laterbox.errors import Invalid, TooLarge
from laterbox.schema.limits import NAME_CHARS
from laterbox.schema.reviews import CHANGED_FILES, DIFF_ROWS
from laterbox.schema.submissions import BYTES

SECONDS = 60
WORKING_BYTES = 1_000_000_000

_CONTEXTS = (40, 10, 3)
_SETTINGS = {
    "core.fsmonitor": "",
    "core.hooksPath": os.devnull,
    "core.splitIndex": "false",
    "core.safecrlf": "false",
    "core.looseCompression": "1",
}
# A partial clone would fetch what it lacks, with a program that its settings name.
_FIXED = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "none", "LC_ALL": "C"}
_KEPT = ("GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "GIT_CONFIG_NOSYSTEM", "GIT_CEILING_DIRECTORIES")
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


@dataclass(frozen=True)
class _Git:
    folder: Path
    env: Mapping[str, str]
    settings: Mapping[str, str]
    deadline: float

    def within(self, **env: object) -> "_Git":
        return replace(self, env={**self.env, **{name: str(each) for name, each in env.items()}})

    def run(self, *args: str, given: Iterable[bytes] = (), may_fail: bool = False) -> bytes:
        """What it prints, cut one byte past the limit. `may_fail`: status 1 means none."""
        env = {**self.env, "GIT_CONFIG_COUNT": str(len(self.settings))}
        for at, (key, value) in enumerate(self.settings.items()):
            env |= {f"GIT_CONFIG_KEY_{at}": key, f"GIT_CONFIG_VALUE_{at}": value}
        with tempfile.TemporaryFile() as stdin, tempfile.TemporaryFile() as stderr:
            stdin.writelines(each + b"\0" for each in given)
            stdin.seek(0)
            with subprocess.Popen(
                ["git", "-C", self.folder, *args],
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=stderr,
                env=env,
            ) as process:
                timer = threading.Timer(self.deadline - time.monotonic(), process.kill)
                timer.start()
                printed = process.stdout.read(BYTES + 1) if process.stdout else b""
                if len(printed) > BYTES:
                    process.kill()
                status = process.wait()
                timer.cancel()
            stderr.seek(0)
            said = " ".join(_shown(stderr.read(1000)).split())
        if time.monotonic() >= self.deadline:
            raise Invalid(f"Git took over {SECONDS} seconds in {self.folder}. Give a patch.")
        if status == 0 or len(printed) > BYTES or (may_fail and status == 1):
            return printed
        if "not a git repository" in said:
            raise Invalid(f"{self.folder} is not in a git repository. Give a patch instead.")
        raise Invalid(f"Git could not take the diff in {self.folder}. It said: {said}")

    def line(self, *args: str, may_fail: bool = False) -> str:
        return os.fsdecode(self.run(*args, may_fail=may_fail)).removesuffix("\n")

    def listed(self, *args: str, given: Iterable[bytes] = ()) -> list[bytes]:
        if len(printed := self.run(*args, given=given)) > BYTES:
            raise _too_many()
        return printed.split(b"\0")[:-1]

    def path(self, name: str) -> Path:
        return self.folder / self.line("rev-parse", "--git-path", name)

    def attribute(self, name: str, paths: list[bytes], *options: str) -> dict[bytes, bytes]:
        told = self.listed("check-attr", "-z", "--stdin", *options, name, given=paths)
        return dict(zip(told[::3], told[2::3], strict=True))


def take(folder: Path, base: str | None) -> Taken:
    """The working tree against `base`, or the commits `FROM..TO` or `FROM...TO`."""
    if shutil.which("git") is None:
        raise Invalid("Git is not installed here. Install it, or give a patch.")
    env = {k: v for k, v in os.environ.items() if not k.startswith("GIT_") or k in _KEPT}
    git = _Git(folder, env | _FIXED, _SETTINGS, time.monotonic() + SECONDS)
    git = replace(git, folder=Path(git.line("rev-parse", "--show-toplevel")))
    old, new, words = _ends(git, (base or "").strip() or "HEAD")
    with tempfile.TemporaryDirectory(prefix="laterbox-diff-") as made:
        scratch = Path(made)
        apart = _empty_repository(git, scratch)
        old = old or apart.line("mktree")
        new = new or _working_tree(git, scratch)
        patch = _patch(apart, old, new)
        paths = apart.listed("diff-tree", "-r", "-z", "--name-only", "-M", old, new)
        if len(paths) > CHANGED_FILES:
            raise _too_many()
        before = apart.within(GIT_INDEX_FILE=scratch / "before")
        before.run("read-tree", old)
        marks = before.attribute("linguist-generated", paths, "--cached")
    return Taken(patch, words, [_shown(path) for path in paths if marks[path] in (b"set", b"true")])


def _ends(git: _Git, base: str) -> tuple[str | None, str | None, str]:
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


def _commit(git: _Git, name: str) -> tuple[str, str]:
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


def _empty_repository(git: _Git, scratch: Path) -> _Git:
    """It can read the objects of the real one."""
    settings = {**_SETTINGS, "core.attributesFile": os.devnull}
    apart = replace(git, settings=settings).within(GIT_DIR=scratch, **_UNSHAPED)
    hashes = git.line("rev-parse", "--show-object-format")
    apart.run("init", "-q", "--bare", "--template=", f"--object-format={hashes}")
    (scratch / "borrowed").symlink_to(git.path("objects"))
    (scratch / "objects/info/alternates").write_text("../borrowed\n")
    return apart


def _working_tree(git: _Git, scratch: Path) -> str:
    # With its time kept, git can still tell which files changed just as the index was written.
    with suppress(FileNotFoundError):
        shutil.copy2(git.path("index"), scratch / "working")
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
    _check(git, changed, new)
    gone = {path for path in changed if _is_gone(git.folder, path)}
    git.run("update-index", "-z", "--force-remove", "--stdin", given=gone)
    present = [path.removesuffix(b"/") for path in changed + new if path not in gone]
    git.run("update-index", "-z", "--add", "--remove", "--replace", "--stdin", given=present)
    return git.line("write-tree", "--missing-ok")


def _is_gone(top: Path, name: bytes) -> bool:
    """Also if a folder on the way to it has become a link."""
    path = top / os.fsdecode(name)
    return not os.path.lexists(path) or path.parent.resolve() != path.parent


def _check(git: _Git, changed: list[bytes], new: list[bytes]) -> None:
    if len(new) > CHANGED_FILES:
        raise _too_many()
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


def _patch(git: _Git, old: str, new: str) -> bytes:
    for context in _CONTEXTS:
        patch = git.run("diff-tree", "-r", "-M", "--full-index", f"-U{context}", old, new)
        if len(patch) <= BYTES and patch.count(b"\n") <= DIFF_ROWS:
            return patch
    raise TooLarge(
        f"The diff is over the limit of {BYTES // 10**6} MB or {DIFF_ROWS:,} lines. Have git "
        "ignore what is not part of the work, or split it."
    )


def _too_many() -> TooLarge:
    return TooLarge(
        f"Over {CHANGED_FILES:,} files have changed, which is the limit. Have git ignore what is "
        "not part of the work, or split it."
    )


def _named(paths: Iterable[bytes]) -> str:
    names = list(dict.fromkeys(map(_shown, paths)))
    return ", ".join(names[:10]) + f" and {len(names) - 10} more" * (len(names) > 10)


def _shown(data: bytes) -> str:
    return data.decode(errors="backslashreplace")
