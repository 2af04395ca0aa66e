"""A change from real git, through the API: its sections, its size, marks and comments."""

from contextlib import ExitStack

import pytest

from laterbox import git_diff
from laterbox.errors import Invalid
from tests.harness.changes import holding, numbered, put
from tests.harness.outsiders import agent_in
from tests.harness.reviews import submit


class Work:
    def __init__(self, inbox, folder, files):
        self.http, self.folder = inbox.http, holding(folder, files)
        self.agent = agent_in(inbox, folder)

    def submit(self, *sections, after=None):
        taken = git_diff.take(self.folder, None)
        return submit(
            self.agent,
            "change",
            "The work",
            {"change.patch": taken.patch},
            base=taken.base,
            generated=taken.generated,
            sections=[{"title": f"Part {n}", "files": each} for n, each in enumerate(sections, 1)],
            thread_id=after and after["thread_id"],
        )

    def get(self, sent, part=""):
        return self.http.get(f"/api/reviews/{sent['review_id']}{part}").raise_for_status().json()

    def post(self, sent, part, **body):
        return self.http.post(f"/api/reviews/{sent['review_id']}{part}", json=body)

    def states(self, sent):
        return {each["path"]: each["state"] for each in self.get(sent, "/progress")["files"]}


@pytest.fixture
def begin(tmp_path):
    with ExitStack() as stack:

        def start(inbox, files):
            work = Work(inbox, tmp_path / "repo", files)
            stack.callback(work.agent.close)
            return work

        yield start


def test_files_are_refused_by_name_or_else_shown_as_not_mentioned(sqlite_inbox, begin):
    work = begin(sqlite_inbox, {"old.py": numbered(9), "same.py": "1\n"})
    with pytest.raises(Invalid, match=r"Nothing has changed \(the working tree against HEAD"):
        work.submit(["same.py"])
    put(work.folder, {"old.py": None, "new.py": numbered(9), "src/a b.py": "1\n"})
    put(work.folder, {"e\u0301.py": "2\n", "forgotten.py": "3\n4\n"})

    with pytest.raises(Invalid) as refused:
        work.submit(["same.py", "a b.py", "new.py"], ["old.py", "forgotten.py", "forgotten.py"])
    sent = work.submit(["./src/a b.py", "é.py"], ["old.py", "new.py"])

    for words in (
        '"same.py" is not in the diff.',
        '"a b.py" is not in the diff. Did you mean "src/a b.py"?',
        '"new.py" is placed twice: in "Part 1" and in "Part 2".',
        '"forgotten.py" is placed twice in "Part 2".',
    ):
        assert words in refused.value.message
    assert sent["unmentioned"] == ["forgotten.py"]
    put(work.folder, {"forgotten.py": "changed since\n"})
    sections = work.get(sent, "/content")["change"]["sections"]
    assert [(each["files"], each["unmentioned"], each["size"]["lines"]) for each in sections] == [
        (["src/a b.py", "e\u0301.py"], False, 2),
        (["new.py"], False, 0),
        (["forgotten.py"], True, 2),
    ]


def test_size_warns_just_past_each_limit_and_a_project_can_refuse(sqlite_inbox, begin):
    work = begin(sqlite_inbox, {".gitattributes": "made linguist-generated\n"})
    put(work.folder, dict.fromkeys(["uv.lock", "made"], numbered(2000)))

    def sized(*counts):
        put(work.folder, dict(zip("abc", map(numbered, counts), strict=True)))
        return work.submit(["a", "uv.lock", "made"], ["b"])

    within = sized(400, 400, 200)
    assert (within["warnings"], within["size"]) == ([], {"lines": 1000, "minutes": 120})
    assert work.get(within)["brief"] == "3 sections, 1,000 lines, about 2 h"
    [warning] = sized(401, 399, 200)["warnings"]
    assert '"Part 1" has 401 changed lines' in warning
    [warning] = sized(1, 1, 401)["warnings"]
    assert '"Not mentioned" has 401' in warning
    over = sized(400, 400, 201)
    [warning] = over["warnings"]
    assert "1,001 changed lines" in warning
    assert work.get(over)["warnings"] == [warning]

    project = work.http.get(f"/api/threads/{within['thread_id']}").json()["project_id"]
    work.http.patch(f"/api/projects/{project}", json={"refuses_large_reviews": True})
    threads = sqlite_inbox.client.threads(project_id=project).items
    with pytest.raises(Invalid, match=r"1,001 changed lines.*refuses such a review\. Split"):
        sized(400, 400, 201)
    assert sqlite_inbox.client.threads(project_id=project).items == threads
    assert sized(400, 400, 200)["warnings"] == []


