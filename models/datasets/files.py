"""Finds the train, dev and test documents in a file, a folder or an archive."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.files.archives import COMPRESSED, File, walk
from turnstate.schemas.formats.records import UnreadableLogError

MAX_FILE_BYTES = 1 << 30
_SPLIT_NAMES = {
    "train": {"train", "training"},
    "dev": {"dev", "val", "valid", "validate", "validation", "development"},
    "test": {"test", "testing"},
}
_JSON = re.compile(rf"\.(json|jsonl|ndjson){COMPRESSED}$", re.IGNORECASE)
_ID_LIST = re.compile(r"listfile\.(txt|json)$", re.IGNORECASE)  # MultiWOZ names its dev and test dialogues in these


class _File(NamedTuple):
    name: str
    file: File

    @property
    def split(self) -> str | None:
        for part in reversed(re.split(r"[^a-z]+", _ID_LIST.sub("", self.name).lower())):
            for split, names in _SPLIT_NAMES.items():
                if part in names:
                    return split
        return None

    def text(self) -> str:
        try:
            with self.file.open() as (_, file):
                content = file.read(MAX_FILE_BYTES + 1)
            if len(content) > MAX_FILE_BYTES:
                raise TurnstateError(f"{self.name} holds over 1 GiB: split it into several files in one folder.")
            return content.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise TurnstateError(f"{self.name} is not UTF-8 text.") from None
        except UnreadableLogError as error:
            raise TurnstateError(f"{self.name}: {error}") from None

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
    for file in walk(path):
        if not file.inner or _JSON.search(file.inner) or _ID_LIST.search(file.inner):
            yield _File(file.inner or path.name, file)
