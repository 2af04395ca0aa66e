"""How long a thread of 2,000 entries takes to open, and how much script the first load takes.

Build the web app, then run `python -m benchmarks.long_thread` from the repository's root.
"""

import gzip
import os
import statistics
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.visitor import Visitor, rows
from tests.harness.history import long_thread
from tests.harness.inbox import Inbox
from tests.harness.model import ScriptedModel
from tests.harness.programs import need

ENTRIES = 2000
RUNS = 7

# Timed in the page, from the click to the end of the first frame that has the text in view.
OPEN = """(row, text) => new Promise((resolve) => {
    const start = performance.now();
    row.click();
    requestAnimationFrame(function look() {
        const last = [...document.querySelectorAll("article")].at(-1);
        const shown = last?.textContent.includes(text)
            && last.getBoundingClientRect().top < innerHeight;
        if (shown) setTimeout(() => resolve(performance.now() - start));
        else requestAnimationFrame(look);
    });
})"""
SCRIPTS = """() => performance.getEntriesByType("resource")
    .map(({ name }) => name).filter((name) => name.endsWith(".js"))"""


def visit(browser, inbox):
    """One opening in a new profile, so with nothing cached: its time, work and script bytes.

    Work is the processor time of the page's main thread, which a busy machine changes far less.
    """
    with closing(Visitor(browser)) as visitor:
        page = visitor.open(inbox, "/all")
        rows(page).wait_for()
        scripts = [inbox.http.get(url).content for url in page.evaluate(SCRIPTS)]
        devtools = page.context.new_cdp_session(page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        elapsed = rows(page).evaluate(OPEN, f"Report {ENTRIES // 10}:")
        metrics = devtools.send("Performance.getMetrics")["metrics"]
    work = next(each["value"] for each in metrics if each["name"] == "TaskDuration") * 1000
    return elapsed, work, sum(len(gzip.compress(script)) for script in scripts)


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(ScriptedModel()) as model,
        closing(Inbox(Path(folder), model)) as inbox,
        sync_playwright() as playwright,
    ):
        long_thread(inbox.start(), ENTRIES)
        browser = playwright.chromium.launch(executable_path=need("chromium"))
        times, work, sizes = zip(*(visit(browser, inbox) for _ in range(RUNS)), strict=True)
        browser.close()
    print(
        f"Opening {ENTRIES:,} entries, from click to last entry painted: "
        f"median {statistics.median(times):.0f} ms "
        f"({min(times):.0f} to {max(times):.0f} in {RUNS} runs)"
    )
    print(f"Processor time of the page meanwhile: median {statistics.median(work):.0f} ms")
    print(f"Script in the first load, gzipped: {max(sizes):,} bytes")
    print(f"On {os.cpu_count()} cores, at a load of {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
