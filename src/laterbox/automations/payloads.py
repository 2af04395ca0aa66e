"""A delivery's body, as text for a model."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from email import message_from_bytes
from email.message import Message
from urllib.parse import parse_qsl

from laterbox import decoding
from laterbox.errors import Invalid
from laterbox.inbox import lines

# Some senders name the kind of event nowhere else.
_TOLD = ("x-github-event", "x-gitlab-event", "x-event-key", "x-shopify-topic", "linear-event")


def read(headers: Mapping[str, str], body: bytes) -> str:
    told = [f"{name}: {lines.one_line(headers[name], 200)}\n" for name in _TOLD if name in headers]
    if headers.get("content-encoding", "identity").lower() != "identity":
        raise Invalid("The payload is compressed. Send it without a Content-Encoding.")
    return "".join([*told, "\n" * bool(told), _body(headers.get("content-type", ""), body)])


def _body(content_type: str, body: bytes) -> str:
    head = f"Content-Type: {lines.one_line(content_type, 300)}\r\n\r\n".encode()
    # The old policy, since the new one raises on headers that it cannot parse.
    kind = message_from_bytes(head)
    if kind.get_content_type() == "multipart/form-data":
        with suppress(RecursionError):
            whole = message_from_bytes(head + body)
            if whole.is_multipart() and not whole.defects:
                return _form(_field(part) for part in whole.walk() if not part.is_multipart())
    text = _text(body, kind.get_content_charset())
    # curl -d calls anything a form, JSON and plain words included.
    if kind.get_content_type() == "application/x-www-form-urlencoded" and _looks_encoded(text):
        with suppress(ValueError):
            return _form(parse_qsl(text.strip(), keep_blank_values=True, errors="strict"))
    return text or "(empty)"


def _text(data: bytes, charset: str | None) -> str:
    if not data.removeprefix(b"\xef\xbb\xbf"):
        return ""
    with suppress(LookupError, ValueError):
        text = data.decode(charset or "utf-8").removeprefix("\ufeff")
        if not decoding.is_binary(text) and text.encode():
            return text
    if (guessed := decoding.decode(data)) is None:
        raise Invalid("The payload holds something that is not text. Send JSON, a form or text.")
    return guessed


def _looks_encoded(text: str) -> bool:
    return "=" in text and len(text.split()) == 1 and text.lstrip()[0] not in '{[<"'


def _field(part: Message) -> tuple[str, str]:
    name = str(part.get_param("name", "", "content-disposition"))
    data = part.get_payload(decode=True)
    value = _text(data if isinstance(data, bytes) else b"", part.get_content_charset())
    return name.encode(errors="replace").decode(), value


def _form(fields: Iterable[tuple[str, str]]) -> str:
    values = defaultdict(list)
    for name, value in fields:
        values[name].append(value)
    # GitHub and Slack wrap their JSON in a form.
    if list(values) == ["payload"] and len(values["payload"]) == 1:
        return values["payload"][0]
    plain = {name: each[0] if len(each) == 1 else each for name, each in values.items()}
    return json.dumps(plain, ensure_ascii=False, indent=1)
