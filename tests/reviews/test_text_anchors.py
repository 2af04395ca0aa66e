import random
import re
import textwrap

import pytest

from laterbox.reviews import finding, text_anchors
from laterbox.schema.comments import NewTextAnchor

# Few words, so that every short quote has namesakes.
WORDS = re.findall(
    r"\S+",
    "the a of to and in run tests cache queue worker row export stream retry flag old new café "
    "keep drop table index page limit user token log write read 🙂 batch file job lock key",
)
SEEDS = range(150)


def followed(old, new):
    """The old text has «its quote» marked. Returns the new one marked likewise, or None."""
    start, end = old.index("«"), old.index("»") - 1
    old, new = unmarked(old), unmarked(new)
    anchor = text_anchors.place(old, NewTextAnchor(start=start, end=end))
    if (now := text_anchors.follow(anchor, old, new)) is None:
        return None
    assert now.first_line == new[: now.start].count("\n") + 1
    return f"{new[: now.start]}«{now.quote}»{new[now.end :]}"


def unmarked(text):
    return text.replace("«", "").replace("»", "")


def sentence(rng):
    return " ".join(rng.choices(WORDS, k=rng.randint(9, 16))) + "."


def plan(rng):
    """Blocks, and which of them has a quote of one to five words."""
    blocks = [(rng.choice(["", "- ", "> "]), sentence(rng)) for _ in range(rng.randint(2, 40))]
    at = rng.randrange(len(blocks))
    words = blocks[at][1][:-1].split()
    first = rng.randrange(len(words))
    last = min(first + rng.choice([0, 0, 1, 4]), len(words) - 1)
    words[first] = "«" + words[first]
    words[last] += "»"
    blocks[at] = (blocks[at][0], " ".join(words) + ".")
    return blocks, at


def written(blocks, width=200):
    return "\n\n".join(
        textwrap.fill(text, width, initial_indent=sign, subsequent_indent=sign.replace("-", " "))
        for sign, text in blocks
    )


def test_a_comment_follows_its_text_through_insertions_moves_and_wrapping():
    for seed in SEEDS:
        rng = random.Random(seed)
        blocks, _ = plan(rng)
        old = written(blocks, rng.randint(20, 90))
        for _ in range(rng.randint(0, 6)):
            moved = blocks.pop(rng.randrange(len(blocks)))
            for block in (moved, ("", sentence(rng))):
                blocks.insert(rng.randint(0, len(blocks)), block)
        new = written(blocks, rng.randint(20, 90))
        assert followed(old, new) == new, seed


def test_a_comment_whose_text_is_changed_or_removed_never_lands_on_a_namesake():
    for seed in SEEDS:
        rng = random.Random(seed)
        blocks, at = plan(rng)
        old = written(blocks)
        assert followed(old, re.sub("«.*»", "otherwise", old)) is None, seed
        del blocks[at]
        assert followed(old, written(blocks)) is None, seed
        rng.shuffle(blocks)
        assert followed(old, written(blocks, 40)) is None, seed


def test_an_edit_next_to_a_short_quote_keeps_its_comment():
    for seed in SEEDS:
        rng = random.Random(seed)
        old = written(plan(rng)[0])
        new = old.replace(*rng.choice([("«", "quite «"), ("»", "» indeed")]))
        assert followed(old, new) == new, seed


STEPS = "# Steps\n\nFirst, some words that both versions have in common.\n"
COPY = "Take a backup, stop the worker, migrate, and start the worker again. " * 3


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("We will use «Redis» for the job queue.", "We will try «Redis» as the job queue."),
        ("Wait «30» seconds.", "Wait 300 seconds."),
        ("Un«believ»able, it is.", "So: un«believ»able, it is."),
        ("我们使用«缓存»来加速导出。", "首先，我们使用新«缓存»来加速导出。"),  # noqa: RUF001
        ("Keep it in «Redis» for a day.", "Keep it in memory for a day. Redis was too much."),
        (STEPS + "- Run «tests» for A\n- Run tests for B\n", STEPS + "- Run tests for B\n"),
        ("```\nstop(«db», a)\nstop(db, b)\nend()\n```", "```\nstop(db, b)\nend()\n```"),
        ("# A\n- Run «it»\n# B\n- Run it\n", "# B\n- Run it\n"),
        ("# A\n- Run «it»\n# B\n- Run it\n", "# A\n- Run «it» twice\n# B\n- Run it\n"),
        ("# A\n- Run it\n# B\n- Run «it»\n", "# B\n- Run «it»\n# C\n- Rest\n"),
        (f"{COPY * 2}«Take»{COPY[4:]}{COPY}", f"New. {COPY * 2}«Take»{COPY[4:]}{COPY}"),
        ("So «every export is streamed in pages».", "# Why\n«every export is streamed in pages»!"),
        ("> one\n«>»\n> two", "> one two"),
    ],
)
def test_hard_cases(old, new):
    assert followed(old, new) == (new if "«" in new else None)


def test_the_work_for_a_comment_does_not_grow_with_its_namesakes(monkeypatch):
    rng = random.Random(1)
    old = "\n\n".join(sentence(rng) for _ in range(3500))[:190_000]
    new = old.replace(".\n", "!\n")
    words = rng.sample(list(re.finditer(r"\w+", old)), 1000)
    anchors = [text_anchors.place(old, NewTextAnchor(start=w.start(), end=w.end())) for w in words]
    compared, agreement = [], finding.agreement
    monkeypatch.setattr(
        finding, "agreement", lambda *a, **k: compared.append(1) or agreement(*a, **k)
    )

    assert [text_anchors.follow(each, old, new) for each in anchors] == anchors
    assert len(compared) < 30 * len(anchors)
    compared.clear()
    assert [text_anchors.follow(each, old, new) for each in anchors] == anchors
    assert not compared


def test_a_typed_quote_is_found_across_any_white_space():
    anchor = text_anchors.place("We read\n  every\xa0row.", NewTextAnchor(quote="read every row"))
    assert (anchor.quote, anchor.first_line, anchor.last_line) == ("read\n  every\xa0row", 1, 2)
