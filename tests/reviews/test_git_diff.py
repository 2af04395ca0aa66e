"""Taking a change from real git."""

import os
import random
import shutil
import subprocess

import pytest

from laterbox import git_diff, git_running
from laterbox.errors import Invalid, TooLarge
from laterbox.reviews.patches import parse
from tests.harness.changes import commit, holding, numbered, put, rows
from tests.harness.outsiders import git


@pytest.fixture
def repo(tmp_path):
    return holding(tmp_path / "repo", {"a": "1\n", "src/b": "2\n", ".gitignore": "*.log\n"})


def changed(folder, base=None):
    return {each.path: rows(each) for each in parse(git_diff.take(folder, base).patch)}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def program(path, script):
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return str(path)


def test_all_uncommitted_work_is_taken_from_any_subfolder_and_nothing_is_altered(repo):
    put(repo, {"a": "staged\n", "kept.log": "forced\n", "meant": "later\n"})
    git(repo, "add", "-f", "a", "kept.log")
    git(repo, "add", "-N", "meant")
    git(repo, "config", "core.splitIndex", "true")
    git(repo, "update-index", "--split-index")
    put(repo, {"a": "then edited\n", "src/b": None, "src/é n": "new\n", "x.log": "ignored\n"})
    before = contents(repo)

    assert changed(repo / "src") == {
        "a": ["-1", "+then edited"],
        "kept.log": ["+forced"],
        "meant": ["+later"],
        "src/b": ["-2"],
        "src/é n": ["+new"],
    }
    assert contents(repo) == before
    head = git(repo, "rev-parse", "HEAD")[:7]
    assert git_diff.take(repo, None).base == f"the working tree against HEAD ({head})"


def test_a_base_is_a_commit_or_a_range_and_a_linked_worktree_has_its_own(repo, tmp_path):
    long, linked = "b" * 200, tmp_path / "odd: näme"
    git(repo, "worktree", "add", "-q", "-b", long, linked)
    commit(repo, {"a": "main\n"})
    commit(linked, {"side": "side\n"})
    put(linked, {"loose": "loose\n"})

    assert list(changed(linked)) == ["loose"]
    assert list(changed(linked, "HEAD~")) == ["loose", "side"]
    assert list(changed(linked, "main..HEAD")) == ["a", "side"]
    assert list(changed(linked, "main...")) == ["side"]
    assert len(git_diff.take(linked, f"{long}...{long}").base) <= 200
    for base in ("--output=x", "main..--output=x", "nothing", "^HEAD", "HEAD:a", "a\0b", "a..b..c"):
        with pytest.raises(Invalid, match="is not a commit"):
            git_diff.take(linked, base)


@pytest.mark.parametrize("hashes", ["sha1", "sha256"])
def test_a_repository_needs_no_commit(tmp_path, hashes):
    git(tmp_path, "init", "-q", f"--object-format={hashes}")
    put(tmp_path, {"a": "1\n", "empty": ""})

    assert changed(tmp_path) == {"a": ["+1"], "empty": []}


