"""Finding tools and skills by words, when there are too many to show."""

import math
import re
from collections import Counter
from collections.abc import Mapping

from laterbox.store import words

_NAME_WEIGHT = 2
_DESCRIPTION_CHARS = 2000
_FILLERS = {"a", "an", "and", "for", "in", "my", "of", "on", "the", "to", "with"}


def best(query: str, described: Mapping[str, str], count: int) -> list[str]:
    """The names that fit best. A rare word counts for more, and so does one in the name."""
    wanted = _terms(query) - _FILLERS
    hits = {
        name: (wanted & _terms(name), wanted & _terms(text[:_DESCRIPTION_CHARS]))
        for name, text in described.items()
    }
    holders = Counter(term for in_name, in_text in hits.values() for term in in_name | in_text)

    def rarity(terms: set[str]) -> float:
        return sum(math.log(1 + len(described) / holders[term]) for term in terms)

    scores = {
        name: _NAME_WEIGHT * rarity(in_name) + rarity(in_text - in_name)
        for name, (in_name, in_text) in hits.items()
        if in_name or in_text
    }
    ranked = sorted(
        scores, key=lambda name: (name != query.strip(), -scores[name], len(name), name)
    )
    return ranked[:count]


def _terms(text: str) -> set[str]:
    apart = re.sub(r"(?<=[a-z])(?=[A-Z])|[_.-]", " ", text)
    return {_stem(word) for word in words.indexed(apart).split()}


def _stem(word: str) -> str:
    """Rough, and only for English: "invoice", "invoices" and "invoicing" are one term."""
    return re.sub(r"(?<=\w{3})(?:ing|ies|ed|es|e|y|(?<!s)s)$", "", word)
