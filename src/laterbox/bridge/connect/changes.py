"""The kinds of change to an agent's files. Each is a function of the file's text, with an undo.

None stands for a file that does not exist. `apply` returns the text and what its undo must know.
"""

import json
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from laterbox import json_text
from laterbox.bridge.connect import toml_text
from laterbox.errors import BrokenFile
from laterbox.schema.base import JsonObject


class Before(BaseModel):
    """What a change found."""

    no_file: bool = False
    depth: int = 0
    """How many of its keys existed."""
    replaced: list[JsonValue] = []
    """What stood in its place, if anything did."""


class _Change(BaseModel):
    model_config = ConfigDict(frozen=True)

    path: Path


class OwnFile(_Change):
    """A file that is all Laterbox's."""

    kind: Literal["file"] = "file"
    text: str
    purpose: str
    """Shown in place of the text: "the plugin that wakes it"."""

    def apply(self, text: str | None) -> tuple[str, Before]:
        theirs = text is not None and text != self.text
        return self.text, Before(replaced=[text] if theirs else [])

    def undo(self, text: str, before: Before) -> str | None:
        return str(before.replaced[0]) if before.replaced else None


class _JsonChange(_Change):
    keys: tuple[str, ...]
    value: JsonValue
    comments: bool = False
    """Whether the agent takes comments and trailing commas in this file."""

    def _along(self, text: str) -> list[JsonValue]:
        """The document, and the value under each key as far as they exist."""
        try:
            if self.comments:
                import json5

                json5.loads(text)
            else:
                json.loads(text)
            found = [json_text.read(text)]
        except (ValueError, RecursionError) as error:
            line, cause = getattr(error, "lineno", None), getattr(error, "msg", error)
            raise BrokenFile(self.path, line, f"this is not valid JSON ({cause}).") from error
        for depth, key in enumerate(self.keys):
            parent = found[-1]
            if not isinstance(parent, dict):
                name = ".".join(self.keys[:depth]) or "the file"
                raise BrokenFile(self.path, None, f"{name} should be an object, like {{…}}.")
            if key not in parent:
                break
            found.append(parent[key])
        return found

    def _put(self, text: str, depth: int, value: JsonValue) -> str:
        for key in reversed(self.keys[depth + 1 :]):
            value = {key: value}
        return json_text.put(text, self.keys[: depth + 1], value)

    def _pruned(self, text: str, before: Before) -> str | None:
        """Without the objects and arrays that were made only to hold the change."""
        while True:
            *above, last = self._along(text)
            keys = self.keys[: len(above)]
            if last not in ({}, []):
                return text
            if len(keys) <= before.depth:
                text = json_text.close_up(text, keys)
                return None if before.no_file and text.strip() == "{}" else text
            text = json_text.remove(text, keys)


def _or_empty(text: str | None) -> str:
    return text if text and text.strip() else "{}\n"


class JsonMember(_JsonChange):
    """A member of an object in a JSON file."""

    kind: Literal["member"] = "member"

    def apply(self, text: str | None) -> tuple[str, Before]:
        found = self._along(_or_empty(text))
        depth = len(found) - 1
        # The very same entry is Laterbox's, from a record that has been lost.
        theirs = [each for each in found[len(self.keys) :] if each != self.value]
        before = Before(no_file=text is None, depth=depth, replaced=theirs)
        return self._put(_or_empty(text), depth, self.value), before

    def undo(self, text: str, before: Before) -> str | None:
        if len(self._along(_or_empty(text))) <= len(self.keys):
            return text
        if before.replaced:
            return json_text.put(text, self.keys, before.replaced[0])
        return self._pruned(json_text.remove(text, self.keys), before)


class JsonItem(_JsonChange):
    """An item of an array in a JSON file."""

    kind: Literal["item"] = "item"
    maybe_theirs: bool = False
    """The person may have written the same, so one that is found there already is to stay."""

    def apply(self, text: str | None) -> tuple[str, Before]:
        whole = _or_empty(text)
        depth = len(self._along(whole)) - 1
        before = Before(no_file=text is None, depth=depth)
        if depth < len(self.keys):
            return self._put(whole, depth, [self.value]), before
        if self._index(whole) is not None:
            return whole, Before(depth=depth, replaced=[self.value] if self.maybe_theirs else [])
        return json_text.add_item(whole, self.keys, self.value), before

    def undo(self, text: str, before: Before) -> str | None:
        index = None if before.replaced else self._index(_or_empty(text))
        if index is None:
            return text
        return self._pruned(json_text.remove_item(text, self.keys, index), before)

    def _index(self, text: str) -> int | None:
        """An item is still the same one when the person has tuned a number, such as a time-out."""
        for items in self._along(text)[len(self.keys) :]:
            if not isinstance(items, list):
                name = ".".join(self.keys)
                raise BrokenFile(self.path, None, f"{name} should be an array, like […].")
            *theirs, ours = json.loads(json.dumps([*items, self.value]), parse_int=lambda _: 0)
            if ours in theirs:
                return int(theirs.index(ours))
        return None


class TomlTable(_Change):
    """A table in a TOML file, with the tables under it."""

    kind: Literal["table"] = "table"
    keys: tuple[str, ...]
    value: JsonObject

    def apply(self, text: str | None) -> tuple[str, Before]:
        whole = text or ""
        found = toml_text.table(self.path, whole, self.keys)
        if found is not None and all(found.get(key) == self.value[key] for key in self.value):
            return whole, Before()
        before = Before(no_file=text is None, replaced=[] if found is None else [found])
        return toml_text.with_table(self.path, whole, self.keys, self.value), before

    def undo(self, text: str, before: Before) -> str | None:
        old = next((each for each in before.replaced if isinstance(each, dict)), None)
        text = toml_text.with_table(self.path, text, self.keys, old)
        return None if before.no_file and not text.strip() else text


Change = Annotated[OwnFile | JsonMember | JsonItem | TomlTable, Field(discriminator="kind")]
