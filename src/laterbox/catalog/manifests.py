"""The JSON files that describe plugins and marketplaces."""

import json
from pathlib import Path
from typing import Any

from laterbox.errors import BrokenFile

MAX_BYTES = 5_000_000


def load(path: Path, limit: int = MAX_BYTES) -> dict[str, Any]:
    """The file's object, however it was saved. A missing file is empty."""
    try:
        if not path.is_file():
            return {}
        if path.stat().st_size > limit:
            raise BrokenFile(path, None, f"it is larger than the limit of {limit:,} bytes.")
        document = json.loads(path.read_bytes().removesuffix(b"\x1a"))
        json.dumps(document, ensure_ascii=False).encode()
    except OSError as error:
        raise BrokenFile(path, None, f"it cannot be read ({error.strerror}).") from error
    except json.JSONDecodeError as error:
        raise BrokenFile(path, error.lineno, f"this is not valid JSON ({error.msg}).") from error
    except RecursionError as error:
        raise BrokenFile(path, None, "it is nested too deeply.") from error
    except UnicodeError as error:
        raise BrokenFile(path, None, "this is not UTF-8. Save the file as UTF-8.") from error
    except ValueError as error:
        raise BrokenFile(path, None, "it holds a number that is too long.") from error
    if not isinstance(document, dict):
        raise BrokenFile(path, 1, "it must hold one object, in curly brackets.")
    return document


def text(document: dict[str, Any], key: str) -> str:
    """A value that is only shown, so a wrong type is no reason to refuse the file."""
    value = document.get(key)
    return str(value).strip() if isinstance(value, str | int | float) else ""


def table(document: dict[str, Any], key: str) -> dict[str, Any]:
    value = document.get(key)
    return value if isinstance(value, dict) else {}
