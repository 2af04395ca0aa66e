"""What a search asks for, and where a text holds it. No character in a query is an error."""

import re
from collections.abc import Iterator, Sequence

from laterbox.schema.search import Span
from laterbox.store import words
from laterbox.store.fulltext import Phrase

_TERM = re.compile(r"[\"“”„«»「」]([^\"“”„«»「」]*)[\"“”„«»「」](\*?)|(\S+)")
_BEFORE, _SNIPPET = 50, 200


def parse(query: str) -> list[Phrase]:
    """Each quoted part, and each run of characters between spaces, is a phrase."""
    found = []
    for quoted, star, bare in _TERM.findall(query):
        if folded := tuple(word.folded for word in words.find(quoted or bare)):
            found.append(Phrase(folded, prefix=bool(star) or bare.endswith("*")))
    return found


def snippet(text: str, phrases: Sequence[Phrase]) -> list[Span]:
    """The text around its first hit, on one line."""
    hits = _hits(text, phrases)
    first = next(hits, (0, 0))
    start = max(0, first[0] - _BEFORE)
    if start and (space := text.find(" ", start, first[0])) >= 0:
        start = space + 1
    end = max(start + _SNIPPET, first[1])
    pieces, lead = [], "…" * bool(start)
    hit: tuple[int, int] | None = first
    while hit is not None and hit[1] <= end:
        if hit[1] > start:
            pieces += [
                (lead + text[start : hit[0]], False),
                (text[max(start, hit[0]) : hit[1]], True),
            ]
            start, lead = hit[1], ""
        hit = next(hits, None)
    pieces.append((text[start:end] + "…" * (end < len(text)), False))
    return [Span(text=re.sub(r"\s+", " ", piece), hit=is_hit) for piece, is_hit in pieces if piece]


def _hits(text: str, phrases: Sequence[Phrase]) -> Iterator[tuple[int, int]]:
    seen: list[words.Word] = []
    for word in words.find(text):
        seen.append(word)
        for phrase in phrases:
            *head, last = phrase.words
            if word.folded == last or (phrase.prefix and word.folded.startswith(last)):
                run = seen[-len(phrase.words) :]
                if [each.folded for each in run[:-1]] == head:
                    yield run[0].start, word.end