def test_after_a_revision_only_what_changed_needs_reading_again(inbox, begin):
    texts = ["same", "revised", "unread", "undone"]
    work = begin(inbox, dict.fromkeys(texts, numbered(30)))
    put(work.folder, {**dict.fromkeys(texts, numbered(30, at5="x", at20="y")), "image": b"\0a"})
    first = work.submit()
    work.post(first, "/progress", paths=["same", "revised", "undone", "image"]).raise_for_status()
    assert "is not in this change" in work.post(first, "/progress", paths=["absent"]).text

    put(work.folder, {"revised": numbered(30, at5="x", at20="z"), "undone": numbered(30)})
    put(work.folder, {"image": b"\0b", "new": "1\n"})
    second = work.submit(after=first)

    assert work.states(second) == {
        "same": "reviewed",
        "revised": "revised",
        "image": "revised",
        "unread": "unread",
        "new": "unread",
    }
    progress = work.get(second, "/progress")
    assert progress["dropped"] == ["undone"]
    assert {each["path"]: each["seen"] for each in progress["files"] if each["seen"]} == {
        "revised": [[0, 4, 5]]
    }
    work.post(second, "/progress", paths=["same"], reviewed=False)
    work.post(second, "/progress", paths=["revised"])
    assert [work.states(second)[path] for path in ("same", "revised")] == ["unread", "reviewed"]
    put(work.folder, {"revised": numbered(30, at5="w", at20="z")})
    files = work.get(work.submit(after=first), "/progress")["files"]
    assert [each["seen"] for each in files if each["path"] == "revised"] == [[[0, 20, 21]]]


def test_comments_follow_their_lines_or_go_outdated(inbox, begin):
    other = numbered(30).replace("this", "that")
    work = begin(inbox, {"f": numbered(30), "named": other})
    put(work.folder, {"f": numbered(30, at5="stays", at20="goes"), "dropped": "1\n"})
    put(work.folder, {"named": None, "renamed": other + "last\n"})
    first = work.submit()

    def comment(path, **where):
        anchor = {"kind": "lines", "path": path, **where}
        return work.post(first, "/comments", anchor=anchor, text="Why?")

    made = [
        comment("f", first_line=5),
        comment("f", first_line=4, last_line=6),
        comment("f", first_line=5, first_side="old", last_line=5, last_side="new"),
        comment("f", first_line=20, first_side="old"),
        comment("renamed", first_line=31),
        comment("f"),
        comment("f", first_line=20),
        comment("dropped"),
    ]
    assert [each.json()["anchor"]["quote"] for each in made[:3]] == [
        "+stays",
        " this is line 4\n+stays\n this is line 6",
        "-this is line 5\n+stays",
    ]
    assert "does not show line 31" in comment("f", first_line=31).text
    assert "comes before the first" in comment("f", first_line=6, last_line=4).text
    assert "is not in this change" in comment("absent").text

    put(work.folder, {"f": "two\nmore\n" + numbered(30, at5="stays", at20="other")})
    put(work.folder, {"dropped": None, "renamed": None, "named": other + "last\n"})
    found = {each["id"]: each for each in work.get(work.submit(after=first), "/comments")["items"]}

    assert [
        (*(each["anchor"][key] for key in ("path", "first_line", "last_line")), each["outdated"])
        for each in (found[reply.json()["id"]] for reply in made)
    ] == [
        ("f", 7, 7, False),
        ("f", 6, 8, False),
        ("f", 5, 7, False),
        ("f", 20, 20, False),
        ("named", 31, 31, False),
        ("f", None, None, False),
        ("f", 20, 20, True),
        ("dropped", None, None, True),
    ]
