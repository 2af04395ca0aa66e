"""How smoothly the list scrolls in an inbox of 50,000 threads.

Run from the repository's root, with the web app built: python -m benchmarks.thread_list
"""

import argparse
import statistics
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import sqlalchemy as sa
from playwright.sync_api import sync_playwright

from laterbox.store.tables import threads
from tests.browser.visitor import Visitor, rows
from tests.harness.inbox import Inbox
from tests.harness.model import ScriptedModel
from tests.harness.programs import need

SCROLL = """async ({ frames, pixels }) => {
    const list = document.querySelector("li[aria-posinset]").parentElement;
    const scroller = list.parentElement;
    const nextFrame = () => new Promise(requestAnimationFrame);
    const times = [];
    let stalls = 0;
    let before = await nextFrame();
    while (times.length < frames) {
        const from = scroller.scrollTop;
        scroller.scrollTop += pixels;
        if (pixels && scroller.scrollTop === from) stalls += 1;
        const now = await nextFrame();
        times.push(now - before);
        before = now;
    }
    return { times, stalls, rendered: list.children.length };
}"""
LOAD = """async (count) => {
    const list = document.querySelector("li[aria-posinset]").parentElement;
    while (Number(list.firstChild.ariaSetSize) < count) {
        list.parentElement.scrollTop = list.offsetHeight;
        await new Promise(requestAnimationFrame);
    }
}"""
JUMP = """(share) => {
    const list = document.querySelector("li[aria-posinset]").parentElement;
    list.parentElement.scrollTop = list.offsetHeight * share;
}"""


def seed(inbox, count):
    """One thread from a real run, and copies of its row, each a minute older than the last."""
    thread_id, _ = inbox.run("Two invoices are late, and one of them was paid last night.")
    inbox.reaches(thread_id, "done")
    engine, now = inbox.engine(), datetime.now(UTC)
    with engine.begin() as connection:
        row = connection.execute(sa.select(threads)).mappings().one()
        copies = [
            {
                **row,
                "id": f"{thread_id[:-6]}{number:06}",
                "title": f"Chase the overdue invoices, round {number}",
                "run_id": None,
                "last_seq": 0,
                "updated_at": now - timedelta(minutes=number),
            }
            for number in range(1, count)
        ]
        connection.execute(threads.insert(), copies)
    engine.dispose()
    return copies[-1]["id"]


def scroll(page, name, frames, pixels):
    # Frame times also measure whatever else the machine is doing. Processor time does not.
    meter = page.context.new_cdp_session(page)
    meter.send("Performance.enable", {"timeDomain": "threadTicks"})
    found = page.evaluate(SCROLL, {"frames": frames, "pixels": pixels})
    spent = {m["name"]: m["value"] for m in meter.send("Performance.getMetrics")["metrics"]}
    meter.detach()
    work, script = (spent[key] * 1000 / frames for key in ("TaskDuration", "ScriptDuration"))
    times = found["times"]
    centiles = statistics.quantiles(times, n=100, method="inclusive")
    print(
        f"{name}: median {centiles[49]:.1f} ms, p95 {centiles[94]:.1f}, p99 {centiles[98]:.1f}, "
        f"worst {max(times):.0f}; main thread {work:.1f} ms a frame, {script:.1f} of it script; "
        f"{found['stalls']} of {frames} frames waited for rows; "
        f"{found['rendered']} rows in the page"
    )


def measure(page, inbox, oldest, options):
    started = time.perf_counter()
    page.reload()
    rows(page).first.wait_for()
    print(f"First rows after a reload: {time.perf_counter() - started:.2f} s")
    scroll(page, "At rest", options.frames // 4, 0)
    scroll(page, "From the top, loading on the way", options.frames, options.pixels)

    started = time.perf_counter()
    page.evaluate(LOAD, options.threads)
    print(f"Paged to the end in {time.perf_counter() - started:.1f} s")
    page.evaluate(JUMP, 0.5)
    scroll(page, f"With all {options.threads:,} loaded", options.frames, options.pixels)

    page.evaluate(JUMP, 1)
    page.locator(f"[data-thread='{oldest}']").wait_for()
    requests = []
    page.on("request", lambda sent: "/api/threads" in sent.url and requests.append(sent))
    started = time.perf_counter()
    inbox.http.patch(f"/api/threads/{oldest}", json={"title": "Renamed"}).raise_for_status()
    rows(page).filter(has_text="Renamed").wait_for()
    elapsed = time.perf_counter() - started
    print(f"A change to the last row shows in {elapsed:.2f} s; list requests: {len(requests)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, default=50_000)
    parser.add_argument("--frames", type=int, default=600)
    parser.add_argument("--pixels", type=int, default=60, help="how far each frame scrolls")
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(ScriptedModel()) as model,
        closing(Inbox(Path(folder), model)) as inbox,
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=need("chromium"))) as browser,
    ):
        oldest = seed(inbox.start(), options.threads)
        measure(Visitor(browser).open(inbox, "/all"), inbox, oldest, options)


if __name__ == "__main__":
    main()
