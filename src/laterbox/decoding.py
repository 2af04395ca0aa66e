"""Text from bytes, in whatever encoding it was saved."""

import codecs
import re

_SAMPLE_BYTES = 100_000
_SURE_BYTES = 100
_WESTERN = set("àáâãäåæçèéêëìíîïñòóôõöøùúûüÿßœ€£§°µ«»©®·×\xa0…•™\u2013\u2014\u2018\u2019“”„")  # noqa: RUF001
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


def decode(data: bytes) -> str | None:
    """None if it is not text. Where the reading is doubtful, a last line says so."""
    encoding, doubt = encoding_of(data)
    text = data.decode(encoding, errors="replace").removeprefix("\ufeff") if encoding else ""
    if not text or is_binary(text):
        return None
    return plain_line_ends(text) + (f"\n[{doubt}]" if doubt else "")


def spelled(data: bytes) -> str:
    """With what is not UTF-8 spelled out, for where a guess could make two texts look alike."""
    return data.decode(errors="backslashreplace").replace("\0", r"\x00")


def is_binary(text: str) -> bool:
    start = text[:10_000]
    return len(re.findall(r"[\0-\x08\x0e-\x19]", start)) > len(start) // 100


def plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(data: bytes) -> tuple[str | None, str | None]:
    """Its encoding, which leaves any byte order mark in the text, and any doubt about it."""
    for mark, marked in _MARKS.items():
        if data.startswith(mark):
            return marked, None
    if b"\0" in data:
        return _guess(data[:_SAMPLE_BYTES], ["utf_16_le", "utf_16_be"]), None
    try:
        data.decode()
        return "utf-8", None
    except UnicodeDecodeError as error:
        cut_short = len(data) - error.start > 1 and "end of data" in error.reason
    text = data.decode("utf-8-sig", errors="replace")
    bad = text.count("\ufffd")
    good = len(text) - len(text.encode("ascii", errors="ignore")) - bad
    if good >= 3 * bad or (cut_short and bad == 1):
        return "utf-8", f"This file is damaged: {bad} of its characters could not be read."
    sample = _telling_lines(data)
    if _is_western(sample):
        return "cp1252", None
    encoding = _guess(sample, None)
    sure = sum(byte > 127 for byte in sample) >= _SURE_BYTES
    doubt = f"This file is not UTF-8. It was read as {encoding}, which is a guess."
    return encoding, None if sure else doubt


def _telling_lines(data: bytes) -> bytes:
    """Whole lines that are not plain ASCII, so that no character is cut in two."""
    sample = bytearray()
    for line in data.splitlines(keepends=True):
        if not line.isascii():
            sample += line
            if len(sample) >= _SAMPLE_BYTES:
                break
    return bytes(sample)


def _is_western(sample: bytes) -> bool:
    """A few common accents among plain letters. A general guess often gets these wrong."""
    text = sample.decode("cp1252", errors="replace")
    unusual = [char for char in text if not char.isascii()]
    return len(unusual) < len(text) * 0.4 and all({c, c.lower()} & _WESTERN for c in unusual)


def _guess(sample: bytes, among: list[str] | None) -> str | None:
    import charset_normalizer

    best = charset_normalizer.from_bytes(sample, cp_isolation=among).best()
    return best.encoding if best else None
