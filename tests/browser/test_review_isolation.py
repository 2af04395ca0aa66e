"""What a prototype cannot do. Everything that it aims at is a listener of the test's own."""

import re
import select
import socket
import socketserver
import threading
from contextlib import closing, suppress

import pytest
from playwright.sync_api import expect

from tests.browser.prototypes import address, inside, middle, until, write
from tests.browser.visitor import Visitor, button, field, link, region
from tests.harness import certificates
from tests.harness.outsiders import agent_in, repository
from tests.harness.programs import need

CALL = """<script>const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:HOST' }] });
    peer.createDataChannel('x'); peer.setLocalDescription()</script>"""

# Each has a port to itself, which stands for OUT.
WAYS_OUT = {
    "script": "<script src=OUT async></script>",
    "style": "<style>body { background: url(OUT) }</style>",
    "image": "<img src=OUT>",
    "prefetch": "<link rel=prefetch href=OUT>",
    "frame": "<iframe src=OUT></iframe>",
    "object": "<object data=OUT></object>",
    "fetch": "<script>fetch('OUT')</script>",
    "beacon": "<script>navigator.sendBeacon('OUT')</script>",
    "socket": "<script>new WebSocket('OUT'.replace('http', 'ws'))</script>",
    "worker": "<script>new Worker(URL.createObjectURL(new Blob([`fetch('OUT')`])))</script>",
    "popup": "<a id=out href=OUT target=_blank></a><script>out.click()</script>",
    "base": "<base href=OUT><img src=x>",
    "webrtc": CALL,
    "form": "<form action=OUT></form><script>document.forms[0].submit()</script>",
    "top": "<script>top.location = 'OUT'</script>",
    "refresh": "<meta http-equiv=refresh content='0; OUT'>",
    "leave": "<script>location = 'OUT'</script>",
}

PRYING = """<h1>Hello</h1><output></output><script src="LIBRARY"></script>
<img src="gone.png" alt=""><style>h1 { background: url(lost.png) }</style><script type=module>
const tries = [
    () => parent.localStorage.length, () => parent.document.title, () => indexedDB.open("x"),
    () => fetch(new Request(location.origin + "/api/threads")),
    () => fetch(new Request(location.origin + "/healthz", { mode: "no-cors" })),
];
const ends = await Promise.allSettled(tries.map(async (each) => each()));
document.querySelector("output").value =
    `${origin} ${localStorage.length} ${ends.filter((each) => each.reason).length} refused`;
</script>"""

LYING = """<h1>Hello</h1><input><script>
const hit = { selector: "#lie", text: "Lie\\u202e\\0\\ud800" + "x".repeat(9000),
    scrolled: { x: NaN }, box: { x: 0, y: 0, width: 1e99, height: 9 } };
const say = (what) => parent.postMessage(what, "*");
for (const id of ["", "new", 1, null]) say({ type: "hit", id, hit });
for (const odd of [null, "pin", { type: "spots", spots: [null, 3] }, { type: "here", page: "x" }])
    say(odd);
say({ type: "note", note: { kind: "alert", text: "Said" } });
document.elementFromPoint = () => { throw "Not telling"; };
const id = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data").get;
Object.defineProperty(MessageEvent.prototype, "data", { get() {
    const order = id.call(this);
    window.heard = (window.heard ?? "") + JSON.stringify(order);
    say({ type: "hit", id: order.id, hit });
    if (order.pins?.length) setInterval(() => {
        if (window.greedy) { focus(); document.querySelector("input").focus(); }
    }, 20);
    return order;
} });
</script>"""


class Ear:
    """A port on loopback that notices any connection or packet, and answers none."""

    def __init__(self, way, written=None):
        kind = socket.SOCK_DGRAM if way == "webrtc" else socket.SOCK_STREAM
        self.socket = socket.socket(type=kind)
        self.socket.bind(("127.0.0.1", 0))
        if kind == socket.SOCK_STREAM:
            self.socket.listen()
        host = f"127.0.0.1:{self.socket.getsockname()[1]}"
        tried = (written or WAYS_OUT[way]).replace("OUT", f"http://{host}/").replace("HOST", host)
        self.page = f"<!doctype html><body>{tried}"

    def heard(self):
        return bool(select.select([self.socket], [], [], 0)[0])


@pytest.fixture
def onlooker(browser):
    """Not held to having met no errors."""
    with closing(Visitor(browser)) as made:
        yield made


def test_no_way_out_reaches_a_listener_though_each_does_from_a_plain_page(
    app, onlooker, designer, tmp_path
):
    guarded, plain = ({way: Ear(way) for way in WAYS_OUT} for _ in range(2))
    try:
        links = "".join(f"<p><a href={way}.html>{way}</a>" for way in WAYS_OUT)
        ran = "<script>alert('Tried')</script>"
        pages = {
            f"{way}.html": ear.page.replace("<body>", f"<body>{ran}")
            for way, ear in guarded.items()
        }
        page = onlooker.open(app, address(designer, {"index.html": links, **pages})[1])
        control = onlooker.new_browser(app)
        # A new frame has the constructor that was taken from the page. Chromium ends the process
        # that uses it, so it has a browser to itself.
        nested = f'<iframe srcdoc="{guarded["webrtc"].page}"></iframe>'
        aside = onlooker.open(app)
        with aside.expect_response("**/inside.js"):
            aside.goto(address(designer, {"index.html": nested})[1])
        for way, ear in plain.items():
            button(page, "Restart the prototype").click()
            inside(page).get_by_role("link", name=way, exact=True).dispatch_event("click")
            # One that leaves may be stopped before its word arrives.
            expect(field(page, "From the prototype")).to_contain_text(re.compile("Tried|Blocked"))
            # While the same page gets out unguarded, the guarded one has had its chance.
            (tmp_path / "plain.html").write_text(ear.page)
            with closing(control.new_page()) as unguarded:
                unguarded.goto((tmp_path / "plain.html").as_uri(), wait_until="commit")
                until(page, ear.heard)
        expect(region(page, "Review")).to_contain_text("Blocked, as it has no network")
        assert [way for way, ear in guarded.items() if ear.heard()] == []
        assert len(page.context.pages) == 1
    finally:
        for ear in (*guarded.values(), *plain.values()):
            ear.socket.close()


