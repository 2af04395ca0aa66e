"""What rules make of commands, paths, addresses and hosts."""

import os
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laterbox.oversight.definitions import Definition, Interrupt
from laterbox.oversight.policy import UNATTENDED, Granted, Policy, Rule

SHELL = Definition("builtin:shell", "Run", "", {}, "consequential", "")
REMOTE = replace(SHELL, tool="mcp:office:send")
LOCAL = replace(REMOTE, local=True)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)


def rule(effect, tool=SHELL.tool, free=None, **match):
    return Rule(effect=effect, tool=tool, match=match, free=free)


def allows(definition, match, args):
    return Policy([rule("allow", "*", **match)]).judge(definition, args).effect == "allow"


def under_deny(definition, match, args):
    policy = Policy([rule("deny", "*", **match), rule("allow", "*")])
    return policy.judge(definition, args).effect


def joined(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=6).map("".join)


@pytest.mark.parametrize(
    ("name", "wanted", "met", "unmet"),
    [
        (
            "command",
            "git status",
            ['git  "status"', "git status && git status\n"],
            ["git status; rm -rf x", "git status -s", "git status > x", "A=1 git status", ["git"]],
        ),
        ("command", "git log *", ["git log", "git log -n 'a; b'"], ["git logx", "git log $(a)"]),
        ("command", "*", ["a | b"], ["a > b", "a *"]),
        ("command", "find -name '*.py'", ['find -name "*.py"'], ["find -name a.py"]),
        ("command", "a > b", ["a > b"], ["a > b; c", "a  > b"]),
        ("command", {"exactly": "ls *"}, ["ls *"], ["ls a", "ls"]),
        ("command", {"exactly": "a b"}, ["a b; a 'b'"], ["a b; a", "a b c"]),
        ("command", {"exactly": "cd a && b"}, ["cd a && b"], ["b", "cd a; b"]),
        ("command", "./*", ["./a"], ["rm", "./../a"]),
        ("command", "cat *.txt", ["cat a.txt"], ["cat -o.txt", "cat ../a.txt", "cat b a.txt"]),
        (
            "command",
            "cat docs/*",
            ["cat docs/a", "cat ./docs/a"],
            ["cat docs/../../.ssh/id", "cat docs/a /etc/passwd", "cat docs/*", "cat docs/{a,..}"],
        ),
        ("command", "a --in=/n/*", ["a --in=/n/a/../b"], ["a --in=/n/../b"]),
        (
            "command",
            "curl https://*.a.test/*",
            ["curl https://w.a.test/"],
            ["curl https://b/.a.test/"],
        ),
        (
            "path",
            "/notes/*",
            ["/notes/a/../b", "//notes/./b"],
            ["/notes/../b", "/notes/..", "/notesx/a", "notes/a", "/notes/..\\b", "/notes/a\0"],
        ),
        ("path", "~/notes/*", ["~/notes/a"], ["~/../notes/a", "~b/notes/a", "notes/a"]),
        ("name", "notes*", ["notes 2"], ["notes/../../a"]),
        (
            "to",
            "*@example.com",
            ["a.b+c@example.com", "A@EXAMPLE.com"],
            [
                *(f"a@evil.test{gap}b@example.com" for gap in [*",; \n\t|", "\r\nBcc: ", ""]),
                *("a@example.com.evil.test", "a@evilexample.com", "a@b.example.com"),
                *(
                    "a@ex\u0430mple.com",
                    "a\u200b@example.com",
                    "a@example.com\n",
                    "a,b@example.com",
                ),
                *("A <a@example.com>", "a%evil.test@example.com", "evil.test!a@example.com"),
                *('"a@evil.test"@example.com', "-oa@example.com", ["a@example.com"], None),
            ],
        ),
        ("to", "*@*.k.test", ["a@b.c.k.test"], ["a@b.\u212a.test", "a@evil.test#.k.test"]),
        ("to", {"each": ["*@a.test"]}, [[], ["a@a.test"]], [["a@a.test", "b@b.test"], None]),
        ("cc", ["*@a.test", {"absent": True}], [None, "a@a.test"], ["a@b.test", []]),
        (
            "host",
            "*.example.com",
            ["a.example.com", "A.b.Example.COM"],
            ["example.com", "evil.test/.example.com", "evil.test,a.example.com", "é.example.com"],
        ),
        (
            "on",
            "*example.com*",
            ["example.com", "a.example.com"],
            ["evilexample.com", "example.com.e"],
        ),
        (
            "url",
            "https://a.test*",
            ["https://a.test/b"],
            ["https://a.test.e/", "https://a.test@e/"],
        ),
        ("url", "*.a.test/*", ["b.a.test/c"], ["evil.test/.a.test/c"]),
        ("url", "https://a.test/*/get", ["https://a.test/b/get"], ["https://a.test/drop?/get"]),
        (
            "url",
            "https://a.test/docs/*",
            ["https://A.test/docs/a%20b?c=../d"],
            [
                *(f"https://a.test/docs/{up}/b" for up in ("..", "%2e%2E", "%252e%252e", "..;")),
                *("https://a.test/docs/..%2fb", "https://a.test\\@e/docs/", "http://a.test/docs/"),
                *(
                    "https://a.test:8/docs/",
                    "https://a.test/docs/,https://e",
                    "https://u@a.test/docs/",
                ),
            ],
        ),
    ],
)
def test_an_allow_rule_is_met_by_these_alone(name, wanted, met, unmet):
    calls = [(value, {} if value is None else {name: value}) for value in [*met, *unmet]]
    assert [value for value, args in calls if allows(REMOTE, {name: wanted}, args)] == met


