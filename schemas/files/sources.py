"""Finds the files behind paths, folders, globs and archives, and opens them."""

import glob
import gzip
import re
import sys
import zipfile
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from turnstate.schemas.errors import TurnstateError

_LOG_NAME = re.compile(r"\.(jsonl?|ndjson|transcript|[ct]sv|parquet|log|zip)(\.\d+)?(\.gz)?$", re.IGNORECASE)
_GZIP = b"\x1f\x8b"


@dataclass(frozen=True)
class Source:
    name: str
    path: Path | None  # None for standard input
    size: int | None = None  # None for a pipe
    member: str | None = None  # of a zip archive
    label: str = ""  # the shortest name that no other source has

    @contextmanager
    def open(self) -> Iterator[tuple[Any, Any]]:
        """The bytes as they are stored, and unpacked."""
        with ExitStack() as stack:
            stored: Any = stack.enter_context(self.path.open("rb")) if self.path else sys.stdin.buffer
            if self.member:
                stored = stack.enter_context(stack.enter_context(zipfile.ZipFile(stored)).open(self.member))
            yield stored, stack.enter_context(gzip.open(stored)) if stored.peek(2)[:2] == _GZIP else stored


def find_sources(logs: Sequence[str], outputs: Collection[Path] = ()) -> list[Source]:
    """Each file once, in the order given; in a folder or a glob, by name. Folders may also hold the `outputs`."""
    written = {path.resolve() for path in outputs}
    found: dict[Path | None, list[Source]] = {}
    for log in logs:
        if log == "-":
            found[None] = [Source("stdin", None)]
            continue
        if Path(log).resolve() in written:
            raise TurnstateError(f"{log} is both read and written: give the output another name.")
        paths = [path for path in _paths(log) if path.resolve() not in written]
        if not paths:
            raise TurnstateError(
                f"{log} holds no log files." if Path(log).is_dir() else f"There is no file or folder {log}."
            )
        for path in paths:
            found.setdefault(path.resolve(), _sources(path))
    sources = [source for group in found.values() for source in group]
    uses = Counter(Path(source.name).name for source in sources)
    return [replace(one, label=short if uses[short := Path(one.name).name] == 1 else one.name) for one in sources]


def _paths(log: str) -> Iterator[Path]:
    matches = [log] if Path(log).exists() else glob.glob(log, recursive=True)  # noqa: PTH207 (it may be absolute)
    for path in map(Path, sorted(matches, key=_natural)):
        if path.is_dir():
            inside = (found for found in path.rglob("*") if _is_log(found.relative_to(path).as_posix()))
            yield from sorted(filter(Path.is_file, inside), key=_natural)
        else:
            yield path


def _sources(path: Path) -> list[Source]:
    if path.suffix.lower() != ".zip":
        return [Source(str(path), path, path.stat().st_size if path.is_file() else None)]
    try:
        with zipfile.ZipFile(path) as archive:
            members = sorted(filter(_is_log, archive.namelist()), key=_natural)
            sources = [Source(f"{path}/{name}", path, archive.getinfo(name).file_size, name) for name in members]
    except zipfile.BadZipFile:
        raise TurnstateError(f"{path} is a damaged archive.") from None
    if not sources:
        raise TurnstateError(f"{path} holds no log files.")
    return sources


def _is_log(name: str) -> bool:
    hidden = any(part.startswith((".", "__MACOSX")) or part.endswith(".partial") for part in name.split("/"))
    return not hidden and bool(_LOG_NAME.search(name)) and not name.endswith("rejects.jsonl")


def _natural(name: str | Path) -> list[str | int]:
    """Puts part-2 before part-10."""
    return [int(part) if odd % 2 else part for odd, part in enumerate(re.split(r"([0-9]+)", str(name)))]


def total_size(sources: Sequence[Source]) -> int | None:
    """None if one of them is a pipe."""
    return None if any(source.size is None for source in sources) else sum(source.size or 0 for source in sources)
