"""People besides the owner, each with a token of their own."""

import itertools

import httpx

from laterbox.client import Client

_NUMBERS = itertools.count(1)


class Teammate:
    def __init__(self, inbox, role="member", name=None, **more):
        self.inbox, self.url = inbox, inbox.url
        self.name = name or f"{role}-{next(_NUMBERS)}"
        made = inbox.http.post("/api/users", json={"name": self.name, "role": role, **more})
        assert made.status_code == 201, made.text
        self.id = made.json()["id"]
        issued = inbox.http.post(f"/api/users/{self.id}/tokens", json={"label": "tests"}).json()
        self.token, self.token_id = issued["token"], issued["id"]
        self.client = Client(inbox.url, self.token)
        headers = {"Authorization": f"Bearer {self.token}"}
        self.http = httpx.Client(base_url=inbox.url, headers=headers, timeout=60, trust_env=False)

    def close(self):
        self.client.close()
        self.http.close()

    def project(self, *members, **change):
        """A new project of theirs, shared with these."""
        project_id = self.client.create_project(f"Project {next(_NUMBERS)}").id
        change = change or {"member_ids": [each.id for each in members]}
        if members or "sharing" in change:
            shared = self.http.patch(f"/api/projects/{project_id}", json=change)
            assert shared.status_code == 200, shared.text
        return project_id

    def run(self, *turns, status=None, prompt=None, **options):
        """Script a thread and start it, and wait for `status`. Returns its id."""
        thread = self.client.run(self.inbox.model.script(*turns, prompt=prompt), **options)
        if status:
            self.reaches(thread.id, status)
        return thread.id

    def reaches(self, thread_id, status):
        return type(self.inbox).reaches(self, thread_id, status)

    def asks(self, thread_id, count=1):
        return type(self.inbox).asks(self, thread_id, count)

    def answer(self, ask, decision, **more):
        return type(self.inbox).answer(self, ask, decision, **more)

    def queues_of(self, thread_id):
        return type(self.inbox).queues_of(self, thread_id)

    @property
    def output(self):
        return self.inbox.output
