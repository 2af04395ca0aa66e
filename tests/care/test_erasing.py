import asyncio
import random
import re
import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa

from laterbox.clock import system_clock
from laterbox.inbox import actors, index, threads
from laterbox.schema.agents import Question
from laterbox.store import engines, migrate, scrubbing, tables
from laterbox.store.database import Database
from tests.harness.model import Refuses, Says, call
from tests.harness.outsiders import agent_in, repository
from tests.harness.programs import until

# The index shortens a word by what it shares with the one before, so the mark is at the end.
MARK = re.compile(rb"([a-z]+)zqx")


def _in_files(folder):
    found = {}
    for path in folder.rglob("*"):
        try:
            data = path.name.encode() + b" " + (path.read_bytes() if path.is_file() else b"")
        except FileNotFoundError:
            continue
        if b"zqx" in data:
            found[str(path.relative_to(folder))] = {word.decode() for word in MARK.findall(data)}
    return found


def _in_columns(inbox):
    engine, found = inbox.engine(), {}
    with engine.connect() as connection:
        look = sa.inspect(connection)
        for schema in {*look.get_schema_names()} - {"information_schema"}:
            for table in look.get_table_names(schema):
                rows = connection.exec_driver_sql(f'SELECT * FROM "{schema}"."{table}"').all()
                if words := MARK.findall(repr(list(map(tuple, rows))).encode()):
                    found[table] = {word.decode() for word in words}
    engine.dispose()
    return found


def _post(inbox, path, **body):
    sent = inbox.http.post(f"/api/{path}", json=body)
    assert sent.is_success, sent.text
    return sent.json()


def _built_in(inbox):
    client = inbox.client
    inbox.write("skills/clerk/SKILL.md", "---\nname: clerk\ndescription: Files.\n---\nFile it.")
    task = inbox.model.script("specialistzqx", prompt="taskzqx")
    thread_id, _ = inbox.run(
        Says("turnzqx", call("office__look_up", name="resultzqx", repeat=9000)),
        call("write_file", path="filenamezqx.md", content="workspacezqx"),
        call("delegate", skill="clerk", task=task),
        call("office__send", to="argumentzqx@example.com"),
        call("ask_person", question="questionzqx?"),
        "closingzqx",
        Refuses(400, "failurezqx"),
        prompt="promptzqx",
    )
    [ask] = inbox.asks(thread_id)
    assert inbox.answer(ask, "edit", args={"to": "editedzqx@example.com"}).is_success
    [ask] = until(lambda: [a for a in client.asks(thread_id=thread_id) if a.kind == "question"])
    assert inbox.answer(ask, "respond", message="answerzqx").is_success
    inbox.reaches(thread_id, "done")
    scope = {"kind": "thread", "id": thread_id}
    _post(inbox, "rules/grants", tool="mcp:office:send", match={"to": "grantzqx"}, scope=scope)
    file = inbox.http.post("/api/files?name=attachednamezqx.txt", content=b"attachmentzqx").json()
    _post(inbox, f"threads/{thread_id}/messages", text="replyzqx", attachments=[file["id"]])
    inbox.reaches(thread_id, "failed")
    inbox.http.patch(f"/api/threads/{thread_id}", json={"title": "titlezqx"}).raise_for_status()
    return [thread_id, _post(inbox, f"threads/{thread_id}/fork")["id"]]


def _outside(inbox):
    repo = repository(inbox.folder / "billing")
    (repo / "notes.txt").write_text("sentfilezqx")
    with agent_in(inbox, repo, conversation="one") as agent:
        asking = [Question(text="askedzqx?")]
        sent = agent.send("subjectzqx", "bodyzqx", questions=asking, attachments=["notes.txt"])
        [ask] = inbox.asks(sent.thread_id)
        assert inbox.answer(ask, "respond", message="deliveryzqx").is_success
        wanted = agent.request_approval("Bash", {"command": "commandzqx"}, why="whyzqx")
        inbox.client.approve(inbox.asks(wanted.thread_id)[0])
        agent.take("taker", seconds=1)
        agent.report(wanted.ask_id, "done", "outcomezqx")
        plan = agent.submit_plan("plantitlezqx", "reviewzqx", summary="summaryzqx")
        [review] = inbox.client.reviews(plan.thread_id)
        anchor = {"kind": "text", "start": 0, "end": 9}
        _post(inbox, f"reviews/{review.id}/comments", anchor=anchor, text="commentzqx")
        turn = agent.turn_ended("endedzqx")
    return [each.thread_id for each in (sent, wanted, plan, turn)]


