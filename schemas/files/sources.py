"""Finds the logs behind paths, folders, globs and archives."""

import glob
import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Literal

from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.files.archives import COMPRESSED, File, natural, walk
from turnstate.schemas.formats.columns import listed
from turnstate.schemas.formats.records import Entry, printable

_LOG_SUFFIXES = r"\.(jsonl?|ndjson|transcript|[ct]sv|parquet|pq|xls[xm]|log)(\.[\d-]+)?"
_LOG_NAME = re.compile(rf"{_LOG_SUFFIXES}{COMPRESSED}$", re.IGNORECASE)
_VAGUE_NAME = re.compile(rf"(^[^._][^.]*|\.(txt|dat|tab|out)){COMPRESSED}$", re.IGNORECASE)
_SUFFIXES = re.compile(rf"({_LOG_SUFFIXES}|\.txt)?{COMPRESSED}$", re.IGNORECASE)


@dataclass(frozen=True)
class Source(File):
    label: str = ""  # the shortest name that no other source has
    # What its name says, if it was only found in a folder or an archive.
    is_log: Literal["yes", "perhaps", "no"] = "yes"

    @cached_property
    def origin(self) -> str:
        return without_suffixes(self.label)

    def place(self, entry: Entry) -> str:
        """What a conversation without an id is called: its key in the document, or else its place in the file."""
        return entry.name if entry.name and not entry.name.isdigit() else f"{self._short}:{entry.name or entry.line}"

    @cached_property
    def _short(self) -> str:
        return printable(self.label)[-200:]


def without_suffixes(name: str) -> str:
    return _SUFFIXES.sub("", name, count=1) or name


def find_sources(logs: Sequence[str], outputs: Collection[Path] = ()) -> list[Source]:
    """Each file once, in the order given; in a folder or a glob, by name. Folders may also hold the `outputs`."""
    written = {path.resolve() for path in outputs}
    found: dict[tuple[Path | None, str | None], Source] = {}
    for log in logs:
        if log == "-":
            found[None, None] = Source("stdin", None)
            continue
        if Path(log).resolve() in written:
            raise TurnstateError(f"{log} is both read and written: give the output another name.")
        matches = [log] if Path(log).exists() else glob.glob(log, recursive=True)  # noqa: PTH207 (it may be absolute)
        if not matches:
            raise TurnstateError(f"There is no file or folder {log}.")
        files = (file for match in sorted(matches, key=natural) for file in walk(Path(match)))
        own = {(file.path.resolve(), file.member): _source(file) for file in files if file.path}
        own = {key: one for key, one in own.items() if key[0] not in written and not _is_rejects(one)}
        if all(source.is_log == "no" for source in own.values()):
            others = f", only {listed(source.inner for source in own.values())}" if own else ""
            raise TurnstateError(f"{log} holds no log files{others}.")
        for key, source in own.items():
            if key not in found or not source.inner:
                found[key] = source
    uses = Counter(Path(source.name).name for source in found.values())
    return [
        replace(one, label=short if uses[short := Path(one.name).name] == 1 else one.name) for one in found.values()
    ]


def _source(file: File) -> Source:
    if not file.inner or _LOG_NAME.search(file.inner):
        return Source(**vars(file))
    if _VAGUE_NAME.search(Path(file.inner).name):
        return Source(**vars(file), is_log="perhaps")
    return Source(file.name, None, 0, inner=file.inner, is_log="no")


def _is_rejects(source: Source) -> bool:
    return source.inner.endswith("rejects.jsonl")


def total_size(sources: Sequence[Source]) -> int | None:
    """None if one of them is a pipe."""
    return None if any(source.size is None for source in sources) else sum(source.size or 0 for source in sources)
