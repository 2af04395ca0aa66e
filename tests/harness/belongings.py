"""One of everything that a person can have in a project, each holding a marker."""

import secrets

from laterbox.client import Agent
from laterbox.schema.agents import NewCredential
from laterbox.schema.automations import NewAutomation
from tests.harness.model import Says, call
from tests.harness.reviews import submit


class Belongings:
    """`ids` has a value for each parameter of a path that names something of theirs."""

    def __init__(self, person, folder, project_id=None):
        self.marker = marker = f"marker{secrets.token_hex(6)}"
        client = person.client
        project_id = project_id or client.create_project(f"Project {marker}").id
        (folder / f"{marker}.md").write_text(f"# {marker}")
        file = client.upload(folder / f"{marker}.md")
        there = {"project_id": project_id}
        self.finished = person.run(
            marker, "Read.", prompt=f"Finish {marker}", status="done", **there
        )
        client.reply(self.finished, "And this", attachments=[file])
        person.reaches(self.finished, "done")
        sends = Says(marker, call("office__send", to=f"{marker}@example.com"))
        thread_id, self.twin = (
            person.run(sends, "Sent.", prompt=f"Send {marker} {n}", status="waiting", **there)
            for n in range(2)
        )
        [self.ask] = person.asks(thread_id)

        issued = client.make_agent_token(NewCredential(name="coder", project_id=project_id))
        self.agent_token = issued.token
        with Agent("coder", folder=None, url=person.inbox.url, token=issued.token) as agent:
            agent.present(title=marker)
            plan = submit(agent, "document", marker, {"plan.md": f"Plan {marker}"})
        self.outside = plan["thread_id"]
        [review] = client.reviews(self.outside)
        self.review = review
        anchor = {"kind": "text", "quote": marker}
        comment = _made(person, f"reviews/{review.id}/comments", anchor=anchor, text=marker)
        scope = {"kind": "project", "id": project_id}
        grant = _made(person, "rules/grants", tool="coder:Read", match={"a": marker}, scope=scope)
        new = NewAutomation(name=marker, prompt=marker, webhook=True, project_id=project_id)
        self.ids = {
            "thread_id": thread_id,
            "ask_id": self.ask.id,
            "file_id": file.id,
            "review_id": review.id,
            "comment_id": comment,
            "project_id": project_id,
            "automation_id": client.add_automation(new).id,
            "decision_id": client.add_decision(marker, project_id=project_id).id,
            "grant_id": grant,
            "credential_id": issued.id,
        }


def _made(person, path, **body):
    reply = person.http.post(f"/api/{path}", json=body)
    assert reply.status_code == 201, reply.text
    return reply.json()["id"]
