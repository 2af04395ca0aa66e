"""A tool's schema in a form that every provider takes. Arguments are checked against the real."""

from pydantic import JsonValue

from laterbox.schema.base import JsonObject

_COMBINATORS = ("allOf", "anyOf", "oneOf")
_REFUSED_AT_THE_TOP = {*_COMBINATORS, "$ref", "enum", "const", "not", "if", "then", "else"}
_HOLD_SCHEMAS = {*_COMBINATORS, "items", "prefixItems", "additionalProperties", "not"}
_NAME_SCHEMAS = {"properties", "patternProperties", "$defs", "definitions"}
_MAX_BRANCHES = 200


def sendable(schema: JsonObject) -> JsonObject:
    """One object with the members of all its branches. It admits whatever the original does."""
    moved: JsonObject = {}
    whole = _object(_mended(schema, schema, moved))
    sent = {key: value for key, value in whole.items() if key not in _REFUSED_AT_THE_TOP}
    if moved:
        sent["$defs"] = whole["$defs"] = _object(whole.get("$defs")) | moved
    members = _Members(whole)
    required = members.gather(whole)
    sent |= {"type": "object", "properties": members.properties()}
    sent.pop("required", None)
    if required:
        sent["required"] = list(dict.fromkeys(required))
    if any(members.choices):
        forms = "; or ".join(", ".join(names) or "none of them" for names in members.choices)
        sent["description"] = f"{sent.get('description') or ''} Give: {forms}.".strip()
    return sent


class _Members:
    def __init__(self, root: JsonObject) -> None:
        self._root = root
        self._forms: dict[str, list[JsonValue]] = {}
        self._visits = 0
        self.choices: list[list[str]] = []
        """What each alternative requires beyond what all of them do."""

    def properties(self) -> JsonObject:
        return {
            name: forms[0] if len(forms) == 1 else {"anyOf": forms}
            for name, forms in self._forms.items()
        }

    def gather(self, schema: JsonObject) -> list[str]:
        """Take in a schema's members, and return those that it always requires."""
        # References can form loops.
        if not schema or self._visits > _MAX_BRANCHES:
            return []
        self._visits += 1
        for name, form in _object(schema.get("properties")).items():
            forms = self._forms.setdefault(name, [])
            if form not in forms:
                forms.append(form)
        required = [name for name in _list(schema.get("required")) if isinstance(name, str)]
        for part in [_target(schema.get("$ref"), self._root), *_list(schema.get("allOf"))]:
            required += self.gather(_object(part))
        for key in ("anyOf", "oneOf"):
            if branches := [self.gather(_object(each)) for each in _list(schema.get(key))]:
                shared = [name for name in branches[0] if all(name in each for each in branches)]
                self.choices += [[name for name in each if name not in shared] for each in branches]
                required += shared
        return required


def _mended(schema: JsonValue, root: JsonObject, moved: JsonObject) -> JsonValue:
    """A copy whose lists all say what they hold, and which refers to no top-level branch."""
    if isinstance(schema, list):
        return [_mended(each, root, moved) for each in schema]
    if not isinstance(schema, dict):
        return schema
    copy = dict(schema)
    for key in _HOLD_SCHEMAS & schema.keys():
        copy[key] = _mended(schema[key], root, moved)
    for key in _NAME_SCHEMAS & schema.keys():
        copy[key] = {
            name: _mended(each, root, moved) for name, each in _object(schema[key]).items()
        }
    if "array" in [schema.get("type"), *_list(schema.get("type"))]:
        copy.setdefault("items", {})
    reference = schema.get("$ref")
    if isinstance(reference, str) and reference.startswith(tuple(f"#/{k}/" for k in _COMBINATORS)):
        name = reference[2:].replace("/", "_").replace("~", "_")
        copy["$ref"] = f"#/$defs/{name}"
        if name not in moved and len(moved) < _MAX_BRANCHES:
            moved[name] = {}
            moved[name] = _mended(_object(_target(reference, root)), root, moved)
    return copy


def _target(reference: JsonValue, root: JsonObject) -> JsonValue:
    if not isinstance(reference, str) or not reference.startswith("#/"):
        return None
    at: JsonValue = root
    for step in reference.split("/")[1:]:
        named = {str(index): each for index, each in enumerate(_list(at))} or _object(at)
        at = named.get(step.replace("~1", "/").replace("~0", "~"))
    return at


def _object(value: JsonValue) -> JsonObject:
    return value if isinstance(value, dict) else {}


def _list(value: JsonValue) -> list[JsonValue]:
    return value if isinstance(value, list) else []
