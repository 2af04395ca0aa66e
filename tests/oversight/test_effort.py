"""How many lines a change to a file is to read."""

import pytest

from laterbox.oversight import effort
from laterbox.schema.asks import FileChange

LONG = "".join(f"{number}\n" for number in range(100_000))


@pytest.mark.parametrize(
    ("before", "after", "lines"),
    [
        (None, "a\nb", 2),
        ("a\nb\nc\n", "a\nB\nc\n", 2),
        ("a\nb\nc\n", "b\nc\na\n", 2),
        ("a\n", "a\n", 0),
        pytest.param(LONG, LONG.replace("\n500\n", "\nnew\nlines\n"), 3, id="long"),
    ],
)
def test_only_added_and_removed_lines_count(before, after, lines):
    assert effort.changed_lines(FileChange(path="a", before=before, after=after)) == lines
