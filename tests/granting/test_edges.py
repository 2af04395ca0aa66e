"""Where a grant, a suggestion or a replay could say one thing and the gate do another."""

from contextlib import closing

import pytest

from laterbox.errors import Invalid
from laterbox.oversight.granting import narrowest, programs
from laterbox.schema.rules import RuleTrial
from laterbox.schema.web import WebChange
from tests.granting.test_suggestions import decide, mails
from tests.harness import automations
from tests.harness.granting import Project, rule
from tests.harness.model import call
from tests.harness.site import Site
from tests.outside.test_deliveries import hand_over


def granted_from_its_card(project, first, again):
    client = project.inbox.client
    ask = project.asks(first, again)
    client.approve(ask, grant=client.grant_offer(ask.id).grant)
    project.inbox.reaches(ask.thread_id, "done")
    result = client.entries(ask.thread_id)[-2]
    assert (result.outcome, result.rule) == ("done", client.grants()[0].name)


@pytest.mark.slow
def test_the_built_in_tools_default_grants_work_the_next_time(boxed, tmp_path):
    project, note = Project(boxed), tmp_path / "note.md"
    boxed.client.grant_folder(tmp_path, write=True)
    writes = (call("write_file", path=str(note), content=text) for text in ("One", "Two"))
    granted_from_its_card(project, *writes)
    assert note.read_text() == "Two"

    networked = call("shell", command="echo hello", network=True)
    granted_from_its_card(project, networked, networked)

    with closing(Site()) as site:
        boxed.client.change_web(WebChange(enabled=False, private_hosts=[site.host]))
        fetch = call("fetch_url", url=site.page("/a"))
        granted_from_its_card(project, fetch, fetch)

    ask = project.asks(networked, networked)
    boxed.client.approve(ask)
    [ask] = boxed.asks(ask.thread_id)
    dead = boxed.client.grant_offer(ask.id).grant.model_copy(update={"after_untrusted": False})
    with pytest.raises(Invalid, match="no effect"):
        boxed.client.approve(ask, grant=dead)


def test_a_chain_spends_a_use_for_each_part_unless_it_was_granted_whole(sqlite_project):
    project, client = sqlite_project, sqlite_project.inbox.client
    project.grant("pi:bash", match={"command": "deploy"}, uses=2)
    project.grant("pi:bash", match={"command": {"exactly": "a && b"}}, uses=1)
    with project.agent("pi") as agent:
        passed = [
            agent.request_approval("bash", {"command": command}).verdict is not None
            for command in ("deploy; deploy; deploy", "deploy; deploy", "deploy", "a && b")
        ]
    assert passed == [False, True, False, True]
    assert [each.used for each in client.grants()[:2]] == [1, 2]


def test_what_was_given_for_one_place_neither_reaches_nor_is_ended_from_another(sqlite_project):
    project, inbox = sqlite_project, sqlite_project.inbox
    grant = project.grant("pi:t")
    with project.agent("pi") as agent, Project(inbox).agent("pi") as namesake:
        assert agent.request_approval("t", {}).verdict
        assert not namesake.request_approval("t", {}, input_schema={"type": "object"}).verdict
        allowed = agent.request_approval("t", {})
        assert allowed.verdict

        inbox.client.run_unattended(allowed.thread_id, 60)
        agent.present(ended=True)
        assert hand_over(inbox, allowed.thread_id, namesake).json()["unattended_until"] is None

    chase = automations.automate(inbox, "Done.", project_id=project.id)
    moved = project.grant("pi:t", scope={"kind": "automation", "id": chase.id})
    inbox.http.delete(f"/api/projects/{project.id}").raise_for_status()
    states = {each.id: each.state for each in inbox.client.grants()}
    assert (states[grant.id], states[moved.id]) == ("void", "void")


def test_odd_calls_break_neither_their_offer_nor_the_suggestions(sqlite_project):
    project, client = sqlite_project, sqlite_project.inbox.client
    long = "b" * 29_998
    with project.agent("pi") as agent:
        for tool, args, is_offered in [
            ("*", {}, False),
            ("a:b", {}, False),
            ("t", {"path": f"/a/{long}/c"}, True),
            ("t", {"command": f"a {long}"}, True),
        ]:
            offer = client.grant_offer(agent.request_approval(tool, args).ask_id)
            assert (offer.grant is not None, offer.problem is None) == (is_offered, is_offered)
    decide(project, "a:b", *mails(5))
    decide(project, "wide", *({f"a{n}_{m}": 1 for m in range(30)} for n in range(5)))
    decide(project, "delete_file", *({"path": f"/srv/notes/{n}.md"} for n in range(5)))
    decide(project, "two", *[{"command": "ls", "cmd": "python a.py"}] * 5)
    assert project.suggestions() == []


@pytest.mark.parametrize(
    "calls",
    [[{"text": f"Words {n}", "added": idle} for n in range(5)] for idle in (None, False, "", [])]
    + [
        [{"text": f"Words {n}", **({} if n else {"channel": "a"})} for n in range(5)],
        [{"account_number": 100 + n, "amount": 90 + n} for n in range(5)],
        [{"chatId": n, "text": f"Words {n}", "format": "plain"} for n in range(5)],
    ],
)
def test_no_shaping_of_five_calls_frees_whom_they_reach(calls):
    assert [narrowest.limits(calls, exact=exact) for exact in (False, True)] == [None, None]


def test_a_runner_or_a_deletion_is_known_however_it_is_spelt():
    for command in ("/usr/../tmp/x", "uv --quiet --offline run x", "flock a b"):
        assert programs.runs_anything(command.split()), command
    for command in ("git push -uf", "rsync --delete-after a b", "docker rmi a"):
        assert programs.destroys(command.split()), command


def test_a_replay_counts_what_the_gate_would_do(sqlite_project):
    project, inbox = sqlite_project, sqlite_project.inbox
    decide(project, "chained", {"command": "git add a && git push"}, decision="reject")
    decide(project, "chained", {"command": "git $X"})
    push = {"tool": "pi:chained", "match": {"command": "git push"}}
    assert inbox.client.replay(RuleTrial(**push)).rejected == 0
    project.grant("pi:chained", match={"command": "git add *"})
    assert inbox.client.replay(RuleTrial(**push)).rejected == 1
    assert inbox.client.replay(RuleTrial(effect="deny", **push)).warnings == [
        "It would also have asked about 1 that it cannot check."
    ]
    inbox.write("policy.toml", rule("allow", "pi:chained", '{ command = "git push" }'))
    with project.agent("pi") as agent:
        assert agent.request_approval("chained", {"command": "git add a && git push"}).verdict

    inbox.write("agents/finder.md", "---\ndescription: Finds\ntools: mcp:office:look_up\n---\nGo.")
    task = inbox.model.script(call("office__look_up", name=project.id), "Found.")
    project.passes(call("delegate", skill="finder", task=task))
    trial = RuleTrial(effect="deny", tool="mcp:office:look_up", skill="finder")
    assert inbox.client.replay(trial).automatic == 1

    path = f"skills/s{project.id[:8]}/SKILL.md"
    inbox.client.reject(project.asks(call("write_file", path=path, content="Text")))
    trial = RuleTrial(tool="builtin:write_file", match={"path": path})
    assert inbox.client.replay(trial).covered == 0
