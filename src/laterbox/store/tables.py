"""The schema. A change here needs a migration; a test compares the two."""

from typing import Any

import sqlalchemy as sa

from laterbox.store.columns import Document, Moment, Serial, Words

metadata = sa.MetaData(
    naming_convention={
        "pk": "%(table_name)s_pk",
        "fk": "%(table_name)s_%(column_0_name)s_fk",
        "uq": "%(table_name)s_%(column_0_N_name)s_uq",
        "ix": "%(table_name)s_%(column_0_N_name)s_ix",
    }
)


def _key(name: str, kind: Any = Words, *more: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *more, primary_key=True, autoincrement=kind is Serial)


def _needed(name: str, kind: Any = Words, *more: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *more, nullable=False, **options)


def _optional(name: str, kind: Any = Words, *more: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *more, nullable=True, **options)


def _part_of(parent: str) -> sa.ForeignKey:
    return sa.ForeignKey(parent, ondelete="CASCADE")


def _where_set(name: str) -> sa.Index:
    """Of the few rows that have a value. SQLite would use a whole index to find the rest."""
    is_set = sa.text(f"{name} IS NOT NULL")
    return sa.Index(None, name, sqlite_where=is_set, postgresql_where=is_set)


actors = sa.Table(
    "actors",
    metadata,
    _key("id"),
    _needed("kind"),
    _needed("name"),
    _needed("role"),
    _needed("created_at", Moment),
    _optional("project_id"),
    _optional("place"),
)

credentials = sa.Table(
    "credentials",
    metadata,
    _key("id"),
    _needed("actor_id", Words, _part_of("actors.id")),
    _needed("kind"),
    _needed("hash", unique=True),
    _needed("created_at", Moment),
    _optional("expires_at", Moment),
)

projects = sa.Table(
    "projects",
    metadata,
    _key("id"),
    _needed("name"),
    _needed("is_default", sa.Boolean, default=False),
    _needed("created_at", Moment),
    _optional("repository"),
)

threads = sa.Table(
    "threads",
    metadata,
    _key("id"),
    _needed("owner_id", Words, sa.ForeignKey("actors.id")),
    _needed("project_id", Words, sa.ForeignKey("projects.id")),
    _needed("title"),
    _needed("title_is_draft", sa.Boolean),
    _needed("status"),
    _needed("preview", default=""),
    _optional("model"),
    _optional("run_id"),
    _optional("forked_from"),
    _needed("pinned", sa.Boolean, default=False),
    _needed("archived", sa.Boolean, default=False),
    _optional("snoozed_until", Moment),
    _optional("trashed_at", Moment),
    _needed("last_seq", sa.Integer, default=0),
    _needed("output_seq", sa.Integer, default=0),
    _needed("steps", sa.Integer, default=0),
    _needed("input_tokens", sa.BigInteger, default=0),
    _needed("cached_tokens", sa.BigInteger, default=0),
    _needed("output_tokens", sa.BigInteger, default=0),
    _optional("cost", sa.Double),
    _needed("created_at", Moment),
    _needed("updated_at", Moment),
    _optional("agent"),
    _optional("output_schema", Document),
    _optional("todos", Document),
    _optional("untrusted_source"),
    _optional("automation_id"),
    _optional("budget", Document),
    _optional("conversation_id"),
    sa.Index(None, "pinned", "updated_at", "id"),
    sa.Index(None, "project_id", "pinned", "updated_at", "id"),
    sa.Index(None, "status"),
    _where_set("snoozed_until"),
    _where_set("trashed_at"),
    _where_set("conversation_id"),
)

read_positions = sa.Table(
    "read_positions",
    metadata,
    _key("thread_id", Words, _part_of("threads.id")),
    _key("actor_id", Words, _part_of("actors.id")),
    _needed("seen_seq", sa.Integer, default=0),
    _needed("unread", sa.Boolean, default=False),
    sa.Index(None, "actor_id", "unread"),
)

runs = sa.Table(
    "runs",
    metadata,
    _key("id"),
    _needed("thread_id", Words, _part_of("threads.id"), index=True),
    _needed("root_id"),
    _optional("parent_call_id"),
    _needed("status"),
    _needed("epoch", sa.Integer, default=0),
    _optional("holder"),
    _needed("recoveries", sa.Integer, default=0),
    _needed("failures", sa.Integer, default=0),
    _optional("failing_since", Moment),
    _optional("retry_at", Moment),
    _needed("steps", sa.Integer, default=0),
    _needed("cost", sa.Double, default=0),
    _needed("seconds", sa.Double, default=0),
    _optional("result", Document),
    _optional("error"),
    _needed("created_at", Moment),
    _optional("ended_at", Moment),
    _optional("agent"),
    _optional("agent_name"),
    _optional("output", Document),
    _optional("quiet", sa.Boolean),
)

