"""What history suggests, and replaying a rule against it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laterbox.errors import Conflict, Invalid
from laterbox.oversight.definitions import Definition
from laterbox.oversight.granting import narrowest
from laterbox.oversight.policy import Policy, Rule
from laterbox.schema.rules import PolicyText, RuleTrial
from tests.harness.granting import Project, rule, send
from tests.harness.model import Says, call


def decide(project, tool, *calls, decision="approve", **more):
    """An outside agent's calls are the quickest way to a history."""
    with project.agent("pi") as agent:
        for args in calls:
            ask = project.inbox.client.ask(agent.request_approval(tool, args, **more).ask_id)
            edit = {"args": {**args, "body": "Edited"}} if decision == "edit" else {}
            project.inbox.answer(ask, decision, **edit).raise_for_status()


def mails(count, domain="example.com"):
    return [{"to": f"person{n}@{domain}", "body": f"Mail {n}"} for n in range(count)]


def test_the_fifth_like_approval_brings_a_suggestion_which_then_saves_asks(inbox, project):
    for number, args in enumerate(mails(5)):
        assert project.suggestions() == [], number
        ask = project.asks(send(**args))
        inbox.client.approve(ask)
        inbox.reaches(ask.thread_id, "done")
    inbox.client.reject(project.asks(send("a@evil.test", body="Secrets")))

    [made] = project.suggestions()
    assert (made.tool, made.match, made.free) == (
        "mcp:office:send",
        {"to": "*@example.com"},
        ["body"],
    )
    assert (
        made.replay.text
        == "Would have covered 5 of your last 6, and none that you rejected or edited."
    )
    grant = inbox.client.accept_suggestion(made.id, uses=3)
    assert (grant.uses, grant.scope.kind) == (3, "project")
    project.passes(send("new@example.com", body="Hello"))
    assert project.suggestions() == []
    with pytest.raises(Conflict, match="no longer made"):
        inbox.client.accept_suggestion(made.id)
    inbox.client.revoke_grant(grant.id)
    assert project.suggestions() == []


@pytest.mark.parametrize(
    ("tool", "calls", "words"),
    [
        (
            "mail",
            [{"to": "a@example.com", "body": str(n)} for n in range(5)],
            'to is "a@example.com"',
        ),
        (
            "mail",
            [{"to": [f"p{n}@example.com"]} for n in range(5)],
            'to is a list, each like "*@example.com"',
        ),
        (
            "pay",
            [{"account": "rent", "amount": 90 + n} for n in range(5)],
            "amount is from 90 to 94",
        ),
        (
            "get",
            [{"url": f"https://a.test/docs/{n}"} for n in range(5)],
            'url is like "https://a.test/docs/*"',
        ),
        (
            "write",
            [{"path": f"/srv/notes/{n}.md"} for n in range(5)],
            'path is like "/srv/notes/*.md"',
        ),
        ("bash", [{"command": "git status"}] * 5, 'command is "git status"'),
        ("mail", mails(5, "gmail.com"), None),
        ("post", [{"text": f"Words {n}"} for n in range(5)], None),
        ("write", [{"path": f"/home/me/{n}"} for n in range(5)], None),
        ("lookup", [{"query": f"select {n}"} for n in range(5)], None),
        ("run_python", [{"file": "a.py"}] * 5, None),
        *(
            ("bash", [{"command": command}] * 5, None)
            for command in (
                "python3.12 a.py",
                "git status && sh x",
                "./build",
                "npm run x",
                "rm -r out",
                "ls > x",
            )
        ),
    ],
)
def test_the_narrowest_rule_is_offered_and_never_a_dangerous_one(
    sqlite_project, tool, calls, words
):
    decide(sqlite_project, tool, *calls)
    found = [each.words for each in sqlite_project.suggestions()]
    assert len(found) == bool(words), found
    assert not words or words in found[0]


