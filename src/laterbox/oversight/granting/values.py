"""What an argument's value stands for, which decides how far a limit on it may be widened."""

import posixpath
import re
from typing import Literal

from pydantic import JsonValue

from laterbox.oversight.matching.patterns import TEXT_CHARS

Kind = Literal["address", "link", "path", "code", "prose", "number", "other"]

_ADDRESS = re.compile(r"[\w.+-]+@([a-z0-9-]+(?:\.[a-z0-9-]+)+)", re.ASCII | re.IGNORECASE)
_LINK = re.compile(r"(https?://[a-z0-9.-]+(?::\d+)?)/[^\s*]*", re.ASCII)
_PATH = re.compile(r"(?:/[^/*\x00-\x1f]+){2,}")
_CODE = re.compile(
    r"(?:^|_)(?:command|cmd|code|script|sql|query|expression"
    r"|function|statement|eval|argv?|args|prompt)s?$"
)
_PROSE = re.compile(
    r"(?:^|_)(?:body|text|content|message|subject|title|note|comment|description|summary|reason"
    r"|justification|memo|html|markdown|old|new|old_string|new_string)s?$"
)
_SHARED_MAIL = re.compile(
    r"(?:gmail|googlemail|outlook|hotmail|live|msn|yahoo|ymail|aol|icloud|me|mac|proton|protonmail"
    r"|pm|gmx|web|mail|yandex|qq|163|126|zoho|fastmail|hey|tutanota|tuta|duck)\.[a-z.]{2,6}"
)
_DESTROYING = {"delete", "remove", "rm", "drop", "destroy", "purge", "erase", "wipe", "truncate"}


def names_an_interpreter(tool: str) -> bool:
    name = plain_name(tool.rpartition(":")[2])
    running = (
        r"eval(?:uate)?|exec(?:ute)?|code|(?:java)?script|python|sql|(?:power)?shell|bash|command"
    )
    return bool(re.search(rf"(?:^|_)(?:{running})(?:_|$)", name))


def names_destruction(tool: str) -> bool:
    """An outside agent seldom says which of its tools are destructive."""
    words = plain_name(tool.rpartition(":")[2]).split("_")
    return not _DESTROYING.isdisjoint(words)


def aims(name: str, value: JsonValue) -> bool:
    """Whether a limit on it can say whom or what a call reaches. Words and switches cannot."""
    is_blank = isinstance(value, bool) or value in (None, "", [], {})
    return not is_blank and kind(name, value) != "prose"


def plain_name(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|\W", "_", name).lower()


def kind(name: str, value: JsonValue) -> Kind:
    """Prose is known by its argument's name: text under any other name may be what is acted on."""
    name = plain_name(name)
    if _CODE.search(name):
        return "code"
    if isinstance(value, str) and _PROSE.search(name):
        return "prose"
    if isinstance(value, int | float) and not isinstance(value, bool):
        return "number"
    items = value if isinstance(value, list) else [value]
    if items and all(isinstance(each, str) and _ADDRESS.fullmatch(each) for each in items):
        return "address"
    if isinstance(value, str) and _LINK.fullmatch(value):
        return "link"
    if isinstance(value, str) and _PATH.fullmatch(value) and posixpath.normpath(value) == value:
        return "path"
    return "other"


def home_of(name: str, value: JsonValue) -> tuple[str, ...]:
    """The patterns for its domains, its site or its folder. Empty where that would be too wide."""
    if any(len(str(each)) > TEXT_CHARS for each in (value if isinstance(value, list) else [value])):
        return ()
    match kind(name, value):
        case "address":
            items = value if isinstance(value, list) else [value]
            domains = sorted({str(each).rpartition("@")[2].lower() for each in items})
            shared = any(_SHARED_MAIL.fullmatch(each) for each in domains)
            return () if shared else tuple(f"*@{each}" for each in domains)
        case "link":
            return ("/".join([*str(value).split("/")[:3], "*"]),)
        case "path":
            folder = posixpath.dirname(str(value))
            # At the top, in a home folder or in a hidden one are files that programs run.
            too_wide = re.fullmatch(r"/[^/]*|/(?:home|Users)/[^/]*", folder) or "/." in str(value)
            return () if too_wide else (f"{folder}/*",)
    return ()
