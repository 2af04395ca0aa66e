"""A web page as Markdown. It runs as a process of its own, since a page may be hostile.

`python -m laterbox.tools.readable ADDRESS MEDIA_TYPE CHARSET` reads the page from standard input
and prints `{"title", "text"}` or `{"problem"}`.
"""

import codecs
import json
import re
import resource
import sys
from contextlib import suppress
from typing import TYPE_CHECKING
from urllib.parse import urljoin

from laterbox import decoding

if TYPE_CHECKING:
    from bs4 import Tag

HTML_CHARS = 5_000_000
TEXT_CHARS = 2_000_000
MEMORY_BYTES = 2_000_000_000

_HTML_START = re.compile(r"\s*<(?:!doctype html|html|head|body)\b", re.IGNORECASE)
_DECLARED = re.compile(
    rb"<(?:meta[^>]{0,200}charset|\?xml[^>]{0,50}encoding)\s*=[\s\"']*([\w-]+)", re.I
)
# Pages that name these are written in their larger successors, and browsers read them so.
_SUCCESSORS = {
    "ascii": "cp1252",
    "iso8859-1": "cp1252",
    "iso8859-9": "cp1254",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "shift_jis": "cp932",
    "euc_kr": "cp949",
}
_UNSEEN_TAGS = {"script", "style", "template", "svg", "canvas", "iframe", "object", "title"}
_UNSEEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_FURNITURE_TAGS = {"nav", "dialog", "select", "input", "textarea", "noscript"}
_FURNITURE_ROLES = {"navigation", "banner", "contentinfo", "complementary", "search", "dialog"}
_FURNITURE_NAME = re.compile(
    r"(?:site-|page-)?(?:nav|navbar|navbox|menu|sidebar|footer|breadcrumbs?)"
    r"|cookie[-_]?(?:banner|notice|consent|bar)|skip-link|headerlink|mw-editsection|ads?|advert",
    re.IGNORECASE,
)


def read(data: bytes, url: str, media_type: str, charset: str) -> dict[str, str]:
    text = _decoded(data, media_type, charset)
    if text is None:
        return {"problem": f"it is not a page, a text or a document ({media_type or 'no type'})"}
    title, cut = "", False
    if "html" in media_type or (not media_type and _HTML_START.match(text)):
        cut = len(text) > HTML_CHARS
        title, text = _markdown(text[:HTML_CHARS], url)
    if cut or len(text) > TEXT_CHARS:
        text = f"{text[:TEXT_CHARS]}\n\n[The page goes on, but is too long to be read to its end.]"
    return {"title": title, "text": text}


def _decoded(data: bytes, media_type: str, charset: str) -> str | None:
    """A byte order mark counts first, then the header, then the page's own word, then a guess."""
    marked = data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    declared = _DECLARED.search(data[:4096]) if re.search("ml$|^$", media_type) else None
    # A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    own = declared[1].decode().lower().replace("utf-16", "utf-8") if declared else ""
    for name in () if marked else (charset, own):
        with suppress(LookupError, ValueError):
            name = codecs.lookup(name.replace("windows-31j", "cp932")).name
            text = data.decode(_SUCCESSORS.get(name, name), errors="replace")
            if name != "utf-8" or "\ufffd" not in text:
                return decoding.decode(text.encode(errors="replace"))
    return decoding.decode(data)


def _markdown(html: str, url: str) -> tuple[str, str]:
    from bs4 import BeautifulSoup
    from markdownify import MarkdownConverter

    page = BeautifulSoup(html, "lxml")
    heading = page.select_one("head title")
    title = heading.get_text() if heading else ""
    if base := page.select_one("base[href]"):
        url = _absolute(url, str(base["href"])) or url
    _drop([tag for tag in page.find_all(True) if _is_unseen(tag)])
    content = _content(page)
    _drop(_furniture(content))
    for table in content.find_all("table"):
        _unless_data(table)
    for link in content.find_all("a"):
        link.attrs = {"href": _absolute(url, str(link.get("href", "#")))}
    for image in content.find_all("img"):
        image.replace_with(f"[Image: {image['alt']}]" if image.get("alt") else "")
    converter = MarkdownConverter(
        heading_style="ATX",
        bullets="-",
        escape_asterisks=False,
        escape_underscores=False,
        table_infer_header=True,
        strip=["video"],
    )
    try:
        text = converter.convert_soup(content)
    except RecursionError:
        text = content.get_text("\n", strip=True)
    return title, re.sub(r"\n(?:[ \t]*\n){2,}", "\n\n", text).strip()


def _is_unseen(tag: "Tag") -> bool:
    # Some pages hide all of themselves until a script has run.
    if tag.name in ("html", "body", "main"):
        return False
    hidden = tag.get("hidden") not in (None, "until-found")
    return tag.name in _UNSEEN_TAGS or hidden or bool(_UNSEEN_STYLE.search(str(tag.get("style"))))


def _content(page: "Tag") -> "Tag":
    """What the page marks as its content, unless that leaves nearly all of its text outside."""
    whole = _length(page)
    for selector in ("main, [role=main]", "article"):
        found = page.select(selector)
        if len(found) == 1 and _length(found[0]) >= whole / 5:
            return found[0]
    return page


def _furniture(content: "Tag") -> list["Tag"]:
    found, whole = [], _length(content)
    for tag in content.find_all(True):
        names = [*tag.get_attribute_list("class"), str(tag.get("id", ""))]
        if tag.name == "nav" or tag.get("role") in _FURNITURE_ROLES:
            found.append(tag)
        elif tag.name in ("header", "footer", "aside"):
            found += [] if tag.find_parent(["article", "main", "section"]) else [tag]
        # A mere name proves less: a restaurant's page may well call its content "menu".
        elif tag.name in _FURNITURE_TAGS or any(_FURNITURE_NAME.fullmatch(n or "") for n in names):
            found += [tag] if _length(tag) < whole / 2 else []
    # A page that is all furniture is a list of links, and those are then its content.
    outermost = {id(tag) for tag in found}
    found = [tag for tag in found if not any(id(each) in outermost for each in tag.parents)]
    return found if sum(map(_length, found)) < whole else []


def _unless_data(table: "Tag") -> None:
    """A table that only lays a page out would become one endless line."""
    if table.get("role") == "presentation" or table.find(["table", "pre", "h1", "h2", "h3"]):
        parts = table.find_all(["thead", "tbody", "tfoot", "tr", "td", "th"])
        for tag in [each for each in parts if each.find_parent("table") is table] + [table]:
            tag.name = "div"


def _drop(tags: list["Tag"]) -> None:
    for tag in tags:
        tag.extract()


def _length(tag: "Tag") -> int:
    return len(tag.get_text(strip=True))


def _absolute(base: str, link: str) -> str:
    """Empty for a link that leads to no other page."""
    try:
        address = "" if link.startswith("#") else urljoin(base, link.strip())
    except ValueError:
        return ""
    return address.replace(" ", "%20") if re.match("https?://|mailto:", address) else ""


def main(url: str, media_type: str, charset: str) -> None:
    # macOS refuses this limit.
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    print(json.dumps(read(sys.stdin.buffer.read(), url, media_type, charset)))


if __name__ == "__main__":
    main(*sys.argv[1:])
