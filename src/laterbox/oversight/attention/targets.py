"""The recipients, hosts, folders and amounts in a call's arguments."""

import math
import posixpath
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

from pydantic import JsonValue

from laterbox.oversight.matching import commands
from laterbox.schema.attention import name_words
from laterbox.schema.base import JsonObject

Kind = Literal["recipient", "host", "link", "path"]
"""A `link` is a host that a text mentions. The call itself does not go there."""

VALUE_CHARS = 300

_RECIPIENTS = {"to", "cc", "bcc", "recipient", "email", "guest", "attendee", "invitee", "channel"}
_RECIPIENTS |= {"phone", "payee", "beneficiary", "iban", "account", "assignee"}
_HOSTS = {"host", "hostname", "domain", "url", "uri", "endpoint"}
_PATHS = {"path", "file", "filename", "attachment"}
_FOLDERS = {"folder", "directory", "dir", "cwd"}
_SOURCE_CODE = {"content", "string", "patch", "diff", "code", "old", "new"}
_MONEY = {"amount", "total", "price", "sum", "cost", "quantity", "fee", "cent"}
_COUNTERS = {"id", "number", "no", "port", "line", "offset", "page", "index", "limit", "version"}
_COUNTERS |= {"timeout", "ms", "year", "month", "day", "time", "timestamp", "at", "zip", "code"}
_COUNTERS |= {"invoice", "ticket", "issue", "order", "pid", "phone", "account"}

_URL = re.compile(r"\b[a-z][a-z0-9+.-]{1,15}://[^\s\"'<>`]+", re.IGNORECASE)
_ADDRESS = re.compile(r"[^@]+@[^@]+\.[^@]+")
_WHOLE_URL = re.compile(r"[a-z][a-z0-9+.-]{1,15}://\S+", re.IGNORECASE)
_NAMED_ADDRESS = re.compile(r"[^<>@]{0,100}<[^<>]+>")
_BETWEEN = re.compile(r"[\s,;<>\"'()]+")
_SHELL_BREAKS = re.compile(r"[\s;&|<>()`\"'=]+")
_BARE_HOST = re.compile(r"(?:[^@/]+@)?((?:[\w-]+\.)+[\w-]+)(?:[:/].*)?")
_DIALLERS = {"curl", "wget", "ssh", "scp", "sftp", "rsync", "nc", "ncat", "telnet", "ftp", "ping"}
_BEFORE_FILE_OF = {
    "curl": {"-o", "--output", "-T", "-d", "-F"},
    "wget": {"-o", "-O", "-i"},
    "ssh": {"-o", "-i", "-F"},
    "scp": {"-o", "-i", "-F"},
    "sftp": {"-o", "-i", "-F"},
}
"""The options whose value may look like a host. Another program's `-i` may take no value."""
_ROOTED = ("/", "~", "../", "$HOME", "${HOME}")
_WRITTEN_AMOUNT = re.compile(r"[^\d-]{0,4}(-?\d[\d,]{0,30}(?:\.\d{1,10})?)\D{0,4}")


@dataclass(frozen=True)
class Leaf:
    argument: str
    place: str
    """Its names from the top, without positions in lists: `lines.amount`."""
    value: JsonValue

    @property
    def names(self) -> set[str]:
        words = name_words(self.place.rpartition(".")[2])
        return {*words, *(word.removesuffix("s") for word in words)}


@dataclass(frozen=True)
class Target:
    kind: Kind
    argument: str
    value: str


def leaves(args: JsonObject) -> Iterator[Leaf]:
    def within(argument: str, place: str, value: JsonValue) -> Iterator[Leaf]:
        if isinstance(value, dict):
            for name, inner in value.items():
                yield from within(argument, f"{place}.{name}", inner)
        elif isinstance(value, list):
            for inner in value:
                yield from within(argument, place, inner)
        else:
            yield Leaf(argument, place, value)

    for name, value in args.items():
        yield from within(name, name, value)


def found_in(tool: str, args: JsonObject) -> list[Target]:
    shell = commands.argument(tool, args)
    found = (
        Target(kind, leaf.argument, value[-VALUE_CHARS:])
        for leaf in leaves(args)
        if (text := _text(leaf))
        for kind, value in (_in_command(text) if leaf.argument == shell else _in_text(leaf, text))
        if value
    )
    return list(dict.fromkeys(found))


def amounts(args: JsonObject) -> Iterator[tuple[Leaf, float]]:
    for leaf in leaves(args):
        value, is_money = leaf.value, bool(leaf.names & _MONEY)
        if isinstance(value, str):
            written = _WRITTEN_AMOUNT.fullmatch(value.strip()) if is_money else None
            value = float(written[1].replace(",", "")) if written else None
        if isinstance(value, bool) or not isinstance(value, int | float):
            continue
        if is_money or not leaf.names & _COUNTERS:
            # JSON's whole numbers have no largest.
            number = float(max(-1e300, min(value, 1e300)))
            if math.isfinite(number):
                yield leaf, number


