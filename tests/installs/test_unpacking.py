import os
import stat
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laterbox.errors import Invalid, TooLarge
from laterbox.installs import unpacking
from tests.harness.plugins import make, member, snapshot, zipped

LINK = stat.S_IFLNK | 0o777


def unzip(folder, files):
    return unpacking.unzip(zipped(folder / "a.zip", files), "a.zip", folder / "out")


@pytest.mark.parametrize(
    "name", ["../x", "a/../../x", "{folder}/x", "..\\x", "a\\..\\..\\x", "C:\\x"]
)
def test_a_name_that_leaves_the_folder_refuses_the_archive(tmp_path, name):
    with pytest.raises(Invalid, match="would be written outside its folder"):
        unzip(tmp_path, {name.format(folder=tmp_path): "text"})
    assert list(snapshot(tmp_path)) == ["a.zip"]


def test_backslashes_are_folders_and_only_the_right_to_run_is_kept(tmp_path):
    unzip(tmp_path, {"a\\b.txt": "text", member("run.sh", stat.S_IFREG | 0o4777): "true"})
    assert not os.access(tmp_path / "out/a/b.txt", os.X_OK)
    assert (tmp_path / "out/a/b.txt").read_text() == "text"
    assert (tmp_path / "out/run.sh").stat().st_mode & 0o7122 == 0o100


def test_only_links_that_stay_inside_are_made_and_nothing_is_written_through_one(tmp_path):
    (tmp_path / "outside").mkdir()
    links = {"up": "../outside", "root": str(tmp_path / "outside"), "a/near": "../b.txt"}
    files = {member(name, LINK): target for name, target in links.items()}
    notes = unzip(tmp_path, {**files, "up/x": "text", "b.txt": "inside"})
    assert [note.split(":")[0] for note in notes] == ["up", "root"]
    assert (tmp_path / "out/a/near").read_text() == "inside"
    assert list((tmp_path / "outside").iterdir()) == []


NAMES = st.lists(st.sampled_from("ab"), min_size=1, max_size=3).map("/".join)
TARGETS = st.lists(st.sampled_from(["a", "b", "..", "."]), min_size=1, max_size=4).map("/".join)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(entries=st.dictionaries(NAMES, st.none() | TARGETS, max_size=5))
def test_no_chain_of_links_leads_out(tmp_path_factory, entries):
    folder = tmp_path_factory.mktemp("links")
    with suppress(Invalid):
        unzip(folder, {member(n, LINK) if to else n: to or "text" for n, to in entries.items()})
    assert sorted(path.name for path in folder.iterdir()) == ["a.zip", "out"]
    for path in unpacking.walk(folder / "out"):
        assert f"{os.path.realpath(path)}/".startswith(f"{folder.resolve()}/out/")


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a": "0" * 600_000, "b": "0" * 600_000}, "unpacks to more than the limit of 1 MB"),
        ({f"{n}.txt": "" for n in range(51)}, "more than the limit of 50 files"),
        ({"d/" * 41 + "x": ""}, "deeper than the limit of 40"),
    ],
)
def test_archives_and_folders_have_the_same_limits(tmp_path, monkeypatch, files, cause):
    monkeypatch.setattr(unpacking, "MAX_BYTES", 1_000_000)
    monkeypatch.setattr(unpacking, "MAX_FILES", 50)
    with pytest.raises(TooLarge, match=cause):
        unzip(tmp_path, files)
    with pytest.raises(TooLarge, match=cause):
        unpacking.copy(make(tmp_path / "folder", files), tmp_path / "copy")


def test_a_copy_leaves_out_pipes_history_and_links_that_leave(tmp_path):
    make(tmp_path, {"private": "key", "in/.git/HEAD": "", "in/a/text": "inside"})
    os.mkfifo(tmp_path / "in/pipe")
    (tmp_path / "in/key").symlink_to(tmp_path / "private")
    (tmp_path / "in/near").symlink_to(tmp_path / "in/a/text")
    notes = unpacking.copy(tmp_path / "in", tmp_path / "out")
    assert snapshot(tmp_path / "out") == {"a/text": b"inside", "near": b"inside"}
    assert str((tmp_path / "out/near").readlink()) == "a/text"
    assert notes == ["key: it is a link that leaves its folder, and was left out."]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(at=st.integers(0, 10_000), byte=st.integers(0, 255))
def test_a_damaged_archive_is_read_or_refused_in_words(tmp_path_factory, at, byte):
    folder = tmp_path_factory.mktemp("damaged")
    files = {zipfile.ZipInfo("a/b.txt"): "text" * 20, zipfile.ZipInfo("c.txt"): "more"}
    data = bytearray(zipped(folder / "a.zip", files).read_bytes())
    data[at % len(data)] = byte
    (folder / "a.zip").write_bytes(data)
    with suppress(Invalid):
        unpacking.unzip(folder / "a.zip", "a.zip", folder / "out")
    assert sorted(path.name for path in folder.iterdir()) == ["a.zip", "out"]
