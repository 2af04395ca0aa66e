"""Granted folders: what the file tools reach, and that a write is what its diff showed."""

import json
import os

import pytest

from laterbox.errors import Conflict, Invalid, NotFound
from tests.harness import documents
from tests.harness.model import Says, call
from tests.harness.steps import approve, asked, edit, instructions, read, results, together, write


@pytest.fixture
def notes(sqlite_inbox, tmp_path):
    """A folder that may be written, beside a file that is out of reach."""
    folder = tmp_path / "notes"
    folder.mkdir()
    (folder / "plan.md").write_text("Monday: rest\nTuesday: work\n")
    (tmp_path / "outside.txt").write_text("not for the agent")
    sqlite_inbox.client.grant_folder(folder, write=True)
    return folder


def test_a_folder_is_in_reach_from_its_grant_until_it_is_revoked(sqlite_inbox, tmp_path):
    inbox, file = sqlite_inbox, tmp_path / "a.txt"
    file.write_text("Hello")
    settings = "# Mine\nmax_runs = 16\n\n[budget]\nsteps = 50"
    inbox.write("settings.toml", settings)

    inbox.client.grant_folder(tmp_path)
    thread_id, prompt = inbox.run(Says(read(file), write(file, "Bye")), "Done.")
    inbox.reaches(thread_id, "done")
    inbox.client.revoke_folder(tmp_path)

    text, refusal = inbox.model.results(prompt)
    assert (text, file.read_text()) == ("Hello", "Hello")
    assert "granted read-only" in refusal
    assert f"- {tmp_path} (read-only)" in instructions(inbox, prompt)
    assert "out of reach" in results(inbox, read(file))[0]
    assert (inbox.home / "settings.toml").read_text().strip() == settings
    lines = [
        line for line in inbox.client.ledger() if (line.args or {}).get("path") == str(tmp_path)
    ]
    assert [(line.actor, line.decision) for line in lines] == [
        ("owner", "grant_folder"),
        ("owner", "revoke_folder"),
    ]


def test_what_cannot_be_granted_is_refused_with_its_cause(sqlite_inbox, notes):
    client = sqlite_inbox.client
    causes = {
        "notes": "whole path",
        "/": "whole machine",
        notes / "missing": "no such folder",
        notes / "plan.md": "It is a file",
        sqlite_inbox.home / "logs": "Laterbox's own",
        "/proc": "the system's",
    }
    for path, cause in causes.items():
        with pytest.raises(Invalid, match=cause):
            client.grant_folder(path)
    with pytest.raises(NotFound, match="is not granted"):
        client.revoke_folder(notes.parent)

    client.grant_folder(f"{notes}/../notes/")
    assert [(each.path, each.write) for each in client.folders().items] == [(str(notes), False)]

    sqlite_inbox.write("settings.toml", "[[folders]]\npath = ")
    lines = len(client.ledger())
    with pytest.raises(Conflict, match="line 2"):
        client.grant_folder(notes)
    assert len(client.ledger()) == lines


def test_no_path_or_link_leads_out_of_a_folder(sqlite_inbox, notes):
    outside = notes.parent / "outside.txt"
    (notes / "out").symlink_to(outside)
    (notes / "up").symlink_to(notes.parent)
    (notes / "same").symlink_to("plan.md")
    (notes / "loop").symlink_to("loop")
    os.mkfifo(notes / "pipe")
    ways = [outside, notes / "../outside.txt", notes / "out", notes / "up/outside.txt"]

    *refused, pipe, loop, same, through, found = together(
        sqlite_inbox,
        *map(read, ways),
        *(write(way, "x") for way in (*ways, notes / "up/new.txt", f"{notes}-other/new.txt")),
        *(read(notes / name) for name in ("pipe", "loop", "same")),
        write(notes / "same", "x"),
        call("search_files", pattern="agent|rest", path=str(notes)),
    )

    assert [text for text in refused if "out of reach" not in text] == []
    assert all("not a file" in text for text in (pipe, loop))
    assert same.startswith("Monday")
    assert f"through a link to {notes / 'plan.md'}" in through
    assert found == f"{notes}/plan.md:1: Monday: rest"
    assert sorted(path.name for path in notes.parent.iterdir()) == ["notes", "outside.txt"]