def test_no_setting_shapes_the_diff_or_runs_a_program(repo, tmp_path, monkeypatch):
    inner = holding(repo / "inner", {"f": "1\n", ".gitattributes": "* filter=own\n"})
    commit(
        repo, {".gitattributes": "* filter=x=y diff=conv\na -diff\né binary\n", "m": numbered(9)}
    )
    put(
        repo, {"a": "2\n", "é": "\n", "src/b": "3\n", "m": None, "n": numbered(9), "inner/f": "2\n"}
    )
    plain = git_diff.take(repo, None)
    spy = program(tmp_path / "post-index-change", f"touch {tmp_path}/ran; cat")
    settings = {
        **dict.fromkeys(["core.fsmonitor", "diff.external", "diff.conv.textconv"], spy),
        **dict.fromkeys(["filter.x=y.clean", "filter.x=y.process", "core.pager"], spy),
        **dict.fromkeys(["diff.noprefix", "diff.relative", "diff.suppressBlankEmpty"], "true"),
        "filter.x=y.required": "true",
        "core.hooksPath": str(tmp_path),
        "color.ui": "always",
        "diff.renames": "false",
        "core.quotepath": "false",
        "diff.orderFile": "/absent",
        "core.bigFileThreshold": "1",
        "diff.context": "0",
    }
    for key, value in settings.items():
        git(repo, "config", key, value)
    git(inner, "config", "filter.own.clean", spy)
    put(repo, {".git/info/attributes": "* -diff\n"})
    put(tmp_path, {"git/attributes": "* -diff\n", "git/config": "[diff]\nrenameLimit=1\n"})
    for name in ("XDG_CONFIG_HOME", "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("GIT_DIFF_OPTS", "-u0")

    assert git_diff.take(repo / "src", None) == plain
    assert not (tmp_path / "ran").exists()
    assert changed(repo) == {"a": ["-1", "+2"], "n": [], "src/b": ["-2", "+3"], "é": ["+"]}


def test_settings_that_say_what_has_changed_are_heeded(repo):
    git(repo, "sparse-checkout", "set", "--sparse-index", "elsewhere")
    git(repo, "config", "core.autocrlf", "true")
    git(repo, "config", "core.fileMode", "false")
    put(repo, {"a": "1\r\n2\r\n", ".git/info/exclude": "mine\n", "mine": "x"})
    (repo / ".gitignore").chmod(0o755)

    assert not (repo / "src").exists()
    assert changed(repo) == {"a": [" 1", "+2"]}


def test_files_folders_links_and_repositories_may_take_each_others_place(repo, tmp_path):
    module = holding(repo / "module", {})
    commit(repo, {"dir/c": "3\n"})
    was = git(module, "rev-parse", "HEAD").strip()
    now = git(commit(module, {"f": "1\n"}), "rev-parse", "HEAD").strip()
    for name in ("src", "dir"):
        shutil.rmtree(repo / name)
    put(tmp_path, {"outside/b": "not part of it\n"})
    (repo / "src").symlink_to("../outside")
    put(repo, {"a": None, "a/within": "4\n", "dir": "5\n"})
    embedded = git(holding(repo / "embedded", {"f": "1\n"}), "rev-parse", "HEAD").strip()

    assert changed(repo) == {
        "a": ["-1"],
        "a/within": ["+4"],
        "dir": ["+5"],
        "dir/c": ["-3"],
        "src/b": ["-2"],
        "src": ["+../outside", "\\ No newline at end of file"],
        "module": [f"-Subproject commit {was}", f"+Subproject commit {now}"],
        "embedded": [f"+Subproject commit {embedded}"],
    }
    git(repo, "init", "-q", "unborn")
    with pytest.raises(Invalid, match="unborn"):
        git_diff.take(repo, None)


def test_an_untracked_secret_is_refused_by_name_until_it_is_ignored_or_added(repo):
    key = "-----BEGIN RSA PRIVATE KEY-----\n"
    put(repo, {"src/.env": "A=1\n", ".env.example": "A=\n", "notes.txt": key})

    with pytest.raises(Invalid, match=r"\.env\.example, notes\.txt, src/\.env, .*\.gitignore"):
        git_diff.take(repo, None)
    put(repo, {".git/info/exclude": ".env\nnotes.txt\n"})
    git(repo, "add", ".env.example")
    assert list(changed(repo)) == [".env.example"]
    put(repo, {".gitattributes": "a filter=git-crypt\n", "a": "plain\n"})
    with pytest.raises(Invalid, match="Git encrypts a,"):
        git_diff.take(repo, None)


def test_a_change_cannot_mark_its_own_files_as_generated(repo):
    commit(repo, {"src/.gitattributes": "*.out linguist-generated\nno.out -linguist-generated\n"})
    put(repo, {".gitattributes": "* linguist-generated\n", "a": "2\n"})
    put(repo, {"src/é.out": "1\n", "src/no.out": "2\n"})

    assert git_diff.take(repo, None).generated == ["src/é.out"]


def test_what_git_cannot_do_is_said_plainly(repo, tmp_path, monkeypatch):
    git(repo, "branch", "side")
    commit(repo, {"a": "main\n"})
    git(repo, "checkout", "-q", "side")
    commit(repo, {"a": "side\n"})
    with pytest.raises(subprocess.CalledProcessError):
        git(repo, "merge", "main")

    with pytest.raises(Invalid, match=r"merge conflict in a\. Resolve"):
        git_diff.take(repo, None)
    with pytest.raises(Invalid, match="not in a git repository"):
        git_diff.take(tmp_path, None)
    with pytest.raises(Invalid, match="No such file"):
        git_diff.take(tmp_path / "absent", None)
    (repo / ".git/HEAD").unlink()
    os.mkfifo(repo / ".git/HEAD")
    with monkeypatch.context() as hurried:
        hurried.setattr(git_running, "SECONDS", 0.2)
        with pytest.raises(Invalid, match="Git took over"):
            git_diff.take(repo, None)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Invalid, match="Git is not installed"):
        git_diff.take(repo, None)
    program(tmp_path / "git", "echo git version 2.30.2")
    with pytest.raises(Invalid, match=r"2\.32 is needed"):
        git_diff.take(repo, None)


