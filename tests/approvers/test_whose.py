"""Grants, history, marks and back-pressure are each person's own."""

import secrets
from datetime import UTC, datetime, timedelta

import pytest

from laterbox.errors import Forbidden, NotFound
from laterbox.schema.asks import AnswerTo
from laterbox.schema.automations import NewAutomation
from laterbox.schema.pace import PaceChange
from laterbox.schema.rules import NewGrant, RuleTrial
from tests.harness.approving import SEND
from tests.harness.automations import comes_to
from tests.harness.granting import send
from tests.harness.model import Says


def test_a_grant_holds_only_for_its_maker_and_only_they_and_admins_see_it(team):
    maker, colleague, auditor = team.add(), team.add(), team.add("auditor")
    shared = maker.project(colleague)

    def grant(person, kind, scope_id):
        scope = {"kind": kind, "id": scope_id}
        return person.client.grant(NewGrant(tool=SEND, free=["to"], scope=scope))

    made = grant(maker, "project", shared)

    maker.run(send("a@example.com"), "Sent.", project_id=shared, status="done")
    [ask] = colleague.asks(colleague.run(send("a@example.com"), "Sent.", project_id=shared))
    offer = maker.http.post(f"/api/asks/{ask.id}/grant-offer").json()
    assert f"acts for {colleague.name}" in offer["problem"]
    with pytest.raises(Forbidden, match="acts for someone else"):
        grant(maker, "thread", ask.thread_id)
    with pytest.raises(NotFound):
        grant(maker, "project", colleague.project())
    assert colleague.client.grants() == []
    with pytest.raises(NotFound):
        colleague.client.revoke_grant(made.id)
    [seen] = [each for each in auditor.client.grants() if each.id == made.id]
    assert (seen.scope.name, seen.used) == ("(private)", 1)
    assert team.client.revoke_grant(made.id).state == "revoked"


def test_nothing_of_a_private_thread_shows_in_anothers_marks_suggestions_or_replays(team):
    keeper, colleague = team.add(), team.add()
    address = f"{secrets.token_hex(5)}@example.com"
    private = keeper.run(Says(*[send(address)] * 5), "Sent.")
    for ask in keeper.asks(private, 5):
        row = AnswerTo(ask_id=ask.id, digest=ask.digest, decision="approve")
        [refused] = colleague.client.answer_batch([row]).items
        assert refused.error.message == f'There is no ask "{ask.id}".'
        keeper.client.approve(ask)
    keeper.reaches(private, "done")

    [suggested] = keeper.client.suggestions()
    assert colleague.client.suggestions() == []
    assert colleague.http.post(f"/api/rules/suggestions/{suggested.id}/accept").status_code == 409
    trial = dict(RuleTrial(effect="deny", tool=SEND))
    replays = [each.http.post("/api/rules/replay", json=trial) for each in (keeper, colleague)]
    assert [address in each.text for each in replays] == [True, False]
    [ask] = keeper.asks(keeper.run(send(address), "Sent.", project_id=keeper.project(colleague)))
    assert ask.marks == []
    assert [each.text for each in colleague.client.ask(ask.id).marks] == [
        "First time for this recipient"
    ]


@pytest.mark.slow
def test_scheduled_work_waits_on_its_owners_action_alone(team):
    busy, idle = team.add(), team.add()
    team.client.change_pace(PaceChange(max_open_asks=1))
    [ask] = busy.asks(busy.run(send("a@example.com"), "Sent."))

    def soon(person):
        at = (datetime.now(UTC) + timedelta(seconds=5)).strftime("%Y-%m-%dT%H:%M:%S")
        new = NewAutomation(name="Watch", prompt=team.model.script("Done."), timezone="UTC", at=at)
        return person.client.add_automation(new)

    held, free = soon(busy), soon(idle)

    comes_to(busy, held, "held")
    comes_to(idle, free, "done")
    paces = [each.client.pace() for each in (busy, idle)]
    assert [(p.open_asks, p.held, bool(p.held_because)) for p in paces] == [
        (1, 1, True),
        (0, 0, False),
    ]
    titles = [[t.title for t in each.client.threads("unread").items] for each in (busy, idle)]
    assert ["Scheduled work is waiting" in each for each in titles] == [True, False]
    busy.client.assign(ask, idle.id)
    comes_to(busy, held, "done")
