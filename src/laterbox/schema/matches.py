"""What a rule or a grant asks of a call's arguments."""

from typing import Annotated

from pydantic import (
    AllowInfNan,
    Field,
    JsonValue,
    StrictBool,
    StrictFloat,
    StrictInt,
    StrictStr,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from laterbox.schema.base import Request

ARGUMENTS = 100
CHOICES = 100
CHARS = 30_000

_Number = StrictInt | Annotated[StrictFloat, AllowInfNan(allow_inf_nan=False)]

Plain = StrictBool | _Number | Annotated[StrictStr, Field(max_length=CHARS)]
"""A number, true or false; or text, in which `*` stands for any characters."""


class Between(Request):
    """Both ends count."""

    min: _Number | None = None
    max: _Number | None = None

    @model_validator(mode="after")
    def _has_room(self) -> "Between":
        if self.min is None and self.max is None:
            raise ValueError("needs min, max or both")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("has a min above its max")
        return self


class Exactly(Request):
    """This very value, of any type. A `*` in it is only a star. Null meets an absent one."""

    exactly: JsonValue


class Each(Request):
    """A list, each of whose items meets one of these."""

    each: Annotated[list[Plain], Field(min_length=1, max_length=CHOICES)]


One = Plain | Between | Exactly | Each
Wanted = One | Annotated[list[One], Field(min_length=1, max_length=CHOICES)]
"""A list is a choice among its items."""


def _in_one_sentence(value: object, validate: ValidatorFunctionWrapHandler) -> object:
    """A union reports how the value fails each of its members, which helps nobody."""

    def spelt(one: object) -> object:
        # TOML has no null.
        is_absent = isinstance(one, dict) and len(one) == 1 and one.get("absent") is True
        return {"exactly": None} if is_absent else one

    try:
        return validate([*map(spelt, value)] if isinstance(value, list) else spelt(value))
    except ValidationError as error:
        own = next((each for each in error.errors() if each["type"] == "value_error"), None)
        raise ValueError(str(own["ctx"]["error"]) if own and value else _fault(value)) from None


def _fault(value: object) -> str:
    if isinstance(value, str):
        return f"is longer than the limit of {CHARS:,} characters"
    if isinstance(value, list) and not 0 < len(value) <= CHOICES:
        return f"must list from 1 to {CHOICES} choices"
    if isinstance(value, dict) and set(value) == {"each"}:
        return f"must have under each a list of 1 to {CHOICES} texts, numbers, true or false"
    if isinstance(value, dict) and value and set(value) <= {"min", "max"}:
        return "must have numbers for min and max"
    return (
        "must be text, a number, true or false; a table with min and max, exactly, each or "
        "absent = true; or a list of these"
    )


Match = Annotated[
    dict[str, Annotated[Wanted, WrapValidator(_in_one_sentence)]], Field(max_length=ARGUMENTS)
]
Free = Annotated[list[str], Field(max_length=ARGUMENTS)]
"""The arguments that may be anything. A call with one that is neither matched nor free asks."""
