"""Reading diffs that real git and diff wrote, and those that an agent then mangled."""

import os
import subprocess

import pytest

from laterbox.errors import Invalid, TooLarge
from laterbox.reviews.patches import parse
from laterbox.schema.reviews import CHANGED_FILES, DIFF_ROWS
from tests.harness.changes import commit, holding, numbered, put, rows
from tests.harness.outsiders import git

NAMES = [
    "a b.txt",
    'say "hi"',
    "tab\there",
    "é/日本 語",
    "x b/y",
    "a/b",
    "back\\slash",
    "end ",
    "n\nl",
]
LOOKALIKES = "-- a/x\n++ b/x\ndiff --git a/x b/x\n@@ -1 +1 @@\n\\ No\n```\n- \n\f\u2028\x85\rend\n"
SMALL = b"--- a/x\n+++ b/x\n@@ -1,3 +1,3 @@\n one\n \n-two\n+2\n"


def printed(folder, *command):
    return subprocess.run(command, cwd=folder, capture_output=True, check=False).stdout


def gist(files):
    return {each.path: (each.status, each.old_path, each.binary, rows(each)) for each in files}


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    folder = tmp_path_factory.mktemp("patches") / "repo"
    before = {
        **dict.fromkeys(NAMES, "old\n"),
        **{f"mode/{name}": f"{name}\n" for name in NAMES},
        "moved": "same\n",
        "edited": numbered(9),
        "source": "copy me\n",
        "gone": "bye\n",
        "image": b"\0one",
        "crlf": "a\r\nb\r\n",
        "last": "a\nb",
        "latin": b"caf\xe9\n",
        "typed": "text\n",
        "tricky": LOOKALIKES,
    }
    holding(folder, before)
    put(folder, dict.fromkeys(["moved", "edited", "gone", "typed"]))
    (folder / "typed").symlink_to("last")
    (folder / "link").symlink_to("crlf")
    for name in NAMES:
        (folder / "mode" / name).chmod(0o755)
    after = {
        **dict.fromkeys(NAMES, "new\n"),
        "mövéd to": "same\n",
        "edited too": numbered(9, at1="1"),
        "copy": "copy me\n",
        "image": b"\0two",
        "crlf": "a\r\nc\r\n",
        "last": "a\nb\n",
        "latin": b"caf\xe8\n",
        "empty file": "",
        "tricky": "++ x\n",
        os.fsdecode(b"caf\xe9"): "x\n",
    }
    return commit(folder, after)


@pytest.mark.parametrize(
    "command",
    [
        "show",
        "-c core.quotepath=false show",
        "show --no-prefix",
        "show --binary --stat",
        "format-patch -1 --stdout",
    ],
)
def test_every_kind_of_change_is_read_however_git_writes_it(everything, command):
    files = parse(printed(everything, "git", *command.split(), "-C", "-C"))

    no_newline = "\\ No newline at end of file"
    near = [f" this is line {n}" for n in (2, 3, 4)]
    tricky = [f"-{line}" for line in LOOKALIKES.split("\n")[:-1]]
    assert gist(files) == {
        **{name: ("modified", None, False, ["-old", "+new"]) for name in NAMES},
        **{f"mode/{name}": ("modified", None, False, []) for name in NAMES},
        "mövéd to": ("renamed", "moved", False, []),
        "edited too": ("renamed", "edited", False, ["-this is line 1", "+1", *near]),
        "copy": ("copied", "source", False, []),
        "gone": ("deleted", None, False, ["-bye"]),
        "empty file": ("added", None, False, []),
        "image": ("modified", None, True, []),
        "crlf": ("modified", None, False, [" a\r", "-b\r", "+c\r"]),
        "last": ("modified", None, False, [" a", "-b", no_newline, "+b"]),
        "latin": ("modified", None, False, [r"-caf\xe9", r"+caf\xe8"]),
        r"caf\xe9": ("added", None, False, ["+x"]),
        "typed": ("modified", None, False, ["-text", "+last", no_newline]),
        "link": ("added", None, False, ["+crlf", no_newline]),
        "tricky": ("modified", None, False, [*tricky, "+++ x"]),
    }
    modes = {each.path: (each.old_mode, each.new_mode) for each in files}
    assert modes["mode/x b/y"] == ("100644", "100755")
    assert (modes["typed"], modes["link"]) == (("100644", "120000"), (None, "120000"))
    assert [(each.added, each.removed) for each in files if each.path == "last"] == [(1, 1)]


def test_a_patch_means_the_same_after_what_editors_and_models_do_to_it(everything):
    whole = printed(everything, "git", "diff", "HEAD~")
    for patch in (whole, SMALL):
        for mangled in (
            patch.replace(b"\n", b"\r\n"),
            b"\xef\xbb\xbf" + patch,
            patch.removesuffix(b"\n"),
            patch + b"\n\n",
            patch.replace(b"\n \n", b"\n\n"),
            b"Here:\n- a point\n\n```diff\n" + patch + b"```\n\n- another\n",
        ):
            assert gist(parse(mangled)) == gist(parse(patch))
    assert parse(SMALL.decode().encode("utf-16")) == parse(SMALL)
    assert parse(b" \n") == []


