"""An outside agent's plans: comments, verdicts and versions, through the API and the commands."""

import hashlib
import json

import pytest

from laterbox.errors import Conflict, Invalid, NotFound, TooLarge
from laterbox.schema.agents import Question
from laterbox.schema.asks import AnswerTo
from laterbox.schema.comments import CommentChange, NewComment, NewTextAnchor, PinAnchor
from tests.harness.outsiders import agent_in, over_stdio, repository

PLAN = """# Stream the export

1. Read the rows in pages of 5,000.
2. Keep the old export behind a flag.
3. Delete the cache table afterwards.
"""
REVISED = PLAN.replace("# Stream the export\n", "# Stream the export\n\nMemory stays flat.\n")
REVISED = REVISED.replace("2. Keep the old export behind a flag.\n", "")


@pytest.fixture
def agent(inbox, tmp_path):
    with agent_in(inbox, repository(tmp_path / "ledger")) as made:
        yield made


def draft(inbox, review_id, quote, text="", kind="comment"):
    new = NewComment(anchor=NewTextAnchor(quote=quote), text=text, kind=kind)
    return inbox.client.comment(review_id, new)


def verdict(ask, decision, **more):
    return AnswerTo(ask_id=ask.id, digest=ask.digest, decision=decision, **more)


def heard(agent):
    replies = agent.take("test", seconds=0).replies
    agent.acknowledge([each.id for each in replies])
    return replies


def test_comments_are_drafts_until_one_send_carries_them_with_the_picks(inbox, agent):
    client = inbox.client
    sent = agent.submit_plan(
        "Export", PLAN, questions=[Question(text="Zip?", options=["Yes", "No"])]
    )
    review, question = inbox.asks(sent.thread_id, 2)
    assert (review.kind, review.summary) == ("review", "Plan: 5 lines, about 1 min")
    assert client.thread(sent.thread_id).status == "waiting"
    drafts = [
        draft(inbox, sent.review_id, "Delete the cache table afterwards.", kind="strike"),
        draft(inbox, sent.review_id, "5,000", "1,000", kind="replace"),
        draft(inbox, sent.review_id, "flag.\n3. Delete", "Why?"),
    ]
    client.change_comment(drafts[2].id, CommentChange(text="For how long?"))
    kept = draft(inbox, sent.review_id, "Stream", "Not yet sent")
    assert heard(agent) == []
    assert "For how long?" not in agent.thread(sent.thread_id).model_dump_json()

    ids = [each.id for each in drafts]
    stale = verdict(review, "reject").model_copy(update={"digest": question.digest})
    with pytest.raises(Conflict, match="something other"):
        client.send(sent.thread_id, [stale], comments=ids)
    assert len(client.drafts(sent.thread_id)) == 4

    answers = [
        verdict(review, "reject", message="Close."),
        verdict(question, "respond", picks=["No"]),
    ]
    client.send(sent.thread_id, answers, comments=ids)
    [reply] = heard(agent)
    assert reply.text.partition("\n\n")[2] == (
        "> Export\nChanges are asked for. Revise it, and submit it again in this thread.\n\n"
        'Close.\n\n3 comments on "Export":\n\n'
        "1. Line 3:\n> 5,000\nReplace it with:\n1,000\n\n"
        "2. Lines 4-5:\n> flag.\n> 3. Delete\nComment: For how long?\n\n"
        "3. Line 5:\n> Delete the cache table afterwards.\nStrike it.\n\n"
        "> Zip?\nPicked: No"
    )
    assert [each.id for each in client.drafts(sent.thread_id)] == [kept.id]
    for again in (
        lambda: client.send(sent.thread_id, [], comments=ids[:1]),
        lambda: client.delete_comment(ids[0]),
        lambda: client.change_comment(ids[0], CommentChange(text="Later")),
    ):
        with pytest.raises(Conflict, match="not a draft"):
            again()
    [line] = [each for each in client.ledger(thread_id=sent.thread_id) if each.ask_id == review.id]
    assert line.detail["review"]["sha256"] == {"plan.md": hashlib.sha256(PLAN.encode()).hexdigest()}
    assert "Keep the old export" in client.export(sent.thread_id)
    assert len(json.loads(client.export(sent.thread_id, "json"))["reviews"][0]["comments"]) == 4


