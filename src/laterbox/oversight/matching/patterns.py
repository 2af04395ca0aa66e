"""`*` patterns, and the three answers that a comparison can give."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path

TEXT_CHARS = 8000
"""Of a path, an address or a web address. A longer one is in doubt."""
COMPARISONS = 20_000
"""For one call, with a long text counting as several. Any further one is in doubt."""


class Fit(Enum):
    YES = "yes"
    NO = "no"
    UNSURE = "unsure"
    """The value is missing, of another type, or could mean something that it does not spell."""


@dataclass
class Effort:
    spent: int = 0

    def affords(self, text: str) -> bool:
        self.spent += 1 + min(len(text), TEXT_CHARS) // 200
        return self.spent <= COMPARISONS


@dataclass(frozen=True)
class Context:
    """How one call is compared."""

    allowing: bool = True
    """To allow, every reading of a value must fit. To deny or ask, one is enough."""
    local: bool = False
    """It runs on this machine, so links and `~` can be resolved."""
    folder: Path | None = None
    """Where its relative paths start, if that is known."""
    resolved: dict[str, str] = field(default_factory=dict, compare=False)
    """So that a thousand rules look at the disk once."""
    effort: Effort = field(default_factory=Effort, compare=False)


def best(fits: Iterable[Fit]) -> Fit:
    found = set(fits)
    return next((each for each in (Fit.YES, Fit.UNSURE) if each in found), Fit.NO)


def worst(fits: Iterable[Fit]) -> Fit:
    found = set(fits)
    return next((each for each in (Fit.NO, Fit.UNSURE) if each in found), Fit.YES)


def doubt_if(condition: object) -> Fit:
    return Fit.UNSURE if condition else Fit.NO


def matches(pattern: str, text: str) -> bool:
    """`*` stands for any run of characters and nothing else is special. Linear in the text."""
    first, *rest = pattern.split("*")
    if not rest:
        return text == first
    *middle, last = rest
    start, end = len(first), len(text) - len(last)
    if start > end or not text.startswith(first) or not text.endswith(last):
        return False
    for part in middle:
        start = text.find(part, start, end)
        if start < 0:
            return False
        start += len(part)
    return True


def resembles(pattern: str, text: str) -> bool:
    """Whether it matches once case and Unicode forms are set aside."""
    return matches(_folded(pattern), _folded(text))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text[:TEXT_CHARS]).casefold()
