"""The expected numbers were worked out from the story in each test, without the code."""

import json
import random
from datetime import UTC, date, datetime, timedelta
from importlib import import_module
from zoneinfo import ZoneInfo

import pytest
from markdown_it import MarkdownIt

from laterbox.errors import Conflict, NotFound
from laterbox.oversight.stats.periods import MICROSECONDS, Period
from laterbox.oversight.stats.tallies import spread
from laterbox.schema import stats_words
from laterbox.schema.agents import Question
from laterbox.schema.comments import NewComment, NewTextAnchor
from tests.harness.automations import automate, run_now
from tests.harness.clock import MovedClock
from tests.harness.inbox import MODEL
from tests.harness.model import Refuses, call
from tests.harness.outsiders import agent_in, repository
from tests.harness.skills import install

HOUR = 3600
HOSTILE = "a|b` ![x](http://e.test/x) <img src=x> \\| www.e.test"
SEND = call("office__send", to="a@example.com")
DAYS = (date(2027, 10, 30), date(2027, 11, 1))


def about(seconds):
    """The clock runs on between moves."""
    return pytest.approx(seconds, abs=300)


def fates(adoption):
    return adoption.unchanged, adoption.changed, adoption.refused


def brief(breakdown):
    return {
        each.name: (each.runs, each.runs_needing_person, each.interventions, fates(each.adopted))
        for each in breakdown.items
    }


def three_days(inbox, clock, agent):
    """In Berlin, 31 October has 25 hours: from 22:00 UTC on the 30th to 23:00 on the 31st."""
    client = inbox.client

    def decide(thread_id, decision, **more):
        inbox.answer(inbox.asks(thread_id)[0], decision, **more).raise_for_status()
        inbox.reaches(thread_id, "done")

    def stopped(*turns):
        return inbox.reaches(inbox.run(*turns)[0], "waiting").id

    clock.set("2027-10-30T23:30+02:00")
    approved = stopped(SEND, "Sent.")

    inbox.write(
        "settings.toml", f'[prices."{MODEL}"]\ninput = 10\ncached_input = 10\noutput = 100\n'
    )
    clock.set("2027-10-31T00:30+02:00")
    decide(approved, "approve", reading_seconds=20)
    client.rate(approved, "used")
    edited = stopped(call("use_skill", name="TONE"), SEND, "Sent.")
    task = inbox.model.script(SEND, "It was refused.")
    rejected = stopped(call("delegate", skill="mailer", task=task), "Not sent.")
    clock.set("2027-10-31T02:30+02:00")
    decide(edited, "edit", args={"to": "b@example.com"}, reading_seconds=40)
    client.rate(edited, "changed")
    clock.set("2027-10-31T23:30+01:00")
    decide(rejected, "reject")
    run_now(inbox, automate(inbox, "[SILENT]", name=HOSTILE, quiet=True))
    inbox.reaches(inbox.run(Refuses(400))[0], "failed")

    clock.set("2027-11-01T00:30+01:00")
    outside = agent.request_approval("Bash", {"command": "make"}).thread_id
    clock.set("2027-11-01T01:00+01:00")
    decide(outside, "approve", reading_seconds=1e9)
    agent.send("Built", "It builds.", thread_id=outside)
    client.rate(outside, "unused")
    agent.send("Built", "And its tests pass.", thread_id=outside)
    agent.send("Next", questions=[Question(text="Which?")])
    plan = agent.submit_plan("Plan", "Do it.")
    draft = client.comment(plan.review_id, NewComment(anchor=NewTextAnchor(quote="it"), text="?"))
    clock.set("2027-11-01T05:00+01:00")
    [ask] = inbox.asks(plan.thread_id)
    verdict = {"ask_id": ask.id, "digest": ask.digest, "decision": "approve"}
    body = {"answers": [verdict], "comments": [draft.id]}
    inbox.http.post(f"/api/threads/{plan.thread_id}/send", json=body).raise_for_status()
    agent.turn_ended("Out of credit.", failed=True)
    return approved


