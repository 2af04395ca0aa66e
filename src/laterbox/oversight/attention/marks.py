"""What is new about a call, against those that a person approved or that ran."""

import posixpath
import re
import statistics
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence

from laterbox.inbox import people, sightings, threads
from laterbox.inbox.actors import Actor
from laterbox.oversight.attention import targets
from laterbox.oversight.attention.targets import Target
from laterbox.schema.asks import Ask, AskContent, Risk
from laterbox.schema.attention import AttentionMark, MarkKind
from laterbox.schema.base import JsonObject
from laterbox.store.database import Transaction

MAX_TARGETS = 200
MAX_AMOUNTS = 20
MARKS_PER_FIELD = 5
HISTORY_NEEDED = 5
HISTORY_USED = 100

_NOUNS = {"recipient": "recipient", "host": "host", "link": "link's host", "path": "folder"}
_NEAR_CHARS = range(6, 65)
_LOOK_ALIKES = str.maketrans(
    "01i\u0430\u0435\u043e\u0440\u0441\u0445\u0443\u0456\u03bf", "ollaeopcxylo", ".-_"
)


def marked(tx: Transaction, thread_id: str, card: AskContent) -> AskContent:
    if card.kind != "approval":
        return card
    head = threads.get(tx, thread_id)
    marks = _against_history(tx, head.acts_for, card)
    if source := head.untrusted_source:
        text = f"The agent had read untrusted content first: {source}"
        marks.append(AttentionMark(kind="untrusted", argument=None, value=source, text=text))
    return card.model_copy(
        update={"marks": marks, "marks_for": people.unless_owner(tx, head.acts_for)}
    )


def as_seen_by(tx: Transaction, asks: Sequence[Ask], reader: Actor) -> list[Ask]:
    """What is new to someone tells of their private threads, so each reader gets their own."""
    whose = people.unless_owner(tx, reader.id)

    def shown(ask: Ask) -> Ask:
        if ask.kind != "approval" or ask.marks_for == whose:
            return ask
        marks = _against_history(tx, reader.id, ask) if ask.state == "open" else []
        marks += [each for each in ask.marks if each.kind == "untrusted"]
        return ask.model_copy(update={"marks": marks, "marks_for": whose})

    return [shown(each) for each in asks]


def _against_history(tx: Transaction, person_id: str, card: AskContent) -> list[AttentionMark]:
    tool, args = card.tool or "", card.args or {}
    return [*_new(tx, person_id, tool, args), *_unusual(tx, person_id, tool, args)]


def remember(tx: Transaction, thread_id: str, tool: str, args: JsonObject, *approvers: str) -> None:
    """For those who approved this call, and the person for whom it ran."""
    found = targets.found_in(tool, args)[:MAX_TARGETS]
    for person_id in {threads.get(tx, thread_id).acts_for, *approvers}:
        sightings.add(tx, person_id, {fact for each in found for fact in _facts(each)})
    _remember_amounts(tx, thread_id, tool, args)


def ran_unasked(tx: Transaction, thread_id: str, tool: str, args: JsonObject, risk: Risk) -> None:
    """An agent must not make an address familiar by looking it up, or by echoing it."""
    if risk == "read":
        if found := targets.found_in(tool, args)[:MAX_TARGETS]:
            person_id = threads.get(tx, thread_id).acts_for
            sightings.add(tx, person_id, {_read_by(tool, each) for each in found})
    elif risk != "contained":
        remember(tx, thread_id, tool, args)


def allowed_outside(tx: Transaction, thread_id: str, tool: str, args: JsonObject) -> None:
    """Nothing says which of an outside agent's tools only read, so any of them may."""
    ran_unasked(tx, thread_id, tool, args, "read")
    _remember_amounts(tx, thread_id, tool, args)


def _remember_amounts(tx: Transaction, thread_id: str, tool: str, args: JsonObject) -> None:
    for place, (_, amount) in _largest(args).items():
        sightings.add_amount(tx, thread_id, f"{tool} {place}", amount)


def _new(tx: Transaction, person_id: str, tool: str, args: JsonObject) -> Iterator[AttentionMark]:
    found = targets.found_in(tool, args)
    proofs = {each: {*_proofs(each), _read_by(tool, each)} for each in found[:MAX_TARGETS]}
    known = sightings.among(tx, person_id, set().union(*proofs.values()))
    new = [each for each in found if not known & proofs.get(each, set())]
    sought = (_facts(each) | _beginnings(each) for each in new[:MAX_TARGETS])
    known = sightings.among(tx, person_id, set().union(*sought))
    by_field = defaultdict(list)
    for each in new:
        mark = _first_time(each, known if each in proofs else set())
        by_field[mark.kind, mark.argument].append(mark)
    for marks in by_field.values():
        marks.sort(key=lambda mark: not mark.near)
        yield from marks[:MARKS_PER_FIELD]
        if rest := marks[MARKS_PER_FIELD:]:
            yield rest[0].model_copy(update={"text": f"The first of {len(rest)} more new ones"})


