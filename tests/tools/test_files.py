"""Attachments, and the files that the agent makes."""

import base64
import io
import random
import re
import zipfile

import pytest
from PIL import Image

from tests.harness import documents
from tests.harness.model import Refuses, Says, call
from tests.harness.programs import need
from tests.harness.steps import edit, made, read, shell, write

CSV = "name;owes\nZoë;40\n"


def upload(inbox, name, data):
    return inbox.http.post("/api/files", params={"name": name}, content=data)


def run_with(inbox, files, *turns):
    """The scripted model knows a thread by its first message, so the files follow that."""
    thread_id, prompt = inbox.run("Send them.", *turns)
    inbox.reaches(thread_id, "done")
    ids = [
        upload(inbox, name, data).raise_for_status().json()["id"] for name, data in files.items()
    ]
    inbox.http.post(
        f"/api/threads/{thread_id}/messages", json={"text": "Here.", "attachments": ids}
    )
    inbox.reaches(thread_id, "done")
    return thread_id, prompt


def zipped(name, data):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "kind", "text"),
    [
        ("a.pdf", documents.pdf("Due in March"), "pdf", "## Page 1\nDue in March\n\n"),
        ("a.docx", documents.word(), "word", "# Terms\n| Notice | 30 days |\nSigned in Zürich.\n"),
        (
            "no extension",
            documents.excel(),
            "excel",
            '## Debts\n"Acme, Inc.",0.3,2030-01-31,0,=B1*2,01234\n\n## Notes\nNone yet\n\n',
        ),
        ("a.png", documents.image(), "image", "[An image of 40 by 20 pixels.]"),
        ("a.CSV", CSV.replace("\n", "\r\n").encode("utf-8-sig"), "csv", CSV),
        ("a.csv", CSV.encode("utf-16"), "csv", CSV),
        ("a.csv", CSV.encode("cp1252"), "csv", CSV),
        (
            "a.txt",
            ("請求書を送りました。" * 9).encode("shift_jis"),
            "text",
            "請求書を送りました。" * 9,
        ),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_each_kind_is_read_however_it_was_saved(sqlite_inbox, name, data, kind, text):
    file = upload(sqlite_inbox, name, data).json()

    assert (file["kind"], file["size"]) == (kind, len(data))
    assert sqlite_inbox.http.get(f"/api/files/{file['id']}/text").json()["text"] == text
    assert sqlite_inbox.client.download(file["id"]) == data


@pytest.mark.parametrize(
    ("name", "make", "status", "cause"),
    [
        ("big.txt", lambda: b"a" * 50_000_001, 413, "limit of 50 MB"),
        ("empty.txt", lambda: b"", 422, "it is empty"),
        ("cut.pdf", lambda: documents.pdf("x")[:200], 422, "damaged"),
        ("cut.png", lambda: documents.image()[:60], 422, "damaged"),
        ("page.docx", lambda: b"<html>Sign in</html>", 422, "not really a DOCX"),
        ("locked.pdf", lambda: documents.pdf("x", password="p"), 422, "has a password"),
        ("old.xls", lambda: b"\xd0\xcf\x11\xe0" + bytes(500), 422, "Save it as .docx or .xlsx"),
        ("a.zip", lambda: zipped("a", "b"), 422, "another kind"),
        ("a.bin", lambda: random.Random(1).randbytes(5000), 422, "another kind"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_name_and_leaves_nothing(sqlite_inbox, name, make, status, cause):
    before = set(sqlite_inbox.home.glob("files/*"))

    refused = upload(sqlite_inbox, name, make())

    assert refused.status_code == status
    assert refused.json()["error"]["message"].startswith(name)
    assert cause in refused.json()["error"]["message"]
    assert set(sqlite_inbox.home.glob("files/*")) == before


def test_an_image_goes_as_it_is_but_smaller_and_a_document_as_text(inbox):
    files = {"big.png": documents.image((4000, 2000)), "terms.docx": documents.word()}

    _, prompt = run_with(inbox, files, "Seen.")

    said, label, image, document = inbox.model.requests(prompt)[-1]["messages"][-1]["content"]
    assert (said["text"], label["text"]) == ("Here.", 'Attached: "big.png"')
    sent = base64.b64decode(image["image_url"]["url"].removeprefix("data:image/jpeg;base64,"))
    assert Image.open(io.BytesIO(sent)).size == (1568, 784)
    assert document["text"].startswith('<attachment name="terms.docx">\n# Terms')


def test_a_model_that_refuses_an_image_is_told_of_it_and_not_sent_it_again(inbox):
    def blind(reply):
        refusal = Refuses(500, "image input is not supported")
        return lambda request: refusal if "image_url" in str(request) else reply

    look = call("office__look_up", name="Acme")
    _, prompt = run_with(inbox, {"a.png": documents.image()}, blind(look), blind("Cannot see it."))

    assert ["image_url" in str(each) for each in inbox.model.requests(prompt)[1:]] == [
        True,
        False,
        False,
    ]
    assert "cannot be shown to you" in str(inbox.model.requests(prompt)[-1])


def test_the_agent_reads_on_where_a_long_attachment_was_cut_though_another_has_its_name(inbox):
    def read_on(request):
        path, offset = re.search(
            r'path "(\w+)" and offset (\d+)', request["messages"][-1]["content"]
        ).groups()
        return call("read_file", path=path, offset=int(offset))

    files = {"long.txt": b"a" * 100_000 + b"the end", " long.txt": b"Another"}
    _, prompt = run_with(inbox, files, read_on, "Read.")

    assert inbox.model.results(prompt) == ["the end"]


def test_deep_grey_is_scaled_and_not_clipped(sqlite_inbox):
    file = io.BytesIO()
    Image.new("I;16", (8, 8), 10_000).save(file, "PNG")

    scan = upload(sqlite_inbox, "scan.png", file.getvalue()).json()

    with Image.open(sqlite_inbox.home / "files" / scan["id"] / "native") as sent:
        assert sent.getpixel((0, 0))[0] == pytest.approx(39, abs=2)


def test_a_file_that_the_agent_makes_is_in_the_thread_until_its_last_fork_is_erased(inbox):
    page = call("write_file", path="./out/page.html", content="<script>alert(1)</script>")
    escapes = [
        call("write_file", path=path, content="x") for path in ("/etc/x", "../x", "~/x", "x.pdf")
    ]
    thread_id, _ = inbox.run(Says(page, *escapes), "Made.")
    inbox.reaches(thread_id, "done")
    [file] = [f for e in inbox.client.entries(thread_id) if e.kind == "result" for f in e.files]
    link = inbox.http.post(f"/api/files/{file.id}/link").json()["url"]

    def fetch(url):
        return inbox.http.get(url, headers={"Authorization": ""})

    assert (file.name, inbox.outcomes(thread_id)) == ("out/page.html", ["failed"] * 4 + ["done"])
    served = fetch(link)
    assert served.text == "<script>alert(1)</script>"
    assert served.headers["Content-Type"].startswith("text/plain")
    assert served.headers["Content-Security-Policy"].startswith("sandbox")
    other = upload(inbox, "other.txt", b"Other").json()["id"]
    assert fetch(link.replace(file.id, other)).status_code == 401

    copy = inbox.client.fork(thread_id)
    inbox.client.delete(thread_id)
    assert fetch(link).status_code == 200
    inbox.client.delete(copy.id)
    assert fetch(link).status_code == 404
    assert [path.name for path in inbox.home.glob(f"files/{file.id}")] == []
    assert inbox.client.download(other) == b"Other"


def test_an_image_that_a_tool_returns_is_in_the_thread(sqlite_inbox):
    thread_id, _ = sqlite_inbox.run(call("office__photograph"), "Taken.")
    sqlite_inbox.reaches(thread_id, "done")

    [file] = sqlite_inbox.client.entries(thread_id)[2].files

    assert (file.name, file.kind) == ("photograph.gif", "image")


def test_attachments_are_in_the_workspace_and_the_newest_has_the_name(sqlite_inbox):
    need("bwrap")
    files = {"a.txt": b"old", " a.txt": b"new", "../../up.txt": b"up", "skills/x": b"x"}
    turns = shell("cat 'a (1).txt' a.txt up.txt 'skills (files)/x'; rm up.txt"), shell("ls")

    thread_id, prompt = run_with(sqlite_inbox, files, *turns, "Read.")

    assert sqlite_inbox.model.results(prompt) == [
        "oldnewupx",
        "a (1).txt\na.txt\nskills\nskills (files)",
    ]
    assert made(sqlite_inbox, thread_id) == []


def test_a_fork_has_the_last_of_each_file_and_a_workspace_goes_with_its_thread(inbox):
    listing = call("list_files", pattern="*")
    changes = Says(write("a.md", "one"), edit("a.md", "one", "two"))
    thread_id, prompt = inbox.run(changes, "Made.", Says(listing, read("a.md")), "Read.")
    inbox.reaches(thread_id, "done")
    copy = inbox.client.fork(thread_id)

    inbox.client.delete(thread_id)
    inbox.http.post(f"/api/threads/{copy.id}/messages", json={"text": "Look."})
    inbox.reaches(copy.id, "done")

    assert inbox.model.results(prompt)[2:] == ["a.md (3 bytes)", "two"]
    assert list(inbox.home.glob(f"work/{thread_id}*")) == []
    assert (inbox.home / "work" / copy.id / "a.md").exists()


def test_a_long_file_is_read_a_page_at_a_time_and_an_image_is_shown(sqlite_inbox, tmp_path):
    text = "".join(f"{number}\n" for number in range(12_000))
    (tmp_path / "long.txt").write_text(text)
    (tmp_path / "photo.png").write_bytes(documents.image())
    sqlite_inbox.client.grant_folder(tmp_path)

    def read_on(request):
        offset = re.search(r"from offset (\d+)", request["messages"][-1]["content"])[1]
        return read(tmp_path / "long.txt", offset=int(offset))

    turns = read(tmp_path / "long.txt"), read_on, read(tmp_path / "photo.png"), call("list_files")
    thread_id, prompt = sqlite_inbox.run(*turns, "Seen.")
    sqlite_inbox.reaches(thread_id, "done")

    first, second, _, listed = sqlite_inbox.model.results(prompt)
    assert len(first) <= 40_000
    assert first.rpartition("\n\n[There is more")[0] + second == text
    assert "data:image/jpeg" in str(sqlite_inbox.model.requests(prompt)[-1])
    assert listed == "Nothing was found."
