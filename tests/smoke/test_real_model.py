"""The main job with the real model that LATERBOX_MODEL names, and the keys in the environment."""

import os

import pytest

from tests.harness.programs import FILESYSTEM_SERVER, need

pytestmark = [pytest.mark.smoke, pytest.mark.timeout(1800)]

EDIT = "\n\nChecked by a person."


def test_a_real_model_summarises_a_folder_and_the_edited_file_is_written(fresh):
    assert os.environ.get("LATERBOX_MODEL"), "Set LATERBOX_MODEL to provider:model."
    fresh.env = os.environ | {"LATERBOX_HOME": str(fresh.home), "LATERBOX_DATABASE_URL": None}
    notes = fresh.folder / "notes"
    notes.mkdir()
    (notes / "launch.txt").write_text("The launch moves to 3 March.")
    (notes / "budget.txt").write_text("The budget rises to 40,000 euros.")
    summary = notes / "summary.md"
    fresh.list_servers(
        files={"command": need("node"), "args": [str(FILESYSTEM_SERVER), str(notes)]}
    )
    fresh.write("settings.toml", "model_titles = false\nbudget = { steps = 12, cost = 0.5 }")
    client = fresh.start().client
    client.trust("files")

    thread = client.run(f"Read the files in the folder {notes}. Write a summary to {summary}.")
    try:
        assert client.wait(thread.id).status == "waiting", "The model did not try to write."
        fresh.kill()
        fresh.start()
        ask, *_ = client.asks()
        assert ask.tool == "mcp:files:write_file", (
            f"The model asked for something else: {ask.title}"
        )
        assert not summary.exists()
        edited = ask.args["content"] + EDIT
        client.approve(ask, ask.args | {"content": edited})
        finished = client.wait(thread.id)

        assert summary.read_text() == edited
        assert (finished.status, finished.unread) == ("done", True)
        assert "March" in edited, "The model wrote a summary without reading the files."
    finally:
        print(fresh.cli("show", thread.id, "--steps").stdout)
