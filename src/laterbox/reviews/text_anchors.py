"""Where in a document a comment is."""

import re
from itertools import islice

from laterbox import decoding
from laterbox.errors import Invalid
from laterbox.inbox import lines
from laterbox.reviews import finding, passages, sizes
from laterbox.schema.comments import QUOTE_CHARS, NewTextAnchor, TextAnchor


def place(text: str, wanted: NewTextAnchor) -> TextAnchor:
    if wanted.start is not None and wanted.end is not None:
        start, end = wanted.start, wanted.end
        if not start < end <= len(text) or wanted.quote not in (None, text[start:end]):
            raise Invalid("That is not a stretch of this document. Select the text again.")
    elif wanted.quote is not None:
        start, end = _quoted(text, decoding.plain_line_ends(wanted.quote), wanted.first_line)
    elif wanted.first_line is not None:
        start, end = _lines(text, wanted.first_line, wanted.last_line or wanted.first_line)
    else:
        raise Invalid("Say which text: give start and end, a quote, or first_line.")
    if not text[start:end].strip():
        raise Invalid("There are no words at that place.")
    if end - start > QUOTE_CHARS:
        raise Invalid(f"A comment can be on at most {QUOTE_CHARS:,} characters. Select less.")
    return _at(text, start, end)


def follow(anchor: TextAnchor, old: str, new: str) -> TextAnchor | None:
    """Its words in another version, even if they have been moved or wrapped anew."""
    if old == new:
        return anchor
    found = passages.revision(old, new).follow(anchor.start, anchor.end)
    return _at(new, *found) if found else None


def _quoted(text: str, quote: str, line: int | None) -> tuple[int, int]:
    low, high = (0, len(text)) if line is None else _lines(text, line, line)
    everywhere = finding.occurrences(text, quote)
    if quote.strip() and quote not in text:
        # Whoever types a quote cannot tell a space from a line's end or a no-break space.
        loosely = r"\s+".join(map(re.escape, quote.split()))
        everywhere = (each.span() for each in re.finditer(loosely, text))
    places = (each for each in everywhere if low <= each[0] <= high)
    found = list(islice(places, 10))
    shown = f'"{lines.one_line(quote, 80)}"'
    if not found:
        raise Invalid(f"{shown} is not {f'on line {line}' if line else 'in this document'}.")
    if len(found) > 1:
        numbers = ", ".join(str(_line_of(text, start)) for start, _ in found)
        advice = "Quote more of it" if line else "Give its line too, or quote more of it"
        raise Invalid(f"{shown} is there more than once (lines {numbers}). {advice}.")
    return found[0]


def _lines(text: str, first: int, last: int) -> tuple[int, int]:
    if not first <= last <= (count := sizes.count_lines(text)):
        raise Invalid(f"This document has the lines 1 to {count}. Give them in that order.")
    ends = [-1, *(each.start() for each in re.finditer("\n", text)), len(text)]
    return ends[first - 1] + 1, ends[last]


def _line_of(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def _at(text: str, start: int, end: int) -> TextAnchor:
    first, last = _line_of(text, start), _line_of(text, end - 1)
    return TextAnchor(start=start, end=end, quote=text[start:end], first_line=first, last_line=last)
