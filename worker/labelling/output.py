"""Writes a command's one file whole or not at all."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.backfill.workspace import check_places, put


def check_output(path: Path, suffixes: Sequence[str]) -> None:
    if path.suffix.lower() not in suffixes:
        raise TurnstateError(f"The name {path} must end in {suffixes[0]}.")
    check_places([path])
    with TemporaryDirectory(prefix=".turnstate-", dir=path.parent):
        pass  # a folder that cannot be written shows before the work, not after


def replace_file(path: Path, content: bytes) -> None:
    with TemporaryDirectory(prefix=".turnstate-", dir=path.parent) as folder:
        draft = Path(folder) / "draft"
        draft.write_bytes(content)
        put(draft, path)
