"""Take the README's screenshots from the real demo. Build the web app first."""

import io
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, expect, sync_playwright

FOLDER = Path(__file__).parents[1] / "docs" / "images"
WIDE = {"viewport": {"width": 1400, "height": 960}, "device_scale_factor": 1.5}
PHONE = {"viewport": {"width": 390, "height": 780}, "device_scale_factor": 2, "is_mobile": True}


@contextmanager
def demo() -> Iterator[str]:
    """Yields its sign-in link."""
    command = [sys.executable, "-m", "laterbox", "demo", "--no-browser"]
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            yield process.stdout.readline().strip() or sys.exit("The demo did not start.")
        finally:
            process.terminate()


def save(page: Page, name: str) -> None:
    expect(page.get_by_text("Demo: the model is scripted.")).to_be_visible()
    page.mouse.move(0, 0)
    image = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    # A palette makes the file much smaller. This method keeps the small patches of colour.
    image = image.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE)
    image.save(FOLDER / name, optimize=True)
    print(FOLDER / name)


def open_thread(page: Page, title: str) -> None:
    page.get_by_role("link", name=title).click()
    expect(page.get_by_role("heading", name=title)).to_be_visible()


def take(browser: Browser, link: str) -> None:
    page = browser.new_page(color_scheme="light", **WIDE)
    page.goto(link)
    open_thread(page, "Chase the overdue invoices")
    body = page.get_by_label("Body", exact=True)
    body.fill(body.input_value().replace("tomorrow", "the end of next week"))
    expect(page.get_by_role("button", name="Approve with 1 edit")).to_be_visible()
    save(page, "approval.png")

    page.get_by_role("navigation").get_by_role("link", name="Exports").click()
    page.get_by_role("link", name="4 sections").click()
    for name in ("Open review", "2 Writer", "Comment on new line 19"):
        page.get_by_role("button", name=name).click()
    page.get_by_label("Comment", exact=True).fill("Does this hang if the client leaves?")
    page.get_by_role("button", name="Save draft").click()
    expect(page.get_by_role("button", name="Edit comment")).to_be_visible()
    save(page, "review.png")

    # A link works once, so the phone takes over this browser's sign-in.
    phone = browser.new_page(
        color_scheme="dark", storage_state=page.context.storage_state(), has_touch=True, **PHONE
    )
    phone.goto(link.partition("#")[0])
    open_thread(phone, "Clear out the staging data")
    expect(phone.get_by_role("button", name="Approve")).to_be_visible()
    save(phone, "phone.png")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    expect.set_options(timeout=30_000)
    with demo() as link, sync_playwright() as playwright:
        take(playwright.chromium.launch(executable_path=shutil.which("chromium")), link)


if __name__ == "__main__":
    main()
