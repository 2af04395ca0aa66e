"""The built-in agent's plans and prototypes, and tasks that are started as plan first."""

import threading

import pytest

from laterbox.schema.asks import AnswerTo
from laterbox.schema.comments import NewComment, NewTextAnchor, PinAnchor
from tests.harness import steps
from tests.harness.model import Says, call
from tests.harness.programs import until

ALLOW_ALL = '[[rule]]\neffect = "allow"\ntool = "*"\n'
LOOK_UP = call("office__look_up", name="Acme")


def plan(text):
    return call("submit_plan", title="Chase Acme", plan=text)


def send(to):
    return call("office__send", to=to)


def plan_first(inbox, *turns, **more):
    prompt = inbox.model.script(*turns, "Done.")
    return inbox.client.run(prompt, plan_first=True, **more).id, prompt


def waiting(inbox, thread_id):
    inbox.reaches(thread_id, "waiting")
    [ask] = inbox.asks(thread_id)
    return ask


def decide(inbox, ask, decision, anchor, text):
    comment = inbox.client.comment(ask.review_id, NewComment(anchor=anchor, text=text))
    answer = AnswerTo(ask_id=ask.id, digest=ask.digest, decision=decision)
    inbox.client.send(ask.thread_id, [answer], comments=[comment.id])


def sent(inbox):
    return [each["to"] for each in inbox.office.effects(tool="send")]


def test_nothing_consequential_runs_before_the_plan_is_approved_whatever_the_rules(inbox):
    inbox.write("policy.toml", ALLOW_ALL)
    thread_id, prompt = plan_first(
        inbox,
        Says(LOOK_UP, send("early"), call("office__drop_table", table="t")),
        Says(plan("Mail everyone."), send("beside")),
        send("after a refusal"),
        plan("Mail only Acme."),
        send("approved"),
        Says(plan("Mail the rest."), send("beside a later plan")),
        send("unapproved again"),
    )
    first = waiting(inbox, thread_id)
    assert "submit_plan" in steps.instructions(inbox, prompt)
    assert [each["tool"] for each in inbox.office.effects()] == ["look_up"]
    decide(inbox, first, "reject", NewTextAnchor(quote="everyone"), "Only Acme")

    second = waiting(inbox, thread_id)
    assert "Line 1:\n> everyone\nComment: Only Acme" in inbox.model.results(prompt)[3]
    assert (sent(inbox), inbox.client.thread(thread_id).plan) == ([], "needed")
    inbox.client.approve(second)

    third = waiting(inbox, thread_id)
    assert sent(inbox) == ["approved"]
    inbox.client.reject(third)
    inbox.reaches(thread_id, "done")
    assert sent(inbox) == ["approved"]
    standings = [each.standing for each in inbox.client.reviews(thread_id)]
    assert standings == ["changes_asked", "approved", "changes_asked"]
    held = [each for each in inbox.client.ledger(thread_id=thread_id) if each.rule == "plan first"]
    assert len(held) == 6


def test_neither_words_a_specialist_a_prototype_nor_a_fork_gets_round_plan_first(sqlite_inbox):
    inbox = sqlite_inbox
    inbox.write("policy.toml", ALLOW_ALL)
    inbox.write("agents/mailer.md", "---\ndescription: Mails\ntools: mcp:office:send\n---\nMail.")
    task = inbox.model.script(send("by a specialist"), "I could not.")
    thread_id, _ = plan_first(
        inbox,
        call("delegate", skill="mailer", task=task),
        steps.write("index.html", "<p>Hello</p>"),
        call("submit_prototype", title="Page", path="index.html"),
        plan("Mail Acme."),
        send("after words"),
        plan("Mail Acme."),
    )
    inbox.client.approve(waiting(inbox, thread_id))
    assert waiting(inbox, thread_id).title == "Chase Acme"
    inbox.client.reply(thread_id, "Approved, go ahead")
    inbox.client.approve(waiting(inbox, thread_id))
    assert inbox.reaches(thread_id, "done").plan == "approved"
    assert sent(inbox) == []
    assert inbox.client.fork(thread_id).plan == "needed"

    own, _ = plan_first(inbox, plan("Mail Acme."), send("own list"), agent="mailer")
    inbox.client.approve(waiting(inbox, own))
    inbox.reaches(own, "done")
    assert sent(inbox) == ["own list"]


def test_a_message_that_came_meanwhile_is_read_before_the_plan_is_shown(sqlite_inbox):
    hold = threading.Event()
    thread_id, prompt = plan_first(sqlite_inbox, Says("Planning", plan("Mail all."), hold=hold))
    until(lambda: sqlite_inbox.model.requests(prompt))
    sqlite_inbox.client.reply(thread_id, "Forget it")
    hold.set()
    sqlite_inbox.reaches(thread_id, "done")
    assert sqlite_inbox.client.reviews(thread_id) == []


def test_a_prototype_is_frozen_with_its_files_and_its_pins_come_back(sqlite_inbox):
    inbox = sqlite_inbox
    ask, prompt = steps.asked(
        inbox,
        Says(
            steps.write("site/index.html", "<button>Go</button>"), steps.write("site/js/a.js", "1")
        ),
        call("submit_prototype", title="Page", path="/etc/passwd"),
        call("submit_prototype", title="Page", path="site/js/a.js"),
        call("submit_prototype", title="Page", path="site"),
    )
    files = inbox.client.review_content(ask.review_id).files
    assert [each.path for each in files] == ["index.html", "js/a.js"]
    decide(inbox, ask, "approve", PinAnchor(x=4, y=8, selector="button", text="Go"), "Blue")
    inbox.reaches(ask.thread_id, "done")
    outside, script, verdict = inbox.model.results(prompt)[2:]
    assert "out of reach" in outside
    assert "neither an HTML page nor an image" in script
    assert "> Selector: button\n> Text: Go\nComment: Blue" in verdict


@pytest.mark.slow
def test_a_plan_and_its_drafts_outlive_a_kill(fresh):
    fresh.with_office()
    thread_id, _ = plan_first(fresh, plan("Mail Acme."), send("after the kill"))
    ask = waiting(fresh, thread_id)
    fresh.client.comment(ask.review_id, NewComment(anchor=NewTextAnchor(quote="Acme"), text="Hm"))
    fresh.kill()
    fresh.start()
    assert "Comments sent: 1" in fresh.cli("approve", ask.id).stdout
    assert waiting(fresh, thread_id).tool == "mcp:office:send"
