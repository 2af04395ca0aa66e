"""Text from bytes, in whatever encoding it was saved."""

import codecs
import re

_SAMPLE_BYTES = 100_000
_SURE_BYTES = 100
_WESTERN = set("àáâãäåæçèéêëìíîïñòóôõöøùúûüÿßœ€£§°µ«»©®·×\xa0…•™\u2013\u2014\u2018\u2019“”„")  # noqa: RUF001


def decode(data: bytes) -> str | None:
    """None if it is not text. Where the reading is doubtful, a last line says so."""
    text, doubt = _read(data)
    start = text[:10_000]
    if not text or len(re.findall(r"[\0-\x08\x0e-\x19]", start)) > len(start) // 100:
        return None
    return re.sub(r"\r\n?", "\n", text) + (f"\n[{doubt}]" if doubt else "")


def _read(data: bytes) -> tuple[str, str | None]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace"), None
    if b"\0" in data:
        encoding = _guess(data[:_SAMPLE_BYTES], ["utf_16_le", "utf_16_be"])
        return data.decode(encoding, errors="replace") if encoding else "", None
    try:
        return data.decode("utf-8-sig"), None
    except UnicodeDecodeError as error:
        cut_short = len(data) - error.start > 1 and "end of data" in error.reason
    text = data.decode("utf-8-sig", errors="replace")
    bad = text.count("\ufffd")
    good = len(text) - len(text.encode("ascii", errors="ignore")) - bad
    if good >= 3 * bad or (cut_short and bad == 1):
        return text, f"This file is damaged: {bad} of its characters could not be read."
    sample = _telling_lines(data)
    if _is_western(sample):
        return data.decode("cp1252", errors="replace"), None
    if (encoding := _guess(sample, None)) is None:
        return "", None
    sure = sum(byte > 127 for byte in sample) >= _SURE_BYTES
    doubt = f"This file is not UTF-8. It was read as {encoding}, which is a guess."
    return data.decode(encoding, errors="replace"), None if sure else doubt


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
