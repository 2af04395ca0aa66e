"""Comparing hosts and mail addresses with patterns, so that no look-alike passes."""

import re
import string
from contextlib import suppress

from laterbox.oversight.matching.patterns import (
    TEXT_CHARS,
    Context,
    Fit,
    doubt_if,
    matches,
    resembles,
)

ADDRESS_PATTERN = re.compile(r"[^\s,;<>@/:]++@[^\s,;<>@/:]++")

_HOST = re.compile(r"(?:[\w-]++(?:\.[\w-]++)*+|\[[0-9a-f:]++\])(?::[0-9]{1,5})?")
# Without `%` and `!`, which route mail onward, and without quotes, comments or a leading dash.
_MAILBOX = re.compile(r"(?!-|=\?)[\w+'=.-]++", re.ASCII)
# str.lower() would turn the Kelvin sign into a k.
_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


def fit(pattern: str, host: str) -> Fit:
    """Either may end in a port."""
    pattern, host = pattern.translate(_LOWER), host.translate(_LOWER)
    if len(host) > TEXT_CHARS or not _HOST.fullmatch(host):
        return Fit.UNSURE
    name, port = _split(host)
    wanted_name, wanted_port = _split(pattern)
    labels = wanted_name.split(".")
    if not all(label.isascii() or label in labels for label in name.split(".")):
        return Fit.UNSURE
    if pattern == "*" or (_is_named(wanted_name, name) and matches(wanted_port, port)):
        return Fit.YES
    return doubt_if(matches(wanted_name, name) or matches(_in_ascii(wanted_name), name))


def fit_address(pattern: str, address: str, context: Context) -> Fit:
    wanted_mailbox, _, wanted_domain = pattern.partition("@")
    mailbox, _, domain = address.partition("@")
    if len(address) > TEXT_CHARS or not _MAILBOX.fullmatch(mailbox):
        return Fit.UNSURE
    at_domain = fit(wanted_domain, domain)
    if at_domain is not Fit.YES or matches(wanted_mailbox, mailbox):
        return at_domain
    if resembles(wanted_mailbox, mailbox):
        return Fit.UNSURE if context.allowing else Fit.YES
    return doubt_if(resembles(wanted_mailbox, mailbox.partition("+")[0]))


def _split(host: str) -> tuple[str, str]:
    port = re.search(r":[0-9*]{1,5}\Z", host)
    return (host[: port.start()], port[0]) if port else (host, "")


def _is_named(pattern: str, name: str) -> bool:
    """Only a star at the start crosses dots, and none lengthens the name of a domain."""
    labels = name.split(".")
    wanted = re.sub(r"(?<=[^.*])\*+\Z", "", pattern).split(".")
    is_open = wanted[0] == "*" or (wanted[0].startswith("*") and len(wanted) == 2)
    if is_open and wanted[0] != "*":
        wanted[0] = wanted[0].lstrip("*")
    if is_open:
        labels = labels[-len(wanted) :]
    return len(labels) == len(wanted) and all(map(matches, wanted, labels))


def _in_ascii(pattern: str) -> str:
    with suppress(UnicodeError):
        return pattern[:255].encode("idna").decode()
    return pattern
