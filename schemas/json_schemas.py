"""JSON Schemas, generated from the types. `python -m turnstate.schemas.json_schemas FOLDER` writes them."""

import sys
from pathlib import Path
from typing import Any

import msgspec
import orjson

from turnstate.schemas.events import Event
from turnstate.schemas.labelled import Dialogue
from turnstate.schemas.outputs import Reply, Summary, Update

TYPES = {"event": Event, "update": Update, "summary": Summary, "reply": Reply, "dialogue": Dialogue}


def json_schema(name: str) -> dict[str, Any]:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(TYPES[name])}
    if name == "event":
        schema["allOf"] = [
            _needs({"properties": {"type": {"const": "message"}}}, "string", "speaker", "text"),
            _needs({"properties": {"type": {"const": "knowledge"}}, "required": ["type"]}, "array", "rows"),
        ]
    return schema


def _needs(condition: dict[str, Any], kind: str, *fields: str) -> dict[str, Any]:
    return {"if": condition, "then": {"required": [*fields], "properties": {f: {"type": kind} for f in fields}}}


if __name__ == "__main__":
    for name in TYPES:
        Path(sys.argv[1], f"{name}.json").write_bytes(
            orjson.dumps(json_schema(name), option=orjson.OPT_INDENT_2) + b"\n"
        )
