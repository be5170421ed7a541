"""Finds the train, dev and test documents in a file, a folder or a zip archive."""

import gzip
import io
import json
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple

from turnstate.schemas.errors import TurnstateError

MAX_FILE_BYTES = 1 << 30
_SPLIT_NAMES = {
    "train": {"train", "training"},
    "dev": {"dev", "val", "valid", "validate", "validation", "development"},
    "test": {"test", "testing"},
}
_JSON = re.compile(r"\.(json|jsonl|ndjson)(\.gz)?$", re.IGNORECASE)
_ID_LIST = re.compile(r"listfile\.(txt|json)$", re.IGNORECASE)  # MultiWOZ names its dev and test dialogues in these


class _File(NamedTuple):
    name: str
    open: Callable[[], IO[Any]]

    @property
    def split(self) -> str | None:
        for part in reversed(re.split(r"[^a-z]+", _ID_LIST.sub("", self.name).lower())):
            for split, names in _SPLIT_NAMES.items():
                if part in names:
                    return split
        return None

    def text(self) -> str:
        try:
            with self.open() as file:
                content = (gzip.open(file) if self.name.lower().endswith(".gz") else file).read(MAX_FILE_BYTES + 1)  # noqa: SIM115
            if len(content) > MAX_FILE_BYTES:
                raise TurnstateError(f"{self.name} holds over 1 GiB: split it into several files in one folder.")
            return content.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise TurnstateError(f"{self.name} is not UTF-8 text.") from None
        except (gzip.BadGzipFile, zipfile.BadZipFile, zlib.error, EOFError):
            raise TurnstateError(f"{self.name} is a damaged archive.") from None

    def parse(self) -> Any:
        """One JSON value, or a list of them where there are several, as in JSON Lines."""
        text, values, end = self.text(), [], 0
        decode, next_value = json.JSONDecoder().raw_decode, re.compile(r"\S").search
        try:
            while start := next_value(text, end):
                value, end = decode(text, start.start())
                values.append(value)
        except json.JSONDecodeError as error:
            raise TurnstateError(f"{self.name}, line {error.lineno}: this is not valid JSON.") from None
        except RecursionError:
            raise TurnstateError(f"{self.name} is nested too deeply.") from None
        return values[0] if len(values) == 1 else values


def split_documents(path: Path, split: str | None) -> Iterator[Any]:
    """The parsed JSON files of a split, or those of none. Data that is not divided counts as train, and as test."""
    files = list(_files(path))
    lists = {file.split: set(file.text().split()) for file in files if _ID_LIST.search(file.name)}
    files = [file for file in files if not _ID_LIST.search(file.name)]
    if lists:
        held_out = set().union(*lists.values())
        for file in files:
            if Path(file.name).name.startswith("data.json"):
                entries = file.parse().items()
                yield {
                    id: entry
                    for id, entry in entries
                    if id in lists.get(split, ()) or (split == "train" and id not in held_out)
                }
    elif (len(files) > 1 or path.is_dir()) and any(file.split for file in files):
        yield from (file.parse() for file in files if file.split == split)
    elif split != "dev":
        yield from (file.parse() for file in files)


def _files(path: Path) -> Iterator[_File]:
    if not path.exists():
        raise TurnstateError(f"There is no file or folder {path}.")
    if path.is_file() and path.suffix.lower() != ".zip":
        yield _File(path.name, partial(path.open, "rb"))
        return
    for found in sorted(path.rglob("*")) if path.is_dir() else [path]:
        name = found.relative_to(path).as_posix() if path.is_dir() else ""
        if found.suffix.lower() == ".zip":
            try:
                archive = zipfile.ZipFile(io.BytesIO(found.read_bytes()))
            except zipfile.BadZipFile:
                raise TurnstateError(f"{found} is a damaged archive.") from None
            members = filter(_is_data, sorted(archive.namelist()))
            yield from (_File(f"{name}/{member}".lstrip("/"), partial(archive.open, member)) for member in members)
        elif _is_data(name):
            yield _File(name, partial(found.open, "rb"))


def _is_data(name: str) -> bool:
    hidden = any(part.startswith((".", "__MACOSX")) for part in name.split("/"))
    return not hidden and bool(_JSON.search(name) or _ID_LIST.search(name))
