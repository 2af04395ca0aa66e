import codecs
import json
import re
from concurrent.futures import ThreadPoolExecutor

import json5
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laterbox.catalog import mcp_editing
from laterbox.errors import BrokenFile, Invalid, NotFound, TooLarge

MINE = """\
// Mine.
{
    "theme": "dark",
    "mcpServers": {
        /* At work. */
        'files': {
            command: "npx", // Not bunx.
            "args": ["-y", "files",],
            "autoApprove": [],
        },
        "mail": {"url": "https://mail.test"} // Slow.
    },
}
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / ".mcp.json").write_text(MINE)
    return tmp_path / ".mcp.json"


def test_a_new_server_is_written_as_its_neighbours_are(path):
    mcp_editing.put_server(path, "new", {"command": "x"})

    assert path.read_text() == MINE.replace(
        "} // Slow.\n", '}, // Slow.\n        "new": {\n            "command": "x"\n        }\n'
    )


def test_an_edit_touches_only_the_values_that_differ(path):
    entry = mcp_editing.written(path)["files"]

    mcp_editing.put_server(path, "files", entry | {"command": "uvx"})

    assert path.read_text() == MINE.replace('"npx"', '"uvx"')


@pytest.mark.parametrize(
    "data",
    [
        MINE.encode(),
        codecs.BOM_UTF8 + MINE.replace("\n", "\r\n").encode(),
        b'{"a": {"command": "a"}}',
        b'{\n\t"$schema": "x",\n\t"a": {"command": "a"},\n}',
    ],
)
def test_adding_a_server_and_removing_it_gives_the_same_bytes(path, data):
    path.write_bytes(data)

    mcp_editing.put_server(path, "new", {"command": "x", "args": ["é"]})
    assert mcp_editing.written(path)["new"] == {"command": "x", "args": ["é"]}
    mcp_editing.remove_server(path, "new")

    assert path.read_bytes() == data


def test_a_missing_file_is_made_in_the_usual_form(tmp_path):
    mcp_editing.put_server(tmp_path / ".mcp.json", "a", {"command": "a"})

    usual = json.dumps({"mcpServers": {"a": {"command": "a"}}}, indent=2)
    assert (tmp_path / ".mcp.json").read_text() == f"{usual}\n"


def test_a_broken_file_is_refused_with_its_line_and_left_alone(path):
    broken = MINE.replace('"mail":', '"mail"')
    path.write_text(broken)

    with pytest.raises(BrokenFile, match="line 11"):
        mcp_editing.put_server(path, "new", {"command": "x"})
    with pytest.raises(BrokenFile, match="line 11"):
        mcp_editing.remove_server(path, "files")
    assert path.read_text() == broken


@pytest.mark.parametrize(
    ("name", "entry", "error", "words"),
    [
        ("a:b", {"command": "x"}, Invalid, "no colon"),
        ("mcpServers", {"command": "x"}, Invalid, "another name"),
        ("a", {"args": []}, Invalid, "neither"),
        ("a", {"command": "\ud800"}, Invalid, "escape"),
        ("a", {"command": "x" * 256_000}, TooLarge, "256,000 bytes"),
    ],
)
def test_what_could_not_be_read_back_is_not_written(tmp_path, name, entry, error, words):
    with pytest.raises(error, match=words):
        mcp_editing.put_server(tmp_path / ".mcp.json", name, entry)
    assert {each.name for each in tmp_path.iterdir()} <= {".locks"}


def test_removing_what_is_not_a_server_is_refused(path):
    with pytest.raises(NotFound):
        mcp_editing.remove_server(path, "theme")


def test_changes_at_the_same_moment_are_all_kept(tmp_path):
    path, names = tmp_path / ".mcp.json", [f"s{number}" for number in range(12)]

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda name: mcp_editing.put_server(path, name, {"command": "x"}), names))

    assert set(mcp_editing.written(path)) == set(names)


_NAMES = st.sampled_from(["a", "b", "my files", 'q"}', "é"])
_WORDS = st.text("a \"'\\/*{}[],:\n\u2028é", max_size=5)
_ENTRIES = st.fixed_dictionaries(
    {"command": st.sampled_from(["npx", "//x"])},
    optional={
        "args": st.lists(_WORDS, max_size=2),
        "env": st.dictionaries(_NAMES, _WORDS, max_size=2),
        "other": st.sampled_from([None, True, 1, {}, [{"a": 1}]]),
    },
)
_GAPS = ["", "", " ", "\n", "\n  ", "\n\t", ' // <#> "},\n', "/* <#> ', // */", "/*\n<#> } */"]


@st.composite
def _files(draw):
    """A file in any layout. A comment outside the entries is marked `<kept>`."""
    random = draw(st.randoms(use_true_random=True))

    def gap(depth):
        return random.choice(_GAPS).replace("#", "kept" if depth > 0 else "inner")

    def write(value, depth):
        if not isinstance(value, dict):
            return json.dumps(value)
        pairs = list(value.items())
        members = [
            gap(depth)
            + (key if key.isalpha() and random.random() < 0.3 else json.dumps(key))
            + f"{gap(0)}:{gap(0)}{write(each, depth - 1)}{gap(depth)}"
            for key, each in pairs + random.sample(pairs, random.randint(0, len(pairs)) // 2)
        ]
        trailing = random.choice(["", ","]) if members else ""
        return f"{{{','.join(members)}{trailing}{gap(depth)}}}"

    servers = draw(st.dictionaries(_NAMES, _ENTRIES, max_size=3))
    if draw(st.booleans()):
        return gap(1) + write({"mcpServers": servers, "theme": "dark"}, 2) + gap(1)
    return gap(1) + write(servers, 1) + gap(1)


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(_files(), st.lists(st.tuples(_NAMES, st.none() | _ENTRIES), min_size=1, max_size=3))
def test_any_changes_to_any_layout_change_those_entries_and_keep_the_rest(
    tmp_path_factory, text, changes
):
    path = tmp_path_factory.mktemp("file") / ".mcp.json"
    path.write_text(text)
    wanted = json5.loads(text)
    servers = wanted.get("mcpServers", wanted)

    for name, entry in changes:
        if entry:
            mcp_editing.put_server(path, name, entry)
            servers[name] = entry
        elif servers.pop(name, None):
            mcp_editing.remove_server(path, name)

    found = json5.loads(path.read_text())
    assert json.dumps(found, sort_keys=True) == json.dumps(wanted, sort_keys=True)
    assert list(found.get("mcpServers", found)) == list(servers)
    assert re.findall("<kept>", path.read_text()) == re.findall("<kept>", text)