@pytest.mark.parametrize(
    ("name", "wanted", "denied", "asked", "allowed"),
    [
        (
            "command",
            "rm *",
            ["rm", "a && 'rm' x", "a $(rm $x)", "(rm x)", "a | r\\m x > y", "if a; then rm x; fi"],
            [
                *("/bin/rm x", "env rm x", "sudo -u a rm x", "a | xargs rm", 'sh -c "a;rm x"'),
                *("a | sh", "RM x", "$a x", "a > b", "find -exec rm '{}' +", "eval a", "a 'b"),
            ],
            ["rmdir x", "ls -l | wc", "bash build.sh"],
        ),
        ("command", "git push *", ["git push"], ["git -C a push"], ["git pull; echo push"]),
        ("command", "cat /k/*", ["cat /a/../k/b"], ["cat -n /k/b", "cat b"], ["cat /a/b"]),
        ("command", "curl * | tee", ["curl a | tee"], ["curl a|tee"], ["curl a"]),
        ("command", "*secret*", ["cat a/secret"], [], ["cat a"]),
        ("command", {"exactly": "make x"}, ["make x"], ["a; make  x"], ["make y"]),
        ("to", "b@e.test", ["B@E.test"], ["b+a@e.test", "b@e.test.", "B <b@e.test>"], ["a@e.test"]),
        ("to", "*@bücher.test", ["a@bücher.test"], ["a@xn--bcher-kva.test"], ["a@bucher.test"]),
        (
            "to",
            {"each": ["*@e.test"]},
            [["a@e.test"]],
            [["a@e.test", "a@a.test"]],
            [[], ["a@a.test"]],
        ),
        ("path", "/k/*", ["/a/../k/b"], ["/k", "/K/b", "k/b"], ["/k/../b"]),
        ("path", {"exactly": "/k"}, ["/k"], ["/./k", None], ["/b"]),
        (
            "url",
            "https://e.test/a/*",
            ["HTTPS://E.test/a/b"],
            [
                "http://e.test:80/a/",
                "https://e.test/b/../%61/",
                "https:///e.test/a/",
                "//e.test/a/",
            ],
            ["https://e.test/b", "https://a.test/a/b"],
        ),
    ],
)
def test_a_deny_rule_holds_or_asks_however_it_is_spelt(name, wanted, denied, asked, allowed):
    found = [(v, under_deny(REMOTE, {name: wanted}, {name: v})) for v in denied + asked + allowed]
    expected = {"deny": denied, "ask": asked, "allow": allowed}
    assert {key: [value for value, got in found if got == key] for key in expected} == expected


def test_rules_and_grants_share_a_chain_and_each_is_named_once():
    grants = [Granted(word, f"grant {word}", rule("allow", command=f"{word} *")) for word in "abc"]
    policy = Policy([rule("allow", command="a"), rule("allow", "*", command="c")], grants=grants)

    verdict = policy.judge(SHELL, {"command": "a && b 1 | b 2; c"})

    assert verdict.rule == "policy.toml rule 1 (allow builtin:shell) and grant b and grant c"
    assert (verdict.effect, verdict.grants) == ("allow", ("b", "b", "c"))
    assert policy.judge(SHELL, {"command": "a; b; d"}).effect == "ask"
    gated = replace(SHELL, interrupt=Interrupt("careful", ("approve",)))
    assert policy.judge(gated, {"command": "c"}).grants == ("c",)
    assert replace(policy, grants=[]).judge(gated, {"command": "a; c"}).effect == "ask"


def test_powershell_is_met_only_exactly_and_a_rule_without_a_match_covers_anything():
    powershell = replace(SHELL, tool="claude-code:PowerShell")
    assert allows(powershell, {"command": "ls a"}, {"command": "ls a"})
    assert not allows(powershell, {"command": "ls *"}, {"command": "ls a"})
    assert under_deny(powershell, {"command": "rm *"}, {"command": "del a"}) == "ask"
    assert allows(SHELL, {}, {"command": "a $(b) > c"})


def test_a_call_that_takes_too_many_comparisons_asks():
    policy = Policy([rule("deny", command=f"a b{number}") for number in range(30)], unattended=True)
    effects = [policy.judge(SHELL, {"command": "a" + " c" * words}).effect for words in (9, 999)]
    assert effects == ["allow", "ask"]