def test_the_data_folder_and_the_key_stay_hidden_when_their_parent_is_granted(
    sqlite_inbox, tmp_path
):
    inbox, key = sqlite_inbox, sqlite_inbox.folder / ".config/laterbox/secret.key"
    (tmp_path / "policy.toml").write_text("# kept with the dotfiles")
    (inbox.home / "policy.toml").symlink_to(tmp_path / "policy.toml")
    (tmp_path / "token").hardlink_to(inbox.home / "server.json")
    for folder in (inbox.folder, tmp_path):
        inbox.client.grant_folder(folder, write=True)
    hidden = [inbox.home / "server.json", key, tmp_path / "policy.toml", tmp_path / "token"]

    *refused, listed, found = together(
        inbox,
        *map(read, hidden),
        *(write(path, "x") for path in (*hidden, inbox.home / "skills/a/SKILL.md")),
        read("../../server.json"),
        call("list_files", path=str(inbox.folder), pattern="*.json"),
        call("search_files", path="~", pattern="lbx_"),
    )

    assert "To change a skill" in refused.pop(-2)
    assert [text for text in refused if "Laterbox's own" not in text] == []
    assert "server.json" not in listed
    assert inbox.token not in found


def test_a_write_is_asked_as_a_diff_and_keeps_how_the_file_was_saved(sqlite_inbox, notes):
    file = notes / "list.csv"
    file.write_bytes("name;owes\r\nZoë;40\r\n".encode("utf-16"))
    file.chmod(0o640)

    ask, _ = asked(sqlite_inbox, edit(file, "40\n", "45\nAl;1\n"))

    assert (ask.risk, ask.change.path) == ("consequential", str(file))
    assert ask.change.before == "name;owes\nZoë;40\n"
    assert ask.change.after == "name;owes\nZoë;45\nAl;1\n"
    approve(sqlite_inbox, ask, new="50\nAl;1\n")
    assert file.read_bytes() == "name;owes\r\nZoë;50\r\nAl;1\r\n".encode("utf-16")
    assert file.stat().st_mode & 0o777 == 0o640
    assert sorted(path.name for path in notes.iterdir()) == ["list.csv", "plan.md"]


def test_a_diff_that_has_gone_stale_is_asked_again(inbox, tmp_path):
    file = tmp_path / "new" / "plan.md"
    inbox.client.grant_folder(tmp_path, write=True)
    first, _ = asked(inbox, write(file, "The agent's\n"))
    file.parent.mkdir()
    file.write_text("The person's\n")

    inbox.client.approve(first)
    [second] = inbox.asks(first.thread_id)

    assert (first.change.before, second.change.before) == (None, "The person's\n")
    assert file.read_text() == "The person's\n"
    approve(inbox, second)
    assert file.read_text() == "The agent's\n"


def test_an_approval_does_not_outlast_its_grant_or_move_to_another_file(sqlite_inbox, notes):
    first, prompt = asked(sqlite_inbox, write(notes / "new.md", "x"))

    sqlite_inbox.client.approve(first, {"path": str(notes / "plan.md"), "content": "x"})
    [second] = sqlite_inbox.asks(first.thread_id)
    sqlite_inbox.client.grant_folder(notes, write=False)
    approve(sqlite_inbox, second)

    assert second.change.before == (notes / "plan.md").read_text()
    assert "read-only" in sqlite_inbox.model.results(prompt)[0]


