"""The built-in agent's `submit_review`, with real git in real bubblewrap and without it."""

import json

import pytest

from tests.harness.changes import holding, put
from tests.harness.model import call
from tests.harness.outsiders import git
from tests.harness.steps import asked, results, shell

PATCH = "--- a/a\n+++ b/a\n@@ -1 +1 @@\n-1\n+2\n"


def review(*files, **more):
    sections = [{"title": "All", "files": files, "hardest": True}]
    return call("submit_review", title="The work", summary="Why.", sections=sections, **more)


def shown(inbox, ask):
    change = inbox.http.get(f"/api/reviews/{ask.review_id}/content").json()["change"]
    return change["base"], [each["files"] for each in change["sections"]]


def test_work_in_the_workspace_is_reviewed_and_the_verdict_is_the_result(boxed):
    work = "git init -q; echo 1 > a; echo 'raise SystemExit(1)' > json.py"

    ask, prompt = asked(boxed, shell(work), review("a"))
    boxed.client.reject(ask, "Say more.")
    boxed.reaches(ask.thread_id, "done")

    assert shown(boxed, ask) == ("the working tree, before any commit", [["a"], ["json.py"]])
    assert "Changes are asked for" in boxed.model.results(prompt)[-1]
    assert "Say more." in boxed.model.results(prompt)[-1]


@pytest.mark.slow
def test_a_granted_repository_is_read_and_cannot_lead_git_out_of_reach(boxed, tmp_path):
    granted, apart = tmp_path / "granted", holding(tmp_path / "apart", {"private": "1\n"})
    put(holding(granted / "repo", {"a": "1\n"}), {"a": "2\n"})
    git(apart, "worktree", "add", "-q", granted / "linked")
    git(granted, "clone", "-q", "--shared", apart, "borrowing")
    boxed.client.grant_folder(granted)

    ask, _ = asked(boxed, review("a", folder=str(granted / "repo")))
    ungranted, linked, borrowing = results(
        boxed,
        review("x", folder=str(apart)),
        review("x", folder=str(granted / "linked"), base="HEAD~"),
        review("x", folder=str(granted / "borrowing"), base="HEAD~"),
    )

    assert shown(boxed, ask)[1] == [["a"]]
    assert "out of reach" in ungranted
    assert "not in a git repository" in linked
    assert "is not a commit" in borrowing


def test_a_mistake_goes_back_to_the_model_and_a_patch_needs_no_repository(boxed):
    ask, prompt = asked(
        boxed,
        review(patch=PATCH),
        review("b", patch=PATCH),
        review("a", folder="memories"),
        review("a"),
        review("a", patch=PATCH),
    )

    no_files, absent, memories, no_repository = boxed.model.results(prompt)
    assert "sections.0.files" in no_files
    assert '"b" is not in the diff' in json.loads(absent)["error"]
    assert "neither in the workspace nor in a granted folder" in memories
    assert "not in a git repository" in no_repository
    assert shown(boxed, ask) == (None, [["a"]])


@pytest.mark.slow
def test_without_a_sandbox_the_person_is_asked_before_git_runs(unboxed, tmp_path):
    put(holding(tmp_path / "repo", {"a": "1\n"}), {"a": "2\n"})
    unboxed.client.grant_folder(tmp_path)

    leave, prompt = asked(unboxed, review("a", folder=str(tmp_path / "repo")))
    unboxed.client.approve(leave)
    unboxed.reaches(leave.thread_id, "waiting")
    [ask] = unboxed.asks(leave.thread_id)
    unboxed.client.approve(ask)
    unboxed.reaches(ask.thread_id, "done")

    assert (leave.risk, leave.title) == ("consequential", "Read a repository without a sandbox")
    assert shown(unboxed, ask)[1] == [["a"]]
    assert "Approved. Go ahead" in unboxed.model.results(prompt)[0]
    assert asked(unboxed, review("a", patch=PATCH))[0].kind == "review"
