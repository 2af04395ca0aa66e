import codecs

import pytest

from laterbox.tools import readable

URL = "https://a.test/news/today"
ARTICLE = """<!doctype html><title>Pumps &amp; prices</title><style>p {color: red}</style>
<header><a href="/">Home</a></header><nav><a href="/a">Sport</a></nav>
<div class="cookie-banner">We use cookies</div>
<div><h1>Heat pumps<a class="headerlink" href="#top">¶</a></h1>
<p>They cost <b>less</b>, says <a href="../report 1.pdf" title="x">a report</a>.
<p hidden>Hidden.<p style="display: none">Unseen.</p><!-- A comment. -->
<ul><li>Air<li>Ground <a href="javascript:go()">source</a></ul>
<table><tr><td>Kind<td>Price<tr><td>Air<td>9</table>
<pre>if a_b &lt; 2:
    pass</pre><img alt="A chart" src="data:image/png;base64,AAAA"><script>track()</script></div>
<aside>Related</aside><footer>Imprint</footer>"""


def text_of(html):
    return readable.read(html.encode(), URL, "text/html", "")["text"]


def test_a_page_is_its_content_as_markdown_with_absolute_links():
    assert readable.read(ARTICLE.encode(), URL, "text/html", "") == {
        "title": "Pumps & prices",
        "text": (
            "# Heat pumps\n\n"
            "They cost **less**, says [a report](https://a.test/report%201.pdf).\n\n"
            "- Air\n- Ground source\n\n"
            "| Kind | Price |\n| --- | --- |\n| Air | 9 |\n\n"
            "```\nif a_b < 2:\n    pass\n```\n\n"
            "[Image: A chart]"
        ),
    }


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<p>Offers<main><header>By us</header><p>Story</main>", "By us\n\nStory"),
        ("<article>One</article><article>Two</article>", "One\n\nTwo"),
        ("<main>Hi</main><p>The story is down here", "Hi\n\nThe story is down here"),
        ("<h1>Inn</h1><div class=menu>Soup of the day</div>", "# Inn\n\nSoup of the day"),
        ("<form><p>All of it is in a form</form>", "All of it is in a form"),
        (
            "<base href=//b.test/x/><nav><a href=y>Only links</a>",
            "[Only links](https://b.test/x/y)",
        ),
        ("<table><tr><td><h1>Old</h1><td><table><tr><td>1</table>", "# Old\n\n| 1 |\n| --- |"),
        ("<body hidden>Shown by a script", "Shown by a script"),
        ("<div>" * 3000 + "Deep", "Deep"),
    ],
    ids=lambda each: each[:30],
)
def test_content_is_not_taken_for_furniture(html, text):
    assert text_of(html) == text


@pytest.mark.parametrize(
    ("text", "encoding", "header", "start"),
    [
        ("Привет, мир", "koi8-r", "KOI8-R", b""),
        ("①こんにちは", "cp932", "", b'<meta charset="Shift_JIS">'),
        ("“Café” €5", "cp1252", "iso-8859-1", b""),
        ("镕你好", "gbk", "", b'<meta http-equiv=content-type content="text/html;charset=gb2312">'),
        ("Grüße", "utf-8", "iso-8859-1", codecs.BOM_UTF8),
        ("Grüße", "utf-16", "", b""),
        ("Grüße", "utf-8", "", b"<meta charset=utf-16>"),
        ("Grüße", "utf-8", "no-such-set", b""),
        ("Grüße", "utf-8", "hex", b""),
        ("Grüße aus dem schönen Norden", "cp1252", "utf-8", b""),
    ],
)
def test_each_character_set_is_read_even_if_it_is_named_wrongly(text, encoding, header, start):
    data = start + f"<p>{text}</p>".encode(encoding)

    assert readable.read(data, URL, "text/html", header)["text"] == text


@pytest.mark.parametrize("media_type", ["text/plain", "application/json", ""])
def test_what_is_not_html_is_left_as_it_is(media_type):
    text = '{"a": "<b>é</b>",\n "b": "<meta charset=koi8-r>"}'

    found = readable.read(text.encode(), URL, media_type, "" if media_type else "utf-8")

    assert found["text"] == text


def test_what_is_not_text_is_named():
    found = readable.read(bytes(range(256)) * 9, URL, "video/mp4", "")

    assert found == {"problem": "it is not a page, a text or a document (video/mp4)"}
