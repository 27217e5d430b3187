"""The JSON Schemas. `python -m tts_bridge.library.files.schemas` writes them anew from the models."""

import ast
import inspect
import json
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from engine.log import GameLog
from engine.message import Message, Problem, say
from tts_bridge.library.files.documents import parse, peek
from tts_bridge.library.files.errors import about, at_line, field_path, glimpse
from tts_bridge.library.files.formats import kind_of, require_version
from tts_bridge.tts.resources import shipped
from tts_bridge.tts.saves import backlog
from tts_bridge.tts.wire.cardmap import CardMap
from tts_bridge.tts.wire.changes import Changes
from tts_bridge.tts.wire.reply import Reply
from tts_bridge.tts.wire.snapshot import Snapshot

MODELS: dict[str, Any] = {
    "snapshot": Snapshot,
    "changes": Changes,
    "reply": Reply,
    "game-log": GameLog,
    "card-map": CardMap,
}
_MOST_ERRORS = 100


class _DescribedSchema(GenerateJsonSchema):
    """Describes fields by their docstrings. pydantic's own option would parse the source at every start."""

    def model_schema(self, schema: Any) -> dict[str, Any]:
        return _described(super().model_schema(schema), schema["cls"])

    def dataclass_schema(self, schema: Any) -> dict[str, Any]:
        return _described(super().dataclass_schema(schema), schema["cls"])

    def typed_dict_schema(self, schema: Any) -> dict[str, Any]:
        return _described(super().typed_dict_schema(schema), schema["cls"])


def _described(schema: dict[str, Any], model: type) -> dict[str, Any]:
    (definition,) = ast.parse(inspect.getsource(model)).body
    for statements in pairwise(ast.iter_child_nodes(definition)):
        match statements:
            case ast.AnnAssign(target=ast.Name(field)), ast.Expr(ast.Constant(str(text))):
                schema["properties"][field]["description"] = inspect.cleandoc(text)
    return schema


def generated(name: str) -> str:
    body = TypeAdapter(MODELS[name]).json_schema(schema_generator=_DescribedSchema)
    schema = {"$schema": Draft202012Validator.META_SCHEMA["$id"], **body}
    return json.dumps(schema, indent=2, ensure_ascii=False) + "\n"


def errors_in(path: Path) -> list[tuple[int, str, Message]]:
    """The line, the field and the cause of each error. Of a TTS save, its backlog is checked."""
    with about(path):
        first, rest = peek(path)
        name = _schema_of(first[1])
        found = (
            (line, *error) for line, each in chain([first], rest) for error in _errors_at(line, name, each)
        )
        return list(islice(found, _MOST_ERRORS))


def errors(name: str, document: Any) -> dict[str, Message]:
    """The fields of a document that break a schema, each with the cause."""
    found: dict[str, Message] = {}
    for each in islice(_validator(name).iter_errors(document), _MOST_ERRORS):
        error: Any = best_match([each])
        if error.validator == "required":
            missing = (key for key in error.validator_value if key not in error.instance)
            for field in (field_path([*error.absolute_path, key]) for key in missing):
                found[field] = say("file-missing-field", field=field)
        else:
            field, rule = field_path(error.absolute_path), _rule(error.validator, error.validator_value)
            found[field] = say("file-breaks-schema", field=field, value=glimpse(error.instance), rule=rule)
    return found


def _schema_of(document: Any) -> str:
    if isinstance(document, dict):
        if "version" in document and document.keys() <= Reply.model_fields.keys():
            return "reply"
        if (name := str(document.get("format")).removeprefix("tts-")) in MODELS:
            return name
    return "save" if kind_of(document) == "save" else "snapshot"


def _errors_at(line: int, name: str, document: Any) -> Iterator[tuple[str, Message]]:
    try:
        document = parse(document) if isinstance(document, bytes) else document
        if name == "save":
            yield from (error for each in backlog(document) for error in errors("snapshot", each).items())
            return
        if isinstance(document, dict):
            require_version(document)
        yield from errors(name, document).items()
    except Problem as problem:
        raise at_line(line, problem) from None


def _rule(keyword: Any, value: Any) -> str:
    if keyword == "anyOf":
        return " | ".join(str(choice.get("type", "object")) for choice in value)
    return f"{keyword} {json.dumps(value)}"


@cache
def _validator(name: str) -> Draft202012Validator:
    return Draft202012Validator(json.loads((shipped("schemas") / f"{name}.schema.json").read_bytes()))


if __name__ == "__main__":
    for each in MODELS:
        (shipped("schemas") / f"{each}.schema.json").write_bytes(generated(each).encode())
