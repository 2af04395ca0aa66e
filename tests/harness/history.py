"""Long threads, inserted straight into the database: running one would take minutes."""

from datetime import UTC, datetime
from itertools import count, islice

from laterbox.schema.entries import Message, ProposedCall, Result, Turn
from laterbox.store.tables import entries, threads
from tests.harness.inbox import MODEL

REPORT = """\
Report {number}: **two invoices** are late, and one was paid last night.

| Customer | Invoice | Days late | Amount |
|---|---|---|---|
| Ann | INV-{number}1 | 34 | 4,800 |
| Bob | INV-{number}2 | 41 | 1,250 |

- Ann has been reminded once, and asked for more time.
- Bob has not answered; see [his account](https://example.com/bob).

```sql
SELECT customer, sum(amount) FROM invoices WHERE due < now() - interval '30 days' GROUP BY 1;
```
"""


def _rounds():
    """Ten entries at a time: a message, four calls with their results, and a report."""
    for number in count(1):
        yield Message(text=f"Question {number}: who is late with a payment now?", author="owner")
        for step in range(4):
            name = f"Customer {number}.{step}"
            made = ProposedCall(
                id=f"call_{number}_{step}",
                name="office__look_up",
                tool="mcp:office:look_up",
                title="Look up",
                risk="read",
                args={"name": name},
            )
            yield Turn(text="" if step else "I will look them up.", calls=[made], model=MODEL)
            yield Result(call_id=made.id, outcome="done", text=f"{name} owes 40.\n" * 60)
        yield Turn(text=REPORT.format(number=number), calls=[], model=MODEL)


def long_thread(inbox, length):
    """A finished thread of `length` entries. Question N is entry 10 N - 9, and Report N is 10 N."""
    thread_id, _ = inbox.run("Replaced.")
    inbox.reaches(thread_id, "done")
    rows = [
        {
            "thread_id": thread_id,
            "seq": seq,
            "kind": content.kind,
            "content": content.model_dump(mode="json", exclude_defaults=True),
            "created_at": datetime.now(UTC),
        }
        for seq, content in enumerate(islice(_rounds(), length), 1)
    ]
    engine = inbox.engine()
    with engine.begin() as connection:
        connection.execute(entries.delete().where(entries.c.thread_id == thread_id))
        connection.execute(entries.insert(), rows)
        connection.execute(
            threads.update().where(threads.c.id == thread_id).values(last_seq=length)
        )
    engine.dispose()
    return thread_id
