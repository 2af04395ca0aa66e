"""Short ways to script built-in tools and see what they gave."""

from tests.harness.model import Says, call


def results(inbox, *turns):
    """What the model was told, once a thread of these turns has run without asking."""
    thread_id, prompt = inbox.run(*turns, "Done.")
    inbox.reaches(thread_id, "done")
    return inbox.model.results(prompt)


def together(inbox, *calls):
    return results(inbox, Says(*calls))


def asked(inbox, *turns):
    """The one ask at which a thread of these turns stops, and the thread's prompt."""
    thread_id, prompt = inbox.run(*turns, "Done.")
    inbox.reaches(thread_id, "waiting")
    [ask] = inbox.asks(thread_id)
    return ask, prompt


def approve(inbox, ask, **edits):
    """Approve it, and wait for its thread to finish."""
    inbox.client.approve(ask, {**ask.args, **edits} if edits else None)
    inbox.reaches(ask.thread_id, "done")


def made(inbox, thread_id):
    entries = inbox.client.entries(thread_id)
    return [file for entry in entries if entry.kind == "result" for file in entry.files]


def instructions(inbox, prompt):
    return inbox.model.requests(prompt)[-1]["messages"][0]["content"]


def read(path, **more):
    return call("read_file", path=str(path), **more)


def write(path, content):
    return call("write_file", path=str(path), content=content)


def edit(path, old, new, **more):
    return call("edit_file", path=str(path), old=old, new=new, **more)


def shell(command, **more):
    return call("shell", command=command, **more)