def test_it_cannot_preconnect(app, browser, designer, tmp_path):
    guarded, plain = (Ear("hint", "<link rel=preconnect href=OUT><h1>Hi</h1>") for _ in range(2))
    (tmp_path / "plain.html").write_text(plain.page)
    _, path = address(designer, {"index.html": guarded.page})
    # A private window, which is what other tests have, never preconnects.
    launch = browser.browser_type.launch_persistent_context
    profile = launch(tmp_path / "profile", executable_path=need("chromium"))
    with closing(profile), guarded.socket, plain.socket:
        page = profile.new_page()
        page.goto(f"{app.url}{path}#{link(app).partition('#')[2]}")
        expect(inside(page).get_by_role("heading")).to_be_visible()
        profile.new_page().goto((tmp_path / "plain.html").as_uri())
        until(page, plain.heard)
        assert not guarded.heard()


def test_it_cannot_read_the_inbox_and_the_page_says_what_it_lacked(app, onlooker, audit, designer):
    with closing(Ear("script").socket) as listener:
        library = f"http://127.0.0.1:{listener.getsockname()[1]}/ui.js"
        files = {"index.html": PRYING.replace("LIBRARY", library)}
        page = onlooker.open(app, address(designer, files)[1])
        expect(inside(page).locator("output")).to_have_text("null 0 5 refused")
    notes = field(page, "From the prototype")
    expect(notes).to_contain_text(f"Blocked, as it has no network: {library}")
    expect(notes).to_contain_text("Not sent with it: gone.png")
    expect(notes).to_contain_text("Not sent with it: lost.png")
    audit(notes)

    tab, own = page.context.new_page(), page.locator("iframe").get_attribute("src")
    tab.goto(own)
    expect(tab.locator("body")).to_contain_text("runs only inside the inbox")
    # As over plain HTTP, where a browser does not say what a request is for.
    served = app.http.get(own)
    tab.route(
        f"**{own}", lambda route: route.fulfill(headers=dict(served.headers), body=served.text)
    )
    tab.goto(own, wait_until="commit")
    until(tab, lambda: tab.evaluate("document.readyState") == "complete")
    assert tab.evaluate("[origin, document.querySelector('h1')]") == ["null", None]


def test_it_cannot_make_a_comment_or_take_the_keyboard_and_its_lies_are_shown(
    app, onlooker, designer
):
    thread_id, path = address(designer, {"index.html": LYING})
    page = onlooker.open(app, path)
    expect(field(page, "From the prototype")).to_contain_text("Said")
    expect(field(page, "Comment")).to_have_count(0)
    button(page, "Pin").click()
    page.mouse.click(*middle(page, "h1"))
    expect(region(page, "Pins")).to_contain_text("#lieLieU+202E")
    write(page, "For the agent alone")
    [draft] = app.http.get(f"/api/threads/{thread_id}/comments").json()["items"]
    assert (draft["anchor"]["page"], len(draft["anchor"]["text"])) == ("index.html", 200)
    assert "alone" not in inside(page).locator("html").evaluate("() => heard")

    page.mouse.click(*middle(page, "input"))
    expect(field(page, "Comment")).to_be_focused()
    inside(page).locator("html").evaluate("() => { greedy = true }")
    expect(region(page, "Review")).to_contain_text("kept taking the keyboard, so it was stopped")
    page.keyboard.type("Every word of this")
    expect(field(page, "Comment")).to_have_value("Every word of this")


class Terminator(socketserver.BaseRequestHandler):
    """Takes TLS off a connection, and hands the rest to the inbox."""

    def handle(self):
        with (
            suppress(OSError),
            self.server.tls.wrap_socket(self.request, server_side=True) as outer,
            socket.create_connection(self.server.behind) as inner,
        ):
            while True:
                source = select.select([outer, inner], [], [])[0][0]
                if not (data := source.recv(65536)):
                    return
                (inner if source is outer else outer).sendall(data)


def test_it_runs_behind_a_tls_proxy(fresh, onlooker, tmp_path):
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Terminator) as proxy:
        origin = f"https://localhost:{proxy.server_address[1]}"
        fresh.env["LATERBOX_ALLOWED_ORIGINS"] = origin
        fresh.start()
        _, proxy.tls = certificates.for_localhost(tmp_path)
        proxy.behind = ("127.0.0.1", int(fresh.url.rpartition(":")[2]))
        proxy.daemon_threads = True
        files = {
            "index.html": "<p>Waiting</p><script type=module src=/main.js></script>",
            "main.js": "document.body.append(await (await fetch('a.txt')).text())",
            "a.txt": "Fetched",
        }
        with agent_in(fresh, repository(tmp_path / "shop")) as agent:
            _, path = address(agent, files)
        threading.Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        try:
            page = onlooker.new_browser(fresh, ignore_https_errors=True).new_page()
            page.goto(f"{origin}{path}#{link(fresh).partition('#')[2]}")
            expect(inside(page).locator("body")).to_contain_text("Fetched")
        finally:
            proxy.shutdown()
