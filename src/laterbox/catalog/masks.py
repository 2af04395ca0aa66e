"""Hiding what looks like a secret in a server's entry, before it is shown or recorded."""

import re
from collections.abc import Iterable, Mapping, Sequence

from laterbox.schema.base import JsonObject

MASK = "••••••"

_SECRET_NAME = re.compile(r"key|token|secret|passw|credential|auth(?!or)|authoriz", re.IGNORECASE)
# Only what a shell would take for one plain word is hidden, so that no code can pass for a secret.
_TOKEN = re.compile(r"(?:Bearer |Basic )?[\w+][\w.+/=:~%@!#^,-]*")
_PASSWORD_IN_URL = re.compile(r"(://[^/:@\s]*:)[\w.+=:~%!#^,-]+(?=@)")
_HEADER_PART = re.compile(
    r"(?P<scheme>^(?i:bearer|basic|token) )|(?P<variable>\$\{\w+(?::-[^}]*)?\})"
    r"|(?s:.(?:(?!\$\{).)*)"
)
_NAMED_VALUE = re.compile(r"((?:^-+|^|[?&])[\w-]+=)([^&\s]+)")


def text(value: str) -> str:
    def named(found: re.Match[str]) -> str:
        return found[1] + _value(found[1], found[2])

    return _NAMED_VALUE.sub(named, _PASSWORD_IN_URL.sub(rf"\1{MASK}", value))


def args(values: Sequence[str]) -> list[str]:
    return [
        _value(flag, text(value)) if re.fullmatch(r"-+[\w-]+", flag) else text(value)
        for flag, value in zip(["", *values], values, strict=False)
    ]


def env(values: Mapping[str, str]) -> dict[str, str]:
    return {name: _value(name, text(value)) for name, value in values.items()}


def headers(values: Mapping[str, str]) -> dict[str, str]:
    """A header runs nothing and may hold a key under any name, so only its variables are shown."""

    def shown(part: re.Match[str]) -> str:
        if part["variable"]:
            return re.sub(r"(?<=:-)[^}]+", MASK, part[0])
        return part[0] if part["scheme"] else MASK

    return {name: _HEADER_PART.sub(shown, value) for name, value in values.items()}


def oauth(written: JsonObject) -> JsonObject:
    hidden: dict[str, str] = {
        name: str(written[name]) for name in ("clientSecret", "privateKey") if name in written
    }
    return {**written, **headers(hidden)}


def secret_values(values: Mapping[str, str]) -> list[str]:
    return [value for name, value in values.items() if _SECRET_NAME.search(name)]


def hidden_in(words: Sequence[str]) -> list[str]:
    """The values that `args` would mask in these."""
    found: list[str] = []
    for word, shown in zip(words, args(words), strict=True):
        if MASK in shown and (parts := re.fullmatch(re.escape(shown).replace(MASK, "(.*?)"), word)):
            found += parts.groups()
    return found


def without(secrets: Iterable[str], words: str) -> str:
    return text(replaced(secrets, words))


def replaced(secrets: Iterable[str], words: str) -> str:
    for secret in sorted(secrets, key=len, reverse=True):
        if len(secret) >= 6:
            words = words.replace(secret, MASK)
    return words


def _value(name: str, value: str) -> str:
    return MASK if _SECRET_NAME.search(name) and _TOKEN.fullmatch(value) else value