def test_a_new_version_cannot_be_approved_unseen_and_takes_the_comments_along(inbox, agent):
    client = inbox.client
    first = agent.submit_plan("Export", PLAN, stopped=False)
    [seen] = inbox.asks(first.thread_id)
    drafts = [
        draft(inbox, first.review_id, each, "Hm") for each in ("cache table", "behind a flag")
    ]

    second = agent.submit_plan("Export", REVISED, thread_id=first.thread_id, stopped=False)

    assert inbox.answer(seen, "approve").json()["error"]["code"] == "not_open"
    assert [each.standing for each in client.reviews(first.thread_id)] == ["withdrawn", "open"]
    placed = [(each.anchor.first_line, each.outdated) for each in client.comments(second.review_id)]
    assert placed == [(6, False), (4, True)]
    client.send(first.thread_id, [], comments=[each.id for each in drafts])
    [reply] = heard(agent)
    assert '2 comments on "Export", version 2:' in reply.text
    assert "Line 6:\n> cache table" in reply.text
    assert "Line 4 in an earlier version, since changed:\n> behind a flag" in reply.text
    [still_open] = inbox.asks(first.thread_id)
    assert still_open.digest != seen.digest
    client.approve(still_open)
    assert "Approved" in heard(agent)[0].text
    [hit] = [h for h in client.search("flat").items if h.thread.id == first.thread_id]
    assert "Memory stays" in hit.model_dump_json()

    client.delete(first.thread_id)
    with pytest.raises(NotFound):
        client.review_bytes(first.review_id)


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + PLAN.replace("\n", "\r\n").encode(),
        PLAN.replace("\n", "\r").encode(),
        PLAN.encode("utf-16"),
    ],
    ids=["windows", "cr", "utf-16"],
)
def test_a_plan_reads_the_same_however_it_was_saved_and_its_bytes_are_kept(
    sqlite_inbox, tmp_path, saved
):
    with agent_in(sqlite_inbox, repository(tmp_path / "r")) as agent:
        (agent.folder / "the plan.md").write_bytes(saved)
        sent = agent.submit_plan("Export", path="the plan.md")
        (agent.folder / "the plan.md").write_text("Changed afterwards")
    assert sqlite_inbox.client.review_content(sent.review_id).text == PLAN
    assert sqlite_inbox.client.review_bytes(sent.review_id) == saved


def test_bad_plans_and_comments_are_refused_with_their_cause(inbox, agent):
    (agent.folder / "a.bin").write_bytes(bytes(range(256)))
    before = inbox.client.counts()
    for kind, cause, given in [
        (Invalid, "empty", {"plan": " \n"}),
        (Invalid, "not text", {"path": "a.bin"}),
        (Invalid, "no such file", {"path": "absent.md"}),
        (Invalid, "only files inside", {"path": inbox.home / "server.json"}),
        (Invalid, "not both", {}),
        (Invalid, "not valid Unicode", {"plan": "a\ud800"}),
        (Invalid, "not valid Unicode", {"plan": PLAN, "summary": "a\ud800"}),
        (TooLarge, "200,000", {"plan": "x" * 200_001}),
    ]:
        with pytest.raises(kind, match=cause):
            agent.submit_plan("Export", **given)
    with pytest.raises(Invalid, match="cannot be attached"):
        agent.submit_prototype("Page", "x" * 5000)
    for find in (inbox.client.find_reviews, inbox.client.review_content):
        with pytest.raises(Invalid, match="not valid Unicode"):
            find("\udcff")
    with pytest.raises(NotFound):
        inbox.client.drafts("absent")
    assert inbox.client.counts() == before

    sent = agent.submit_plan("Export", PLAN, key="once")
    assert agent.submit_plan("Export", PLAN, key="once") == sent
    for cause, anchor, more in [
        ("not in this document", NewTextAnchor(quote="absent"), {"text": "x"}),
        (r"more than once \(lines 1, 4\)", NewTextAnchor(quote="export"), {"text": "x"}),
        ("lines 1 to 5", NewTextAnchor(first_line=9), {"text": "x"}),
        ("not a stretch", NewTextAnchor(start=3, end=10_000), {"text": "x"}),
        ('needs a "text" anchor', PinAnchor(x=1, y=1), {"text": "x"}),
        ("comment is empty", NewTextAnchor(first_line=1), {}),
        ("replacement is empty", NewTextAnchor(first_line=1), {"kind": "replace"}),
    ]:
        with pytest.raises(Invalid, match=cause):
            inbox.client.comment(sent.review_id, NewComment(anchor=anchor, **more))
    other = agent.submit_plan("Another", PLAN)
    stray = draft(inbox, other.review_id, "Stream", "x")
    with pytest.raises(Conflict, match="in this thread"):
        inbox.client.send(sent.thread_id, [], comments=[stray.id])


def test_a_plan_that_comes_with_a_call_is_reviewed_and_answered_to_the_hook(inbox, agent):
    def present(plan):
        asked = agent.request_approval("ExitPlanMode", {"plan": plan}, held=True, plan=plan)
        return inbox.client.ask(asked.ask_id)

    first = present(PLAN)
    assert (first.kind, first.title, first.held) == ("review", "Stream the export", True)
    comment = draft(inbox, first.review_id, "behind a flag", "No flag")
    inbox.client.send(first.thread_id, [verdict(first, "reject")], comments=[comment.id])
    [answer] = agent.take("hook", ask_id=first.id).replies[0].answers
    assert (answer.decision, answer.review_id) == ("reject", first.review_id)
    assert "Line 4:\n> behind a flag\nComment: No flag" in answer.message

    second = present(REVISED)
    assert inbox.client.reviews(second.thread_id)[-1].version == 2
    inbox.write("policy.toml", '[[rule]]\neffect = "deny"\ntool = "claude-code:ExitPlanMode"\n')
    assert inbox.answer(second, "approve").json()["error"]["code"] == "denied"
    inbox.client.reply(second.thread_id, "Stop")
    assert agent.take("hook", ask_id=second.id).replies[0].answers[0].decision == "withdrawn"


