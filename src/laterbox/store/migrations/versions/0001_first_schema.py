"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "actors",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="actors_pk"),
    )
    op.create_table(
        "child_processes",
        sa.Column("marker", sa.Text(), nullable=False),
        sa.Column("pid", sa.Integer(), nullable=False),
        sa.Column("started", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("marker", name="child_processes_pk"),
    )
    op.create_table(
        "events",
        sa.Column("id", SERIAL, autoincrement=True, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("thread_id", sa.Text(), nullable=True),
        sa.Column("subject", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="events_pk"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "files",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("media_type", sa.Text(), nullable=False),
        sa.Column("size", sa.BigInteger(), nullable=False),
        sa.Column("was_sent", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="files_pk"),
    )
    op.create_table(
        "ledger",
        sa.Column("seq", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("actor", sa.Text(), nullable=False),
        sa.Column("actor_id", sa.Text(), nullable=True),
        sa.Column("client", sa.Text(), nullable=True),
        sa.Column("decision", sa.Text(), nullable=False),
        sa.Column("tool", sa.Text(), nullable=True),
        sa.Column("rule", sa.Text(), nullable=True),
        sa.Column("thread_id", sa.Text(), nullable=True),
        sa.Column("ask_id", sa.Text(), nullable=True),
        sa.Column("call_id", sa.Text(), nullable=True),
        sa.Column("content_hash", sa.Text(), nullable=False),
        sa.Column("previous_hash", sa.Text(), nullable=False),
        sa.Column("hash", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("seq", name="ledger_pk"),
    )
    op.create_index("ledger_thread_id_ix", "ledger", ["thread_id"])
    op.create_table(
        "projects",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("is_default", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="projects_pk"),
    )
    op.create_table(
        "secrets",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("keyring_name", sa.Text(), nullable=True),
        sa.Column("ciphertext", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("name", name="secrets_pk"),
    )
    op.create_table(
        "trusted_servers",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column("tools_pinned", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("name", name="trusted_servers_pk"),
    )
    op.create_table(
        "credentials",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("actor_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("hash", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(
            ["actor_id"], ["actors.id"], name="credentials_actor_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="credentials_pk"),
        sa.UniqueConstraint("hash", name="credentials_hash_uq"),
    )
    op.create_table(
        "idempotency_keys",
        sa.Column("actor_id", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("request_hash", sa.Text(), nullable=False),
        sa.Column("made_id", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["actor_id"], ["actors.id"], name="idempotency_keys_actor_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("actor_id", "key", name="idempotency_keys_pk"),
    )
    op.create_index("idempotency_keys_created_at_ix", "idempotency_keys", ["created_at"])
    op.create_table(
        "pinned_tools",
        sa.Column("server", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("risk", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["server"], ["trusted_servers.name"], name="pinned_tools_server_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("server", "name", name="pinned_tools_pk"),
    )
    op.create_table(
        "threads",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("owner_id", sa.Text(), nullable=False),
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("title_is_draft", sa.Boolean(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("preview", sa.Text(), nullable=False),
        sa.Column("model", sa.Text(), nullable=True),
        sa.Column("run_id", sa.Text(), nullable=True),
        sa.Column("forked_from", sa.Text(), nullable=True),
        sa.Column("pinned", sa.Boolean(), nullable=False),
        sa.Column("archived", sa.Boolean(), nullable=False),
        sa.Column("snoozed_until", sa.BigInteger(), nullable=True),
        sa.Column("trashed_at", sa.BigInteger(), nullable=True),
        sa.Column("last_seq", sa.Integer(), nullable=False),
        sa.Column("output_seq", sa.Integer(), nullable=False),
        sa.Column("steps", sa.Integer(), nullable=False),
        sa.Column("input_tokens", sa.BigInteger(), nullable=False),
        sa.Column("cached_tokens", sa.BigInteger(), nullable=False),
        sa.Column("output_tokens", sa.BigInteger(), nullable=False),
        sa.Column("cost", sa.Double(), nullable=True),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("updated_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["owner_id"], ["actors.id"], name="threads_owner_id_fk"),
        sa.ForeignKeyConstraint(["project_id"], ["projects.id"], name="threads_project_id_fk"),
        sa.PrimaryKeyConstraint("id", name="threads_pk"),
    )
    op.create_index("threads_pinned_updated_at_id_ix", "threads", ["pinned", "updated_at", "id"])
    op.create_index(
        "threads_project_id_pinned_updated_at_id_ix",
        "threads",
        ["project_id", "pinned", "updated_at", "id"],
    )
    op.create_index(
        "threads_snoozed_until_ix",
        "threads",
        ["snoozed_until"],
        sqlite_where=sa.text("snoozed_until IS NOT NULL"),
        postgresql_where=sa.text("snoozed_until IS NOT NULL"),
    )
    op.create_index("threads_status_ix", "threads", ["status"])
    op.create_index(
        "threads_trashed_at_ix",
        "threads",
        ["trashed_at"],
        sqlite_where=sa.text("trashed_at IS NOT NULL"),
        postgresql_where=sa.text("trashed_at IS NOT NULL"),
    )
    op.create_table(
        "asks",
        sa.Column("seq", SERIAL, autoincrement=True, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("thread_id", sa.Text(), nullable=False),
        sa.Column("run_id", sa.Text(), nullable=True),
        sa.Column("call_id", sa.Text(), nullable=True),
        sa.Column("proposal_id", sa.Text(), nullable=True),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("summary", sa.Text(), nullable=False),
        sa.Column("stops", sa.Boolean(), nullable=False),
        sa.Column("risk", sa.Text(), nullable=True),
        sa.Column("content", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("settled_at", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(
            ["thread_id"], ["threads.id"], name="asks_thread_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("seq", name="asks_pk"),
        sa.UniqueConstraint("id", name="asks_id_uq"),
    )
    op.create_index("asks_state_seq_ix", "asks", ["state", "seq"])
    op.create_index("asks_thread_id_state_ix", "asks", ["thread_id", "state"])
    op.create_table(
        "calls",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("thread_id", sa.Text(), nullable=False),
        sa.Column("run_id", sa.Text(), nullable=False),
        sa.Column("proposal_id", sa.Text(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("tool", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("definition", sa.Text(), nullable=False),
        sa.Column("risk", sa.Text(), nullable=False),
        sa.Column("args", sa.Text(), nullable=False),
        sa.Column("edited", sa.Boolean(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("is_open", sa.Boolean(), nullable=False),
        sa.Column("rule", sa.Text(), nullable=True),
        sa.Column("decided_by", sa.Text(), nullable=True),
        sa.Column("remark", sa.Text(), nullable=True),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["thread_id"], ["threads.id"], name="calls_thread_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="calls_pk"),
    )
    op.create_index("calls_run_id_is_open_ix", "calls", ["run_id", "is_open"])
    op.create_index("calls_state_rule_ix", "calls", ["state", "rule"])
    op.create_index("calls_thread_id_ix", "calls", ["thread_id"])
    op.create_table(
        "entries",
        sa.Column("id", SERIAL, autoincrement=True, nullable=False),
        sa.Column("thread_id", sa.Text(), nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("run_id", sa.Text(), nullable=True),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("content", sa.Text(), nullable=False),
        sa.Column("replay", sa.Text(), nullable=True),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["thread_id"], ["threads.id"], name="entries_thread_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="entries_pk"),
        sa.UniqueConstraint("thread_id", "seq", name="entries_thread_id_seq_uq"),
    )
    op.create_table(
        "ledger_contents",
        sa.Column("seq", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("thread_id", sa.Text(), nullable=True),
        sa.Column("salt", sa.Text(), nullable=False),
        sa.Column("content", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["seq"], ["ledger.seq"], name="ledger_contents_seq_fk"),
        sa.ForeignKeyConstraint(
            ["thread_id"], ["threads.id"], name="ledger_contents_thread_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("seq", name="ledger_contents_pk"),
    )
    op.create_index("ledger_contents_thread_id_ix", "ledger_contents", ["thread_id"])
    op.create_table(
        "pending_messages",
        sa.Column("id", SERIAL, autoincrement=True, nullable=False),
        sa.Column("thread_id", sa.Text(), nullable=False),
        sa.Column("content", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["thread_id"], ["threads.id"], name="pending_messages_thread_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pending_messages_pk"),
    )
    op.create_index("pending_messages_thread_id_ix", "pending_messages", ["thread_id"])
    op.create_table(
        "read_positions",
        sa.Column("thread_id", sa.Text(), nullable=False),
        sa.Column("actor_id", sa.Text(), nullable=False),
        sa.Column("seen_seq", sa.Integer(), nullable=False),
        sa.Column("unread", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["actor_id"], ["actors.id"], name="read_positions_actor_id_fk", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["thread_id"], ["threads.id"], name="read_positions_thread_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("thread_id", "actor_id", name="read_positions_pk"),
    )
    op.create_index("read_positions_actor_id_unread_ix", "read_positions", ["actor_id", "unread"])
    op.create_table(
        "runs",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("thread_id", sa.Text(), nullable=False),
        sa.Column("root_id", sa.Text(), nullable=False),
        sa.Column("parent_call_id", sa.Text(), nullable=True),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("epoch", sa.Integer(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=True),
        sa.Column("recoveries", sa.Integer(), nullable=False),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("failing_since", sa.BigInteger(), nullable=True),
        sa.Column("retry_at", sa.BigInteger(), nullable=True),
        sa.Column("steps", sa.Integer(), nullable=False),
        sa.Column("cost", sa.Double(), nullable=False),
        sa.Column("seconds", sa.Double(), nullable=False),
        sa.Column("result", sa.Text(), nullable=True),
        sa.Column("error", sa.Text(), nullable=True),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("ended_at", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(
            ["thread_id"], ["threads.id"], name="runs_thread_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="runs_pk"),
    )
    op.create_index("runs_thread_id_ix", "runs", ["thread_id"])
    op.create_table(
        "search_texts",
        sa.Column("id", SERIAL, autoincrement=True, nullable=False),
        sa.Column("thread_id", sa.Text(), nullable=False),
        sa.Column("seq", sa.Integer(), nullable=True),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("words", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["thread_id"], ["threads.id"], name="search_texts_thread_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="search_texts_pk"),
    )
    op.create_index("search_texts_thread_id_ix", "search_texts", ["thread_id"])
    op.create_table(
        "thread_files",
        sa.Column("id", SERIAL, autoincrement=True, nullable=False),
        sa.Column("thread_id", sa.Text(), nullable=False),
        sa.Column("file_id", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["file_id"], ["files.id"], name="thread_files_file_id_fk"),
        sa.ForeignKeyConstraint(
            ["thread_id"], ["threads.id"], name="thread_files_thread_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="thread_files_pk"),
    )
    op.create_index("thread_files_file_id_ix", "thread_files", ["file_id"])
    op.create_index("thread_files_thread_id_ix", "thread_files", ["thread_id"])
    op.create_table(
        "answers",
        sa.Column("ask_id", sa.Text(), nullable=False),
        sa.Column("actor_id", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("content", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["actor_id"], ["actors.id"], name="answers_actor_id_fk"),
        sa.ForeignKeyConstraint(
            ["ask_id"], ["asks.id"], name="answers_ask_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("ask_id", "actor_id", "digest", name="answers_pk"),
    )
    _search_index()


def _search_index() -> None:
    if op.get_bind().dialect.name != "sqlite":
        op.execute(
            "CREATE INDEX search_index ON search_texts "
            "USING gin (array_to_tsvector(string_to_array(btrim(words), ' ')))"
        )
        return
    op.execute(
        "CREATE VIRTUAL TABLE search_index USING fts5(words, content=search_texts, "
        """content_rowid=id, columnsize=0, tokenize="ascii tokenchars '+#%$'")"""
    )
    op.execute(
        "CREATE TRIGGER search_index_add AFTER INSERT ON search_texts BEGIN "
        "INSERT INTO search_index (rowid, words) VALUES (new.id, new.words); END"
    )
    op.execute(
        "CREATE TRIGGER search_index_remove AFTER DELETE ON search_texts BEGIN INSERT INTO "
        "search_index (search_index, rowid, words) VALUES ('delete', old.id, old.words); END"
    )
