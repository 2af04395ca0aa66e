"""A project of a test's own, so that its grants and its history are too."""

import secrets

from laterbox.client import Agent
from laterbox.schema.agents import NewCredential
from laterbox.schema.rules import NewGrant
from tests.harness.model import call


def send(to, **more):
    return call("office__send", to=to, **more)


def rule(effect, tool, match="{}"):
    return f'[[rule]]\neffect = "{effect}"\ntool = "{tool}"\nmatch = {match}\n'


class Project:
    def __init__(self, inbox):
        self.inbox = inbox
        self.id = inbox.client.create_project(secrets.token_hex(4)).id
        self.scope = {"kind": "project", "id": self.id}

    def run(self, *turns, **more):
        prompt = self.inbox.model.script(*turns, "Done.")
        return self.inbox.client.run(prompt, project_id=self.id, **more).id

    def asks(self, *turns, **more):
        thread_id = self.run(*turns, **more)
        self.inbox.reaches(thread_id, "waiting")
        return self.inbox.asks(thread_id)[0]

    def passes(self, *turns, **more):
        return self.inbox.reaches(self.run(*turns, **more), "done")

    def grant(self, tool="mcp:office:send", **terms):
        return self.inbox.client.grant(NewGrant(**{"tool": tool, "scope": self.scope, **terms}))

    def agent(self, name="claude-code"):
        new = NewCredential(name=name, project_id=self.id)
        token = self.inbox.client.make_agent_token(new).token
        return Agent(name, folder=None, url=self.inbox.url, token=token)

    def suggestions(self):
        return [each for each in self.inbox.client.suggestions() if each.scope.id == self.id]
