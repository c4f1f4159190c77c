"""How a result is declared, and how that one declaration becomes JSON.

A result is a dataclass that inherits from `Result`. Each field is a key of its JSON, and the docstring under
a field describes that key:

    @dataclass(frozen=True, slots=True)
    class Check(Result):
        status: Literal["solved", "on-track", "dead-end"]
        remove: tuple[Placement, ...]
        '''The fewest placements to take back.'''

Tuples become lists, and named tuples and other results become objects. `pips.service.schemas` reads the same
declaration to make the JSON Schema behind /openapi.json and the page's types.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    NamedTuple,
    TypeAlias,
    TypeVar,
    get_args,
    get_origin,
    get_type_hints,
)

from pips.puzzle import Puzzle, Region

_T = TypeVar("_T")
_Method = TypeVar("_Method", bound=Callable[..., object])

Hidden: TypeAlias = Annotated[_T, "hidden"]
"""A field for Python callers only. It has no key."""
OmitEmpty: TypeAlias = Annotated[_T, "omit-empty"]
"""A field whose key is left out when its value is empty, false or None."""
Inline: TypeAlias = Annotated[_T, "inline"]
"""A field whose own keys stand among those of the result, as a generated puzzle's `dominoes` do."""


def json_key(method: _Method) -> _Method:
    """Put under `@property`, this makes the property a key of the JSON too."""
    vars(method)["json_key"] = True
    return method


class Text(str):
    """Text that brings more keys with it: one for each key that a subclass declares.

    If the subclass has a `template`, then a field `where` gives the keys `where` and `where_template`, a
    field `text` gives `text` and `template`, and a tuple `changes` gives `changes` and `change_templates`.
    """

    __slots__ = ()


class Key(NamedTuple):
    """One key of a result's JSON."""

    name: str
    kind: Any
    """The declared type of its value."""
    field: str
    marker: str = ""
    text: type[Text] | None = None
    attribute: str = ""
    """For a key that a `Text` brings: the class of that text, and the attribute of it that the key holds."""

    def value_in(self, result: object) -> object:
        value = getattr(result, self.field)
        if not self.attribute or value is None:
            return value
        if isinstance(value, Text):
            return getattr(value, self.attribute)
        return tuple(getattr(text, self.attribute) for text in value)


class Result:
    """What an operation gives back. Every key of its JSON can also be read as an attribute."""

    __slots__ = ()

    def to_json(self) -> dict[str, Any]:
        """The result as plain dictionaries, lists, text and numbers."""
        data: dict[str, Any] = {}
        kind: type = type(self)
        for key in keys_of(kind):
            value = key.value_in(self)
            if key.marker == "inline":
                data |= as_json(value)
            elif value or key.marker != "omit-empty":
                data[key.name] = as_json(value)
        return data

    # Type checkers must not see this, or they would accept any misspelt attribute.
    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> object:
            for key in keys_of(type(self)):
                if key.attribute and key.name == name:
                    return key.value_in(self)
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")


@cache
def keys_of(declared: type) -> tuple[Key, ...]:
    """The keys that a class declares, in order."""
    kinds = get_type_hints(declared, include_extras=True)
    for name in dir(declared):
        getter = getattr(getattr(declared, name, None), "fget", None)
        if hasattr(getter, "json_key"):
            kinds[name] = get_type_hints(getter, include_extras=True)["return"]
    keys = []
    for name, annotation in kinds.items():
        kind, marker = get_args(annotation) if get_origin(annotation) is Annotated else (annotation, "")
        if marker != "hidden" and not name.startswith("_"):
            key = Key(name, kind, name, marker)
            keys += [key, *_keys_beside(key)]
    return tuple(keys)


def _keys_beside(key: Key) -> list[Key]:
    """The keys that come with a field that holds a `Text`, a `Text` or None, or a tuple of them."""
    text, *_ = get_args(key.kind) or [key.kind]
    if not (isinstance(text, type) and issubclass(text, Text)):
        return []
    keys = []
    for part in keys_of(text):
        name, kind = part.name if key.name == "text" else f"{key.name}_{part.name}", part.kind
        if get_origin(key.kind) is tuple:
            name, kind = f"{key.name.removesuffix('s')}_{part.name.removesuffix('s')}s", tuple[kind, ...]  # type: ignore[valid-type]
        elif key.kind is not text:
            kind |= None
        keys.append(key._replace(name=name, kind=kind, text=text, attribute=part.name))
    return keys


def _region_json(region: Region) -> dict[str, object]:
    data: dict[str, object] = {"indices": [list(cell) for cell in region.cells], "type": region.rule.value}
    if region.rule.has_target:
        data["target"] = region.target
    return data


def _puzzle_json(puzzle: Puzzle) -> dict[str, object]:
    data: dict[str, object] = {
        "dominoes": [list(domino) for domino in puzzle.dominoes],
        "regions": [_region_json(region) for region in puzzle.regions],
    }
    if puzzle.placed:
        data["placed"] = as_json(puzzle.placed)
    if puzzle.doubts:
        data["doubts"] = as_json(puzzle.doubts)
    return data


# The game's own values are written as the NYT writes them, and not field by field.
_WRITERS: dict[type, Callable[[Any], object]] = {Region: _region_json, Puzzle: _puzzle_json}
_PLAIN = frozenset({str, int, float, bool, type(None)})


def as_json(value: Any) -> Any:
    """Any declared value as plain dictionaries, lists, text and numbers.

    A class that needs a shape of its own has a `to_json` method, whose return annotation declares the shape.
    """
    kind = type(value)
    if kind in _PLAIN:
        return value
    if kind is tuple or kind is list:
        return [item if type(item) is int else as_json(item) for item in value]
    if kind in _WRITERS:
        return _WRITERS[kind](value)
    if hasattr(kind, "to_json"):
        return value.to_json()
    if isinstance(value, str):
        return str.__str__(value)
    fields: Mapping[str, object] = value._asdict() if hasattr(kind, "_asdict") else value
    return {name: as_json(item) for name, item in fields.items()}
