"""What a rule or a grant asks of a call's arguments."""

from typing import Annotated

from pydantic import (
    Field,
    JsonValue,
    StrictBool,
    StrictFloat,
    StrictInt,
    StrictStr,
    model_validator,
)

from laterbox.schema.base import Request

ARGUMENTS = 100
CHOICES = 100

Plain = StrictBool | StrictInt | StrictFloat | Annotated[StrictStr, Field(max_length=30_000)]
"""A number, true or false; or text, in which `*` stands for any characters."""


class Between(Request):
    """Both ends count."""

    min: StrictInt | StrictFloat | None = None
    max: StrictInt | StrictFloat | None = None

    @model_validator(mode="after")
    def _has_room(self) -> "Between":
        if self.min is None and self.max is None:
            raise ValueError("needs min, max or both")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("has a min above its max")
        return self


class Exactly(Request):
    """This very value, of any type. A `*` in it is only a star."""

    exactly: JsonValue


class Each(Request):
    """A list, each of whose items meets one of these."""

    each: Annotated[list[Plain], Field(min_length=1, max_length=CHOICES)]


One = Plain | Between | Exactly | Each
Wanted = One | Annotated[list[One], Field(min_length=1, max_length=CHOICES)]
"""A list is a choice among its items."""

Match = Annotated[dict[str, Wanted], Field(max_length=ARGUMENTS)]
Free = Annotated[list[str], Field(max_length=ARGUMENTS)]
"""The arguments that may be anything. A call with one that is neither matched nor free asks."""
