"""Real repositories with something changed in them."""

from tests.harness.outsiders import git, repository


def put(folder, files):
    """Each path gets its text or its bytes. None deletes it."""
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if data is None:
            path.unlink()
        else:
            path.write_bytes(data.encode() if isinstance(data, str) else data)


def commit(folder, files):
    put(folder, files)
    git(folder, "add", "-A")
    git(folder, "commit", "-q", "--allow-empty", "-m", "Work")
    return folder


def holding(folder, files):
    return commit(repository(folder), files)


def numbered(count, **changed):
    """Lines that all differ. `at7="x"` replaces the seventh."""
    return "".join(changed.get(f"at{n}", f"this is line {n}") + "\n" for n in range(1, count + 1))


def rows(file):
    return [row for hunk in file.hunks for row in hunk.rows]
