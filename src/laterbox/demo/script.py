"""What the demo's model says. To add a thread, add a scene."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from laterbox.schema.base import JsonObject


@dataclass(frozen=True)
class Line:
    """One turn. `{result}` in its text stands for the last tool result, as the model got it."""

    text: str = ""
    calls: Sequence[tuple[str, JsonObject]] = ()


@dataclass(frozen=True)
class Scene:
    task: str
    project: str | None
    lines: Sequence[Line] = field(default_factory=list)
    output_schema: JsonObject | None = None


_OUTCOME = Line("That is settled. This is what came back to me:\n\n{result}")
_REPORT = """\
Customers owe **€14,100**, and one invoice needs chasing.

| Invoice | Amount | Days late | State |
|---|---:|---:|---|
| INV-2041 | €4,800 | 34 | Overdue |
| INV-2044 | €1,250 | 31 | Paid last night |
| INV-2050 | €9,300 | 0 | Not yet due |

The figures are in `receivables.csv`. To check them yourself:

```sql
SELECT invoice, amount FROM invoices WHERE NOT paid ORDER BY days_late DESC;
```"""

AUDITOR = """\
---
description: Checks an invoice against the mail about it.
tools: [mcp:office:list_invoices, mcp:office:search_mail]
---
Find the invoice, look for mail about it, and say in one sentence whether it is still owed.
"""

# What specialists say, by the task that they are given.
DELEGATED = [
    Scene(
        f"Is {invoice} still owed?",
        None,
        [Line(calls=[("office__search_mail", {"words": invoice})]), Line(finding)],
    )
    for invoice, finding in [
        ("INV-2041", "Yes: no mail says that it was paid."),
        ("INV-2044", "No: it was paid last night."),
    ]
]


def _refund(order: int, email: str, amount: int) -> Scene:
    note = f"Order {order} came back unopened, so we have refunded it in full."
    args: JsonObject = {"email": email, "amount": amount, "note": note, "currency": "EUR"}
    asking = Line(calls=[("office__refund", args)])
    return Scene(f"Handle the return of order {order}", "Billing", [asking, _OUTCOME])


# The last is the newest, and so the first in Action.
SCENES = [
    _refund(7012, "purchasing@example.org", 48),
    _refund(7019, "office@example.org", 62),
    _refund(7023, "purchasing@examp1e.org", 4800),
    _refund(7031, "workshop@example.org", 35),
    _refund(7040, "reception@example.org", 54),
    Scene(
        "Audit the late invoices",
        "Billing",
        [
            Line(calls=[("delegate", {"skill": "auditor", "task": s.task}) for s in DELEGATED]),
            Line(
                '[{"invoice": "INV-2041", "euros": 4800, "owed": true},'
                ' {"invoice": "INV-2044", "euros": 1250, "owed": false}]'
            ),
        ],
        {"type": "array", "items": {"type": "object", "required": ["invoice", "euros", "owed"]}},
    ),
    Scene(
        "Summarise what customers owe us",
        "Billing",
        [
            Line(calls=[("office__list_invoices", {})]),
            Line(
                calls=[
                    (
                        "write_file",
                        {
                            "path": "receivables.csv",
                            "content": "invoice,amount,days_late\n"
                            "INV-2041,4800,34\nINV-2050,9300,0\n",
                        },
                    )
                ]
            ),
            Line(_REPORT),
        ],
    ),
    Scene(
        "Draft the release announcement",
        None,
        [
            Line(
                calls=[
                    (
                        "ask_person",
                        {
                            "question": "Should the announcement mention the new prices?",
                            "options": ["Leave them out", "Mention them"],
                            "recommended": "Leave them out",
                            "wait": False,
                        },
                    )
                ]
            ),
            Line(
                "Here is a draft, without the prices for now.\n\n"
                "> **Exports are ten times faster.** Large reports now start to download at once."
            ),
        ],
    ),
    Scene(
        "Clear out the staging data",
        "Platform",
        [
            Line(
                "Only `imports_old` is left, and nothing has read it for months.",
                [("office__drop_table", {"table": "imports_old"})],
            ),
            _OUTCOME,
        ],
    ),
    Scene(
        "Plan the retry worker for refunds",
        "Platform",
        [
            Line(
                calls=[
                    (
                        "ask_person",
                        {
                            "question": "Should refund events arrive by webhook, or by polling?",
                            "options": ["Webhook", "Poll every minute"],
                            "recommended": "Webhook",
                        },
                    )
                ]
            ),
            _OUTCOME,
        ],
    ),
    Scene(
        "Set up the quarterly review",
        None,
        [
            Line(
                "Orchard is the smallest free room that fits.",
                [
                    (
                        "office__book_meeting",
                        {
                            "title": "Quarterly review",
                            "guests": ["sales@example.com", "support@example.com"],
                            "minutes": 50,
                            "room": {"name": "Orchard", "seats": 8},
                        },
                    )
                ],
            ),
            _OUTCOME,
        ],
    ),
    Scene(
        "Chase the overdue invoices",
        "Billing",
        [
            Line(calls=[("office__list_invoices", {}), ("office__search_mail", {"words": "paid"})]),
            Line(
                "Two invoices are late. One was paid last night, so only **INV-2041** needs a "
                "reminder.",
                [
                    (
                        "office__send_mail",
                        {
                            "to": "accounts@example.com",
                            "subject": "Invoice INV-2041 is 34 days overdue",
                            "body": "Hello,\n\nInvoice INV-2041 for €4,800 is now 34 days overdue. "
                            "Could you arrange payment by tomorrow? If it is already on its way, "
                            "please ignore this note.",
                        },
                    )
                ],
            ),
            _OUTCOME,
        ],
    ),
]

UNSCRIPTED = Line(
    "I am the demo's scripted model, so I cannot read what you wrote. A real model would take it "
    "from here: run `laterbox`, and it shows how to set one up."
)