@pytest.mark.slow
def test_three_days_across_a_clock_change(fresh_on_each, tmp_path):
    inbox, clock = fresh_on_each, MovedClock(fresh_on_each)
    install(inbox, "skills/tone/SKILL.md")
    install(inbox, "agents/mailer.md", tools=["mcp:office:send"])
    clock.set("2027-10-30T12:00Z")
    client = inbox.with_office().client
    empty = client.stats()
    assert (empty.first_day, len(empty.days), empty.agents.items) == (date(2027, 10, 17), 14, [])
    with agent_in(inbox, repository(tmp_path / "shop")) as agent:
        approved = three_days(inbox, clock, agent)

    stats = client.stats(*DAYS, timezone="europe/berlin")
    assert (stats.runs, stats.runs_needing_person, stats.needed_share) == (10, 6, 0.6)
    assert (stats.failed_runs, stats.quiet_runs) == (2, 1)
    assert (stats.interventions, stats.open_interventions) == (6, 1)
    # The decisions took a half, 1, 2, 4 and 24 hours. The last two have no reading time.
    assert stats.median_decision_seconds == about(2 * HOUR)
    assert (stats.decision.count, stats.decision.p90_seconds) == (5, about(24 * HOUR))
    assert (stats.reading.count, stats.reading.median_seconds) == (3, 40)
    assert stats.reading.p90_seconds == about(HOUR / 2)
    assert (stats.waiting.median_seconds, stats.unmeasured_decisions) == (about(HOUR), 2)
    assert stats.days[0].waiting.median_seconds is None
    assert stats.days[2].waiting.median_seconds == pytest.approx(0, abs=0.001)
    assert [fates(each) for each in (stats.approvals, stats.reviews, stats.results)] == [
        (2, 1, 1),
        (0, 1, 0),
        (1, 1, 1),
    ]
    assert (stats.adopted_share, stats.unrated_results) == (3 / 8, 2)
    # One request before there was a price; then 1 + 3 + 4 + 1 at two cents each.
    assert [(day.cost, day.unpriced_requests) for day in stats.days] == [
        (None, 1),
        (0.18, 0),
        (None, 0),
    ]
    assert [(day.runs, day.decision.count) for day in stats.days] == [(1, 0), (4, 3), (5, 2)]
    assert [day.runs for day in client.stats(*DAYS, timezone="UTC").days] == [3, 3, 4]
    assert brief(stats.agents) == {
        "Built-in": (5, 3, 3, (2, 2, 1)),
        "Claude Code": (5, 3, 3, (1, 1, 1)),
    }
    assert brief(stats.skills) == {"tone": (1, 1, 1, (0, 2, 0)), "mailer": (1, 1, 1, (0, 0, 1))}
    assert [each.cost for each in stats.skills.items] == [0.04, 0.06]
    assert brief(stats.automations) == {HOSTILE: (1, 0, 0, (0, 0, 0))}

    dates = ("--from", "2027-10-30", "--to", "2027-11-01", "--timezone", "Europe/Berlin")
    assert json.loads(inbox.cli("stats", *dates, "--json").stdout) == stats.model_dump(mode="json")
    assert "60% (6 of 10)" in inbox.cli("stats", *dates).stdout
    report = inbox.cli("stats", *dates, "--report").stdout
    assert "38% (3 of 8)" in report
    assert all(each.text in report for each in stats.definitions.values())
    html = MarkdownIt().enable("table").render(report)
    assert "<img" not in html
    assert "www.e.test</code></td>\n<td>0% (0 of 1)</td>" in html

    inbox.http.delete(f"/api/threads/{approved}").raise_for_status()
    after = client.stats(*DAYS, timezone="Europe/Berlin")
    assert (after.runs, after.interventions, fates(after.adopted)) == (9, 5, (1, 3, 2))
    assert after.cost == 0.18

    # What the migration makes of the same history, had it come before the two tables.
    migration = import_module("laterbox.store.migrations.versions.0010_results")
    engine = inbox.engine()
    with engine.begin() as connection:
        connection.exec_driver_sql("DELETE FROM results")
        connection.exec_driver_sql("DELETE FROM outside_runs")
        connection.exec_driver_sql(migration.EARLIER_RESULTS)
        connection.exec_driver_sql(migration.EARLIER_RUNS)
    engine.dispose()
    agents = client.stats(*DAYS, timezone="Europe/Berlin").agents.items
    assert [(each.runs, each.unrated_results) for each in agents] == [(4, 2), (4, 0)]


