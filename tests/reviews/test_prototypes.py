import httpx
import pytest

from tests.harness import documents, steps
from tests.harness.model import Says
from tests.harness.outsiders import agent_in, repository
from tests.harness.reviews import submit

PAGE = '<!-- Made --><!DOCTYPE html><link href="/css/a b.css"><a href=/café.html>"/gone.js"</a>'


@pytest.fixture
def agent(sqlite_inbox, tmp_path):
    with agent_in(sqlite_inbox, repository(tmp_path / "shop")) as made:
        yield made


def folder_of(inbox, review_id):
    return inbox.http.post(f"/api/reviews/{review_id}/link").raise_for_status().json()["url"]


def opened(inbox, thread_id, file):
    """Its version, and what each of its files holds."""
    path = f"/api/threads/{thread_id}/files/{file.id}/review"
    review = inbox.http.post(path).raise_for_status().json()
    at = f"/api/reviews/{review['id']}"
    names = [each["path"] for each in inbox.http.get(f"{at}/content").json()["files"]]
    return review["version"], {
        name: inbox.http.get(f"{at}/file", params={"path": name}).content for name in names
    }


def test_a_link_serves_one_reviews_files_to_a_frame_and_opens_nothing_else(sqlite_inbox, agent):
    inbox = sqlite_inbox
    files = {
        "site/index.html": PAGE.replace("a b", "a%20b").encode("utf-16"),
        "site/css/a b.css": "p { background: url(/logo.svg) }",
        "site/café.html": "<p>No doctype",
        "logo.svg": "<svg xmlns='http://www.w3.org/2000/svg'><script>1</script></svg>",
    }
    mine = submit(agent, "prototype", "Site", files)["review_id"]
    other = submit(agent, "prototype", "Other", {"index.html": "<p>Secret"})["review_id"]
    folder = folder_of(inbox, mine)

    with httpx.Client(base_url=inbox.url, headers={"Origin": "null"}, trust_env=False) as frame:
        page = frame.get(f"{folder}/site/")
        assert page.text.startswith(f'<!DOCTYPE html><script src="{folder}/.laterbox/inside.js"')
        assert f'"{folder}/site/css/a%20b.css"><a href={folder}/site/café.html>"/gone' in page.text
        assert frame.get(f"{folder}/site/café").text.startswith("<script ")
        assert f"url({folder}/logo.svg)" in frame.get(f"{folder}/site/css/a b.css").text
        policy = page.headers["Content-Security-Policy"].split("; ")
        assert policy[0] == "sandbox allow-scripts allow-forms"
        assert policy[1].startswith(f"default-src {inbox.url}{folder}/ data: blob: ")
        drawing = frame.get(f"{folder}/logo.svg")
        assert drawing.headers["Content-Security-Policy"].startswith("sandbox; default-src 'none'")

        until = folder.split("/")[3]
        refused = [
            (frame.get(f"{folder}/index.html"), 404),
            (frame.get(f"{folder}/%00/..%2F..%2Flogo.svg"), 404),
            (frame.get(f"{folder.replace(mine, other)}/index.html"), 401),
            (frame.get(f"{folder.replace(until, '9' + until)}/logo.svg"), 401),
            (frame.get(f"{folder}/site/", headers={"Sec-Fetch-Dest": "document"}), 403),
            (frame.get(f"{folder}/site/", headers={"Origin": "https://example.com"}), 403),
            (frame.post(f"{folder}/site/"), 403),
            (frame.get("/healthz"), 403),
            (inbox.http.get(f"/api/reviews/{mine}", headers={"Origin": "null"}), 403),
            (inbox.http.get(folder.replace("prototypes", "files")), 401),
        ]
    assert [reply.status_code for reply, _ in refused] == [status for _, status in refused]
    framing = inbox.http.get("/healthz").headers["Content-Security-Policy"]
    assert framing.endswith(f"frame-src {inbox.url}/prototypes/")
    assert inbox.http.get(f"/api/reviews/{mine}/file").content == files["site/index.html"]


@pytest.mark.slow
def test_an_attached_page_keeps_its_folders_its_fonts_and_its_own_files(
    sqlite_inbox, agent, tmp_path
):
    inbox = sqlite_inbox
    site = {"index.html": b"<p>1", "css/app.css": b"", "font.woff2": b"wOF2\0\1\0\0" * 9}

    def send(files, **more):
        for name, data in files.items():
            (tmp_path / "shop/site" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "shop/site" / name).write_bytes(data)
        sent = agent.send("Site", attachments=[f"site/{name}" for name in files], **more)
        return sent.thread_id, inbox.client.entries(sent.thread_id)[-1].attachments

    thread_id, first = send(site)
    other = {"other.html": b"<p>2", "css/app.css": b"p {}"}
    _, second = send(other, thread_id=thread_id)
    assert opened(inbox, thread_id, first[0]) == (1, site)
    assert opened(inbox, thread_id, second[0]) == (1, site | other)
    _, [image] = send({"css/shot.png": documents.image()}, thread_id=thread_id)
    assert image.name == "shot.png"


@pytest.mark.slow
def test_pages_written_file_by_file_are_versions_with_the_files_of_their_time(sqlite_inbox):
    inbox = sqlite_inbox

    def writes(number, *names):
        return [Says(steps.write(name, f"{name} {number}")) for name in names] + ["Done."]

    page, style = "site/index.html", "site/css/app.css"
    thread_id, _ = inbox.run(
        *writes(1, page, style), *writes(2, style, page), *writes(3, page), *writes(4, style)
    )

    def go_on():
        inbox.client.reply(thread_id, "Again.")
        inbox.reaches(thread_id, "done")

    def version(place):
        pages = [each for each in steps.made(inbox, thread_id) if each.name == page]
        number, files = opened(inbox, thread_id, pages[place])
        return number, int(files[page].split()[1]), int(files[style].split()[1])

    inbox.reaches(thread_id, "done")
    go_on()
    go_on()
    assert [version(2), version(0), version(1)] == [(3, 3, 2), (1, 1, 1), (2, 2, 2)]
    go_on()
    assert [version(2), version(2), version(0)] == [(4, 3, 4), (4, 3, 4), (1, 1, 1)]
    assert len(inbox.http.get(f"/api/threads/{thread_id}/reviews").json()["items"]) == 4
