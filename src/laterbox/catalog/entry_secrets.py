"""The secrets in a server's entry: masking them to show it, and taking them out to save it."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from itertools import count

from pydantic import JsonValue

from laterbox.catalog import masks
from laterbox.catalog.masks import MASK
from laterbox.errors import Invalid
from laterbox.schema.base import JsonObject

_SURELY_SECRET = re.compile(r"(?:key|token|secret|password|passphrase|[-_]pass|[-_]pat)$", re.I)
_KNOWN_KEY = re.compile(
    r"(?<=Bearer )(?:[\w.~+/=-]{8,}|<[^>]*>)"
    r"|(?<![\w-])(?:sk-|[sr]k_live_|gh[pousr]_|github_pat_|glpat-|xox[abp]-)[\w-]{16,}"
)
# Not every leading slash or dash: one random key in 64 has it.
_PATH_OR_FLAG = re.compile(r"[.~]+/|/(?:[a-z]{3,}|Users|Volumes)/|--?[a-z][a-z-]*$")
_PLAIN_WORD = re.compile(r"[\w.+/=:~%@!#^,-]+")
_SCHEME = re.compile(r"(?:Bearer|Basic|Token) +(?=\S)", re.IGNORECASE)
_PLACEHOLDER = re.compile(
    r"<.*>|(?:.*[-_ ])?(?:your|paste|insert)[-_ ].*|.*[-_ ]here|(?:.*[-_])?(?:x{4,}|\.{3})", re.I
)


@dataclass(frozen=True)
class _Slot:
    """One text of an entry."""

    key: str
    name: str
    """Of its variable, its header or the flag before it."""
    written: str | int
    """People write a PIN without quotes."""
    shown: str


@dataclass
class Parted:
    entry: JsonObject = field(default_factory=dict)
    values: dict[str, str] = field(default_factory=dict)
    """For the variables that now stand in the entry. A README's placeholder gives none."""

    def without_code(self) -> "Parted":
        """For a stranger's entry: a stored value is not shown for trust, so it must not run."""
        if "command" not in self.entry:
            return self
        plain = {name: value for name, value in self.values.items() if _PLAIN_WORD.fullmatch(value)}
        return Parted(self.entry, plain)


def masked(entry: JsonObject) -> JsonObject:
    return _rewritten(entry, (), lambda slot: slot.shown)


def part(
    server: str, entry: JsonObject, old: JsonObject, marked: Collection[str], taken: set[str]
) -> Parted:
    """Put new variables in place of the secrets, and the old texts in place of masked ones.

    No name in `taken` is used, since another server would then be handed this one's key.
    """
    parted = Parted()
    kept: dict[tuple[str, str, str], list[JsonValue]] = defaultdict(list)

    def remember(slot: _Slot) -> JsonValue:
        kept[slot.key, slot.name, slot.shown].append(slot.written)
        return slot.written

    def stored(place: str, value: str) -> str:
        name = _free_name(server, place, taken)
        taken.add(name)
        if not _PLACEHOLDER.fullmatch(value):
            parted.values[name] = value
        return f"${{{name}}}"

    def saved(slot: _Slot) -> JsonValue:
        text = str(slot.written)
        if MASK[0] * 3 in text:
            if texts := kept[slot.key, slot.name, text]:
                return texts.pop(0)
            raise Invalid(
                f"{slot.name or f'The {slot.key}'} was changed but still has a masked part. "
                "Type its secret again, or leave it as it was."
            )
        first, *others = slot.shown.split(MASK)
        found = re.fullmatch("(.+?)".join(map(re.escape, [first, *others])), text, re.DOTALL)
        for value, after in zip(found.groups() if found else (), others, strict=True):
            named = re.search(r"([\w-]+)=$", first)
            first += stored(named[1] if named else slot.name or "secret", value) + after
        return first

    _rewritten(old, (), remember)
    parted.entry = _rewritten(entry, marked, saved)
    return parted


def _rewritten(
    entry: JsonObject, marked: Collection[str], write: Callable[[_Slot], JsonValue]
) -> JsonObject:
    def text(key: str, name: str, value: str | int, shown: str) -> JsonValue:
        return write(_Slot(key, name, value, _KNOWN_KEY.sub(MASK, shown)))

    def named(key: str, name: str, value: JsonValue) -> JsonValue:
        if type(value) is int and _SURELY_SECRET.search(name):
            return text(key, name, value, MASK)
        if not isinstance(value, str):
            return value
        whole = key == "headers" or (key == "env" and name in marked)
        if whole or _is_surely_secret(name, value):
            return text(key, name, value, _hidden_whole(value))
        return text(key, name, value, masks.env({name: value})[name])

    result = dict(entry)
    for key in ("env", "headers", "oauth"):
        if isinstance(table := entry.get(key), dict):
            result[key] = {name: named(key, name, value) for name, value in table.items()}
    if isinstance(url := entry.get("url"), str):
        result["url"] = text("address", "", url, masks.text(url))
    if isinstance(args := entry.get("args"), list):
        words = [str(each) for each in args]
        result["args"] = [
            text("command", flag, each, _argument(flag, each, shown))
            if isinstance(each, str)
            else each
            for flag, each, shown in zip(_flags(words), args, masks.args(words), strict=True)
        ]
    return result


def _flags(words: list[str]) -> list[str]:
    """For each word, the flag that it follows."""
    return [each if re.fullmatch(r"-+[\w-]+", each) else "" for each in ["", *words][:-1]]


def _argument(flag: str, word: str, shown: str) -> str:
    name, equals, value = word.partition("=")
    if equals and re.fullmatch(r"[\w-]+", name) and _is_surely_secret(name, value):
        return f"{name}={_hidden_whole(value)}"
    return _hidden_whole(word) if _is_surely_secret(flag, word) else shown


def _is_surely_secret(name: str, value: str) -> bool:
    """A password may hold any character. A path is where a key is, and no key itself."""
    return bool(_SURELY_SECRET.search(name)) and not _PATH_OR_FLAG.match(value)


def _hidden_whole(value: str) -> str:
    scheme = _SCHEME.match(value)
    return value if not value or "${" in value else (scheme[0] if scheme else "") + MASK


def _free_name(server: str, place: str, taken: Collection[str]) -> str:
    own, place = (re.sub(r"[^A-Z0-9]+", "_", each.upper()).strip("_") for each in (server, place))
    own = own if own[:1].isalpha() else f"MCP_{own}".rstrip("_")
    base = place if place.startswith(f"{own}_") else f"{own}_{place}"
    names = (f"{base}_{number}" if number > 1 else base for number in count(1))
    return next(name for name in names if name not in taken)
