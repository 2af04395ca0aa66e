"""Filing, search and files from the command line."""

import json

from tests.harness.model import call


def test_attach_search_download_export_file_and_undo(sqlite_inbox, tmp_path):
    inbox = sqlite_inbox
    write = call("write_file", path="out.txt", content="Made here.")
    thread_id, prompt = inbox.run("Send it.", write, "The zeppelin is late.")
    inbox.reaches(thread_id, "done")
    (tmp_path / "in.txt").write_text("Attached words.")

    inbox.cli("reply", thread_id, "Here.", "--attach", str(tmp_path / "in.txt"), "--wait")

    assert "Attached words." in str(inbox.model.requests(prompt)[-1])
    assert (
        inbox.cli("search", "zepp*").stdout
        == f"{thread_id[:8]} #6  {prompt}\n  The zeppelin is late.\n"
    )
    file_id = inbox.cli("show", thread_id).stdout.split("laterbox download ")[2].split()[0]
    inbox.cli("download", file_id, str(tmp_path / "out.txt"))
    assert (tmp_path / "out.txt").read_text() == "Made here."
    assert (
        json.loads(inbox.cli("export", thread_id, "--format", "json").stdout)["thread"]["id"]
        == thread_id
    )

    inbox.cli("projects", "add", "Airships")
    inbox.cli("move", thread_id[:8], "--to", "airships")
    inbox.cli("snooze", thread_id, "--until", "2d")
    assert thread_id[:8] in inbox.cli("list", "--queue", "snoozed", "--project", "Airships").stdout
    inbox.cli("delete", thread_id)
    assert inbox.queues_of(thread_id) == {"trash"}
    inbox.cli("undo")
    assert inbox.queues_of(thread_id) == {"snoozed"}