def test_the_rest_of_a_plans_call_is_shown_since_the_verdict_approves_it_too(inbox, agent):
    # A heading of blanks alone must not take the square of its length to search.
    plan = f"#{' ' * 190_000}\n{PLAN}"
    args = {"plan": plan, "allowedPrompts": ["push to main"]}
    asked = agent.request_approval("ExitPlanMode", args, held=True, plan=plan)
    [review], [turn] = inbox.client.reviews(asked.thread_id), inbox.client.entries(asked.thread_id)
    assert review.title == "Stream the export"
    assert "push to main" in review.summary
    assert "Stream" not in review.summary
    assert turn.text == review.summary


@pytest.mark.slow
def test_comments_from_the_terminal_ask_for_changes_if_the_agent_is_stopped(sqlite_inbox, tmp_path):
    inbox = sqlite_inbox
    with agent_in(inbox, repository(tmp_path / "ledger")) as agent:
        sent = agent.submit_plan("Export", PLAN)
        draft(inbox, sent.review_id, "5,000", "Fewer")
        assert 'ask for changes to "Export"' in inbox.cli("send", sent.thread_id).stdout
        [answer] = heard(agent)[0].answers
    assert answer.decision == "reject"
    assert "Comment: Fewer" in answer.message
    listed = f"{sent.review_id[:8]} · document v1 · changes asked"
    assert listed in inbox.cli("show", sent.thread_id).stdout


@pytest.mark.slow
def test_the_commands_review_what_a_real_mcp_client_submits(sqlite_inbox, tmp_path):
    cli, folder = sqlite_inbox.cli, repository(tmp_path / "ledger")
    (folder / "site/css").mkdir(parents=True)
    (folder / "site/index.html").write_text("<h1>Export</h1>")
    (folder / "site/css/app.css").write_text("h1 { color: red }")
    (folder / "a b.py").write_text("one\ntwo\x1b[2J\n")
    with over_stdio(sqlite_inbox, folder, "--agent", "pi") as tools:
        plan = tools("submit_plan", title="Export", plan=PLAN, path="", thread_id=None)
        thread, short = plan["thread_id"], plan["review_id"][:8]
        assert f"laterbox review show {short}" in cli("asks", "--thread", thread).stdout
        cli("review", "comment", short, "--quote", "export", "--lines", "4", "--strike")
        assert "   4 │ 2. Keep the old" in cli("review", "show", short).stdout
        assert "Comments sent: 1" in cli("approve", plan["ask_ids"][0]).stdout
        [reply] = tools("wait_for_reply", thread_id=thread)["replies"]
        assert "Approved." in reply["text"]
        assert "Line 4:\n> export\nStrike it." in reply["text"]

        page = tools("submit_prototype", title="Page", path="site", thread_id=thread)["review_id"]
        assert "css/app.css" in cli("review", "show", page).stdout
        cli("review", "comment", page, "Bigger", "--at", "10,20", "--selector", "h1")
        assert "--at" in cli("review", "comment", page, "Where?", expect=2).stderr
        cli("review", "save", page, tmp_path / "saved.css", "--file", "css/app.css")
        assert (tmp_path / "saved.css").read_text() == "h1 { color: red }"

        sections = [{"title": "Code", "summary": "New.", "files": ["a b.py", "absent.py"]}]
        given = {"title": "Change", "summary": "Done", "thread_id": thread}
        assert '"absent.py" is not in the diff' in tools.refusal(
            "submit_review", sections=sections, **given
        )
        sections[0]["files"].pop()
        change = tools("submit_review", sections=json.dumps(sections), **given)
        assert change["unmentioned"] == ["site/css/app.css", "site/index.html"]
        shown = cli("review", "show", change["review_id"]).stdout
        assert "2 +two⟨U+001B⟩[2J" in shown
        assert "[ ] 2 Not mentioned" in shown
        cli("review", "comment", change["review_id"], "Why?", "--file", "a b.py", "--lines", "1")
        assert "2 of 3" in cli("review", "mark", change["review_id"], "--section", "2").stdout
        cli("send", thread)
        [reply] = tools("wait_for_reply", thread_id=thread)["replies"]
        assert "A pin on an element of index.html, at x=10, y=20:\n> Selector: h1" in reply["text"]
        assert '"a b.py", line 1:\n> +one\nComment: Why?' in reply["text"]
        listed = json.loads(cli("review", "list", thread, "--json").stdout)["items"]
        assert [each["standing"] for each in listed] == ["approved", "open", "open"]
