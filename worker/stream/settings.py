"""A worker's settings."""

from dataclasses import dataclass, field
from pathlib import Path

from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.topics import Topics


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
    rasa_topic: str | None = None  # set where Rasa's events are the input
    rasa_wait: float = 2.0
