"""The JSON Schema of a pack, made from the description that the page reads packs by.

Run this module to bring the committed copy up to date.
"""

import json
from typing import Any

from capers.builder.packaging import SCHEMA
from capers.content.pack_format import SHAPE
from capers.incoming import PACK
from capers.shapes import Choice, Entries, Record, Text


def _schema(shape: object) -> dict[str, Any]:
    match shape:
        case Text(longest=longest, may_be_empty=may_be_empty):
            visible = {} if may_be_empty else {"pattern": r"\S"}
            return {"type": "string", "maxLength": longest} | visible
        case Choice(options=options):
            return {"enum": list(options)}
        case Entries(shape=entry, least=least, most=most, alike=alike):
            array = {"type": "array", "minItems": least, "maxItems": most, "items": _schema(entry)}
            return array | ({"uniqueItems": True} if alike else {})
        case Record(fields=fields, may_be_text=may_be_text):
            properties = {field.name: _schema(field.shape) for field in fields}
            required = [field.name for field in fields if field.required]
            record = {"type": "object", "required": required, "properties": properties}
            return {"anyOf": [properties["text"], record]} if may_be_text else record
    raise TypeError(f"{shape!r} has no schema")


def pack_schema() -> str:
    head = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Capybara Capers pack, format {PACK.version}",
    }
    return json.dumps(head | _schema(SHAPE), indent=1) + "\n"


if __name__ == "__main__":
    SCHEMA.write_text(pack_schema(), encoding="utf-8")
