"""Following a passage of prose into a later version.

Its words must be the same there. Among the places that have them, it is the one whose sentence and
surroundings are most like its own, unless that place is as much like another of the old version.
"""

import re
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from laterbox.reviews import finding

Stretch = tuple[int, int]

_CANDIDATES = 12
_COPIES = 500
_NEIGHBOUR_CHARS = (6, 12, 30, finding.CONTEXT_CHARS)
_TELLING_LIKENESS = 0.5
_TELLING_AGREEMENT = 40

# Wrapping a quotation anew moves its ">" signs too.
_GAP = r"(?:\n(?:[ \t]*>)+|\s)+"
# Scripts that are written without spaces have a word to each character.
_LETTER = r"[^\W_\u0e00-\u0eff\u2e80-\u9fff\uac00-\ud7af]"
_WORD = re.compile(rf"{_LETTER}+|[^\s.,]")
_JOINED = re.compile(_LETTER * 2)
_SENTENCE_END = re.compile(r"[.!?](?=\s)|。|\n(?=[ \t>]*(?:[\n#|]|[-*+] |\d+[.)] ))")
_NEVER_WRAPPED = re.compile(r"^ *(```|~~~)(?s:.*?)(?:\1|\Z)|^#.*\n", re.MULTILINE)


@dataclass(frozen=True)
class _Setting:
    """What stands around one occurrence."""

    near: dict[str, str]
    sentence: frozenset[str]
    """The other words of its sentence."""

    def likeness(self, other: "_Setting") -> tuple[float, int]:
        words = len(self.sentence) + len(other.sentence)
        shared = 2 * len(self.sentence & other.sentence) / words if words else 1
        return shared, finding.agreement(self.near, **other.near)


class _Flat:
    """A text with each gap as one space, so that its wrapping does not matter."""

    def __init__(self, source: str) -> None:
        self.text = re.sub(_GAP, " ", source)
        self.sources = array("i", (each.start() for each in re.finditer(rf"{_GAP}|\S", source)))
        ends = [each.end() for each in _SENTENCE_END.finditer(source)]
        for block in _NEVER_WRAPPED.finditer(source):
            ends += (block.start() + each.start() for each in re.finditer("\n", block[0]))
        self._ends = sorted({0, len(self.text), *(bisect_left(self.sources, at) for at in ends)})

    def stretch(self, start: int, end: int) -> Stretch:
        first, last = bisect_left(self.sources, start), bisect_left(self.sources, end)
        return first + self.text.startswith(" ", first), last - self.text.endswith(" ", 0, last)

    def starts(self, words: str, most: int) -> list[int] | None:
        """None if there are more."""
        found = [start for start, _ in islice(finding.occurrences(self.text, words), most + 1)]
        return found if len(found) <= most else None

    def splits_words(self, *edges: int) -> list[bool]:
        return [at > 0 and bool(_JOINED.match(self.text, at - 1)) for at in edges]

    def setting(self, start: int, end: int) -> _Setting:
        first = max(self._ends[bisect_right(self._ends, start) - 1], start - finding.CONTEXT_CHARS)
        last = min(self._ends[bisect_left(self._ends, end)], end + finding.CONTEXT_CHARS)
        words = _WORD.findall(f"{self.text[first:start]} {self.text[end:last]}".lower())
        return _Setting(finding.around(self.text, start, end), frozenset(words))

    def namesakes(self, quote: str, setting: _Setting) -> list[int]:
        """Where the quote is. Of a common one, only where it has one of these neighbours."""
        if (everywhere := self.starts(quote, _CANDIDATES)) is not None:
            return everywhere
        found: set[int] = set()
        before, after = setting.near["before"], setting.near["after"]
        for sides in (
            [(before[-width:], "") for width in _NEIGHBOUR_CHARS],
            [("", after[:width]) for width in _NEIGHBOUR_CHARS],
        ):
            for left, right in sides:
                if (starts := self.starts(left + quote + right, _CANDIDATES)) is not None:
                    found.update(start + len(left) for start in starts)
                    break
        return sorted(found)


class Revision:
    """Two versions. Each read of a review follows all its comments, so answers are kept."""

    def __init__(self, old: str, new: str) -> None:
        self._old, self._new = _Flat(old), _Flat(new)
        self._followed: dict[Stretch, Stretch | None] = {}

    def follow(self, start: int, end: int) -> Stretch | None:
        if (start, end) not in self._followed:
            self._followed[start, end] = self._find(*self._old.stretch(start, end))
        return self._followed[start, end]

    def _find(self, start: int, end: int) -> Stretch | None:
        if start >= end:
            return None
        found = self._untouched(start, end)
        if found is None:
            best = list(islice(self._likeliest(start, end), 2))
            if not best or (len(best) == 2 and best[0][0] == best[1][0]):
                return None
            found = best[0][1]
        return self._new.sources[found], self._new.sources[found + end - start - 1] + 1

    def _untouched(self, start: int, end: int) -> int | None:
        """Where nothing near it has changed. Exact copies are told apart by their order."""
        first, last = start - finding.CONTEXT_CHARS, end + finding.CONTEXT_CHARS
        if first < 0 or last > len(self._old.text):
            return None
        passage = self._old.text[first:last]
        now = self._new.starts(passage, _COPIES)
        were = now and self._old.starts(passage, _COPIES)
        if not now or not were or len(now) != len(were):
            return None
        return now[were.index(first)] + finding.CONTEXT_CHARS

    def _likeliest(self, start: int, end: int) -> Iterator[tuple[tuple[float, int], int]]:
        old, new, size = self._old, self._new, end - start
        quote, own = old.text[start:end], old.setting(start, end)
        # "30" is not in "300".
        edges = old.splits_words(start, end)
        places = [
            at for at in new.namesakes(quote, own) if new.splits_words(at, at + size) == edges
        ]
        settings = {at: new.setting(at, at + size) for at in places}
        alone = size >= finding.TELLING_CHARS and old.text.count(quote) == len(places) == 1
        scored = sorted(((own.likeness(each), at) for at, each in settings.items()), reverse=True)
        for score, at in scored:
            shared, agreeing = score
            if alone or shared >= _TELLING_LIKENESS or (shared and agreeing >= _TELLING_AGREEMENT):
                rivals = (each for each in old.namesakes(quote, settings[at]) if each != start)
                if all(old.setting(r, r + size).likeness(settings[at]) < score for r in rivals):
                    yield score, at


@lru_cache(maxsize=8)
def revision(old: str, new: str) -> Revision:
    return Revision(old, new)