entries = sa.Table(
    "entries",
    metadata,
    _key("id", Serial),
    _needed("thread_id", Words, _part_of("threads.id")),
    _needed("seq", sa.Integer),
    _optional("run_id"),
    _needed("kind"),
    _needed("content", Document),
    _optional("replay", Document),
    _needed("created_at", Moment),
    _optional("parent_call_id"),
    sa.UniqueConstraint("thread_id", "seq"),
)

search_texts = sa.Table(
    "search_texts",
    metadata,
    _key("id", Serial),
    _needed("thread_id", Words, _part_of("threads.id"), index=True),
    _optional("seq", sa.Integer),
    _needed("source"),
    _needed("words"),
    _needed("created_at", Moment),
)

files = sa.Table(
    "files",
    metadata,
    _key("id"),
    _needed("name"),
    _needed("kind"),
    _needed("media_type"),
    _needed("size", sa.BigInteger),
    _needed("was_sent", sa.Boolean, default=False),
    _needed("created_at", Moment),
)

thread_files = sa.Table(
    "thread_files",
    metadata,
    _key("id", Serial),
    _needed("thread_id", Words, _part_of("threads.id"), index=True),
    _needed("file_id", Words, sa.ForeignKey("files.id"), index=True),
)

pending_messages = sa.Table(
    "pending_messages",
    metadata,
    _key("id", Serial),
    _needed("thread_id", Words, _part_of("threads.id"), index=True),
    _needed("content", Document),
    _optional("parent_call_id"),
)

calls = sa.Table(
    "calls",
    metadata,
    _key("id"),
    _needed("thread_id", Words, _part_of("threads.id"), index=True),
    _needed("run_id"),
    _needed("proposal_id"),
    _needed("position", sa.Integer),
    _needed("tool"),
    _needed("title"),
    _needed("definition"),
    _needed("risk"),
    _needed("args", Document),
    _needed("edited", sa.Boolean, default=False),
    _needed("state"),
    _needed("is_open", sa.Boolean, default=True),
    _optional("rule"),
    _optional("decided_by"),
    _optional("remark"),
    _needed("created_at", Moment),
    _optional("memo", Document),
    sa.Index(None, "run_id", "is_open"),
    sa.Index(None, "state", "rule"),
)

asks = sa.Table(
    "asks",
    metadata,
    _key("seq", Serial),
    _needed("id", unique=True),
    _needed("thread_id", Words, _part_of("threads.id")),
    _optional("run_id"),
    _optional("call_id"),
    _optional("proposal_id"),
    _needed("kind"),
    _needed("state"),
    _needed("digest"),
    _needed("summary"),
    _needed("stops", sa.Boolean),
    _optional("risk"),
    _needed("content", Document),
    _needed("created_at", Moment),
    _optional("settled_at", Moment),
    sa.Index(None, "thread_id", "state"),
    sa.Index(None, "state", "seq"),
)

answers = sa.Table(
    "answers",
    metadata,
    _key("ask_id", Words, _part_of("asks.id")),
    _key("actor_id", Words, sa.ForeignKey("actors.id")),
    _key("digest"),
    _needed("content", Document),
    _needed("created_at", Moment),
)

ledger = sa.Table(
    "ledger",
    metadata,
    _key("seq", sa.BigInteger),
    _needed("at", Moment),
    _needed("actor"),
    _optional("actor_id"),
    _optional("client"),
    _needed("decision"),
    _optional("tool"),
    _optional("rule"),
    _optional("thread_id", index=True),
    _optional("ask_id"),
    _optional("call_id"),
    _needed("content_hash"),
    _needed("previous_hash"),
    _needed("hash"),
)

ledger_contents = sa.Table(
    "ledger_contents",
    metadata,
    _key("seq", sa.BigInteger, sa.ForeignKey("ledger.seq")),
    _optional("thread_id", Words, _part_of("threads.id"), index=True),
    _needed("salt"),
    _needed("content", Document),
)

events = sa.Table(
    "events",
    metadata,
    _key("id", Serial),
    _needed("kind"),
    _optional("thread_id"),
    _optional("subject"),
    sqlite_autoincrement=True,
)

idempotency_keys = sa.Table(
    "idempotency_keys",
    metadata,
    _key("actor_id", Words, _part_of("actors.id")),
    _key("key"),
    _needed("request_hash"),
    _needed("made_id"),
    _needed("created_at", Moment, index=True),
)

