"""How the command line prints an ask."""

from datetime import UTC, datetime

from laterbox.cli import views
from laterbox.schema.asks import Ask, FileChange


def test_an_ask_names_its_specialist_and_shows_its_change_as_a_diff(capsys):
    change = FileChange(path="/notes/list.md", before="Milk\nEggs\n", after="Milk\nTea\x1b[2J")
    ask = Ask(
        **dict.fromkeys(["id", "thread_id", "digest", "title", "summary", "why"], "x"),
        kind="approval",
        topic="call",
        state="open",
        allowed=[],
        answers=[],
        call_id=None,
        created_at=datetime.now(UTC),
        settled_at=None,
        agent="Shopper",
        change=change,
    )

    views.show_ask(ask)

    printed = [line.removeprefix("    ") for line in capsys.readouterr().out.splitlines()]
    assert "asked by Shopper" in printed[1]
    assert printed[2:9] == [
        "--- /notes/list.md",
        "+++ /notes/list.md",
        "@@ -1,2 +1,2 @@",
        " Milk",
        "-Eggs",
        "+Tea⟨U+001B⟩[2J",
        "\\ No newline at end of file",
    ]
