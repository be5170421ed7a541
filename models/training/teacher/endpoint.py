"""Where the teacher is, and the key that it wants."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from turnstate.schemas.errors import TurnstateError

KEY_VARIABLE = "TURNSTATE_TEACHER_KEY"
DEFAULT_CONCURRENCY = 4
DEFAULT_TIMEOUT = 600.0


@dataclass(frozen=True)
class Endpoint:
    url: str  # of chat completions
    model: str
    key: str = field(default="", repr=False)
    concurrency: int = DEFAULT_CONCURRENCY
    timeout: float = DEFAULT_TIMEOUT

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc


def completions_url(url: str) -> str:
    """From a server's address, its API's base, or the whole URL."""
    try:
        parts = urlsplit(url.strip())
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and url.isprintable()
    except ValueError:
        usable = False
    if not usable:
        raise TurnstateError("--teacher-url must be a URL such as http://localhost:8080/v1.")
    if "@" in parts.netloc:
        raise TurnstateError(f"--teacher-url must not hold a password: set {KEY_VARIABLE} or --teacher-key-file.")
    base = parts.path.rstrip("/").removesuffix("/chat/completions") if parts.path.strip("/") else "/v1"
    return parts._replace(path=f"{base}/chat/completions", fragment="").geturl()


def read_key(url: str, key_file: Path | None) -> str:
    key = key_file.read_text("utf-8-sig", "replace") if key_file else os.environ.get(KEY_VARIABLE, "")
    if not key and not key_file and url.startswith("https://api.openai.com/"):  # it must reach no other server
        key = os.environ.get("OPENAI_API_KEY", "")
    key = key.strip()
    if not (key.isascii() and key.isprintable()) or (key_file and not key):
        raise TurnstateError(f"{key_file or KEY_VARIABLE} must hold the teacher's key alone, on one line.")
    return key
