"""The schema that a record was written with, as a registry gives it."""

from collections.abc import Callable
from typing import Any, NamedTuple

Decoder = Callable[[bytes], Any]  # of the payload, for one schema


class Schema(NamedTuple):
    kind: str  # AVRO, PROTOBUF or JSON
    text: str
    references: dict[str, str]  # the texts of all that it needs, by name, each after those that it needs in turn