def test_nothing_is_offered_that_is_destructive_has_no_effect_or_was_ever_refused(sqlite_inbox):
    destructive, ruled, refused, edited, dismissed = (Project(sqlite_inbox) for _ in range(5))
    decide(destructive, "mail", *mails(5), destructive=True)
    decide(ruled, "ruled", *mails(5))
    decide(refused, "mail", {"to": "boss@example.com", "body": "No"}, decision="reject")
    decide(refused, "mail", *mails(51))
    decide(edited, "mail", *mails(5))
    decide(edited, "mail", *mails(1), decision="edit")
    decide(dismissed, "mail", *mails(5))
    sqlite_inbox.client.dismiss_suggestion(dismissed.suggestions()[0].id)
    assert ruled.suggestions()
    sqlite_inbox.write("policy.toml", rule("ask", "pi:ruled"))
    for project in (destructive, ruled, refused, edited, dismissed):
        assert project.suggestions() == []


def test_a_wider_suggestion_takes_the_place_of_the_one_before(sqlite_project):
    client = sqlite_project.inbox.client
    for start in (10, 20):
        decide(sqlite_project, "pay", *[{"payee": "Rent", "amount": start + n} for n in range(5)])
        client.accept_suggestion(sqlite_project.suggestions()[0].id)
    [grant] = client.grants(active=True)
    assert "amount is from 10 to 24" in grant.words


def test_any_rule_can_be_replayed_before_it_is_saved(sqlite_project):
    project, client = sqlite_project, sqlite_project.inbox.client
    decide(project, "replayed", *mails(3))
    decide(project, "replayed", *mails(2, "evil.test"), decision="reject")
    decide(project, "replayed", *mails(1), decision="edit")

    wide = client.replay(RuleTrial(tool="pi:replayed"))
    assert wide.text.endswith(
        "6 of your last 6, among them 2 that you rejected and 1 that you edited."
    )
    assert [each.args["body"] for each in wide.against] == ["Mail 0", "Mail 1", "Mail 0"]
    assert wide.warnings == ["It limits no argument."]

    file = client.rules()
    text = rule("deny", "pi:replayed", '{ to = "person0@*" }')
    [tried] = client.replay_policy(PolicyText(text=text, digest=file.digest))
    assert (tried.replay.covered, tried.replay.approved, client.rules().items) == (3, 1, [])
    with pytest.raises(Invalid, match="line 2"):
        client.save_policy(PolicyText(text=text.replace("deny", "dney"), digest=file.digest))
    assert len(client.save_policy(PolicyText(text=text, digest=file.digest)).items) == 1
    with pytest.raises(Conflict, match="has changed"):
        client.save_policy(PolicyText(text="", digest=file.digest))

    project.passes(Says(*[call("office__look_up", name=project.id)] * 2))
    trial = RuleTrial(effect="ask", tool="mcp:*:look_up", match={"name": project.id})
    assert client.replay(trial).automatic == 2


VALUES = st.one_of(
    st.integers(-5, 5),
    st.booleans(),
    st.sampled_from(["a*", "INV-1", "INV-22", "/srv/a/b.md", "/srv/a/c.md", "https://a.test/x/y"]),
    st.from_regex(r"[a-c]{1,2}@example\.com", fullmatch=True),
    st.lists(st.sampled_from(["a@example.com", "b@example.com"]), max_size=2),
)


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(
    st.dictionaries(
        st.sampled_from(["to", "id", "body"]), st.lists(VALUES, min_size=1, max_size=3), min_size=1
    ),
    st.randoms(),
    st.booleans(),
)
def test_the_narrowest_limits_cover_their_calls_and_no_added_field(pools, random, exact):
    calls = [
        {name: random.choice(pool) for name, pool in pools.items() if random.random() < 0.9}
        for _ in range(8)
    ]
    if (limits := narrowest.limits(calls, exact=exact)) is None:
        return
    policy = Policy([Rule(effect="allow", tool="pi:t", match=limits[0], free=limits[1])])
    tool = Definition("pi:t", "", "", {}, "consequential", "")
    for args in calls:
        assert policy.judge(tool, args).effect == "allow"
        assert policy.judge(tool, args | {"bcc": "x@evil.test"}).effect == "ask"
