"""Which of several like calls stand out from the rest, and why."""

import json
import posixpath
import re
import statistics
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from laterbox.inbox import lines
from laterbox.oversight.attention import targets
from laterbox.oversight.matching import commands
from laterbox.schema.asks import Ask

ROWS_NEEDED = 3
REASONS_PER_ROW = 6

Finding = tuple[int, str | None, str]
"""A row's position, the argument, and the reason."""

_UNREADABLE = "one that cannot be told from its words"


def reasons(asks: Sequence[Ask]) -> list[list[str]]:
    """For each ask. None for one that is like the rest."""
    found = list(_marks(asks))
    if len(asks) >= ROWS_NEEDED:
        found += [*_shapes(asks), *_traits(asks), *_amounts(asks), *_lists(asks), *_texts(asks)]
        explained = {(row, argument) for row, argument, _ in found}
        found += [each for each in _lone_values(asks) if each[:2] not in explained]
    by_row: list[list[str]] = [[] for _ in asks]
    for row, _, reason in found:
        by_row[row].append(lines.one_line(reason, 300))
    return [list(dict.fromkeys(each))[:REASONS_PER_ROW] for each in by_row]


def _marks(asks: Sequence[Ask]) -> Iterator[Finding]:
    holders = Counter(key for ask in asks for key in {(m.kind, m.argument) for m in ask.marks})
    for row, ask in enumerate(asks):
        for mark in ask.marks:
            grave = mark.near or mark.kind == "amount"
            if grave or holders[mark.kind, mark.argument] * 2 <= len(asks):
                yield row, mark.argument, mark.text + f" ({mark.value})" * bool(mark.argument)


def _shapes(asks: Sequence[Ask]) -> Iterator[Finding]:
    shapes = [
        {
            (leaf.argument, leaf.place)
            for leaf in targets.leaves(ask.args or {})
            if leaf.value is not None
        }
        for ask in asks
    ]
    holders = Counter(each for shape in shapes for each in shape)
    usual = {each for each, count in holders.items() if count * 2 > len(asks)}
    for row, shape in enumerate(shapes):
        for argument, place in sorted(shape - usual):
            yield row, argument, f"Has {place}, which most do not"
        for argument, place in sorted(usual - shape):
            yield row, argument, f"Lacks {place}, which most have"


def _traits(asks: Sequence[Ask]) -> Iterator[Finding]:
    table: dict[tuple[str, str], list[set[str]]] = defaultdict(lambda: [set() for _ in asks])
    for row, ask in enumerate(asks):
        for noun, argument, value in _traits_of(ask):
            table[noun, argument][row].add(value)
    for (noun, argument), held in table.items():
        for row, values in _strangers(held):
            yield row, argument, f"Another {noun} than the rest: {', '.join(sorted(values))}"
        lacking = [row for row, values in enumerate(held) if not values]
        # A file in the working folder has no folder, and a bare name no domain.
        if noun in ("folder", "domain") and len(lacking) * 2 < len(asks):
            for row in lacking:
                yield row, argument, f"Its {argument} names no {noun}, and most do"


def _traits_of(ask: Ask) -> Iterator[tuple[str, str, str]]:
    tool, args = ask.tool or "", ask.args or {}
    recipients: Counter[str] = Counter()
    for each in targets.found_in(tool, args):
        if each.kind != "recipient":
            yield "folder" if each.kind == "path" else "host", each.argument, each.value
            continue
        recipients[each.argument] += 1
        if domain := targets.domain(each.value):
            yield "domain", each.argument, domain
    for argument, count in recipients.items():
        yield "number of recipients", argument, str(count)
    if (name := commands.argument(tool, args)) and isinstance(command := args[name], str):
        parts = commands.parts(command)
        programs = [posixpath.normpath(part.words[0]) for part in parts or [] if part.words]
        yield from (("program", name, each) for each in programs or [_UNREADABLE])
        if parts:
            yield "number of commands", name, str(len(parts))
            words = (word for part in parts for word in part.words[1:])
            options = (re.sub(r"\d+", "N", w.partition("=")[0]) for w in words if w.startswith("-"))
            yield from (("option", name, each) for each in options)
    for leaf in targets.leaves(args):
        if isinstance(leaf.value, str):
            chars = set(leaf.value) - set("\t\r\n")
            hidden = (char for char in chars if unicodedata.category(char) in ("Cf", "Cc"))
            yield from (("invisible character", leaf.argument, f"U+{ord(c):04X}") for c in hidden)


