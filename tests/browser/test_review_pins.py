import math
import re
import time

from playwright.sync_api import expect

from tests.browser.prototypes import address, inside, middle, until, write
from tests.browser.visitor import PHONE, button, field, region
from tests.harness import documents

SHOP = """<!doctype html><html lang=en><title>Shop</title>
<link rel=stylesheet href="/css/app.css"><script src="classic.js"></script>
<script type=module src="/js/main.js"></script>
<header><h1>Shop</h1><a href="/about.html">About</a> <button id=hide>Hide</button></header>
<main><img src="logo.png" alt=Logo><output></output>
<form><input aria-label=Name name=who><button data-testid=buy><b>Buy</b> now</button></form>
<ul>{rows}</ul><div class=gap></div><p class="last note">The end</p></main>"""
FILES = {
    "css/app.css": """body { margin: 0; font: 16px sans-serif } h1 { color: rgb(1, 2, 3) }
        header { position: sticky; top: 0; background: #eee; padding: 8px }
        main { max-width: 700px; margin: auto } ul { height: 90px; overflow: auto }
        li { height: 40px } .gap { height: 1500px }""",
    "classic.js": "localStorage.visits = +localStorage.getItem('visits') + 1",
    "js/main.js": """import { load } from "./load.js";
        const output = document.querySelector("output");
        output.value = `${await load()}, visit ${localStorage.visits}, ${document.compatMode}`;
        document.forms[0].onsubmit = (event) => {
            event.preventDefault();
            if (confirm("Sure?")) output.value = `Sold to ${event.target.who.value}`;
        };
        hide.onclick = () => document.forms[0].toggleAttribute("hidden");""",
    "js/load.js": """const headers = { "Content-Type": "application/json" };
        export const load = async () =>
            (await (await fetch("/" + "data.json", { headers })).json()).stock;""",
    "data.json": '{"stock": "7 left"}',
    "logo.png": documents.image(),
    "about.html": '<h1>About us</h1><a href="/" target=_blank>Home</a>',
}


def shop(*rows):
    return {"index.html": SHOP.format(rows="".join(f"<li>{row}" for row in rows)), **FILES}


def stands_on(page, number, selector):
    def is_there():
        box = button(page, f"Pin {number}").bounding_box()
        corners = [(box["x"], box["y"] + down) for down in (0, box["height"])]
        return min(math.dist(each, middle(page, selector)) for each in corners) < 4

    until(page, is_there)


def card(page, number):
    return region(page, "Pins").get_by_role("article").nth(number - 1)


