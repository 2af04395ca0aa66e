"""Which files an agent may attach, and which project a folder is in."""

import os

import pytest

from laterbox.client import attachments, repositories
from laterbox.errors import Invalid, TooLarge
from laterbox.schema import limits
from tests.harness.outsiders import git, repository


def read(repo, written):
    return attachments.read(written, repo, repo, repo / "data")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (".env", "A=b"),
        ("app/.ENV.production", "A=b"),
        ("deploy/server.pem", "x"),
        ("id_ed25519", "x"),
        (".git/config", "x"),
        ("notes.txt", "-----BEGIN OPENSSH " + "PRIVATE KEY-----"),
        ("copy.json", '{"token": "lbx_' + "a" * 43 + '"}'),
        ("log.txt", "Bearer lbxa_" + "a" * 64),
    ],
)
def test_a_file_of_keys_is_refused_under_any_name_that_links_to_it(repo, name, content):
    (repo / name).parent.mkdir(exist_ok=True)
    (repo / name).write_text(content)
    (repo / "innocent.md").symlink_to(repo / name)

    for written in (name, "innocent.md", repo / name):
        with pytest.raises(Invalid, match="may hold keys"):
            read(repo, written)


def test_only_a_plain_file_inside_the_project_and_within_the_limit_is_read(repo):
    for path in (repo.parent / "outside.txt", repo / "data/policy.toml", repo / "environment.md"):
        path.parent.mkdir(exist_ok=True)
        path.write_text("Text")
    (repo / "up").symlink_to(repo.parent)
    os.mkfifo(repo / "pipe")
    (repo / "huge.txt").touch()
    os.truncate(repo / "huge.txt", limits.FILE_BYTES + 1)

    assert read(repo, "data/../environment.md") == ("environment.md", b"Text")
    for written, cause in [
        ("../outside.txt", "only files inside"),
        ("up/outside.txt", "only files inside"),
        ("data/policy.toml", "only files inside"),
        ("missing.txt", "no such file"),
        ("a\0b", "no such file"),
        ("pipe", "not a file"),
        (".", "not a file"),
        ("huge.txt", "limit of 50 MB"),
    ]:
        with pytest.raises((Invalid, TooLarge), match=cause):
            read(repo, written)


def test_the_home_folder_is_too_wide_to_attach_from(repo, monkeypatch):
    (repo / "diary.md").write_text("Text")
    monkeypatch.setenv("HOME", str(repo))

    for folder in (repo, repo.parent):
        with pytest.raises(Invalid, match="too wide"):
            attachments.read(repo / "diary.md", folder, folder, repo / "data")


def test_worktrees_fold_into_their_repository_and_a_submodule_does_not(repo, tmp_path):
    git(repo, "worktree", "add", "-q", "--detach", str(tmp_path / "with space"))
    git(tmp_path, "clone", "-q", "--bare", str(repo), "bare.git")
    git(tmp_path / "bare.git", "worktree", "add", "-q", str(tmp_path / "of-bare"))
    library = str(repository(tmp_path / "library"))
    git(repo, "-c", "protocol.file.allow=always", "submodule", "add", "-q", library, "vendor")

    assert repositories.repository_of(tmp_path / "with space") == repo
    assert repositories.repository_of(tmp_path / "of-bare") == tmp_path / "bare.git"
    assert repositories.repository_of(repo / "vendor") == repo / "vendor"
