import asyncio
import os
import socket

import psutil
import pytest

from laterbox.errors import Conflict, Invalid, NotFound, TooLarge
from laterbox.installs import git as fetcher
from laterbox.installs import sources, unpacking
from tests.harness.plugins import (
    MANIFEST,
    MARKETPLACE,
    committed,
    git,
    make,
    serving,
    skill,
    snapshot,
    zipped,
)

KIT = {MANIFEST: {"name": "kit", "version": "1.0"}, "skills/notes/SKILL.md": skill()}


def ids(plugin):
    return [each.id for each in plugin.skills] + [each.name for each in plugin.servers]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("acme/kit", "https://github.com/acme/kit.git"),
        ("acme/kit/plugins/a@v1.2", "https://github.com/acme/kit.git#v1.2:plugins/a"),
        ("github.com/acme/kit/tree/main/a/b", "https://github.com/acme/kit.git#main:a/b"),
        ("git@example.com:acme/kit.git#:./a/", "git@example.com:acme/kit.git#:a"),
        ("ssh://git@example.com:22/kit#feature/x", "ssh://git@example.com:22/kit#feature/x"),
        ("https://me:p@ss@example.com/kit.git", "https://example.com/kit.git"),
    ],
)
def test_each_way_of_writing_a_repository_is_understood(written, meant):
    assert str(sources.parse(written)) == meant
    assert str(sources.parse(meant)) == meant


@pytest.mark.parametrize(
    "written",
    [
        "ext::true",
        "--upload-pack=true",
        "ssh://-oProxyCommand=true/x",
        "acme/kit#--upload-pack=true",
        "acme/kit#main:../x",
        "ssh://me:hunter2@example.com/x",
        "https://example.com/x?token=hunter2",
        "ftp://me:hunter2@example.com/x",
    ],
)
def test_what_git_could_take_for_a_command_is_refused_and_no_password_is_repeated(written):
    with pytest.raises(Invalid) as refused:
        sources.parse(written)
    assert "hunter2" not in refused.value.message


@pytest.mark.parametrize(
    ("files", "source", "name", "found"),
    [
        ({"pdf/SKILL.md": skill(), "pdf/agents/notes.md": "Notes"}, "pdf", "pdf", ["pdf"]),
        ({"pdf/SKILL.md": skill()}, "pdf/SKILL.md", "pdf", ["pdf"]),
        ({"mine/a/SKILL.md": skill(), "mine/b/SKILL.md": skill()}, "mine", "mine", ["a", "b"]),
        ({"reviewer.md": skill()}, "reviewer.md", "reviewer", ["reviewer"]),
        ({"crew/a.md": skill(), "crew/NOTES.md": "Notes"}, "crew", "crew", ["a"]),
        ({"My App/.mcp.json": {"db": {"command": "x"}}}, "My App/.mcp.json", "My-App", ["db"]),
        ({f"x/{MANIFEST}": {"name": "../../up"}, "x/agents/a.md": skill()}, "x", "up", ["a"]),
    ],
)
def test_a_source_need_not_be_a_whole_plugin(box, install, tmp_path, files, source, name, found):
    plugin = install(make(tmp_path, files) / source, trust=False).plugin
    assert (plugin.folder, ids(plugin)) == (str(box.home / "plugins" / name), found)


def test_a_zip_from_a_mac_installs_by_its_path_and_as_an_upload_of_several_parts(box, tmp_path):
    files = {f"kit-main/{name}": content for name, content in KIT.items()}
    large = os.urandom(2_500_000)
    litter = {"__MACOSX/kit-main/._skills": "", ".DS_Store": "", "kit-main/large": large}
    archive = zipped(tmp_path / "download.zip", files | litter)
    assert ids(box.client.preview_plugin(archive).preview) == ["notes"]
    plugin = box.client.install(box.client.preview_upload(archive).preview).plugin
    assert (plugin.name, plugin.source, ids(plugin)) == ("kit", None, ["notes"])
    assert (box.home / "plugins/kit/large").read_bytes() == large
    with pytest.raises(Conflict, match="no source to update from"):
        box.client.preview_update("kit")


def test_a_source_with_nothing_to_install_says_why_and_leaves_nothing(box, tmp_path):
    before = set(box.home.glob("staging/*"))
    make(tmp_path, {"a.zip": "Not a ZIP", "only/commands/go.md": "Go", f"m/{MARKETPLACE}": "{"})
    zipped(tmp_path / "up.zip", {**KIT, "../../../../../x": ""})
    for name, cause in {
        "a.zip": "is not a ZIP",
        "up.zip": "outside its folder",
        "only": "It has commands, which Laterbox does not run",
        "m": "marketplace.json, line 1",
        "gone": "There is no",
    }.items():
        with pytest.raises((Invalid, NotFound), match=cause):
            box.client.preview_plugin(tmp_path / name)
    assert set(box.home.glob("staging/*")) <= before