def test_a_write_that_cannot_be_made_does_not_trouble_the_person(sqlite_inbox, notes):
    (notes / "locked").mkdir()
    sqlite_inbox.client.grant_folder(notes / "locked")
    (notes / "old.txt").write_bytes("Größe und Maße\n".encode("cp1252"))
    (notes / "blob").write_bytes(bytes(range(256)))
    (notes / "big.txt").write_text("a" * 500_001)
    (notes / "fixed.txt").touch(0o444)
    causes = {
        edit(notes / "plan.md", "Friday", "x"): "is not in",
        edit(notes / "plan.md", "day", "x"): "2 times",
        edit(notes / "none.md", "a", "b"): "does not exist",
        edit(notes / "old.txt", "und", "→"): "cp1252, which has no",
        write(notes / "blob", "x"): "is not text",
        write(notes / "big.txt", "x"): "limit of 500,000 bytes",
        write(notes / "fixed.txt", "x"): "marked read-only",
        write(notes / "locked/a.txt", "x"): "granted read-only",
        write(notes / "plan.md/a.txt", "x"): "Not a directory",
        write(notes, "x"): "is a folder",
        write(f"{notes}/a\0", "x"): "NUL",
    }

    told = together(sqlite_inbox, *causes)

    assert [
        text for text, cause in zip(told, causes.values(), strict=True) if cause not in text
    ] == []


def test_a_rule_lets_writes_through_only_where_it_says(sqlite_inbox, notes):
    rule = f'effect = "allow"\ntool = "builtin:write_file"\nmatch = {{ path = "{notes}/out/*" }}'
    sqlite_inbox.write("policy.toml", f"[[rule]]\n{rule}\n")

    ask, _ = asked(sqlite_inbox, write(notes / "out/a.md", "A"), write(notes / "out/../b.md", "B"))

    assert (notes / "out/a.md").read_text() == "A"
    assert ask.change.path == str(notes / "b.md")


def test_files_are_listed_searched_and_read_by_kind(sqlite_inbox, notes):
    for name in ("deep/er/a.md", "deep/b.txt", ".git/c.md", "node_modules/d.md"):
        (notes / name).parent.mkdir(parents=True, exist_ok=True)
        (notes / name).write_bytes("One\r\nWork: Zoë\r\n".encode("utf-16"))
    (notes / "terms.docx").write_bytes(documents.word())
    (notes / os.fsdecode(b"\xff.log")).write_text("x" * 50_000)

    top, globbed, found, faulty, document, start = together(
        sqlite_inbox,
        call("list_files", path=str(notes)),
        call("list_files", pattern=f"{notes}/**/*.{{md,txt}}"),
        call("search_files", pattern="WORK", path=str(notes), ignore_case=True),
        call("search_files", pattern="(", path=str(notes)),
        read(notes / "terms.docx"),
        read(notes / "plan.md", offset=8),
    )

    def names(text):
        return [line.removeprefix(f"{notes}/").split(" (")[0] for line in text.split("\n")]

    assert names(top) == [".git/", "deep/", "node_modules/", "plan.md", "terms.docx", "?.log"]
    assert names(globbed) == ["plan.md", "deep/b.txt", "deep/er/a.md"]
    assert names(found)[:3] == [
        "plan.md:2: Tuesday: work",
        "deep/b.txt:2: Work: Zoë",
        "deep/er/a.md:2: Work: Zoë",
    ]
    assert "not plain text: 1" in found
    assert "pattern cannot be used" in faulty
    assert document.startswith("# Terms")
    assert start == "rest\nTuesday: work\n"


@pytest.mark.slow
def test_a_runaway_pattern_is_stopped_and_keeps_what_it_found(sqlite_inbox, notes):
    (notes / "a.txt").write_text("aaa\n" + "a" * 60 + "!\n")

    [found] = results(sqlite_inbox, call("search_files", pattern="^(a+)+$", path=str(notes)))

    assert found.startswith(f"{notes}/a.txt:1: aaa\n\n[Stopped at the limit")


@pytest.mark.slow
def test_folders_are_granted_and_revoked_by_command(sqlite_inbox, tmp_path):
    cli = sqlite_inbox.cli
    sqlite_inbox.write("settings.toml", 'folders = [{ path = "gone" }]\n')

    granted = json.loads(
        cli("folders", "grant", os.path.relpath(tmp_path), "--write", "--json").stdout
    )
    listed = cli("folders").stdout
    cli("folders", "revoke", "gone")
    cli("folders", "revoke", str(tmp_path))

    assert granted == {"path": str(tmp_path), "write": True, "problem": None}
    assert "Give its whole path" in listed
    assert "read, and write after asking" in listed
    assert json.loads(cli("folders", "--json").stdout)["items"] == []
    assert "is empty" in cli("folders", "grant", "", expect=2).stderr
