"""Text as the search index sees it. The same words are made for both databases, and for queries."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import regex

INDEXED_CHARS = 200_000

_WORD_CHARS = 64
# Scripts written without spaces are indexed a character a word, and found as a phrase.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}ーｰ"
_WORD = regex.compile(
    rf"\p{{Hangul}}[\u1160-\u11ff]*|[{_UNSPACED}][\p{{M}}ﾞﾟ]*"
    rf"|[[\p{{L}}\p{{N}}]--[{_UNSPACED}]][[\p{{L}}\p{{N}}\p{{M}}\xad]--[{_UNSPACED}]]*"
    r"|[\p{Sc}\p{So}+#%\u3002\uff01\uff1f]",
    regex.VERSION1,
)
# Accents, Hebrew and Arabic vowels, soft hyphens and variation selectors.
_ACCENTS = regex.compile(r"[\u0300-\u036f\u0591-\u05c7\u064b-\u0652\xad\p{Variation_Selector}\s]")
# A sentence's end is a word, so that no phrase is found across it.
_STOPS = {"\uff01", "\uff1f"}
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})  # noqa: RUF001


@dataclass(frozen=True)
class Word:
    folded: str
    start: int
    end: int


def find(text: str) -> Iterator[Word]:
    for found in _WORD.finditer(text, endpos=INDEXED_CHARS):
        if folded := _fold(found[0][:_WORD_CHARS]):
            yield Word(folded, found.start(), found.end())


def indexed(text: str) -> str:
    """With a space at each end, so that a phrase is found by its words with spaces around them."""
    return f" {' '.join(word.folded for word in find(text))} "


@lru_cache(4096)
def _fold(word: str) -> str:
    if word.isascii():
        return word.lower()
    if word in _STOPS:
        return "\u3002"
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", word).casefold())
    kept = (
        char for char in plain.translate(_STROKED) if char.isalnum() or char > "~" or char in "+#%$"
    )
    return unicodedata.normalize("NFC", "".join(kept))
