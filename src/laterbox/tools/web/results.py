"""Search results as the model reads them, and the addresses that such a text vouches for."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from urllib.parse import unquote

from laterbox.inbox import lines
from laterbox.schema.web import Found
from laterbox.tools.web import addresses
from laterbox.tools.web.addresses import WebFailure

MOST = 10
SNIPPET_CHARS = 500

_VOUCHED = re.compile(r"^Address: (\S+)$", re.MULTILINE)
_ADDRESS_LIKE = re.compile(r"://\w|\w\.\w+(?::\d+)?[/?]\S")


def tidied(found: Iterable[Found]) -> list[Found]:
    """The first few that have an address, each once, and every field on one line."""
    kept: dict[str, Found] = {}
    for each in found:
        with suppress(WebFailure):
            url = str(addresses.parse(each.url))
            title, snippet = _line(each.title, 200), _line(each.snippet, SNIPPET_CHARS)
            kept.setdefault(url, Found(title=title or url, url=url, snippet=snippet))
        if len(kept) == MOST:
            break
    return list(kept.values())


def listing(found: Sequence[Found], query: str) -> str:
    """Every line starts with words of ours, so that no title or snippet can pass for an address."""
    blocks = []
    for number, each in enumerate(found, 1):
        label = "Address (it repeats your query)" if _echoes(each.url, query) else "Address"
        snippet = f"\nSnippet: {each.snippet}" if each.snippet else ""
        blocks.append(f"{number}. {each.title}\n{label}: {each.url}{snippet}")
    return "\n\n".join(blocks) or "Nothing was found. Try other words."


def vouched(listed: str) -> list[str]:
    return _VOUCHED.findall(listed)


def _echoes(url: str, query: str) -> bool:
    """Whether the service may have built the address from the query, and not found it."""
    place, words = _letters(url.partition("://")[2]), query.split()
    if (asked := _letters(query)) and asked in _letters(url.partition("?")[2]):
        return True
    written = [w for w in words if _ADDRESS_LIKE.search(w) and not w.startswith("site:")]
    return any(place in _letters(word) for word in words) or any(
        _letters(word.split("://", 1)[-1]) in place for word in written
    )


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unquote(text).casefold()))


def _line(text: str, width: int) -> str:
    return lines.one_line(text, width).encode(errors="replace").decode()
