"""How long a change of 10,000 lines takes to open, as one file and as a hundred.

Build the web app, then run `python -m benchmarks.large_diff` from the repository's root.
"""

import os
import statistics
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from laterbox.schema.submissions import NewSection
from tests.browser.visitor import Visitor, button
from tests.harness.inbox import Inbox
from tests.harness.model import ScriptedModel
from tests.harness.outsiders import agent_in, repository
from tests.harness.programs import need
from tests.harness.reviews import commit, write

CHANGED_LINES = 10_000
RUNS = 7

# Timed in the page, from the click to the end of the first frame that has changed rows in view.
OPEN = """(button) => new Promise((resolve) => {
    const start = performance.now();
    button.click();
    requestAnimationFrame(function look() {
        const row = document.querySelector("[data-line][data-kind=added]");
        const shown = row && row.getBoundingClientRect().top < innerHeight;
        if (shown) setTimeout(() => resolve(performance.now() - start));
        else requestAnimationFrame(look);
    });
})"""


def sources(files, rate):
    """Two of each function's four lines hold the rate, so they are removed and added."""
    return {
        f"part_{part}.py": "".join(
            f"def fee_{part}_{n}(amount: int) -> float:\n"
            f'    rate = lookup("fee_{n}", default={rate})\n'
            f"    return round(amount * rate, {rate})  # entry {n}\n\n"
            for n in range(CHANGED_LINES // 4 // files)
        )
        for part in range(files)
    }


def visit(browser, inbox, thread_id):
    """One opening in a new profile, so with neither the diff nor its script cached."""
    with closing(Visitor(browser)) as visitor:
        page = visitor.open(inbox, f"/all/{thread_id}")
        return button(page, "Open review").evaluate(OPEN)


def measure(browser, inbox, folder, files):
    commit(repository(folder), sources(files, rate=2))
    write(folder, changed := sources(files, rate=3))
    with agent_in(inbox, folder) as agent:
        sent = agent.submit_review("Fees", "", [NewSection(title="Fees", files=[*changed])])
    assert sent.size.lines == CHANGED_LINES
    times = [visit(browser, inbox, sent.thread_id) for _ in range(RUNS)]
    print(
        f"Opening {CHANGED_LINES:,} changed lines in {files} file(s), from click to rows painted: "
        f"median {statistics.median(times):.0f} ms "
        f"({min(times):.0f} to {max(times):.0f} in {RUNS} runs)"
    )


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(ScriptedModel()) as model,
        closing(Inbox(Path(folder), model)) as inbox,
        sync_playwright() as playwright,
    ):
        inbox.start()
        browser = playwright.chromium.launch(executable_path=need("chromium"))
        for files in (1, 100):
            measure(browser, inbox, Path(folder) / f"repository-{files}", files)
        browser.close()
    print(f"On {os.cpu_count()} cores, at a load of {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
