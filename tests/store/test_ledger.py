"""The chain in the database and in exports, and what is found when either is changed."""

import asyncio
import csv
import hashlib
import io
import json
import random
import re
import subprocess
from pathlib import Path

import pytest

from laterbox.chain import exports
from laterbox.errors import Invalid
from laterbox.inbox import ledger, ledger_views
from laterbox.inbox.actors import Actor
from laterbox.oversight import policy_versions
from laterbox.oversight.policy import Policy
from laterbox.schema.ledger import LedgerFilter
from laterbox.store import tables
from tests.harness.programs import need

AWKWARD = [
    *("=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1", "\uff1d1", "a;=1", 'a;"=1', "'a", ""),
    *('"a"', "{}", "a,b", "a\r\nb\n", "\x1b[2J\x7f\x9b", "é😀\u2028\ufeff\U000e0041", "\0", "null"),
]

AUDITOR = Actor("id", "person", "auditor", "key", "personal", role="auditor")


@pytest.fixture
def export(db, write):
    def fill(tx):
        for number, text in enumerate(AWKWARD):
            by = Actor("id", "person", text or "name", "key", "browser", None, text, text)
            args = {text: [text, 1.0, 1e-7, 10**30, True], "😀": 1, "\uffff": 2, "10": 3, "9": 4}
            ledger.record(tx, "approve", by, tool=text, rule=text, args=args, detail={"n": number})
            if number % 4 == 3:
                policy_versions.note(tx, Policy(text=text))

    def made(form, *, content=True, **which):
        async def chunks():
            stream = ledger_views.export(db, AUDITOR, LedgerFilter(**which), form, content=content)
            return [each async for each in stream]

        return "".join(asyncio.run(chunks()))

    write(fill)
    return made


@pytest.fixture
def check(tmp_path):
    def checked(text, head=None, encoding="utf-8"):
        (tmp_path / "export").write_bytes(text.encode(encoding))
        return exports.verify(tmp_path / "export", head)

    return checked


def changes_of(rows, form, chance):
    """Every removal and repeat, and for each row a swap and a change to each of its fields."""
    for at, row in enumerate(rows):
        before, after = rows[:at], rows[at + 1 :]
        yield before + after
        yield [*before, row, row, *after]
        swapped, other = [*rows], chance.choice([n for n in range(len(rows)) if n != at])
        swapped[at], swapped[other] = rows[other], row
        yield swapped
        fields = json.loads(row) if form == "jsonl" else dict(enumerate(next(csv.reader([row]))))
        for name in chance.sample(list(fields), 8):
            old = fields[name]
            new = chance.choice([each for each in (None, "", "x", 7, {"a": 1}) if each != old])
            if form == "jsonl":
                changed = json.dumps(fields | {name: new}) + "\n"
            else:
                out, spot = io.StringIO(), chance.randrange(len(old) + 1)
                cell = chance.choice([old[:spot] + "z" + old[spot:], "" if old else "z"])
                csv.writer(out).writerow((fields | {name: cell}).values())
                changed = out.getvalue()
            yield [*before, changed, *after]


@pytest.mark.parametrize("which", [{}, {"decision": "approve"}], ids=["whole", "filtered"])
@pytest.mark.parametrize("form", ["jsonl", "csv"])
def test_any_single_change_removal_or_swap_in_an_export_is_found(export, check, form, which):
    heading = exports.heading(form)
    rows = export(form, **which).removeprefix(heading).splitlines(keepends=True)
    good = check(heading + "".join(rows))
    assert (good.intact, good.complete, good.stripped) == (True, not which, 0)

    for changed in changes_of(rows, form, random.Random(8)):
        found = check(heading + "".join(changed))
        assert not found.intact or found.stripped == 1, set(changed) - set(rows)