def _strangers(held: list[set[str]]) -> Iterator[tuple[int, set[str]]]:
    """Usual is what most rows have; failing that, what three share. Most rows must be usual."""
    holders = Counter(value for values in held for value in values)
    for needed in (len(held) // 2 + 1, 3):
        usual = {value for value, count in holders.items() if count >= needed}
        strange = [(row, values - usual) for row, values in enumerate(held) if values - usual]
        if len(strange) * 2 < len(held):
            yield from strange
            return


def _amounts(asks: Sequence[Ask]) -> Iterator[Finding]:
    by_place = defaultdict(list)
    for row, ask in enumerate(asks):
        for leaf, amount in targets.amounts(ask.args or {}):
            by_place[leaf.argument, leaf.place].append((row, amount))
    for (argument, place), found in by_place.items():
        sizes = sorted(abs(amount) for _, amount in found)
        high = sizes[(len(sizes) - 1) * 3 // 4]
        few_negative = sum(amount < 0 for _, amount in found) * 2 < len(found)
        for row, amount in found if len(found) >= ROWS_NEEDED else []:
            if abs(amount) > 3 * high:
                yield row, argument, f"{place} is {amount:,.15g}; most are {high:,.15g} or less"
            elif amount < 0 and few_negative:
                yield row, argument, f"{place} is negative, and most are not"


def _lists(asks: Sequence[Ask]) -> Iterator[Finding]:
    counts = [
        Counter((leaf.argument, leaf.place) for leaf in targets.leaves(ask.args or {}))
        for ask in asks
    ]
    by_place = defaultdict(list)
    for row, places in enumerate(counts):
        for key, count in places.items():
            by_place[key].append((row, count))
    for (argument, place), found in by_place.items():
        high = sorted(count for _, count in found)[(len(found) - 1) * 3 // 4]
        for row, count in found:
            if count > 3 * high:
                yield row, argument, f"{place} has {count:,} values; most have {high:,} or fewer"


def _texts(asks: Sequence[Ask]) -> Iterator[Finding]:
    table: dict[str, dict[int, set[str]]] = defaultdict(lambda: defaultdict(set))
    for row, ask in enumerate(asks):
        for leaf in targets.leaves(ask.args or {}):
            if isinstance(leaf.value, str):
                split = re.sub(r"\d+", "0", leaf.value.casefold()).split()
                table[leaf.argument][row].update(word.strip(".,:!?") for word in split)
    for argument, texts in table.items():
        holders = Counter(word for words in texts.values() for word in words)
        shared = {word for word, count in holders.items() if count * 2 > len(asks)}
        own = statistics.median(len(words - shared) for words in texts.values())
        # Texts that follow no common wording have no odd one out.
        if len(shared) < max(2, own):
            continue
        # In code one word less, a `where` or a `--dry-run`, can change everything.
        is_code = commands.is_command(argument) or argument in ("sql", "statement")
        needed = {word for word in shared if is_code and holders[word] * 4 >= len(asks) * 3}
        for row, words in texts.items():
            if len(words & shared) * 2 <= len(shared):
                yield row, argument, f"Its {argument} is unlike the others'"
            elif len(words - shared) > 2 * own + 3:
                yield row, argument, f"Its {argument} says more than the others'"
            elif lacked := ", ".join(sorted(needed - words)):
                yield row, argument, f"Its {argument} lacks what most have: {lacked}"


def _lone_values(asks: Sequence[Ask]) -> Iterator[Finding]:
    table: dict[str, dict[int, str]] = defaultdict(dict)
    for row, ask in enumerate(asks):
        for argument, value in (ask.args or {}).items():
            table[argument][row] = json.dumps(value, sort_keys=True)
    for argument, values in table.items():
        [(usual, count)] = Counter(values.values()).most_common(1)
        if count >= ROWS_NEEDED and count * 4 >= len(asks) * 3:
            reason = f"Its {argument} differs, where the rest are the same"
            yield from ((row, argument, reason) for row in values if values[row] != usual)
