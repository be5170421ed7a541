"""Walks folders and archives, and opens what is in them, compressed or not."""

import bz2
import errno
import gzip
import io
import lzma
import re
import shutil
import sys
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryFile, gettempdir
from typing import IO, Any

from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.formats.records import UnreadableLogError

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

COMPRESSED = r"(\.(gz|gzip|zstd?|bz2|xz))?"
_ARCHIVE_NAME = re.compile(rf"\.(zip|tgz|tbz2|tar{COMPRESSED})$", re.IGNORECASE)
_OPENERS: list[tuple[re.Pattern[bytes], Callable[[Any], Any]]] = [
    (re.compile(rb"\x1f\x8b"), gzip.open),
    (re.compile(rb"\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18"), zstd.open),
    (re.compile(rb"BZh[1-9]"), bz2.open),
    (re.compile(rb"\xfd7zX"), lzma.open),
]
_DAMAGE = (EOFError, zlib.error, lzma.LZMAError, zstd.ZstdError, zipfile.BadZipFile, tarfile.TarError)


@dataclass(frozen=True)
class File:
    name: str  # for the user
    path: Path | None  # None for standard input
    size: int | None = None  # None for a pipe
    member: str | None = None  # of an archive
    inner: str = ""  # its name below the folder or archive that was walked

    @contextmanager
    def open(self) -> Iterator[tuple[Any, Any]]:
        """The bytes as they are stored, and decompressed. Raises `UnreadableLogError` at damage, whenever it shows."""
        with _naming_damage(), ExitStack() as stack:
            if self.path and self.member:
                stored = stack.enter_context(_members(self.path, self.path.stat().st_mtime_ns)(self.member))
            else:
                stored = stack.enter_context(self.path.open("rb")) if self.path else sys.stdin.buffer
            yield stored, _decompressed(stored, stack)


def walk(path: Path) -> Iterator[File]:
    """The file itself, or what a folder or an archive holds, by name. Hidden files are left out."""
    for found in sorted(path.rglob("*"), key=natural) if path.is_dir() else [path]:
        inner = "" if found is path else found.relative_to(path).as_posix()
        if inner and (_is_hidden(inner) or not found.is_file()):
            continue
        if not _ARCHIVE_NAME.search(found.name):
            yield File(str(found), found, found.stat().st_size if found.is_file() else None, inner=inner)
            continue
        sizes = _listing(found)
        for member in sorted(sizes, key=natural):
            if not _is_hidden(name := member.removeprefix("./")):
                yield File(f"{found}/{name}", found, sizes[member], member, f"{inner}/{name}".lstrip("/"))


def natural(name: str | Path) -> list[str | int]:
    """Puts part-2 before part-10."""
    return [int(part) if odd % 2 else part for odd, part in enumerate(re.split(r"([0-9]{1,99})", str(name)))]


def _is_hidden(name: str) -> bool:
    return any(part.startswith((".", "__MACOSX", "~$")) or part.endswith(".partial") for part in name.split("/"))


@contextmanager
def _naming_damage() -> Iterator[None]:
    try:
        yield
    except (*_DAMAGE, OSError) as error:
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:  # no fault of the file's
            raise TurnstateError(f"{gettempdir()} is full: set TMPDIR to a folder with room for the logs.") from None
        if isinstance(error, OSError) and error.errno:  # gzip and bz2 report damage as an OSError without a number
            raise UnreadableLogError(f"The file cannot be read: {error.strerror}.") from None
        raise UnreadableLogError("The archive is damaged or cut short, so not all of it was read.") from None


def _decompressed(stored: Any, stack: ExitStack) -> Any:
    start = stored.peek(4)[:4]
    opener = next((opener for mark, opener in _OPENERS if mark.match(start)), None)
    return stack.enter_context(opener(stored)) if opener else stored


def _listing(path: Path) -> dict[str, int]:
    try:
        if path.suffix.lower() == ".zip":
            with _naming_damage(), zipfile.ZipFile(path) as zipped:
                return {info.filename: info.file_size for info in zipped.infolist() if not info.is_dir()}
        with File(str(path), path).open() as (_, file), tarfile.open(fileobj=file, mode="r|") as tar:
            return {info.name: info.size for info in tar if info.isfile()}
    except (UnreadableLogError, NotImplementedError, UnicodeError):
        raise TurnstateError(f"{path} is a damaged archive, or cannot be opened.") from None


@lru_cache(maxsize=1)
def _members(path: Path, _changed: int) -> Callable[[str], Any]:
    """Opens an archive's members. The latest stays open, or each of many members would cost a pass over all."""
    if path.suffix.lower() == ".zip":
        zipped = zipfile.ZipFile(path)
        return lambda name: _unzipped(zipped, name)
    copy = TemporaryFile()  # noqa: SIM115
    with File(str(path), path).open() as (_, file):
        shutil.copyfileobj(file, copy)
    copy.seek(0)
    tar = tarfile.open(fileobj=copy, mode="r:")  # noqa: SIM115
    members = {info.name: info for info in tar}
    return lambda name: tar.extractfile(members[name])


def _unzipped(archive: zipfile.ZipFile, name: str) -> IO[bytes]:
    if archive.getinfo(name).flag_bits & 0x41:
        raise UnreadableLogError("The archive is encrypted: unpack it with its password first.")
    try:
        return archive.open(name)
    except NotImplementedError:
        raise UnreadableLogError("The archive uses a rare kind of compression: unpack it first.") from None


def seekable(stored: Any, file: Any, stack: ExitStack) -> IO[bytes]:
    """The file, or else a copy, for formats whose index is at the end."""
    if file is stored and type(file) is io.BufferedReader and file.seekable():
        return file
    copy = stack.enter_context(TemporaryFile())  # noqa: SIM115
    shutil.copyfileobj(file, copy)
    copy.seek(0)
    return copy