def test_running_without_approvals_lifts_only_the_default():
    rules = [rule("deny", command="a"), rule("ask", command="b")]

    def judge(command, **changes):
        return Policy(rules, unattended=True).judge(replace(SHELL, **changes), {"command": command})

    assert judge("c").rule == judge("c", risk="read", caution="Why").rule == UNATTENDED
    held = [judge("b"), judge("$c"), judge("c", changed=True), judge("c", risk="destructive")]
    held.append(judge("c", interrupt=Interrupt("careful", ("approve",))))
    assert ({each.effect for each in held}, judge("a").effect) == ({"ask"}, "deny")


def test_an_added_field_cannot_carry_a_recipient_past_a_rule():
    harmless = [
        {"cc": ["b@example.com"], "bcc": "", "from": "me@mine.test"},
        {"subject": "For c@evil.test", "body": "See https://evil.test\nor c@evil.test"},
    ]
    added = [
        {"bcc": "c@evil.test"},
        {"cc": "everyone"},
        {"options": [{"copy": {"address": "C <c@evil.test>"}}]},
        {"people": {"c@evil.test": True}},
        {"subject": "Hi\r\nBcc: c@evil.test"},
        {"notify": "https://evil.test"},
    ]
    match, to = {"to": "*@example.com"}, {"to": "a@example.com"}
    assert [more for more in harmless + added if allows(REMOTE, match, to | more)] == harmless
    closed = Policy([rule("allow", REMOTE.tool, free=["bcc"], **match)])
    assert closed.judge(REMOTE, to | {"bcc": "c@evil.test"}).effect == "allow"
    assert closed.judge(REMOTE, to | {"other": 1}).effect == "ask"


def test_links_are_followed_on_this_machine(tmp_path, monkeypatch):
    root = tmp_path.resolve()
    for folder in ("notes/a/deep", "keys"):
        (root / folder).mkdir(parents=True)
    links = {"notes/out": "keys", "alias": "notes", "notes/in": "notes/a/deep", "docs": "keys"}
    for link, target in links.items():
        (root / link).symlink_to(root / target)
    monkeypatch.setenv("HOME", str(root))

    assert allows(LOCAL, {"path": "~/alias/*"}, {"path": f"{root}/notes/a/../new"})
    assert not allows(LOCAL, {"path": "~/notes/*"}, {"path": "~/notes/out/id"})
    assert allows(REMOTE, {"path": "~/notes/*"}, {"path": "~/notes/out/id"})
    assert under_deny(LOCAL, {"path": "~/keys/*"}, {"path": "~/notes/out/id"}) == "deny"
    here = replace(SHELL, folder=root)
    match = {"command": ["cat notes/*", "cat docs/*"]}
    files = ["notes/a/b", "notes/out/id", "docs/id"]
    assert [each for each in files if allows(here, match, {"command": f"cat {each}"})] == files[:1]
    assert under_deny(here, {"command": "cat ~/keys/*"}, {"command": "cat docs/id"}) == "deny"

    @seeded
    @given(joined("/..", "/.", "/", "/a", "/out", "/in", "/notes", "/keys", "/alias"))
    def stays_inside(steps):
        path = f"{root}/notes{steps}/file"
        targets = [os.path.realpath(each) for each in (path, os.path.normpath(path))]
        inside = [each.startswith(f"{root}/notes/") for each in targets]
        assert allows(LOCAL, {"path": "~/notes/*"}, {"path": path}) == all(inside)
        if any(inside):
            assert under_deny(LOCAL, {"path": "~/notes/*"}, {"path": path}) == "deny"

    stays_inside()


@seeded
@given(*[joined("a", "evil.test", ".", "example.com", *"/\\@#?:,; %\t\u3002")] * 2)
def test_whatever_is_allowed_leads_to_the_domain(before, after):
    text = f"{before}a.example.com{after}"
    if allows(REMOTE, {"url": "https://*.example.com/*"}, {"url": f"https://{text}/"}):
        assert urlsplit(f"https://{text}/".replace("\\", "/")).netloc.endswith(".example.com")
    for wanted, value in (("*.example.com", text), ("*@*.example.com", f"a@{text}")):
        if allows(REMOTE, {"to": wanted}, {"to": value}):
            assert text.endswith(".example.com")
            assert text.replace(".", "").isalnum()


@seeded
@given(
    st.sampled_from(["command", "path", "host", "to"]),
    *[joined("a", "*", "https://", "a.test", "..", "/", *"@~ ';$[:%\\\0\né")] * 2,
)
def test_what_a_pattern_allows_the_same_pattern_denies(name, wanted, value):
    effect = under_deny(LOCAL, {name: wanted}, {name: value})
    assert effect == "deny" or not allows(LOCAL, {name: wanted}, {name: value})