def test_a_repository_is_taken_at_a_branch_a_tag_or_a_commit_and_in_a_folder(box, tmp_path):
    make(
        tmp_path,
        {"sub/run": "true", "sub/skills/notes/sum.py": "", ".gitattributes": "* export-ignore"},
    )
    (tmp_path / "sub/run").chmod(0o755)
    first = committed(tmp_path, {f"sub/{name}": content for name, content in KIT.items()})
    git(tmp_path, "tag", "--annotate", "--message=One", "v1")
    second = committed(tmp_path, {"sub/agents/later.md": skill()})
    for ref, commit in {"": second, "main": second, "v1": first, first: first}.items():
        shown = box.client.preview_plugin(f"file://{tmp_path}#{ref}:sub").preview
        assert (shown.commit, shown.scripts) == (commit, ["run", "skills/notes/sum.py"])
        assert ("later" in ids(shown)) == (commit == second)
    box.client.install(shown)
    lone = box.client.preview_plugin(f"file://{tmp_path}#:sub/skills/notes/SKILL.md").preview
    assert (lone.name, lone.scripts) == ("notes", ["sum.py"])
    assert os.access(box.home / "plugins/kit/run", os.X_OK)
    for place, cause in {
        "v9": 'no branch, tag or whole commit id "v9"',
        ":no": "no folder",
    }.items():
        with pytest.raises(Invalid, match=cause):
            box.client.preview_plugin(f"file://{tmp_path}#{place}")


def test_credentials_serve_updates_and_are_in_no_reply_or_plain_file(box, tmp_path):
    committed(tmp_path, KIT)
    make(box.folder, {".gitconfig": "[credential]\nhelper = store\n"})
    with serving(tmp_path, "me:s3cret/token") as url:
        with pytest.raises(Invalid, match="needs a sign-in"):
            box.client.preview_plugin(f"{url}/.git")
        shown = box.client.preview_plugin(url.replace("//", "//me:s3cret%2Ftoken@") + "/.git")
        installed = box.client.install(shown.preview)
        committed(tmp_path, {"agents/later.md": skill()})
        update = box.client.preview_update("kit")
    (box.folder / ".gitconfig").unlink()
    assert "later" in ids(update.preview)
    assert installed.plugin.source == f"{url}/.git"
    assert "s3cret" not in f"{shown} {installed} {update}"
    assert [name for name, data in snapshot(box.folder).items() if b"s3cret" in data] == []


def test_a_marketplace_is_listed_and_each_kind_of_source_installs(box, install, tmp_path):
    pinned = committed(tmp_path / "acme/far.git", {**KIT, "deep/agents/diver.md": skill()})
    committed(tmp_path / "acme/far.git", {"skills/newer/SKILL.md": skill()})
    far = f"file://{tmp_path}/acme/far.git"
    entries = {
        "near": {"source": "./plugins/near"},
        "rooted": {"source": "rooted"},
        "share": {"source": "./", "strict": False, "skills": ["./skills/pdf"]},
        "hub": {"source": {"source": "github", "repo": "acme/far"}},
        "pinned": {"source": {"source": "url", "url": far, "ref": "main", "sha": pinned}},
        "deep": {"source": {"source": "git-subdir", "url": far, "path": "./deep"}},
        "packaged": {"source": {"source": "npm", "package": "x"}},
        "escape": {"source": "../acme/far.git"},
    }
    listed = [{"name": name, "description": name, **entry} for name, entry in entries.items()]
    files = ["plugins/near/agents/a.md", "plugins/rooted/agents/b.md"]
    files += ["skills/pdf/SKILL.md", "skills/other/SKILL.md"]
    document = {"name": "shop", "metadata": {"pluginRoot": "./plugins"}, "plugins": listed}
    committed(tmp_path / "shop", {MARKETPLACE: document, **dict.fromkeys(files, skill())})
    shop = f"file://{tmp_path}/shop"
    # So that `owner/repo` is a folder here, and no other host is contacted.
    make(box.folder, {".gitconfig": f'[url "file://{tmp_path}/"]\ninsteadOf = https://github.com/'})
    assert [e.name for e in box.client.preview_plugin(shop).marketplace.plugins] == list(entries)
    expected = {"near": ["a"], "rooted": ["b"], "hub": ["newer", "notes"], "pinned": ["notes"]}
    for name, found in {**expected, "deep": ["diver"]}.items():
        assert ids(box.client.preview_plugin(shop, plugin=name).preview) == found
    (box.folder / ".gitconfig").unlink()
    assert ids(install(shop, "share").plugin) == ["pdf"]
    assert box.client.preview_update("share").preview.replaces.files == []
    for name, cause in {"packaged": '"npm"', "escape": "outside", "nea": 'mean "near"'}.items():
        with pytest.raises((Invalid, NotFound), match=cause):
            box.client.preview_plugin(shop, plugin=name)
    with serving(tmp_path / "shop") as url, pytest.raises(Invalid, match="folder of this machine"):
        box.client.preview_plugin(f"{url}/.git", plugin="deep")


def export(source, folder):
    folder.mkdir()
    env = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    asyncio.run(fetcher.export(sources.parse(source), folder / "a.zip", env))


def test_a_host_that_never_answers_is_given_up_on_and_git_is_ended(tmp_path, monkeypatch):
    monkeypatch.setattr(fetcher, "SECONDS", 0.5)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        with pytest.raises(Conflict, match="was not fetched within"):
            export(f"http://127.0.0.1:{silent.getsockname()[1]}/x.git", tmp_path / "scratch")
        assert [each for each in psutil.Process().children() if each.name() == "git"] == []


def test_a_repository_past_the_size_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(unpacking, "MAX_BYTES", 50_000)
    committed(tmp_path / "large", {"noise": os.urandom(300_000).hex()})
    with pytest.raises(TooLarge, match="larger than the limit"):
        export(f"file://{tmp_path}/large", tmp_path / "scratch")