def test_days_without_work_have_no_data_and_bad_ranges_say_why(inbox):
    found = inbox.http.get("/api/stats?to=2001-02-14").json()
    assert (found["first_day"], found["runs"], found["interventions"]) == ("2001-02-01", 0, 0)
    for name in ("needed_share", "median_decision_seconds", "adopted_share", "cost"):
        assert found[name] is None
    assert "Together: **no data**" in inbox.client.pilot_report(last=date(2001, 2, 14))
    for query, words in {
        "from=2020-02-02&to=2020-02-01": "after its end",
        "from=2020-01-01&to=2021-01-01": "367 days",
        "to=9999-12-31": "out of range",
        "to=0001-01-01": "out of range",
        "from=yesterday": "from",
        "timezone=Europe/Berlim": "Europe/Berlin",
    }.items():
        refused = inbox.http.get(f"/api/stats?{query}")
        assert (refused.status_code, words in refused.text) == (422, True), refused.text


def test_each_result_has_one_rating_that_can_be_changed_and_removed(inbox):
    client = inbox.client
    thread_id, _ = inbox.run(SEND, "First.", "Second.")
    [ask] = inbox.asks(thread_id)
    with pytest.raises(Conflict, match="no result to rate"):
        client.rate(thread_id, "used")
    assert inbox.answer(ask, "approve", reading_seconds=-1).status_code == 422
    inbox.answer(ask, "approve")
    inbox.reaches(thread_id, "done")
    client.rate(thread_id, "unused")
    first = client.rate(thread_id, "changed")
    client.reply(thread_id, "Again.")
    inbox.reaches(thread_id, "done")

    assert client.feedback(thread_id).rating is None
    assert inbox.cli("rate", thread_id[:8], "used").stdout == "Used as is.\n"
    assert client.feedback(thread_id, seq=first.seq).rating == "changed"
    removed = client.rate(thread_id, None, seq=first.seq)
    assert (removed.rating, removed.rated_by, removed.rated_at) == (None, None, None)
    assert client.feedback(thread_id).rating == "used"
    with pytest.raises(NotFound, match="Entry 1 of this thread is not a result"):
        client.rate(thread_id, "used", seq=1)


def test_only_calls_that_would_have_asked_count_as_saved(inbox, tmp_path):
    def saved():
        stats = inbox.client.stats()
        theirs = sum(each.asks_saved for each in stats.agents.items if each.id == "codex")
        return stats.asks_saved, theirs, stats.allowed_without_approvals

    before = saved()
    tools = ("mcp:office:send", "mcp:office:look_up", "codex:Bash")
    inbox.write(
        "policy.toml", "".join(f'[[rule]]\neffect = "allow"\ntool = "{t}"\n' for t in tools)
    )
    read = call("office__look_up", name="Acme")
    inbox.reaches(inbox.run(SEND, read, SEND, "Done.")[0], "done")
    with agent_in(inbox, repository(tmp_path / "shop"), "codex") as agent:
        assert agent.request_approval("Bash", {"command": "make"}).verdict.decision == "approve"
    inbox.write("policy.toml", "")
    thread_id, _ = inbox.run("Ready.", read, SEND, "Done.")
    inbox.reaches(thread_id, "done")
    inbox.client.run_unattended(thread_id, 5)
    inbox.client.reply(thread_id, "Go.")
    inbox.reaches(thread_id, "done")

    assert [now - then for now, then in zip(saved(), before, strict=True)] == [3, 1, 1]


def test_a_moment_falls_on_the_day_that_its_zone_calls_it():
    chance = random.Random(8)
    # Clocks that change at midnight, by half an hour, and by a whole day.
    for name in ("America/Santiago", "America/Havana", "Australia/Lord_Howe", "Pacific/Apia"):
        period = Period(datetime.now(UTC), date(2011, 1, 5), date(2012, 1, 5), name)
        for hour in range(361 * 24):
            at = datetime(2011, 1, 6, tzinfo=UTC) + timedelta(
                hours=hour, minutes=chance.randrange(60)
            )
            day = period.day_of(int(at.timestamp()) * MICROSECONDS)
            assert day == at.astimezone(ZoneInfo(name)).date(), (name, at)


def test_percentiles_and_rounding():
    for count, median, p90 in ((1, 1, 1), (2, 1.5, 2), (10, 5.5, 9), (11, 6, 10), (70, 35.5, 63)):
        found = spread([*range(count, 0, -1)])
        assert (found.median_seconds, found.p90_seconds) == (median, p90)
    shares = [stats_words.share(part, 1000).split()[0] for part in (0, 1, 125, 999, 1000)]
    assert shares == ["0%", "1%", "13%", "99%", "100%"]
