"""JSON Schemas for what each operation takes and gives, read from the declarations in the code."""

import ast
import inspect
from enum import Enum
from functools import cache
from itertools import pairwise
from textwrap import dedent
from types import NoneType, UnionType
from typing import Any, Literal, TypeAlias, Union, get_args, get_origin, get_type_hints

from pips.limits import MAX_CELLS, MAX_PIPS, MAX_SIDE, MAX_TARGET
from pips.puzzle import Placement, Puzzle, Region, Rule, Solution
from pips.results import Result, keys_of
from pips.sentence import Part
from pips.service.operations import Operation
from pips.service.options import Option
from pips.service.replies import Document

Schema: TypeAlias = dict[str, Any]

_SIMPLE_TYPES = {NoneType: "null", bool: "boolean", int: "integer", float: "number", str: "string"}
_NAME = {"type": "string", "description": "The puzzle's `id` or `name`, or empty if it has neither."}


class Schemas:
    """Makes schemas. Each class is described once, in `definitions`, and referred to as `prefix` + name."""

    def __init__(self, prefix: str = "#/$defs/") -> None:
        self.definitions: dict[str, Schema] = {}
        self._prefix = prefix
        self._classes: dict[str, type] = {}

    def body(self, operation: Operation) -> Schema | None:
        """What a request's body holds, or None for an operation that takes none."""
        if operation.takes in (bytes, bytes | str):
            return {"type": "string", "format": "binary"}
        return None if operation.takes is None else self.of(operation.takes)

    def reply(self, operation: Operation) -> Schema | None:
        """The JSON that `Operation.perform` gives, or None for an operation that writes a document."""
        if media_types(operation):
            return None
        if operation.takes is Puzzle:
            for result in get_args(operation.gives) or [operation.gives]:
                self.of(result)
                definition = self.definitions[result.__name__]
                definition["properties"] = {"name": _NAME} | definition["properties"]
                definition["required"] = list(dict.fromkeys(["name", *definition["required"]]))
        return self.of(operation.gives)

    def of(self, kind: Any) -> Schema:
        """The schema of what `as_json` makes from a value of this type."""
        origin, arguments = get_origin(kind), get_args(kind)
        if origin is Literal:
            return {"type": _SIMPLE_TYPES[type(arguments[0])], "enum": list(arguments)}
        if origin in (Union, UnionType):
            union = {"anyOf": [self.of(each) for each in arguments]}
            if kind != Part:
                return union
            # Every sentence has a list of these, so this union gets a name.
            self.definitions["Part"] = union
            return {"$ref": f"{self._prefix}Part"}
        if origin is dict:
            return self._dictionary(*arguments)
        if origin is list or (origin is tuple and arguments[-1] is ...):
            return {"type": "array", "items": self.of(arguments[0])}
        if origin is tuple and len(set(arguments)) == 1:
            return _array(self.of(arguments[0]), len(arguments), len(arguments))
        if origin is None:
            return {} if kind in (Any, object) else self._class(kind)
        raise TypeError(f"{kind} has no JSON schema; use a named tuple or a Result")

    def _dictionary(self, key: Any, value: Any) -> Schema:
        if get_origin(key) is Literal:
            return {"type": "object", "properties": {name: self.of(value) for name in get_args(key)}}
        return {"type": "object", "additionalProperties": self.of(value)}

    def _class(self, kind: type) -> Schema:
        if issubclass(kind, Enum):
            return {"type": "string", "enum": [member.value for member in kind]}
        for simple, name in _SIMPLE_TYPES.items():
            if issubclass(kind, simple):
                return {"type": name}
        name = kind.__name__
        if name not in self._classes:
            self._classes[name] = kind
            self.definitions[name] = self._definition(kind)
        elif self._classes[name] is not kind:
            raise TypeError(f"two classes in results are called {name}; rename one")
        return {"$ref": self._prefix + name}

    def _definition(self, kind: type) -> Schema:
        if kind in (Puzzle, Region):
            return self._puzzle() if kind is Puzzle else self._region()
        shape: Any = list[Placement] if kind is Solution else kind
        own_method = getattr(shape, "to_json", Result.to_json)
        # Placement's own method is only a faster way to write its two fields.
        if own_method is not Result.to_json and kind is not Placement:
            shape = get_type_hints(own_method, include_extras=True)["return"]
        if get_origin(shape):
            return self.of(shape)
        descriptions = _descriptions(shape)
        schema = _object(descriptions.get("", ""), {}, [])
        for key in keys_of(shape):
            if key.marker == "inline":
                inner = self._definition(key.kind)
                schema["properties"] |= inner["properties"]
                schema["required"] += inner["required"]
                continue
            # An empty value is left out, so a key that is present is never null.
            kinds = [each for each in _alternatives(key.kind) if each is not NoneType]
            value = self.of(kinds[0] if key.marker == "omit-empty" and len(kinds) == 1 else key.kind)
            about = _descriptions(key.text).get(key.attribute) if key.text else descriptions.get(key.name)
            schema["properties"][key.name] = value | ({"description": about} if about else {})
            if key.marker != "omit-empty" and getattr(shape, "__total__", True):
                schema["required"].append(key.name)
        return schema

    # Requests hold puzzles too, so these two schemas state the limits.
    def _puzzle(self) -> Schema:
        domino = _array(_integer(0, MAX_PIPS), 2, 2)
        properties = {
            "name": self.of(str),
            "dominoes": _array(domino, 1, MAX_CELLS // 2),
            "regions": _array(self.of(Region), 1, MAX_CELLS),
            "placed": self.of(list[Placement]),
            "doubts": self.of(list[str]),
        }
        about = "A puzzle in the NYT's own shape, with two cells for each domino. Unknown keys are ignored."
        return _object(about, properties, ["dominoes", "regions"])

    def _region(self) -> Schema:
        cell = _array(_integer(0, MAX_SIDE - 1), 2, 2)
        properties = {
            "indices": _array(cell, 1, MAX_CELLS),
            "type": self.of(Rule),
            "target": _integer(-MAX_TARGET, MAX_TARGET),
        }
        about = "Cells under one rule. Only `sum`, `less` and `greater` have a target."
        return _object(about, properties, ["indices", "type"])


def option_schema(option: Option) -> Schema:
    schema = {
        "type": _SIMPLE_TYPES[option.kind],
        "description": option.about,
        "default": option.default,
        "enum": list(option.choices) or None,
        "exclusiveMinimum" if option.positive else "minimum": option.least,
        "maxLength" if option.kind is str else "maximum": option.most,
    }
    return {keyword: value for keyword, value in schema.items() if value is not None}


def media_types(operation: Operation) -> list[str]:
    """Those of the documents that an operation writes, declared as `Annotated[Document, "text/html"]`."""
    arguments = get_args(operation.gives)
    return list(arguments[1:]) if Document in arguments else []


def _object(about: str, properties: dict[str, Schema], required: list[str]) -> Schema:
    return {"type": "object", "description": about, "properties": properties, "required": required}


def _array(items: Schema, least: int, most: int) -> Schema:
    return {"type": "array", "items": items, "minItems": least, "maxItems": most}


def _integer(least: int, most: int) -> Schema:
    return {"type": "integer", "minimum": least, "maximum": most}


def _alternatives(kind: Any) -> tuple[Any, ...]:
    return get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)


@cache
def _descriptions(declared: type) -> dict[str, str]:
    """The docstring of each field and property, and under "" the class's own.

    Python does not keep the docstring under a field, so they are all read from the source.
    """
    found: dict[str, str | None] = {}
    for base in reversed(declared.__mro__):
        if base.__module__ in ("builtins", Result.__module__):
            continue
        (node,) = ast.parse(dedent(inspect.getsource(base))).body
        assert isinstance(node, ast.ClassDef)
        found[""] = ast.get_docstring(node) or found.get("")
        found |= {
            each.name: ast.get_docstring(each) for each in node.body if isinstance(each, ast.FunctionDef)
        }
        for pair in pairwise(node.body):
            match pair:
                case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    found[name] = inspect.cleandoc(text)
    return {name: text for name, text in found.items() if text}