@pytest.mark.slow
def test_context_narrows_to_fit_and_then_the_change_is_refused(repo):
    wide = ("x" * 300_000 + "\n") * 40
    commit(repo, {"a": numbered(200), "wide": f"{wide}old\n{wide}"})
    put(repo, {"a": numbered(200, at100="x")})
    assert len(changed(repo)["a"]) == 40 + 2 + 40
    put(repo, {"wide": f"{wide}new\n{wide}"})
    assert len(changed(repo)["a"]) == 10 + 2 + 10

    put(repo, {"wide": None})
    with pytest.raises(TooLarge, match="20 MB"):
        git_diff.take(repo, None)
    os.truncate(repo / "a", git_diff.WORKING_BYTES + 1)
    with pytest.raises(TooLarge, match="a is the largest"):
        git_diff.take(repo, None)
    put(repo, {f"many/{n}": "" for n in range(2001)})
    with pytest.raises(TooLarge, match="2,000 files"):
        git_diff.take(repo, None)


def applied(old, file):
    lines, new, at = [line + "\n" for line in old.split("\n")], [], 0
    lines[-1] = lines[-1][:-1]
    for hunk in file.hunks:
        start = max(0, hunk.old_start - 1)
        new, at = new + lines[at:start], start
        assert len(new) == max(0, hunk.new_start - 1)
        for row, following in zip(hunk.rows, [*hunk.rows[1:], " "], strict=True):
            text = row[1:] + "\n" * (following[0] != "\\")
            if row[0] in " -":
                assert lines[at] == text
                at += 1
            if row[0] in " +":
                new.append(text)
    return "".join(new + lines[at:])


@pytest.mark.parametrize("seed", range(4))
def test_the_hunks_turn_the_old_files_into_the_new(tmp_path, seed):
    chance = random.Random(seed)
    odd = ["", " ", "\r", "-- a/x", "++ b/x", "@@ -1 +1 @@", "diff --git a b", "\\ x", "\f\u2028é"]

    def name(number):
        return "".join(chance.choices(["a", " ", " b/", "é", '"', "\t", "\\"], k=3)) + str(number)

    def lines(most):
        count = chance.randrange(most)
        return [chance.choice([*odd, *[str(chance.random())] * 9]) for _ in range(count)]

    def edited(text):
        parts = text.split("\n")
        for _ in range(chance.randrange(4)):
            at = chance.choice([0, len(parts), chance.randint(0, len(parts))])
            parts[at : at + chance.randrange(3)] = lines(4)
        return "\n".join(parts)

    old = {name(n): "\n".join(lines(chance.choice([3, 400]))) for n in range(40)}
    new = {
        chance.choice([path, path, name(100 + n)]): edited(text)
        for n, (path, text) in enumerate(old.items())
        if chance.random() < 0.9
    }
    folder = holding(tmp_path / "repo", old)
    put(folder, dict.fromkeys(old) | new)

    built = dict(old)
    for file in parse(git_diff.take(folder, None).patch):
        source = file.old_path or file.path
        built.pop(source, None)
        text = applied(old.get(source, ""), file)
        if file.status != "deleted":
            built[file.path] = text
    assert built == new
