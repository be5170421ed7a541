"""A registry's Protobuf schema as descriptors. It comes serialised in Base64 or, from some registries, as source."""

import base64
import importlib
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from google.protobuf.descriptor_pb2 import FileDescriptorProto, FileDescriptorSet
from google.protobuf.descriptor_pool import DescriptorPool

from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.formats.writer_schema import Schema

_MAIN = "registered-schema.proto"
_IMPORT = re.compile(r"""\bimport\s+(?:public\s+|weak\s+)?["']([^"']+)["']""")
# Schemas import these without a reference.
_GOOGLE = re.compile(r"google/(protobuf|type)/\w+\.proto")
_DECIMAL = """syntax = "proto3"; package confluent.type;
message Decimal { bytes value = 1; uint32 precision = 2; int32 scale = 3; }"""
_CONFLUENT = {
    "confluent/type/decimal.proto": _DECIMAL,
    "confluent/types/decimal.proto": _DECIMAL,
    "confluent/meta.proto": """syntax = "proto3"; package confluent; import "google/protobuf/descriptor.proto";
message Meta { string doc = 1; map<string, string> params = 2; repeated string tags = 3; }
extend google.protobuf.FileOptions { Meta file_meta = 1088; }
extend google.protobuf.MessageOptions { Meta message_meta = 1088; }
extend google.protobuf.FieldOptions { Meta field_meta = 1088; }
extend google.protobuf.EnumOptions { Meta enum_meta = 1088; }
extend google.protobuf.EnumValueOptions { Meta enum_value_meta = 1088; }""",
}


def load_file(schema: Schema) -> tuple[Any, Any]:
    """A pool with all that the schema needs, and the schema's own `FileDescriptorProto`."""
    texts = _CONFLUENT | schema.references | {_MAIN: schema.text}
    files: dict[str, Any] = {}  # each after its imports

    def load(name: str) -> None:
        if name in files:
            return
        if _GOOGLE.fullmatch(name):
            file = FileDescriptorProto.FromString(_google_file(name))
        elif name not in texts:
            raise ValueError(f"it imports {name}, which is not among its references")
        elif re.fullmatch(r"[A-Za-z0-9+/=]+", texts[name]):
            file = FileDescriptorProto.FromString(base64.b64decode(texts[name]))
        else:
            for imported in _IMPORT.findall(texts[name]):
                if imported != name and (imported in texts or _GOOGLE.fullmatch(imported)):
                    load(imported)
            file = _compiled(texts[name], FileDescriptorSet(file=files.values()))
        for imported in file.dependency:
            load(imported)
        file.name, files[name] = name, file

    load(_MAIN)
    pool = DescriptorPool()
    for file in files.values():
        pool.Add(file)
    return pool, files[_MAIN]


def _google_file(name: str) -> bytes:
    try:
        return importlib.import_module(name.removesuffix(".proto").replace("/", ".") + "_pb2").DESCRIPTOR.serialized_pb
    except ModuleNotFoundError:
        raise ValueError(f"it imports {name}, which is unknown") from None


def _compiled(source: str, imports: Any) -> Any:
    if not find_spec("grpc_tools"):
        raise TurnstateError(
            "A Protobuf schema that comes as source needs the `protoc` extra: install turnstate[protoc]."
        )
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / _MAIN).write_text(source, encoding="utf-8")
        (folder / "in").write_bytes(imports.SerializeToString())
        command = ["-m", "grpc_tools.protoc", "-I.", "--descriptor_set_in=in", "--descriptor_set_out=out", _MAIN]
        done = subprocess.run([sys.executable, *command], cwd=folder, capture_output=True, text=True)
        if done.returncode:
            raise (ValueError if _MAIN in done.stderr else OSError)(done.stderr or "protoc failed")
        return FileDescriptorSet.FromString((folder / "out").read_bytes()).file[0]