def test_plain_diff_is_read_and_refused_where_it_leaves_a_file_out(tmp_path):
    put(tmp_path / "old", {"d/a b": "1\n", "gone": "1\n", "image": b"\0a"})
    put(tmp_path / "new", {"d/a b": "2\n", "é": "1\n", "image": b"\0b"})
    put(tmp_path, {"x.orig": "1\n", "x": "2\n"})

    assert gist(parse(printed(tmp_path, "diff", "-ruN", "old", "new"))) == {
        "d/a b": ("modified", None, False, ["-1", "+2"]),
        "gone": ("deleted", None, False, ["-1"]),
        "image": ("modified", None, True, []),
        "é": ("added", None, False, ["+1"]),
    }
    for program in (["diff", "-u"], ["git", "diff", "--no-index"]):
        assert [each.path for each in parse(printed(tmp_path, *program, "x.orig", "x"))] == ["x"]
    with pytest.raises(Invalid, match=r"Only in old: gone.*diff -ruN"):
        parse(printed(tmp_path, "diff", "-ru", "old", "new"))


@pytest.mark.parametrize(
    ("patch", "said"),
    [
        (SMALL.removesuffix(b"+2\n"), "line 6, in x: the patch ends in the middle"),
        (SMALL + b"+3\n", "line 8, in x: no hunk's header counts"),
        (SMALL + b"\n+3\n", "line 9, in x: no hunk's header counts"),
        (SMALL + b"-- \n2\n", "line 8, in x: no hunk's header counts"),
        (SMALL + b"...\n@@ -9 +9 @@\n-a\n+b\n", "line 9, in x: no hunk's header counts"),
        (SMALL.replace(b"-1,3", b"-1,2"), "line 6, in x: the hunk's lines do not match"),
        (SMALL.replace(b" one", b"one"), "line 4, in x: the hunk's lines do not match"),
        (SMALL.replace(b" -1,3 +1,3", b""), "line 3, in x: a hunk should begin here"),
        (SMALL + b"@@ -1 +1 @@\n-a\n+b\n", "line 8, in x: this hunk's line numbers"),
        (SMALL.replace(b",3", b",4") + b"--- y\n+++ y\n@@ -9 +9 @@\n-a\n+b\n", "in x: a hunk runs"),
        (SMALL + SMALL, "line 8, in x: the file is in the patch twice"),
        (b"diff --git a/x b/x\nindex 1234567..89abcde 100644\n", "in x: a hunk should begin"),
        (b"diff --git a/x b/x\nnew file mode 100644\nindex 0000000..89abcde\n", "in x: a hunk"),
        (SMALL + b"diff --cc y\n", 'line 8: "diff --cc y" is of a merge'),
        (b"--- \n+++ \n@@ -1 +1 @@\n-a\n+b\n", "name cannot be read"),
        (b"I changed some files.\n", "not a unified diff"),
    ],
)
def test_a_broken_patch_is_refused_with_its_file_and_line(patch, said):
    with pytest.raises(Invalid, match=said):
        parse(patch)


def test_losing_any_one_row_is_noticed(everything):
    patch = printed(everything, "git", "diff", "HEAD~", "--", "crlf", "last", "latin", "tricky")
    lines = patch.split(b"\n")
    counted = [at for at, line in enumerate(lines) if line.startswith((b" ", b"+", b"-", b"@@"))]

    assert len(counted) > 25
    for at in counted:
        with pytest.raises(Invalid):
            parse(b"\n".join(lines[:at] + lines[at + 1 :]))


def test_files_and_rows_have_limits():
    def of(count):
        return b"".join(b"--- %d\n+++ %d\n@@ -0,0 +1 @@\n+x\n" % (n, n) for n in range(count))

    assert len(parse(of(CHANGED_FILES))) == CHANGED_FILES
    with pytest.raises(TooLarge, match="2,000 changed files"):
        parse(of(CHANGED_FILES + 1))
    with pytest.raises(TooLarge, match="200,000 lines"):
        parse(b"--- x\n+++ x\n@@ -0,0 +1,%d @@\n" % DIFF_ROWS + b"+x\n" * DIFF_ROWS)


def test_a_digest_is_of_the_change_and_its_place_but_not_of_line_numbers(tmp_path):
    folder = holding(tmp_path / "repo", {"f": numbered(60).rstrip(), "image": b"\0"})

    def digest(data, *options, name="f"):
        put(folder, {name: data})
        [file] = parse(git(folder, "diff", *options, name).encode())
        return file.digest

    edited = numbered(60, at20="this is line 20\nadded", at40="other").rstrip()
    first = digest(edited)
    assert digest(edited, "-U40") == first
    assert digest(numbered(60, at21="this is line 21\nadded", at40="other").rstrip()) != first
    assert digest(f"new\n{numbered(60)}", "-U0") != digest(
        numbered(60, at2="new\nthis is line 2"), "-U0"
    )
    assert digest(edited.replace("added", "added ")) != first
    assert digest(b"\0a", name="image") != digest(b"\0b", name="image")
    commit(folder, {"f": "above\n" + numbered(60).rstrip()})
    assert digest("above\n" + edited) == first
    (folder / "f").chmod(0o755)
    assert digest("above\n" + edited) != first


def test_a_file_is_generated_by_its_name_or_its_attribute_and_never_by_a_comment():
    paths = ["web/yarn.lock", "app.min.js", "marked.py", "plain.py", "my.lock"]
    patch = "".join(f"--- {p}\n+++ {p}\n@@ -0,0 +1 @@\n+# @generated DO NOT EDIT\n" for p in paths)

    files = parse(patch.encode(), ["marked.py"])

    assert [each.path for each in files if each.generated] == paths[:3]
