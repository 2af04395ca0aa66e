"""A coding agent's day of reviews: a plan, a question, a prototype and a change."""

import difflib
import os
import shutil
import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from laterbox.client import Agent, Client
from laterbox.demo.coder import echo
from laterbox.errors import LaterboxError
from laterbox.schema.agents import NewCredential, NewOption, Question
from laterbox.schema.submissions import NewSection, Submitted

NAME = "pi"
PROJECT = "Exports"
FILES = Path(__file__).with_name("ledger")

PLAN = "Plan: stream the CSV export"
PLAN_QUESTIONS = [
    Question(
        text="Should large exports be compressed?",
        options=[
            NewOption(label="Yes, with gzip", detail="About a tenth of the size."),
            NewOption(label="No", detail="Some spreadsheet programs fetch the address directly."),
        ],
        recommended="Yes, with gzip",
    ),
    Question(text="Who gets it first?", options=["The three customers", "Everyone"]),
]
STOP = "The old export"
STOP_QUESTION = Question(
    text="Keep the old export behind a flag?",
    options=[
        NewOption(label="No, remove it", detail="One code path to maintain."),
        NewOption(label="Yes, for one release", detail="A quick way back."),
    ],
    recommended="No, remove it",
    holds_up="the endpoint",
    stopped=True,
)
PROTOTYPE = "The export dialog"
CHANGE = "Stream the CSV export"
SECTIONS = [
    NewSection(
        title="Row cursor",
        summary="Reads the ledger a page at a time, up to the highest id at the start.",
        files=["export/cursor.js"],
    ),
    NewSection(
        title="Writer",
        summary="Writes each page, and waits while the client is slow. A mistake here hangs.",
        files=["export/writer.js"],
        hardest=True,
    ),
    NewSection(
        title="Endpoint",
        summary="There is no length to send any more, so a failure breaks the connection.",
        files=["routes/export.js"],
    ),
    NewSection(title="Tests", summary="Paging, and a row added late.", files=["checks/export.js"]),
]

_SCRIPTED = "*(A script plays this coding agent.)*"
_REVISED = "This revision was written beforehand, so it may not answer your comments."


class Day:
    """The first time that changes are asked for, the plan and the change get a second version."""

    def __init__(self, client: Client, url: str, home: Path, folder: Path) -> None:
        new = NewCredential(name=NAME, project_id=client.create_project(PROJECT).id)
        token = client.make_agent_token(new).token
        self._folder = Path(shutil.copytree(FILES / "before", folder))
        self._has_git = _commit(folder)

        def agent(place: Path | None) -> Agent:
            return Agent(NAME, folder=place, conversation="day", url=url, token=token, home=home)

        # With a folder, the listener would save the files of a reply outside the demo's own.
        self._worker, self._listener = agent(folder), agent(None)
        self._revisions: dict[str, Callable[[str], Submitted]] = {}

    def start(self) -> None:
        self._worker.present(title=CHANGE, wakes=True)
        change = self._change("after", f"Memory now stays flat. {_SCRIPTED}")
        self._prototype()
        body = f"The new export works. I cannot finish the endpoint without this. {_SCRIPTED}"
        self._worker.send(STOP, body, questions=[STOP_QUESTION])
        plan = self._worker.submit_plan(
            PLAN,
            (FILES / "plan.md").read_text(),
            summary=f"Select any words in the plan to comment on them. {_SCRIPTED}",
            questions=PLAN_QUESTIONS,
        )
        self._revisions = {
            change.thread_id: lambda thread_id: self._change("revised", _REVISED, thread_id),
            plan.thread_id: self._revised_plan,
        }
        threading.Thread(target=self._listen, daemon=True).start()

    def _prototype(self) -> None:
        site = self._folder / "prototype"
        site.mkdir()
        page, *others = (
            shutil.copy(FILES / f"export.{kind}", site) for kind in ("html", "css", "js")
        )
        summary = f"Try it, and pin comments to it. {_SCRIPTED}"
        self._worker.submit_prototype(PROTOTYPE, page, files=others, summary=summary)
        shutil.rmtree(site)

    def _revised_plan(self, thread_id: str) -> Submitted:
        text = (FILES / "plan-revised.md").read_text()
        return self._worker.submit_plan(PLAN, text, summary=_REVISED, thread_id=thread_id)

    def _change(self, state: str, summary: str, thread_id: str | None = None) -> Submitted:
        shutil.copytree(FILES / state, self._folder, dirs_exist_ok=True)
        patch = None if self._has_git else _patch(FILES / "before", self._folder)
        return self._worker.submit_review(
            CHANGE, summary, SECTIONS, patch=patch, thread_id=thread_id
        )

    def _listen(self) -> None:
        # The server has stopped, or the person has revoked the token.
        with suppress(LaterboxError):
            while True:
                for reply in self._listener.take("replies").replies:
                    echo(self._listener, reply)
                    refused = any(each.decision == "reject" for each in reply.answers)
                    if refused and (revise := self._revisions.pop(reply.thread_id, None)):
                        with suppress(LaterboxError):
                            revise(reply.thread_id)


def _commit(folder: Path) -> bool:
    """False where there is no git. None of the person's settings or hooks apply."""
    env = {"PATH": os.environ.get("PATH", ""), "GIT_CONFIG_NOSYSTEM": "1"}
    who = ("-c", "user.name=Demo", "-c", "user.email=demo@example.com")
    try:
        for step in (["init"], ["add", "."], ["commit", "-m", "Export the ledger"]):
            subprocess.run(
                ["git", *who, *step], cwd=folder, env=env, check=True, capture_output=True
            )
    except (OSError, subprocess.CalledProcessError):
        return False
    return True


def _patch(before: Path, after: Path) -> str:
    rows: list[str] = []
    for name in (path for section in SECTIONS for path in section.files):
        was = (before / name).read_text() if (before / name).exists() else ""
        sides = (text.splitlines(keepends=True) for text in (was, (after / name).read_text()))
        rows += difflib.unified_diff(
            next(sides), next(sides), f"a/{name}" if was else "/dev/null", f"b/{name}"
        )
    return "".join(rows)