trusted_servers = sa.Table(
    "trusted_servers",
    metadata,
    _key("name"),
    _needed("fingerprint"),
    _needed("tools_pinned", sa.Boolean),
    _optional("listing", Document),
)

pinned_tools = sa.Table(
    "pinned_tools",
    metadata,
    _key("server", Words, _part_of("trusted_servers.name")),
    _key("name"),
    _needed("digest"),
    _optional("risk"),
)

channels = sa.Table(
    "channels",
    metadata,
    _key("id"),
    _needed("actor_id", Words, _part_of("actors.id")),
    _optional("credential_id", Words, _part_of("credentials.id")),
    _needed("kind"),
    _needed("name"),
    _needed("address"),
    _needed("gone", sa.Boolean, default=False),
    _needed("failures", sa.Integer, default=0),
    _needed("next_at", Moment),
    _optional("claim"),
    _optional("claimed_until", Moment),
    _optional("last_sent_at", Moment),
    _optional("last_error"),
    _optional("last_error_at", Moment),
    _needed("created_at", Moment),
)

outbox = sa.Table(
    "outbox",
    metadata,
    _key("id", Serial),
    _needed("channel_id", Words, _part_of("channels.id"), index=True),
    _needed("thread_id", Words, _part_of("threads.id"), index=True),
    _optional("ask_id", index=True),
    _needed("words"),
    _needed("at_once", sa.Boolean),
    _needed("created_at", Moment),
    _optional("told_at", Moment),
    # A row may go while it is being sent. Were its id used again, the new row would pass for told.
    sqlite_autoincrement=True,
)

child_processes = sa.Table(
    "child_processes",
    metadata,
    _key("marker"),
    _needed("pid", sa.Integer),
    _needed("started", sa.Double),
)

secrets = sa.Table(
    "secrets",
    metadata,
    _key("name"),
    _optional("keyring_name"),
    _optional("ciphertext"),
)

automations = sa.Table(
    "automations",
    metadata,
    _key("id"),
    _needed("owner_id", Words, sa.ForeignKey("actors.id")),
    _needed("project_id", Words, sa.ForeignKey("projects.id")),
    _needed("definition", Document),
    _optional("next_at", Moment, index=True),
    _needed("paused", sa.Boolean, default=False),
    _optional("paused_because"),
    _needed("failures", sa.Integer, default=0),
    _optional("failure_thread_id"),
    _needed("created_at", Moment),
    _needed("updated_at", Moment),
)

occurrences = sa.Table(
    "occurrences",
    metadata,
    _key("seq", Serial),
    _needed("id", unique=True),
    _needed("automation_id", Words, _part_of("automations.id")),
    _needed("trigger"),
    _optional("key"),
    _needed("outcome"),
    _optional("thread_id", index=True),
    _optional("run_id"),
    _optional("reason"),
    _needed("due_at", Moment),
    _needed("count", sa.Integer, default=1),
    _needed("created_at", Moment),
    _optional("ended_at", Moment),
    sa.UniqueConstraint("automation_id", "trigger", "key"),
    sa.Index(None, "automation_id", "seq"),
    sa.Index(None, "automation_id", "outcome", "seq"),
)

conversations = sa.Table(
    "conversations",
    metadata,
    _key("id"),
    _needed("actor_id", Words, _part_of("actors.id")),
    _needed("key"),
    _optional("title"),
    _optional("thread_id"),
    _needed("present", sa.Boolean, index=True),
    _needed("wakes", sa.Boolean, default=False),
    _needed("seen_at", Moment),
    sa.UniqueConstraint("actor_id", "key"),
)

deliveries = sa.Table(
    "deliveries",
    metadata,
    _key("id"),
    _needed("thread_id", Words, _part_of("threads.id"), index=True),
    _needed("seq", sa.Integer),
    _optional("ask_id"),
    _needed("content", Document),
    _needed("state", index=True),
    _optional("taker"),
    _optional("claimed_until", Moment),
    _optional("receipt"),
    _optional("delivered_to"),
    _needed("created_at", Moment),
    _optional("delivered_at", Moment),
)

decisions = sa.Table(
    "decisions",
    metadata,
    _key("seq", Serial),
    _needed("id", unique=True),
    _needed("project_id", Words, sa.ForeignKey("projects.id"), index=True),
    _needed("text"),
    _needed("author"),
    _optional("thread_id", Words, sa.ForeignKey("threads.id", ondelete="SET NULL"), index=True),
    _needed("created_at", Moment),
    _needed("updated_at", Moment),
    _optional("retired_at", Moment),
)
