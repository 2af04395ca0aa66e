"""Sending things for review, as an outside agent's own request does."""

import base64

from tests.harness.outsiders import git


def submit(agent, kind, title, files, **more):
    """`files` maps each path to its text or its bytes. Returns the server's reply."""
    sent = [
        {
            "path": path,
            "base64": base64.b64encode(data.encode() if isinstance(data, str) else data).decode(),
        }
        for path, data in files.items()
    ]
    return agent._post("reviews", kind=kind, title=title, files=sent, **more)


def write(folder, files):
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data.encode() if isinstance(data, str) else data)


def commit(folder, files):
    write(folder, files)
    git(folder, "add", "-A")
    git(folder, "commit", "-qm", "Work")
