"""Walking a chain from its first line, in the database or in an export."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Literal

from laterbox.chain import hashing
from laterbox.chain.links import Link
from laterbox.errors import Invalid
from laterbox.schema.ledger import POLICY_CHANGED, LedgerCheck


class Broken(Exception):
    """Its message says what is wrong with which line."""


class Walk:
    """`stored` lines must have all their content. Only `filtered` ones may have gaps."""

    def __init__(self, kept_head: str | None, kind: Literal["stored", "whole", "filtered"]) -> None:
        self.kind = kind
        self._kept = None if kept_head is None else kept_head.strip().lower()
        if self._kept is not None and not re.fullmatch(r"[0-9a-f]{64}", self._kept):
            raise Invalid("A head is 64 hexadecimal digits, as `laterbox ledger verify` prints it.")
        self._kept_at = 0 if self._kept == hashing.FIRST_HASH else None
        self._lines = self._seq = self._erased = 0
        self._head = hashing.FIRST_HASH
        # By thread. Whether content was rightly erased is known only at that thread's `delete`.
        self._bare: defaultdict[str | None, list[int]] = defaultdict(list)

    def through(self, links: Iterable[Link]) -> LedgerCheck:
        problem = None
        try:
            for link in links:
                self._step(link)
            self._finish()
        except Broken as broken:
            problem = str(broken)
        return LedgerCheck(
            intact=problem is None,
            lines=self._lines,
            head=self._head,
            problem=problem,
            complete=problem is None and self.kind != "filtered",
            kept_head_at=self._kept_at,
            erased=self._erased,
            stripped=sum(map(len, self._bare.values())),
        )

    def _step(self, link: Link) -> None:
        follows = link.seq == self._seq + 1
        if link.hash != hashing.of_line(vars(link)):
            raise Broken(f"Line {link.seq} was changed.")
        if link.seq <= self._seq:
            raise Broken(f"Line {link.seq} is repeated or out of order.")
        if not follows and self.kind != "filtered":
            moved = "" if self.kind == "stored" else " It was removed or moved."
            raise Broken(f"Line {self._seq + 1} is missing.{moved}")
        if follows and link.previous_hash != self._head:
            raise Broken(f"Line {link.seq} does not follow from the line before it.")
        if not all([self._has_content(link), self._has_policy(link)]):
            self._bare[link.thread_id].append(link.seq)
        if link.decision == "delete" and link.thread_id:
            self._erased += len(self._bare.pop(link.thread_id, ()))
        self._lines, self._seq, self._head = self._lines + 1, link.seq, link.hash
        if link.hash == self._kept:
            self._kept_at = link.seq

    def _has_content(self, link: Link) -> bool:
        if link.salt and link.content_hash == hashing.of_content(link.salt, link.args, link.detail):
            return True
        # Whoever strips an export by hand may well leave the salt.
        empty = link.args is None and link.detail is None
        if empty and (link.salt is None or self.kind != "stored"):
            return False
        raise Broken(f"The content of line {link.seq} was changed.")

    def _has_policy(self, link: Link) -> bool:
        brings_one = link.decision == POLICY_CHANGED
        if link.policy_text is None:
            if brings_one and self.kind == "stored":
                raise Broken(f"The policy text of line {link.seq} was removed.")
            return not brings_one
        if not brings_one or hashing.of_policy(link.policy_text) != link.policy_version:
            raise Broken(f"The policy text of line {link.seq} was changed.")
        return True

    def _finish(self) -> None:
        if self._bare and self.kind == "stored":
            first = min(each[0] for each in self._bare.values())
            raise Broken(f"The content of line {first} was removed.")
        if self._kept is None:
            return
        if self.kind == "filtered":
            # Or anyone could take lines out, and call what is left filtered.
            self._kept_at = None
            raise Broken("It is filtered, so a kept head cannot vouch for it. Export every line.")
        if self._kept_at is None:
            raise Broken(
                "The kept head is not in it: its last lines were cut off, or the chain was "
                "rewritten, or that head is of a later time or another ledger."
            )
