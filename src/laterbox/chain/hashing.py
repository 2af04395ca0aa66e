"""How lines are hashed. Kept heads and exports depend on every byte of this: see docs/ledger.md."""

import hashlib
import json
from collections.abc import Mapping
from datetime import datetime
from typing import Any

FIRST_HASH = "0" * 64

_ALWAYS = (
    "seq",
    "at",
    "actor",
    "actor_id",
    "client",
    "decision",
    "tool",
    "rule",
    "thread_id",
    "ask_id",
    "call_id",
    "content_hash",
    "previous_hash",
)
# Hashed only where they are set, so that a field can be added and older lines keep their hashes.
_WHERE_SET = ("credential_id", "program", "user_agent", "policy_version")


def digest(*values: object) -> str:
    """One way to hash a JSON value, whatever the order of its keys."""
    canonical = json.dumps(values, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()


def stamp(at: datetime) -> str:
    return at.strftime("%Y-%m-%dT%H:%M:%S.%fZ")


def of_line(line: Mapping[str, Any]) -> str:
    """`at` is given as its stamp."""
    more = {name: line[name] for name in _WHERE_SET if line[name] is not None}
    return digest(*(line[name] for name in _ALWAYS), *([more] if more else []))


def of_content(salt: str, args: object, detail: object) -> str:
    return digest(salt, {"args": args, "detail": detail})


def of_policy(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


NO_POLICY = of_policy("")
"""The version that every ledger starts with."""
