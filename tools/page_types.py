"""Write the page's TypeScript declarations from the service's own: `python -m tools.page_types`."""

import json
from pathlib import Path

from pips.service.failure import Failure
from pips.service.operations import WORKER_OPERATIONS, Operation
from pips.service.schemas import Schema, Schemas, option_schema

TYPES_FILE = Path(__file__).parent.parent / "src" / "pips" / "page" / "js" / "engine" / "api.d.ts"

_HEADER = "// Written by `python -m tools.page_types` from the operations in pips/service. Do not edit."
# Pictures and files are passed as they are, and the back end turns them into a request's body.
_FILE_BODIES = {bytes: "Blob | Blob[]", bytes | str: "Blob | string"}


def declarations() -> str:
    schemas = Schemas(prefix="")
    operations = "".join(_operation(operation, schemas) for operation in WORKER_OPERATIONS.values())
    schemas.of(Failure)
    types = [
        f"{_comment(schema, '')}export type {name} = {_type(schema, '')};"
        for name, schema in sorted(schemas.definitions.items())
    ]
    return "\n\n".join([_HEADER, f"export type Operations = {{\n{operations}}};", *types]) + "\n"


def _operation(operation: Operation, schemas: Schemas) -> str:
    options = {name: option_schema(option) for name, option in operation.options.items()}
    members = {
        "body": _FILE_BODIES.get(operation.takes) or _type(schemas.body(operation) or {"type": "null"}, ""),
        "options": _type({"properties": options}, "    "),
        "reply": _type(schemas.reply(operation) or {"type": "string"}, ""),
    }
    lines = "".join(f"    {name}: {kind};\n" for name, kind in members.items())
    return f"  {operation.name}: {{\n{lines}  }};\n"


def _type(schema: Schema, indent: str) -> str:
    match schema:
        case {"$ref": str(name)}:
            return name
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": alternatives}:
            return " | ".join(_type(each, indent) for each in alternatives)
        case {"items": item, "minItems": 2, "maxItems": 2}:
            return f"readonly [{_type(item, indent)}, {_type(item, indent)}]"
        case {"items": item}:
            return f"ReadonlyArray<{_type(item, indent)}>"
        case {"properties": properties}:
            inner, lines = indent + "  ", ""
            for key, value in properties.items():
                optional = "" if key in schema.get("required", ()) else "?"
                lines += f"{_comment(value, inner)}{inner}{key}{optional}: {_type(value, inner)};\n"
            return f"{{\n{lines}{indent}}}" if lines else "{}"
        case {"additionalProperties": value}:
            return f"Record<string, {_type(value, indent)}>"
        case {"type": str(simple)}:
            return "number" if simple == "integer" else simple
    return "unknown"


def _comment(schema: Schema, indent: str) -> str:
    text = " ".join(schema.get("description", "").split())
    return f"{indent}/** {text} */\n" if text else ""


if __name__ == "__main__":
    TYPES_FILE.write_text(declarations(), "utf-8", newline="\n")
