"""Finding a recipient that was added beside the one that a rule limits."""

import re
from collections.abc import Iterator, Mapping

from pydantic import JsonValue

from laterbox.oversight.matching import commands, values
from laterbox.oversight.matching.patterns import Context, Fit
from laterbox.schema.base import JsonObject
from laterbox.schema.matches import Each, Exactly, Wanted

MOST = 1000

_SENDS = {"to", "cc", "bcc", "recipient", "attendee", "url", "webhook", "host", "hostname", "proxy"}
_PROSE = {"body", "text", "html", "content", "message", "description", "comment", "note", "prompt"}
_ONE_LINE = {"subject", "title", "summary"}
_NOT_A_DESTINATION = {"from", "sender", "id"}
_HEADER = re.compile(r"^(?:resent-)?(?:to|cc|bcc)[ \t]*:(.*)", re.IGNORECASE | re.MULTILINE)


def strays(match: Mapping[str, Wanted], args: JsonObject, context: Context) -> bool:
    """Whether an argument that `match` leaves open leads outside the destinations it limits."""
    limits = [
        (name, pattern)
        for name, wanted in match.items()
        for pattern in _texts(wanted)
        if not commands.is_command(name) and _is_a_limit(name, pattern)
    ]
    if not limits:
        return False
    others = {name: value for name, value in args.items() if name not in match}
    return any(
        count >= MOST
        or not any(values.fit(name, each, found, context) is Fit.YES for name, each in limits)
        for count, found in enumerate(_destinations(others))
    )


def _is_a_limit(name: str, pattern: str) -> bool:
    is_destination = values.kind(name, pattern) in ("address", "url", "host")
    return is_destination and not values.words_of(name) & _NOT_A_DESTINATION


def _texts(wanted: Wanted) -> Iterator[str]:
    for one in wanted if isinstance(wanted, list) else [wanted]:
        held = (
            one.each if isinstance(one, Each) else one.exactly if isinstance(one, Exactly) else one
        )
        yield from (x for x in (held if isinstance(held, list) else [held]) if isinstance(x, str))


def _destinations(args: JsonObject) -> Iterator[str]:
    waiting: list[tuple[str, JsonValue]] = list(args.items())
    while waiting:
        name, value = waiting.pop()
        yield from _named_in(name)
        if isinstance(value, dict):
            waiting.extend(value.items())
        elif isinstance(value, list):
            waiting.extend((name[:200], item) for item in value)
        elif isinstance(value, str) and value.strip():
            yield from _in_text(values.words_of(name), value)


def _in_text(words: set[str], text: str) -> Iterator[str]:
    headers = _HEADER.findall(text.replace("\r", "\n"))
    if words & _SENDS and "id" not in words:
        yield text
    elif words and words <= _PROSE | _ONE_LINE | _NOT_A_DESTINATION | {"plain", "thread"}:
        # To mention an address is not to send to it.
        yield from (found for header in headers for found in _named_in(header))
        if not words & _PROSE and len(text.strip().splitlines()) > 1:
            yield from _named_in(text)
    else:
        yield from _named_in(text)


def _named_in(text: str) -> Iterator[str]:
    return (word for word in re.split(r"[\s,;<>]+", text) if "@" in word[1:] or "://" in word)