def test_a_prototype_works_and_its_pins_stay_put_and_reach_the_agent(app, visitor, audit, designer):
    thread_id, path = address(designer, shop("Tea", "Jam", "Oil", "Rye"))
    page = visitor.open(app, path)
    frame = inside(page)
    expect(frame.locator("output")).to_have_text("7 left, visit 1, CSS1Compat")
    expect(frame.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")
    expect(frame.locator("img")).to_have_js_property("naturalWidth", 40)
    expect(field(page, "From the prototype")).to_have_count(0)
    page.mouse.click(*middle(page, "input"))
    expect(frame.locator("input")).to_be_focused()
    page.keyboard.type("up\n")
    expect(frame.locator("output")).to_have_text("Sold to up")
    expect(field(page, "From the prototype")).to_contain_text("told OK: Sure?")
    button(page, "Dismiss").click()

    page.keyboard.press("p")
    page.mouse.move(*middle(page, "[data-testid]"))
    expect(page.locator("[data-outline]")).to_be_visible()
    page.mouse.click(*middle(page, "[data-testid]"))
    expect(region(page, "Pins")).to_contain_text('[data-testid="buy"]Buy now')
    page.reload()
    write(page, "Bigger")
    button(page, "Pin").click()
    page.mouse.move(*middle(page, "ul"))
    page.mouse.wheel(0, 70)
    expect(frame.locator("ul")).to_have_js_property("scrollTop", 70)
    page.mouse.click(*middle(page, "li:nth-child(3)"))
    write(page, "Sold out")
    page.keyboard.press("Shift+N")
    expect(page.get_by_role("application")).to_have_text("The end")
    page.keyboard.press("Enter")
    write(page, "Too far down")
    for _ in range(5):
        page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    write(page, "Fill this")
    page.mouse.click(*middle(page, "h1"))
    write(page, "Name it")
    expect(button(page, "Pin 1")).to_have_count(0)

    button(page, "Show pin 2").click()
    stands_on(page, 2, "li:nth-child(3)")
    stands_on(page, 5, "h1")
    audit(button(page, "Pin 1"))
    frame.locator("ul").evaluate("(list) => list.scrollTo(0, 0)")
    expect(button(page, "Pin 2")).to_have_count(0)
    page.keyboard.press("w")
    expect(frame.locator("html")).to_have_js_property("offsetWidth", 390)
    stands_on(page, 1, "[data-testid]")
    page.set_viewport_size({"width": 1100, "height": 700})
    page.reload()
    stands_on(page, 1, "[data-testid]")
    frame.get_by_role("button", name="Hide").click()
    expect(card(page, 1)).to_contain_text("Hidden just now")
    frame.get_by_role("link", name="About").click()
    expect(card(page, 1)).to_contain_text("On index.html")
    frame.get_by_role("link", name="Home").click()
    expect(frame.locator("output")).to_contain_text("visit 2")
    frame.get_by_role("link", name="About").click()
    expect(card(page, 3)).to_contain_text("On index.html")
    button(page, "Show pin 3").click()
    stands_on(page, 3, ".last")
    button(page, "Restart the prototype").click()
    expect(frame.locator("output")).to_contain_text("visit 1")

    button(region(page, "Review"), "Send").click()
    expect(card(page, 5)).to_contain_text("Sent")
    [reply] = designer.take("t").replies
    assert re.findall(r"^> (.*)", reply.text, re.MULTILINE) == [
        *('Selector: [data-testid="buy"]', "Text: Buy now"),
        *("Selector: ul > li:nth-of-type(3)", "Text: Oil"),
        *("Selector: p.last", "Text: The end"),
        "Inside: div.gap",
        *("Selector: h1", "Text: Shop"),
    ]
    assert re.search(r"empty space of index.html, at x=640, y=1\d{3}, shown 1280 px", reply.text)

    revised = shop("Oil", "Tea", "Jam")
    revised["index.html"] = revised["index.html"].replace("<h1>Shop</h1>", "")
    page.goto(address(designer, revised, thread_id=thread_id)[1])
    expect(card(page, 5)).to_contain_text("Outdated")
    stands_on(page, 2, "li:nth-child(1)")
    expect(card(page, 2)).not_to_contain_text("Outdated")


def test_on_a_phone_a_finger_scrolls_and_pins_at_desktop_width(app, visitor, audit, designer):
    _, path = address(designer, shop("Tea"))
    page = visitor.open(app, path, **PHONE)
    root = inside(page).locator("html")
    expect(root).to_have_js_property("offsetWidth", 390)
    button(page, "Pin").tap()
    touch = page.context.new_cdp_session(page)
    # Dated a second apart: after a fling, the browser spends the next tap on stopping it.
    drag = [("Start", [400]), ("Move", [350]), ("Move", [300]), ("End", [])]
    for at, (kind, heights) in enumerate(drag, int(time.time()) - len(drag)):
        points = [{"x": 200, "y": y} for y in heights]
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": at}
        touch.send("Input.dispatchTouchEvent", event)
    expect(root).to_have_js_property("scrollTop", 100)
    expect(field(page, "Comment")).to_have_count(0)
    button(page, "Desktop width").tap()
    expect(root).to_have_js_property("offsetWidth", 1280)
    page.touchscreen.tap(*middle(page, "h1"))
    audit(field(page, "Comment"))
    write(page, "Name it")
    expect(card(page, 1).locator("blockquote")).to_have_text("Shop")
    stands_on(page, 1, "h1")
    assert card(page, 1).bounding_box()["y"] > button(page, "Pin 1").bounding_box()["y"]


def test_images_take_pins_in_their_own_pixels(app, visitor, audit, designer):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3000 1000"/>'
    page = visitor.open(app)
    for files in ({"a b#.png": documents.image((3000, 1000))}, {"plan.svg": drawing}):
        thread_id, path = address(designer, files)
        page.goto(path)
        expect(region(page, "Review")).to_contain_text("3000 \N{MULTIPLICATION SIGN} 1000")
        layer = page.get_by_role("application")
        box = layer.bounding_box()
        assert box["width"] < 1400
        layer.click(position={"x": box["width"] / 3, "y": box["height"] / 4})
        write(page, "Fitted")
        field(page, "Actual size").check()
        page.keyboard.press("p")
        page.keyboard.press("ArrowRight")
        page.keyboard.press("Shift+ArrowDown")
        page.keyboard.press("Enter")
        write(page, "By key")
        expect(button(page, "Pin 2")).to_be_in_viewport()
        drafts = app.http.get(f"/api/threads/{thread_id}/comments").json()["items"]
        fitted, by_key = [(each["anchor"]["x"], each["anchor"]["y"]) for each in drafts]
        assert math.dist(fitted, (1000, 250)) < 10
        assert by_key == (1520, 501)
    audit(button(page, "Pin 2"))
