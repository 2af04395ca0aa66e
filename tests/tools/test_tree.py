"""The parts beneath the file tools, on their own."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laterbox.tools.files.globs import Glob
from laterbox.tools.files.saved import Saved
from laterbox.tools.files.tree import Tree

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=150)
TEXTS = st.lists(st.sampled_from(["a", "é", " ", "\n", "\r\n", "\r"]), max_size=20).map("".join)


@pytest.mark.parametrize("swapped", ["a", "a/b.txt"])
def test_a_link_swapped_in_after_a_path_was_checked_is_not_followed(tmp_path, swapped):
    for side in ("inside", "outside"):
        (tmp_path / side / "a").mkdir(parents=True)
        (tmp_path / side / "a/b.txt").write_text(side)
    tree, parts = Tree(tmp_path / "inside"), ("a", "b.txt")
    assert tree.read(parts, 100) == b"inside"

    (tree.root / swapped).rename(tmp_path / "gone")
    (tree.root / swapped).symlink_to(tmp_path / "outside" / swapped)

    with pytest.raises(OSError, match=r"link|Not a directory"):
        tree.read(parts, 100)
    with pytest.raises(OSError, match=r"link|Not a directory"):
        tree.write(parts, b"changed")
    assert [found for found in tree.walk((), lambda _: True) if found.is_file] == []
    assert (tmp_path / "outside/a/b.txt").read_text() == "outside"


def test_a_write_that_fails_its_last_check_leaves_the_file_and_nothing_else(tmp_path):
    (tmp_path / "a").write_text("old")

    with pytest.raises(ZeroDivisionError):
        Tree(tmp_path).write(("a",), b"new", lambda: 1 / 0)

    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a", "old")]


@SEEDED
@given(TEXTS, TEXTS, st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]))
def test_a_file_reads_back_as_the_diff_showed_and_is_unchanged_by_no_change(old, new, encoding):
    data, shown = old.encode(encoding), new.replace("\r", "")
    saved = Saved.of(data)

    assert saved.encode(saved.text) == data
    again = Saved.of(saved.encode(shown))
    assert (again.text, again.encoding, again.mark) == (shown, saved.encoding, saved.mark)


def test_untouched_lines_keep_their_own_ends():
    saved = Saved.of(b"a\r\nb\nc\r\nd\ne\r\n")

    assert saved.encode("A\nb\nc\nnew\nd\nE\n") == b"A\r\nb\nc\r\nnew\r\nd\nE\r\n"


@pytest.mark.parametrize(
    ("pattern", "matched"),
    [
        ("*.md", "a.md src/b.md src/deep/c.md"),
        ("./*.md", "a.md"),
        ("src/*", "src/b.md src/b.ts"),
        ("src/**", "src/b.md src/b.ts src/deep/c.md"),
        ("**/b.{md,ts}", "src/b.md src/b.ts"),
        (".*", ".env"),
        (".git/*", ".git/d.md"),
        ("node_modules/**/*.md", "node_modules/e.md"),
    ],
)
def test_a_glob_matches_what_it_should_and_a_walk_can_get_there(pattern, matched):
    names = "a.md src/b.md src/b.ts src/deep/c.md .env .git/d.md node_modules/e.md"
    glob, paths = Glob(pattern), [Path(name) for name in names.split()]

    found = [path for path in paths if glob.matches(path.parts)]

    assert found == [Path(name) for name in matched.split()]
    assert all(glob.may_match_in(above.parts) for path in found for above in path.parents)
