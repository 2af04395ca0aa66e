"""Search finds what was typed, the same on both databases."""

import random
from datetime import timedelta

import pytest

from laterbox.clock import system_clock
from laterbox.inbox import actors, entries, projects, queues, search, threads
from laterbox.inbox.search import Filters
from laterbox.schema.entries import Message, Result, Turn

TEXTS = {
    "invoice": "Invoice INV-2041 for €4,800 went to accounts@example.com. Don't **chase** it.",
    "accents": "Crème brûlée at the CAFÉ, in Łódź and in Straße 5.",
    "chinese": "请把季度报告发给财务部门。",
    "japanese": "東京のサーバーが止まりました。ﾃﾞｰﾀは無事です。",
    "korean": "보고서를 보냈습니다",
    "marks": "مُحَمَّد Donau\xaddampf 葛\U000e0100城 情节。告诉",
    "hindi": "यह किताब है",
    "code": "We use C++ and C#, not C. See notes_2026.md 🎉 AND NEAR(a b)",
}
FINDS = [
    ("INV-2041", "invoice", "INV-2041"),
    ("2041", "invoice", "2041"),
    ("€4,800", "invoice", "€4,800"),
    ("accounts@example.com", "invoice", "accounts@example.com"),
    ("don\u2019t", "invoice", "Don't"),
    ('"don\'t chase it"', "invoice", "Don't chase it"),
    ("\u201cwent to\u201d", "invoice", "went to"),
    ('"invoice', "invoice", "Invoice"),
    ("invo*", "invoice", "Invoice"),
    ("creme", "accents", "Crème"),
    ("cafe\u0301", "accents", "CAFÉ"),
    ("lodz", "accents", "Łódź"),
    ("strasse", "accents", "Straße"),
    ("报告", "chinese", "报告"),
    ("财", "chinese", "财"),
    ("サーバー", "japanese", "サーバー"),
    ("データ", "japanese", "ﾃﾞｰﾀ"),
    ("보고서", "korean", "보고서"),
    ("किताब", "hindi", "किताब"),
    ("محمد", "marks", "مُحَمَّد"),
    ("donaudampf", "marks", "Donau\xaddampf"),
    ("葛城", "marks", "葛\U000e0100城"),
    ("c++", "code", "C++"),
    ("notes_2026.md", "code", "notes_2026.md"),
    ("🎉", "code", "🎉"),
    ("NEAR(a", "code", "NEAR(a"),
]
MISSES = [
    "invo",
    '"to went"',
    "invoice creme",
    "告报",
    "节告",
    "サーハー",
    "कताब",
    "f++",
    '"',
    "*",
    " ",
    "\0",
]


@pytest.fixture
def owner(write):
    write(actors.set_owner_token, "owner", "token")
    return write(actors.identify, "token")


@pytest.fixture
def ids(write, owner):
    def make(tx, name):
        thread_id = threads.create(
            tx, owner.id, f"Thread-{name}-title".replace(name, name[:2]), None
        )
        entries.append(tx, thread_id, None, Message(text="Go ahead", author="owner"))
        entries.append(tx, thread_id, None, Turn(text=TEXTS[name], calls=[], model="m"))
        entries.append(tx, thread_id, None, Result(call_id="c", outcome="done", text="unsearched"))
        return thread_id

    return {name: write(make, name) for name in TEXTS}


@pytest.fixture
def find(write, owner):
    def hits(query, limit=50, cursor=None, **filters):
        return write(search.page, owner, query, Filters(**filters), limit=limit, cursor=cursor)

    return hits


def test_words_are_found_as_typed_and_marked_in_the_snippet(find, ids):
    for query, name, marked in FINDS:
        [hit] = find(query).items
        assert (hit.thread.id, hit.seq, hit.source) == (ids[name], 2, "agent"), query
        assert [span.text for span in hit.snippet if span.hit] == [marked], query
    for query in [*MISSES, "unsearched"]:
        assert find(query).items == [], query


def test_any_piece_of_a_text_between_spaces_finds_it_and_no_query_is_an_error(find, ids):
    rng = random.Random(1)
    for _ in range(60):
        name = rng.choice(list(TEXTS))
        picked = rng.choices(TEXTS[name].split(), k=2)
        noise = "".join(rng.choices("\"'*():&|!\\-^<>{}", k=4))
        assert ids[name] in [hit.thread.id for hit in find(" ".join([*picked, noise])).items]


def test_hits_come_newest_first_in_pages_and_follow_the_filters(write, find, ids):
    first = find("go ahead", limit=4)
    second = find("go ahead", limit=4, cursor=first.next_cursor)
    project = write(projects.create, "Other", write(actors.owner_id))
    write(threads.update, ids["code"], project_id=project, archived=True)
    write(threads.update, ids["hindi"], trashed_at=system_clock())

    def found(**filters):
        return [hit.thread.id for hit in find("ahead", **filters).items]

    assert [hit.thread.id for hit in first.items + second.items] == list(ids.values())[::-1]
    assert second.next_cursor is None
    assert found(project_id=project) == found(queue="archived") == [ids["code"]]
    assert found(queue="trash") == [ids["hindi"]]
    assert len(found()) == len(found(source="person", before=system_clock())) == len(ids) - 1
    assert found(source="agent") == found(after=system_clock() + timedelta(seconds=1)) == []


def test_the_index_follows_renames_and_deletions(write, owner, find, ids):
    def listed(words):
        page = write(queues.page, owner, None, words=words, limit=9, cursor=None)
        return [thread.id for thread in page.items]

    write(threads.rename, ids["code"], "Languages")
    write(threads.delete, ids["invoice"])

    [hit] = find("languages").items
    assert (hit.source, hit.seq) == ("title", None)
    assert listed("languages") == listed("c#") == [ids["code"]]
    assert listed("thread-co-title") == listed("INV-2041") == listed("?") == []


def test_a_snippet_is_the_text_around_a_hit_far_into_a_message(write, find, ids):
    text = "before " * 20_000 + "the needle\nlies here " + "after " * 100
    write(entries.append, ids["code"], None, Message(text=text, author="owner"))

    [hit] = find('"needle lies"').items

    before, marked, after = (span.text for span in hit.snippet)
    assert (before[:7], before[-4:], marked) == ("…before", "the ", "needle lies")
    assert after.endswith("…")
    assert len(before + marked + after) < 210
