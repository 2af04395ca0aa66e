"""A reply arrives once, at the right conversation."""

import asyncio
import random
from collections import Counter
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from laterbox.errors import Conflict
from laterbox.inbox import actors, agents, conversations, deliveries, projects
from laterbox.oversight import direction
from laterbox.oversight.outside import listening, reach, writing
from laterbox.schema.agents import Acknowledgement, AgentMessage, NewCredential, Presence, Take
from laterbox.server import chores
from laterbox.store import engines, migrate
from laterbox.store.database import Database
from tests.harness.clock import MovedClock
from tests.harness.outsiders import agent_in
from tests.harness.programs import until


def enrol(tx):
    """A person and an agent, in a new database."""
    migrate.upgrade(tx)
    actors.set_owner_token(tx, "owner", "token")
    person = actors.identify(tx, "token")
    new = NewCredential(name="bot", project_id=projects.default_id(tx, person.id))
    return person, actors.identify(tx, agents.issue(tx, new, person).token)


def states(inbox, thread_id):
    listed = inbox.http.get(f"/api/threads/{thread_id}/deliveries").json()["items"]
    return [(each["state"], each["to"]) for each in listed]


def hand_over(inbox, thread_id, heir):
    conversation_id = inbox.client.thread(heir.send("Here", "I am.").thread_id).outside.id
    path = f"/api/threads/{thread_id}/hand-over"
    return inbox.http.post(path, json={"conversation_id": conversation_id})


def test_it_is_delivered_only_once_its_own_conversation_has_it(inbox, agent, tmp_path):
    other = agent.within("the other window")
    agent.present(wakes=True)
    thread_id = agent.send("Done", "Look.").thread_id
    (tmp_path / "notes.txt").write_text("Mine")

    inbox.client.reply(
        thread_id, "More.", attachments=[inbox.client.upload(tmp_path / "notes.txt")]
    )

    assert other.take("plugin", seconds=0).replies == []
    with pytest.raises(Conflict, match="still running"):
        other.take("plugin", thread_id=thread_id)
    [reply] = agent.take("plugin").replies
    saved = Path(reply.text.rpartition("Attached: ")[2])
    assert saved.read_text() == "Mine"
    assert agent.take("plugin").replies == [reply]
    assert states(inbox, thread_id) == [("waiting", "Claude Code")]
    meanwhile = agent.take("wait_for_reply", thread_id=thread_id)
    assert (meanwhile.replies, meanwhile.elsewhere) == ([], 1)
    assert other.acknowledge([reply.id]) == []
    assert [agent.acknowledge([reply.id], receipt=each) for each in "aab"] == [[reply.id]] * 2 + [
        []
    ]
    assert states(inbox, thread_id) == [("delivered", "Claude Code")]


def test_the_reply_to_an_ended_conversation_can_be_handed_to_another(inbox, agent, repo):
    agent.present(wakes=True)
    thread_id = agent.send("Done", "Look.").thread_id
    inbox.client.reply(thread_id, "More.")
    agent.acknowledge([agent.take("plugin").replies[0].id], "queued")
    with agent_in(inbox, repo, "pi") as heir:
        assert hand_over(inbox, thread_id, heir).status_code == 409
        agent.present(ended=True)

        assert hand_over(inbox, thread_id, heir).json()["outside"]["label"] == "Pi"

        assert agent.take("plugin", seconds=0).replies == []
        assert [each.message for each in heir.take("plugin").replies] == ["More."]
    assert states(inbox, thread_id) == [("waiting", "Pi")]


def test_a_retry_after_a_restart_takes_the_thread_and_is_told_how_it_will_hear(inbox, agent):
    restarted = agent.within("restarted")
    for each in (agent, restarted):
        each.present(wakes=True)
    sent = agent.send("Done", "Look.", key="k")
    assert not restarted.send("Done", "Look.", key="k").wakes
    agent.present(ended=True)

    assert restarted.send("Done", "Look.", key="k") == sent

    inbox.client.reply(sent.thread_id, "More.")
    assert [each.message for each in restarted.take("plugin", seconds=0).replies] == ["More."]


def test_erasing_a_thread_erases_the_title_that_its_conversation_gave_it(inbox, agent):
    agent.present(title="Draft the layoff letter")
    thread_id = agent.turn_ended("Drafted.").thread_id

    inbox.http.delete(f"/api/threads/{thread_id}").raise_for_status()

    assert "Draft the layoff letter" not in inbox.http.get("/api/agents/conversations").text


