"""What the OpenAPI document says beyond what FastAPI finds by itself."""

import ast
from itertools import pairwise
from pathlib import Path
from typing import Any

from laterbox import schema
from laterbox.server.permissions import NEEDS


def completed(document: dict[str, Any]) -> dict[str, Any]:
    components = document["components"]
    components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    document["security"] = [{"token": []}]
    for route in (each for methods in document["paths"].values() for each in methods.values()):
        route["x-roles"] = list(NEEDS[route["operationId"]].roles)
    classes = {
        node.name: node
        for path in Path(schema.__file__).parent.glob("*.py")
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        if isinstance(node, ast.ClassDef)
    }
    for name, component in components["schemas"].items():
        for field, words in _field_docstrings(classes, name).items():
            component["properties"][field]["description"] = words
    return document


def _field_docstrings(classes: dict[str, ast.ClassDef], name: str) -> dict[str, str]:
    """Pydantic can read these itself, but then does so each time that any command starts."""
    found: dict[str, str] = {}
    if node := classes.get(name):
        for base in node.bases:
            found |= _field_docstrings(classes, ast.unparse(base))
        for pair in pairwise(node.body):
            match pair:
                case ast.AnnAssign(target=ast.Name(field)), ast.Expr(ast.Constant(str(words))):
                    found[field] = " ".join(words.split())
    return found
