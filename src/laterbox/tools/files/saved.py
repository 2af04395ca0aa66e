"""A text file as it was saved, so that a change keeps its encoding and its line ends."""

import re
from collections import Counter, defaultdict, deque
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Self

from laterbox import decoding

_LINE = re.compile(r"([^\r\n]*)(\r\n?|\n|\Z)")


@dataclass(frozen=True)
class Saved:
    encoding: str
    mark: str
    raw: str

    @classmethod
    def of(cls, data: bytes) -> Self | None:
        """None if it is not text, or could not be saved again byte for byte."""
        encoding, _ = decoding.encoding_of(data)
        if encoding is None:
            return None
        text = data.decode(encoding, errors="replace")
        if decoding.is_binary(text) or text.encode(encoding, errors="replace") != data:
            return None
        raw = text.removeprefix("\ufeff")
        return cls(encoding, text[: len(text) - len(raw)], raw)

    @cached_property
    def text(self) -> str:
        return decoding.plain_line_ends(self.raw)

    def encode(self, text: str) -> bytes:
        """Text with plain line ends, saved in the same way. It may raise UnicodeEncodeError."""
        if "\r" in self.raw:
            text = self._with_line_ends(text)
        return (self.mark + text).encode(self.encoding)

    def _with_line_ends(self, text: str) -> str:
        """A line that was there keeps its own end. A new one ends as most do."""
        old = [(line, end) for line, end in _LINE.findall(self.raw) if end]
        *lines, last = text.split("\n")
        [(usual, _)] = Counter(end for _, end in old).most_common(1)
        head = _same_ends(old, lines)
        tail = _same_ends(old[len(head) :][::-1], lines[len(head) :][::-1])[::-1]
        others: defaultdict[str, deque[str]] = defaultdict(deque)
        for line, end in old[len(head) : len(old) - len(tail)]:
            others[line].append(end)
        changed = lines[len(head) : len(lines) - len(tail)]
        middle = [others[line].popleft() if others[line] else usual for line in changed]
        pieces: list[str] = []
        for line, end in zip(lines, head + middle + tail, strict=True):
            # After a lone CR, an empty line's LF would merge with it into one line end.
            merges = not line and end == "\n" and pieces and pieces[-1].endswith("\r")
            pieces.append("\r" if merges else line + end)
        return "".join(pieces) + last


def _same_ends(old: list[tuple[str, str]], lines: list[str]) -> list[str]:
    same = takewhile(lambda pair: pair[0][0] == pair[1], zip(old, lines, strict=False))
    return [end for (_, end), _ in same]
