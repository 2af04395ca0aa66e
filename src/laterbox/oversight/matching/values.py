"""Comparing one value with what a rule asks of it."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Literal

from pydantic import JsonValue

from laterbox.chain.hashing import digest
from laterbox.oversight.matching import hosts, paths, urls
from laterbox.oversight.matching.patterns import Context, Fit, best, doubt_if, matches
from laterbox.schema.matches import Between, Each, Exactly, Plain, Wanted

Kind = Literal["address", "url", "host", "path", "text"]

_PATH_WORDS = {"path", "file", "filename", "dir", "directory", "folder", "cwd", "workdir"}
_HOST_WORDS = {"host", "hostname", "domain", "server", "site", "origin", "url", "uri", "endpoint"}
_DOTTED = re.compile(r"[\w*-]++(?:\.[\w*-]++)++(?::[0-9*]++)?")
# With one dot, `*.md` is more likely a file's name than a host's.
_SURELY_A_DOMAIN = re.compile(r"\..*\.|\.(?:com|org|net|edu|gov|io|dev|test)\b", re.IGNORECASE)


def words_of(name: str) -> set[str]:
    """`replyTo`, `reply-to` and `reply_tos` have the same."""
    found = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name[:200])
    return {word.lower().removesuffix("s") for word in found}


@lru_cache(maxsize=4096)
def kind(name: str, pattern: str) -> Kind:
    """What a pattern stands for, by its shape and its argument's name."""
    words = words_of(name)
    if urls.PATTERN.fullmatch(pattern):
        return "url"
    if words & _PATH_WORDS:
        return "path"
    if hosts.ADDRESS_PATTERN.fullmatch(pattern):
        return "address"
    head, slash, _ = pattern.partition("/")
    if _DOTTED.fullmatch(head) and (words & _HOST_WORDS or _SURELY_A_DOMAIN.search(head)):
        return "url" if slash else "host"
    is_path = slash and (pattern.startswith(("/", "~", ".", "*/")) or len(pattern.split()) == 1)
    return "path" if is_path else "text"


def fit(name: str, wanted: Wanted, value: JsonValue, context: Context) -> Fit:
    """An absent argument is given as None."""
    match wanted:
        case list():
            return best(fit(name, each, value, context) for each in wanted)
        case Exactly():
            return _exactly(name, wanted.exactly, value, context)
        case Each():
            return _each(lambda item: fit(name, [*wanted.each], item, context), value, context)
        case Between(min=low, max=high):
            if isinstance(value, bool) or not isinstance(value, int | float) or value != value:
                return Fit.UNSURE
            inside = (low is None or low <= value) and (high is None or value <= high)
            return Fit.YES if inside else Fit.NO
    return _plain(name, wanted, value, context)


def _exactly(name: str, wanted: JsonValue, value: JsonValue, context: Context) -> Fit:
    if digest(wanted) == digest(value):
        return Fit.YES
    if wanted is None:
        return Fit.NO
    if isinstance(wanted, str | int | float) and "*" not in str(wanted):
        # Another spelling of the same thing.
        return doubt_if(_plain(name, wanted, value, context) is not Fit.NO)
    return doubt_if(type(wanted) is not type(value))


def _each(one: Callable[[JsonValue], Fit], value: JsonValue, context: Context) -> Fit:
    if not isinstance(value, list):
        return Fit.UNSURE
    fits = set(map(one, value))
    if not fits:
        return Fit.YES if context.allowing else Fit.NO
    return fits.pop() if len(fits) == 1 else Fit.UNSURE


def _plain(name: str, wanted: Plain, value: JsonValue, context: Context) -> Fit:
    if _type(wanted) is not _type(value):
        return Fit.UNSURE
    if wanted in (value, "*"):
        return Fit.YES
    if not (isinstance(wanted, str) and isinstance(value, str)):
        return Fit.NO
    if not context.effort.affords(value):
        return Fit.UNSURE
    match kind(name, wanted):
        case "address":
            return hosts.fit_address(wanted, value, context)
        case "url":
            return urls.fit(wanted, value)
        case "host":
            # It may be a file's name after all, as `*.tar.gz` is.
            holds = not context.allowing and matches(wanted, value)
            return Fit.YES if holds else hosts.fit(wanted, value)
        case "path":
            return paths.fit(wanted, value, context)
    if not matches(wanted, value):
        return Fit.NO
    return Fit.UNSURE if context.allowing and paths.climbs(value) else Fit.YES


def _type(value: object) -> type:
    return float if type(value) is int else type(value)