def domain(recipient: str) -> str | None:
    """From the first `@` on, so that an address with two is like no other."""
    name, _, rest = recipient.partition("@")
    return rest if name and rest else None


def _text(leaf: Leaf) -> str:
    if isinstance(leaf.value, str):
        return leaf.value.strip()
    # An account or a phone may be given as a number. A short one is a count; `to` ends a range.
    is_long = isinstance(leaf.value, int) and 10**5 <= abs(leaf.value) < 10**40
    return str(leaf.value) if is_long and leaf.names & _RECIPIENTS - {"to"} else ""


def _in_text(leaf: Leaf, text: str) -> Iterator[tuple[Kind, str]]:
    names, is_line = leaf.names, "\n" not in text
    if _WHOLE_URL.fullmatch(text):
        yield from _of_url(text)
    elif names & _HOSTS and _URL.search(text):
        yield from _of_urls(_URL.findall(text))
    elif addresses := _addresses(text, expected=bool(names & _RECIPIENTS)):
        yield from (("recipient", each) for each in addresses)
    elif is_line and (
        names & (_PATHS | _FOLDERS) or (text.startswith(_ROOTED) and " " not in text)
    ):
        yield "path", _folder(text, is_folder=bool(names & _FOLDERS))
    elif is_line and names & _HOSTS:
        yield from _of_url(f"//{text}")
    elif names & _RECIPIENTS and is_line and len(text) < 100 and not _is_date(text):
        yield from (("recipient", each.strip().lower()) for each in text.split(","))
    elif not names & _SOURCE_CODE:
        yield from (("link", host) for kind, host in _of_urls(_URL.findall(text)) if kind == "host")


def _is_date(text: str) -> bool:
    """A range's `to` is no recipient."""
    return bool(re.match(r"\d{4}-\d\d-\d\d", text))


def _addresses(text: str, *, expected: bool) -> list[str]:
    """One that prose mentions is no recipient, and approving the prose must not make it one."""
    if "@" not in text:
        return []
    words = [word for word in _BETWEEN.split(text.lower()) if word]
    if expected:
        # However oddly it is written: a mail server may deliver to it all the same.
        return [word for word in words if "@" in word]
    found = [word for word in words if _ADDRESS.fullmatch(word[-VALUE_CHARS:])]
    return found if found == words or _NAMED_ADDRESS.fullmatch(text) else []


def _in_command(text: str) -> Iterator[tuple[Kind, str]]:
    """By its words, so that a command that cannot be parsed hides nothing."""
    yield from _of_urls(_SHELL_BREAKS.split(url)[0] for url in _URL.findall(text))
    words = [word[:2000] for word in _SHELL_BREAKS.split(text) if word and "://" not in word]
    dials = any(posixpath.basename(word) in _DIALLERS for word in words)
    before_file: set[str] = set()
    for before, word in zip(["", *words], words, strict=False):
        if (program := posixpath.basename(word)) in _DIALLERS:
            before_file = _BEFORE_FILE_OF.get(program, set())
        word = word.removeprefix("@")
        if word.startswith(_ROOTED) or word == "..":
            if not word.startswith(("/dev/null", "/dev/std")):
                yield "path", _folder(word)
        elif remote := _BARE_HOST.fullmatch(word):
            is_login = "@" in word and not remote[1][0].isdigit()
            if (dials and before not in before_file) or (is_login and ":" in word):
                yield "host", remote[1].lower()
            elif is_login:
                yield "recipient", word.lower()


def _of_urls(urls: Iterable[str]) -> Iterator[tuple[Kind, str]]:
    for url in urls:
        yield from _of_url(url)


def _of_url(url: str) -> Iterator[tuple[Kind, str]]:
    """A browser ends the host at a backslash, and curl reads on to the `@`. Either may be used."""
    yield _place(url.replace("\\", "/"))
    if "\\" in url and "@" in url:
        yield _place(url)


def _place(url: str) -> tuple[Kind, str]:
    with suppress(ValueError):
        parts = urlsplit(url.rstrip(".,;:!?)"))
        if parts.scheme == "file":
            return "path", _folder(parts.path)
        return "host", (parts.hostname or "").rstrip(".")
    return "host", url


def _folder(path: str, *, is_folder: bool = False) -> str:
    """Empty for the working folder. A hidden file stands for itself: it is often a setting."""
    plain = posixpath.normpath(re.sub(r"^\$\{?HOME\}?", "~", path))
    above, name = posixpath.split(plain)
    whole = is_folder or path.endswith("/") or name.startswith((".", "~")) or above == "/"
    folder = plain if whole else above
    return "" if folder == "." else folder
