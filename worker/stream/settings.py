"""A worker's settings."""

from dataclasses import dataclass, field
from pathlib import Path

from turnstate.schemas.formats.records import MappingOptions
from turnstate.worker.kafka.connection import Connection, RegistrySettings
from turnstate.worker.kafka.topics import Topics


@dataclass(frozen=True)
class Input:
    """Other programs' topics, which the relay turns into events."""

    topics: tuple[str, ...]
    is_rasa: bool = False
    mapping: MappingOptions = field(default_factory=MappingOptions)
    wait_seconds: float = 2.0
    registry: RegistrySettings | None = None


@dataclass(frozen=True)
class Settings:
    connection: Connection = field(default_factory=Connection)
    topics: Topics = field(default_factory=Topics)
    partitions: int | None = None
    data_dir: Path = Path("turnstate-data")
    metrics_host: str = "127.0.0.1"
    metrics_port: int = 9464
    session_seconds: float = 10.0
    stall_seconds: float = 60.0
    input: Input | None = None