@pytest.mark.parametrize("form", ["jsonl", "csv"])
def test_an_export_is_inert_and_verifies_however_it_was_saved(write, export, check, form):
    text, stored = export(form), write(ledger.verify)
    plain = text.replace("\r\n", "\n")

    for end, encoding in (("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r", "utf-16")):
        assert check(plain.replace("\n", end) + end, None, encoding) == stored
    assert plain.replace("\n", "").isprintable()
    for separator in ",;" * (form == "csv"):
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
        assert not [cell for cell in cells if re.match(r"\s*[=+\-@\uff1d]", cell)]
    bare = check(export(form, content=False), stored.head)
    assert (bare.intact, bare.stripped) == (True, stored.lines)
    for junk in ("", "a,b\n1,2", text[:-9], text + "[1]", '{"a":' * 99_999, '{"seq":1,"seq":1}'):
        assert not check(junk).intact
    assert "cannot be read" in check("é", None, "latin-1").problem


def test_only_a_kept_head_finds_a_cut_tail_or_a_rewritten_chain(write, export, check):
    kept = write(ledger.verify)
    write(ledger.record, "allow", None)
    assert write(ledger.verify, kept.head.upper()).kept_head_at == kept.lines
    assert "filtered" in check(export("csv", decision="approve,allow"), kept.head).problem

    for table in (tables.ledger_contents, tables.ledger):
        write(lambda tx, table=table: tx.change(table.delete().where(table.c.seq >= kept.lines)))
    for _ in range(2):
        assert write(ledger.verify).intact
        assert "kept head is not in it" in write(ledger.verify, kept.head).problem
        assert "kept head is not in it" in check(export("jsonl"), kept.head).problem
        write(ledger.record, "allow", None)
    with pytest.raises(Invalid, match="64 hexadecimal"):
        write(ledger.verify, "")


@pytest.mark.parametrize(
    ("tampering", "problem"),
    [
        ("UPDATE policy_versions SET text = '\"x\"'", "policy text of line 5 was changed"),
        ("DELETE FROM policy_versions", "policy text of line 5 was removed"),
        ("UPDATE ledger SET policy_version = NULL WHERE seq = 6", "Line 6 was changed"),
        ("UPDATE ledger SET credential_id = 'other' WHERE seq = 2", "Line 2 was changed"),
        ("UPDATE ledger_contents SET content = '{' WHERE seq = 2", "damaged"),
    ],
)
def test_a_changed_policy_or_client_is_found(write, export, tampering, problem):
    write(lambda tx: tx.connection.exec_driver_sql(tampering))

    assert problem in write(ledger.verify).problem


def test_a_line_from_before_clients_and_policies_were_recorded_still_verifies(write):
    def sha(text):
        return hashlib.sha256(text.encode()).hexdigest()

    content, first = sha('["ab",{"args":null,"detail":null}]'), "0" * 64
    at, nulls = "1970-01-01T00:00:00.000005Z", ",null" * 5
    head = sha(f'[1,"{at}","policy",null,null,"allow"{nulls},"{content}","{first}"]')
    for statement in (
        "INSERT INTO ledger (seq, at, actor, decision, content_hash, previous_hash, hash) "
        f"VALUES (1, 5, 'policy', 'allow', '{content}', '{first}', '{head}')",
        "INSERT INTO ledger_contents (seq, salt, content) "
        """VALUES (1, 'ab', '{"args":null,"detail":null}')""",
    ):
        write(lambda tx, statement=statement: tx.connection.exec_driver_sql(statement))
    write(ledger.record, "allow", None)

    assert write(ledger.verify, head).intact


def test_the_manuals_own_checker_agrees(write, export):
    manual = (Path(__file__).parents[2] / "docs" / "ledger-format.md").read_text()
    script = re.search(r"```js\n(.*?)```", manual, re.DOTALL)[1]

    def run(text):
        return subprocess.run(
            [need("node"), "-e", script], input=text.encode(), capture_output=True
        )

    assert run(export("jsonl")).stdout.decode().strip() == write(ledger.verify).head
    assert run(export("jsonl").replace("1.0", "1.5", 1)).returncode == 1