def test_an_approval_for_a_prompt_that_has_gone_reaches_nobody(inbox, agent):
    answered, unanswered = (agent.request_approval("Bash", {}, held=True) for _ in range(2))
    inbox.client.approve(inbox.client.ask(answered.ask_id))

    agent.present(ended=True)

    assert inbox.client.ask(unanswered.ask_id).state == "withdrawn"
    assert states(inbox, answered.thread_id) == [("dropped", "Claude Code")]
    assert agent.take("hook", ask_id=answered.ask_id).closed


@pytest.mark.slow
def test_a_claimed_reply_outlives_a_kill_and_silence_withdraws_a_prompt(fresh_on_each, repo):
    inbox, clock = fresh_on_each, MovedClock(fresh_on_each)
    inbox.start()
    with agent_in(inbox, repo) as agent:
        asked = agent.request_approval("Bash", {}, held=True)
        thread_id = agent.send("Done", "Look.").thread_id
        inbox.client.reply(thread_id, "More.")
        [reply] = agent.take("lost").replies
        inbox.kill()
        now = datetime.now(UTC) + timedelta(days=1)
        clock.set(now.isoformat())
        inbox.start()

        assert agent.take("restarted").replies == [reply]

    def move_on():
        clock.set(
            (datetime.now(UTC) + timedelta(days=1) + 4 * (datetime.now(UTC) - began)).isoformat()
        )
        return not inbox.client.thread(thread_id).outside.present

    assert inbox.client.ask(asked.ask_id).state == "open"
    began = datetime.now(UTC)
    until(move_on, "its silence to be noticed")
    assert inbox.client.ask(asked.ask_id).state == "withdrawn"


def test_neither_a_restart_nor_a_sleep_is_taken_for_an_agents_silence(tmp_path):
    now = datetime(2027, 1, 1, tzinfo=UTC)
    db = Database(engines.sqlite_engine(tmp_path / "db"), lambda: now)

    async def is_there_after(*gaps):
        nonlocal now
        for seconds in gaps:
            now += timedelta(seconds=seconds)
            await departures.look()
        return bool(
            await db.read(lambda tx: conversations.listed(tx, actors.owner_id(tx), None, True))
        )

    asyncio.run(db.write(lambda tx: conversations.touch(tx, enrol(tx)[1], "a")))
    now += timedelta(hours=1)
    departures = chores.Departures(db)

    seen = [asyncio.run(is_there_after(*gaps)) for gaps in ([20, 20], [3600, 20, 20], [25])]
    db.close()

    assert seen == [True, True, False]


@pytest.mark.parametrize("seed", range(3))
def test_whatever_takers_do_each_reply_is_settled_exactly_once(tmp_path, seed):
    chance, sent, settled, claimed = random.Random(seed), [], Counter(), []
    takers = [(key, taker) for key in "ab" for taker in "xy"]

    def play(tx):
        person, agent = enrol(tx)
        first = AgentMessage(conversation="a", subject="S", body="B")
        thread_id = writing.send(tx, agent, first).thread_id

        def take(key, taker):
            conversation = conversations.touch(tx, agent, key)
            found, _ = deliveries.claim(tx, conversation.id, Take(taker=taker))
            claimed.extend((key, each) for each in found)
            return found

        def acknowledge(key, reply, state):
            told = {"conversation": key, "ids": [reply.id], "receipt": str(chance.random())}
            ours = listening.acknowledge(tx, agent, Acknowledgement(state=state, **told)).ids
            settled.update([reply.message] * (bool(ours) and state == "delivered"))

        for step in range(150):
            key, taker = chance.choice(takers)
            match chance.choice(["send", "take", "take", "settle", "settle", "wait", "move"]):
                case "send":
                    sent.append(str(step))
                    direction.say(tx, thread_id, str(step), person)
                case "take":
                    assert not any(settled[each.message] for each in take(key, taker))
                case "settle" if claimed:
                    acknowledge(*chance.choice(claimed), chance.choice(["delivered", "released"]))
                case "wait":
                    tx.now += timedelta(seconds=40)
                case "move":
                    listening.present(tx, agent, Presence(conversation=key))
                    reach.owned(tx, agent, conversations.touch(tx, agent, key), thread_id)
        tx.now += deliveries.CLAIM
        for key in "ab":
            while found := take(key, "x"):
                for reply in found:
                    acknowledge(key, reply, "delivered")

    db = Database(engines.sqlite_engine(tmp_path / "db"), lambda: datetime(2027, 1, 1, tzinfo=UTC))
    asyncio.run(db.write(play))
    db.close()

    assert settled == Counter(sent)
    assert len(sent) > 5
