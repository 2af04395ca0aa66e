"""What is read of a shell command, against what bash does with it."""

import random
import shutil
import subprocess

import pytest

from laterbox.oversight.matching import commands


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ('git  "status"', [["git", "status"]]),
        ("a 1 && b | c || d;\n\ne;\n", [["a", "1"], ["b"], ["c"], ["d"], ["e"]]),
        (r"""a b\ c 'd;$e'f "g\"\$\h" '' """, [["a", "b c", "d;$ef", 'g"$\\h', ""]]),
        ("git diff HEAD~1 HEAD^ --x=é a#b", [["git", "diff", "HEAD~1", "HEAD^", "--x=é", "a#b"]]),
        ("git commit -m 'a\n\n* b'", [["git", "commit", "-m", "a\n\n* b"]]),
    ],
)
def test_a_chain_is_read_as_its_words(command, words):
    parts = commands.parts(command)

    assert [list(part.words) for part in parts] == words
    assert [commands.parts(part.text) for part in parts] == [[part] for part in parts]


def test_nothing_else_is_read():
    unread = [
        *(
            "a $(b)",
            "a `b`",
            'a "$(b)"',
            "a <(b)",
            "a $b",
            "a ${b}",
            "a $((1))",
            "a $'b'",
            'a $"b"',
        ),
        *("a > b", "a < b", "a 2>&1", "a <<E\nb\nE", "a <<< b", "a |& b", "a &", "a & b"),
        *("A=1 a", "A=1", "export A=1", "a() { b; }", "(a)", "{ a; }", "if a; then b; fi", "! a"),
        *("a *", "a b?", "a [b]", "a {b,c}", "a ~", "a b=~", "a =b", "time a", "eval a", "fi"),
        *("a 'b", "a &&", "; a", "a;;", "", " ", "a # b", "a\\\nb", "a\rb", "a\0", "a\n\\b"),
        *("a\u00a0b", "a\vb", "a\u200b", "a \ud800", "printf -v 'a[$(b)]' c", "a \\ b"),
        *("a;" * 101, "a" + " b" * 1000, "a" * 30_001, "$(" * 10_000, "a <<b " * 1000),
    ]
    assert [each[:40] for each in unread if commands.parts(each) is not None] == []


def test_bash_runs_exactly_the_words_that_were_read(tmp_path):
    """No program is on the PATH, so bash hands each argument vector to the recorder."""
    plain = ["p", "q", " p", " q", " ", " ", "; ", " && ", " | ", "\n", "'p q'", '"p q"', " -p"]
    odd = [*"\\\\''\"\"\t\n\r#~=:!$`*?{},[]()<>&|;%^@+-.1é", "\\\n", "\\ ", "$p", '\\"', "''", "p="]
    chance = random.Random(8)
    read = {}
    while len(read) < 400:
        pieces = [chance.choice(chance.choice([plain, odd])) for _ in range(chance.randint(2, 9))]
        command = chance.choice(["", "p", "p "]) + "".join(pieces)
        parts = commands.parts(command)
        # `:` is built in, and `||` skips what follows a success.
        if parts and "||" not in command and all(part.words[0] != ":" for part in parts):
            read[command] = sorted(part.words for part in parts)
    recorder = tmp_path / "recorder"
    recorder.write_text("""command_not_found_handle() { printf '%s\\0' "$@" > "$LOG/$BASHPID"; }""")
    (tmp_path / "pq").touch()

    for number, (command, expected) in enumerate(read.items()):
        log = tmp_path / f"log{number}"
        log.mkdir()
        env = {"PATH": str(log / "none"), "BASH_ENV": str(recorder), "LOG": str(log), "HOME": "/h"}
        bash = [shutil.which("bash"), "--norc", "-c", "--", command]
        subprocess.run(bash, env=env, cwd=tmp_path, stdin=subprocess.DEVNULL, check=True)

        ran = [tuple(each.read_bytes().decode().split("\0")[:-1]) for each in log.iterdir()]
        assert sorted(ran) == expected, command
