"""What goes out, whatever an agent wrote. Nothing here is sent."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laterbox.notify import services, wording

BASE = "https://inbox.example.com"
PIECES = [
    "@here",
    "<!channel>",
    "[a](b)",
    "https://a.test/x",
    "a.test",
    "192.0.2.1/x",
    "\r\n",
    '"',
    "😀" * 50,
]
TEXT = st.lists(st.sampled_from(PIECES) | st.text(max_size=8), max_size=12).map("".join)
ITEM = st.builds(
    wording.Item,
    kind=st.sampled_from(["stop", "reminder", "failure", "result"]),
    project=TEXT,
    thread=TEXT,
    words=TEXT,
    thread_id=st.just("a" * 16),
    ask_id=st.none() | st.just("b" * 16),
)


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.lists(ITEM, min_size=1, max_size=8))
def test_no_text_becomes_markup_a_mention_a_link_or_too_much_to_send(items):
    title, body = wording.for_a_service(items, BASE, content=True)

    assert not re.search(r"[\x00-\x1f\x85\u2028\u2029]", title)
    words = re.sub(rf"^{BASE}/\S+$", "", f"{title}\n{body}", flags=re.MULTILINE)
    assert not re.search(r"[@<>\[\]*_`]|://|\w\.[a-z]{2}|(\d+\.){3}\d", words)
    assert len(title + body) < 2000
    assert len(wording.for_a_browser(items, content=True).model_dump_json().encode()) < 3900


@pytest.mark.filterwarnings("ignore:'imghdr' is deprecated")  # Apprise's mail plugin imports it.
@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("ntfy://my-topic", "ntfy://•••"),
        ("slack://T1JJ3T3L2/A1BRTD4JD/TIiajkdnlazkcOXrIdevi7F", "slack://•••"),
        ("tgram://123456789:abcdefg_hijklmnop/100", "tgram://•••"),
        ("mailtos://me:password@mail.example.com", "mailtos://mail.example.com:587/•••"),
    ],
)
def test_an_address_shows_no_more_than_a_real_host(url, shown):
    assert services.describe(url)[1] == shown
