"""Specialists, structured output, to-do lists, and calls that stop midway for a person."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

COLUMNS = {
    "threads": ["agent", "output_schema", "todos", "untrusted_source"],
    "runs": ["agent", "agent_name", "output"],
    "entries": ["parent_call_id"],
    "pending_messages": ["parent_call_id"],
    "calls": ["memo"],
}


def upgrade() -> None:
    for table, names in COLUMNS.items():
        for name in names:
            op.add_column(table, sa.Column(name, sa.Text(), nullable=True))
