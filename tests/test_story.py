"""The main job, from the command line alone, with the real filesystem server."""

import json

from tests.harness.model import call
from tests.harness.programs import FILESYSTEM_SERVER, need


def test_delegate_walk_away_approve_with_an_edit_and_find_the_result(fresh_on_each):
    inbox = fresh_on_each
    notes = inbox.folder / "notes"
    notes.mkdir()
    (notes / "monday.txt").write_text("The launch moves to March.")
    summary = notes / "summary.md"
    inbox.list_servers(
        files={"command": need("node"), "args": [str(FILESYSTEM_SERVER), str(notes)]}
    )
    prompt = inbox.model.script(
        call("files__list_directory", path=str(notes)),
        call("files__read_text_file", path=str(notes / "monday.txt")),
        call("files__write_file", path=str(summary), content="Launch: March."),
        "I wrote the summary.",
    )
    inbox.start()

    trusted = inbox.cli("trust", "files", stdin="y\n")
    assert str(FILESYSTEM_SERVER) in trusted.stderr
    listed = [line.split() for line in trusted.stdout.splitlines()]
    assert ["read_text_file", "read", "runs", "unasked"] in listed
    assert ["write_file", "destructive", "asks"] in listed

    stopped = inbox.cli("run", prompt, "--wait", expect=3)
    assert "Launch: March." in stopped.stdout
    assert inbox.model.results(prompt) == ["[FILE] monday.txt", "The launch moves to March."]
    assert not summary.exists()

    inbox.kill()
    inbox.start()

    [ask] = json.loads(inbox.cli("asks", "--json").stdout)["items"]
    assert ask["tool"] == "mcp:files:write_file"
    assert ask["thread_id"][:8] in inbox.cli("list", "--queue", "action").stdout
    edited = {"path": str(summary), "content": "Launch: 3 March."}
    inbox.cli("approve", ask["id"][:6], "--args", json.dumps(edited))
    inbox.reaches(ask["thread_id"], "done")
    assert summary.read_text() == "Launch: 3 March."

    # If the write were made again, the file would be back.
    summary.unlink()
    assert "already answered" in inbox.cli("approve", ask["id"], expect=1).stderr
    inbox.kill()
    inbox.start()
    inbox.client.trust("files")
    assert ask["thread_id"][:8] in inbox.cli("list", "--queue", "unread").stdout
    assert inbox.cli("list", "--queue", "action").stdout == ""
    shown = inbox.cli("show", ask["thread_id"][:6]).stdout
    assert "I wrote the summary." in shown
    assert "edited by owner" in shown
    assert inbox.cli("list", "--queue", "unread").stdout == ""
    assert inbox.outcomes(ask["thread_id"]) == ["done"] * 3
    assert not summary.exists()
