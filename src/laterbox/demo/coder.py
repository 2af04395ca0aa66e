"""The demo's coding agent: a script that speaks through the real client."""

import threading
from contextlib import suppress
from pathlib import Path

from laterbox.client import Agent, Client
from laterbox.errors import LaterboxError
from laterbox.schema.agents import AgentReply, NewCredential, NewOption, Question
from laterbox.schema.threads import ThreadChange

NAME = "claude-code"
PROJECT = "Platform"

_SUBJECT = "Add rate limits to the public API"
_BODY = """\
The limiter is written, and its tests pass. It counts each API key's requests in a sliding minute.

Two choices are yours. I also need to add a package. *(A script plays this coding agent.)*"""
_QUESTIONS = [
    Question(
        text="Where should the counters be kept?",
        options=[
            NewOption(label="Redis", detail="Shared by all servers. One more thing to run."),
            NewOption(label="In memory", detail="Nothing to run. Each server counts by itself."),
        ],
        recommended="Redis",
        holds_up="the storage layer",
        stopped=True,
    ),
    Question(
        text="Which routes should have no limit?",
        options=["/health", "/webhooks", "/docs"],
        multiple=True,
    ),
]


def start(client: Client, url: str, home: Path, project_id: str) -> None:
    """It asks, and then listens for as long as the server runs."""
    token = client.make_agent_token(NewCredential(name=NAME, project_id=project_id)).token
    # With a folder, it would save the files of a reply outside the demo's own.
    agent = Agent(NAME, folder=None, url=url, token=token, home=home)
    agent.present(title=_SUBJECT, wakes=True)
    _earn_a_suggestion(client, agent)
    thread_id = agent.send(_SUBJECT, _BODY, questions=_QUESTIONS).thread_id
    prompt = agent.request_approval(
        "Bash",
        {"command": "npm install ioredis", "description": "Add the Redis client"},
        thread_id=thread_id,
        held=True,
    )
    for ask_id in (None, prompt.ask_id):
        threading.Thread(target=_listen, args=[agent, ask_id], daemon=True).start()


def _earn_a_suggestion(client: Client, agent: Agent) -> None:
    body = "These five approvals were scripted, so that Rules has something to suggest."
    thread_id = agent.send("Tidy the changelog", body).thread_id
    for _ in range(5):
        agent.request_approval("Bash", {"command": "git status"}, thread_id=thread_id, held=True)
        [ask] = client.asks(thread_id=thread_id)
        client.approve(ask)
        agent.acknowledge([reply.id for reply in agent.take(ask.id, ask_id=ask.id).replies])
    client.change(thread_id, ThreadChange(archived=True, unread=False))


def _listen(agent: Agent, ask_id: str | None) -> None:
    """For the answer to a permission prompt; or, without one, for all other replies."""
    # The server has stopped, or the person has revoked the token or deleted the thread.
    with suppress(LaterboxError):
        while not (found := agent.take(ask_id or "replies", ask_id=ask_id)).closed:
            for reply in found.replies:
                echo(agent, reply)


def echo(agent: Agent, reply: AgentReply) -> None:
    agent.acknowledge([reply.id])
    quoted = "> " + reply.text[:10_000].replace("\n", "\n> ")
    words = f"I am a script, so I run nothing. This is what reached me:\n\n{quoted}"
    with suppress(LaterboxError):
        agent.send(agent.thread(reply.thread_id).subject, words, thread_id=reply.thread_id)
