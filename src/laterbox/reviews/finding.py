"""Finding a quote again in a later version."""

from collections.abc import Iterable, Iterator
from itertools import islice

CONTEXT_CHARS = 120
TELLING_CHARS = 24

_PLACES = 2000
_TELLING_CONTEXT = 12


def around(text: str, start: int, end: int) -> dict[str, str]:
    return {
        "before": text[max(0, start - CONTEXT_CHARS) : start],
        "after": text[end : end + CONTEXT_CHARS],
    }


def occurrences(text: str, quote: str) -> Iterator[tuple[int, int]]:
    start = text.find(quote)
    while start >= 0:
        yield start, start + len(quote)
        start = text.find(quote, start + 1)


def best(
    text: str, places: Iterable[tuple[int, int]], before: str, after: str, *, was_unique: bool
) -> tuple[int, int] | None:
    """The place whose surroundings agree most. None is better than a namesake elsewhere."""
    agreeing = ((agreement(around(text, *each), before, after), each) for each in places)
    scored = sorted(islice(agreeing, _PLACES), reverse=True)
    if not scored or (len(scored) > 1 and scored[0][0] == scored[1][0]):
        return None
    score, (start, end) = scored[0]
    speaks_for_itself = was_unique and len(scored) == 1 and end - start >= TELLING_CHARS
    return (start, end) if speaks_for_itself or score >= _TELLING_CONTEXT else None


def agreement(near: dict[str, str], before: str, after: str) -> int:
    """How many characters are the same, going outwards from a quote on both sides."""
    return _shared(near["before"][::-1], before[::-1]) + _shared(near["after"], after)


def _shared(found: str, wanted: str) -> int:
    if found == wanted:
        # Short and yet whole, it reaches the text's edge, which is as telling as any words.
        return max(len(found), _TELLING_CONTEXT)
    pairs = enumerate(zip(found, wanted, strict=False))
    return next((at for at, (one, other) in pairs if one != other), min(len(found), len(wanted)))
