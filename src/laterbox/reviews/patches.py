"""Reading a unified diff."""

from collections.abc import Collection

from laterbox.schema.reviews import FileDiff


def parse(patch: bytes, generated: Collection[str] = ()) -> list[FileDiff]:
    raise NotImplementedError