def _automated(inbox):
    prompt = inbox.model.script("occurrencezqx")
    made = _post(inbox, "automations", name="Hooked", prompt=prompt, webhook=True)
    secret = {"Authorization": f"Bearer {made['secret']}"}
    sent = inbox.http.post(made["hook_path"], json={"text": "payloadzqx"}, headers=secret)
    return [until(lambda: inbox.client.wait(sent.json()["thread_id"], timeout=90)).id]


@pytest.mark.slow
def test_nothing_of_an_erased_thread_is_left_in_any_file_or_column(fresh_on_each, ntfy):
    office = fresh_on_each.office
    # Some servers log every request.
    loud = ["-c", 'tee /dev/stderr | "$@"', "sh", office.entry["command"], *office.entry["args"]]
    office.entry = {"command": "sh", "args": loud}
    inbox = fresh_on_each.with_office()
    inbox.client.add_channel(ntfy.channel)
    kept = inbox.reaches(inbox.run("Bystander.")[0], "done")
    erased = {*_built_in(inbox), *_outside(inbox), *_automated(inbox)}

    files, columns = _in_files(inbox.home), _in_columns(inbox)
    planted = {word for words in (*files.values(), *columns.values()) for word in words}
    assert planted >= {
        *("prompt", "title", "turn", "argument", "edited", "result", "question", "answer", "task"),
        *("specialist", "closing", "failure", "reply", "attachment", "attachedname", "workspace"),
        *("filename", "grant", "subject", "body", "asked", "sentfile", "delivery", "command"),
        *("why", "outcome", "review", "summary", "comment", "ended", "payload", "occurrence"),
    }
    assert {"outbox", "ledger_contents", "deliveries", "review_files"} <= {*columns}
    assert "logs/mcp-office.log" in files
    lines = [line.hash for line in inbox.client.ledger()]

    for thread_id in erased:
        inbox.client.delete(thread_id)
    # What is left to do outlasts a crash.
    inbox.kill()
    inbox.start()
    until(lambda: "laterbox_inbox_scrub_pending 0.0" in inbox.client.metrics())

    assert _in_files(inbox.home) == {}
    assert _in_columns(inbox) == {}
    assert {*lines} < {line.hash for line in inbox.client.ledger()}
    assert inbox.http.get("/api/ledger/verify").json()["intact"]
    assert [t["id"] for t in inbox.http.get("/api/threads?q=bystander").json()["items"]] == [
        kept.id
    ]


def test_scrubbing_a_crowded_file_leaves_no_word_and_outwaits_a_reader(tmp_path):
    chance, path = random.Random(1), tmp_path / "laterbox.db"
    names = ["".join(chance.choices("abcdefghijklmnop", k=10)) for _ in range(60)]
    db = Database(engines.sqlite_engine(path), system_clock)

    def begin(tx):
        actors.set_owner_token(tx, "owner", "token")
        owner = tx.value(sa.select(tables.actors.c.id))
        return {name: threads.create(tx, owner, "Thread", None) for name in names}

    def talk(tx, ids):
        for name in chance.choices(names, k=60):
            index.add(tx, ids[name], 1, "message", f"{name}zqx " * chance.randrange(1, 40))

    async def erase():
        await db.write(migrate.upgrade)
        ids = await db.write(begin)
        for _ in range(40):
            await db.write(talk, ids)
        await db.write(lambda tx: [threads.delete(tx, ids[name]) for name in names[20:]])
        await scrubbing.merge_index(db)

    with closing(db):
        asyncio.run(erase())
        with closing(sqlite3.connect(path, isolation_level=None)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM threads").fetchone()
            log = path.with_name("laterbox.db-wal")
            before = log.read_bytes()
            assert not scrubbing.rewrite(path)
            assert log.read_bytes() == before
        assert scrubbing.rewrite(path)
        left = b"".join(each.read_bytes() for each in tmp_path.iterdir())
    assert [name for name in names if f"{name[4:]}zqx".encode() in left] == names[:20]


@pytest.mark.parametrize(("megabytes", "seconds"), [(1, 4), (100, 400), (1000, 1000)])
def test_a_larger_file_is_rewritten_less_often(tmp_path, megabytes, seconds):
    with (path := tmp_path / "laterbox.db").open("wb") as file:
        file.truncate(megabytes * 10**6)
    assert scrubbing.rest_seconds(path) == seconds