def _first_time(target: Target, known: set[str]) -> AttentionMark:
    kind: MarkKind = "host" if target.kind == "link" else target.kind
    text, note = f"First time for this {_NOUNS[target.kind]}", ""
    domain = targets.domain(target.value) if kind == "recipient" else None
    new_domain = domain is not None and f"domain {domain}" not in known
    if kind != "path" and known & _neighbours(kind, target.value):
        note = ", and it is nearly one used before"
    elif domain and new_domain and known & _neighbours("domain", domain):
        note = ", and its domain is nearly one used before"
    elif (new_domain or kind == "host") and known & _beginnings(target):
        note = f", and {'its domain' if domain else 'it'} begins like one used before"
    return AttentionMark(
        kind=kind, argument=target.argument, value=target.value, text=text + note, near=bool(note)
    )


def _facts(target: Target) -> set[str]:
    """What is kept of one that was seen."""
    facts = {f"{target.kind} {target.value}"}
    if target.kind != "path":
        facts |= _neighbours("host" if target.kind == "link" else target.kind, target.value)
    if target.kind == "recipient" and (domain := targets.domain(target.value)):
        facts |= {f"domain {domain}", *_neighbours("domain", domain)}
    return facts


def _proofs(target: Target) -> Iterator[str]:
    """Any of these shows that it is not new."""
    yield f"{target.kind} {target.value}"
    if target.kind == "link":
        yield f"host {target.value}"
    if target.kind == "path":
        above, name = posixpath.split(target.value)
        # A home folder, or anything above one, vouches for nothing below it.
        while name and not name.startswith(".") and _is_specific(above):
            yield f"path {above}"
            above, name = posixpath.split(above)


def _is_specific(folder: str) -> bool:
    if folder.startswith("/"):
        return folder.count("/") >= 3
    return folder not in ("", "~") and not folder.endswith("..")


def _read_by(tool: str, target: Target) -> str:
    return f"read {tool} {target.kind} {target.value}"


def _neighbours(kind: str, value: str) -> set[str]:
    """Two values a slip apart share one of these, so hashes are enough to find a near miss."""
    value = _decoded(value)
    name, at, _ = value.partition("@")
    near = {_shape(value)}
    # Short names are all a slip apart, and so are numbered ones.
    if len(value) in _NEAR_CHARS and not (at and len(name) < 5):
        slips = (n for n, char in enumerate(value) if not char.isdigit())
        near |= {_shape(value[:n] + value[n + 1 :]) for n in slips}
    if kind != "recipient" and len(stem := _shape(value.rpartition(".")[0])) in _NEAR_CHARS:
        near.add(f"{stem}.*")
    return {f"near {kind} {each}" for each in near}


def _beginnings(target: Target) -> set[str]:
    """Those of `example.co.uk` and `example.com.evil.test` are among `example.com`'s neighbours."""
    if target.kind == "path":
        return set()
    kind, name = "host", target.value
    if target.kind == "recipient":
        kind, name = "domain", targets.domain(target.value) or ""
    labels = _decoded(name).split(".")
    stems = (_shape(".".join(labels[:n])) for n in range(1, min(len(labels) - 1, 5)))
    return {f"near {kind} {stem}.*" for stem in stems if len(stem) in _NEAR_CHARS}


def _decoded(name: str) -> str:
    """Punycode hides a look-alike letter from the comparison, and not from the name's readers."""

    def letters(label: re.Match[str]) -> str:
        try:
            text = label[1].encode().decode("punycode")
        except UnicodeError:
            return label[0]
        return text if text.isprintable() else label[0]

    return re.sub(r"\bxn--([a-z0-9-]{1,59})", letters, name)


def _shape(value: str) -> str:
    letters = unicodedata.normalize("NFKD", value)
    drawn = "".join(char for char in letters if unicodedata.category(char) not in ("Mn", "Cf"))
    return drawn.translate(_LOOK_ALIKES).replace("rn", "m").replace("vv", "w")


def _largest(args: JsonObject) -> dict[str, tuple[str, float]]:
    """For each place, its argument and its amount that is furthest from nothing."""
    largest: dict[str, tuple[str, float]] = {}
    for leaf, amount in targets.amounts(args):
        if leaf.place not in largest or abs(amount) > abs(largest[leaf.place][1]):
            largest[leaf.place] = leaf.argument, amount
    return dict(list(largest.items())[:MAX_AMOUNTS])


def _unusual(
    tx: Transaction, person_id: str, tool: str, args: JsonObject
) -> Iterator[AttentionMark]:
    for place, (argument, amount) in _largest(args).items():
        earlier = sightings.amounts(tx, person_id, f"{tool} {place}", HISTORY_USED)
        if len(earlier) < HISTORY_NEEDED:
            continue
        sizes = sorted(map(abs, earlier))
        # Not the largest, so that one exception does not make the next look usual.
        high, usual = sizes[(len(sizes) * 9 - 1) // 10], statistics.median(sizes)
        if amount < 0 <= min(earlier):
            how = f"none of the last {len(sizes)} was negative"
        elif abs(amount) <= 2 * high:
            continue
        elif usual:
            how = f"{min(abs(amount) / usual, 1e9):,.0f} times the median of the last {len(sizes)}"
        else:
            how = f"most of the last {len(sizes)} were zero"
        text = f"Unusual amount: {how}"
        yield AttentionMark(kind="amount", argument=argument, value=f"{amount:.15g}", text=text)
