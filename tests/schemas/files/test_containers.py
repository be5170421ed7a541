"""Archives, compression, workbooks and Parquet, also where a few bytes stand for very many."""

import bz2
import errno
import gzip
import io
import json
import lzma
import tarfile
import tracemalloc
import zipfile
from datetime import date, datetime, time

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from tests.support.logs import HOTEL, read_logs
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.files.archives import zstd
from turnstate.schemas.files.parquet_rows import ParquetRows

TABLE = ("chat,role,text\n" + "".join(f'c,{speaker},"{text}"\n' for speaker, text in HOTEL)).encode()


def zipped(members, **options):
    with zipfile.ZipFile(file := io.BytesIO(), "w", **options) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def workbook(sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def parquet(columns, **options):
    pq.write_table(pa.table(columns), file := io.BytesIO(), compression="zstd", store_schema=False, **options)
    return file.getvalue()


@pytest.mark.parametrize("codec", [gzip, bz2, lzma, zstd])
def test_compressed_files_read_whole_or_say_that_they_are_cut_short(saved, codec):
    assert read_logs(saved(codec.compress(TABLE[:50]) + codec.compress(TABLE[50:]))).conversations == {"c": HOTEL}
    for damaged in (codec.compress(TABLE)[:-9], codec.compress(TABLE)[:20] + bytes(99)):
        [reject] = read_logs(saved(damaged)).rejects
        assert "damaged or cut short" in reject.reason


def test_a_tar_archive_is_read_by_name_and_its_links_are_not_followed(saved):
    with tarfile.open(fileobj=(file := io.BytesIO()), mode="w") as archive:
        for name in ("./logs/part-10.csv", "./logs/part-2.csv", "./logs/._part-2.csv"):
            content = f"chat,role,text\nc,user,{name}\n".encode()
            info = tarfile.TarInfo(name)
            info.size = len(content)
            archive.addfile(info, io.BytesIO(content))
        link = tarfile.TarInfo("link.csv")
        link.type, link.linkname = tarfile.SYMTYPE, str(saved(TABLE))
        archive.addfile(link)
    read = read_logs(saved(zstd.compress(file.getvalue()), "logs.tar.zst"))
    assert [event.text for event in read.events] == ["./logs/part-2.csv", "./logs/part-10.csv"]
    with pytest.raises(TurnstateError, match="damaged archive"):
        read_logs(saved(gzip.compress(file.getvalue())[:99], "cut.tgz"))


def test_what_a_folder_holds_besides_logs_is_named_and_is_no_fault(saved, tmp_path):
    saved(TABLE, "part-00000")
    saved("Exported on Monday, by the night job.\nAsk the desk, please, for more.\n", "README.txt")
    saved(b"\x89PNG", "chart.png")
    read = read_logs(tmp_path)
    assert (read.conversations, read.rejects) == ({"c": HOTEL}, [])
    assert ["chart.png" in read.notes[0], "README.txt" in read.notes[1]] == [True, True]


def patched(archive, offset, value):
    """With one byte of its only member's entry in the directory changed."""
    at = archive.index(b"PK\x01\x02") + offset
    return archive[:at] + bytes([value]) + archive[at + 1 :]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.zip", patched(zipped({"a.csv": TABLE}), 8, 1), "encrypted"),
        ("a.zip", patched(zipped({"a.csv": TABLE}), 8, 64), "encrypted"),
        ("a.zip", patched(zipped({"a.csv": TABLE}), 10, 9), "rare kind of compression"),
        ("a.zip", patched(zipped({"a.csv": TABLE}), 16, 0), "damaged"),
        ("a.xlsx", patched(zipped({"xl/workbook.xml": "<a/>"}), 8, 1), "damaged"),
        ("a.xlsx", zipped({"xl/workbook.xml": "<a"}), "damaged"),
        ("a.xlsx", zipped({"xl/workbook.xml": " " * 9_000_000}, compression=zipfile.ZIP_DEFLATED), "too large"),
        ("a.xlsx", b"\xd0\xcf\x11\xe0" + bytes(99), "password-protected"),
        ("a.csv", zipped({"a.csv": TABLE}), "archive under another name"),
        ("a.csv", gzip.compress(gzip.compress(TABLE)), "compressed twice"),
        ("a.csv", b"<!DOCTYPE html>\n<p>Sign in, please</p>", "web page"),
        ("a.avro", b"Obj\x01\x04", "Avro"),
        ("a.parquet", b"PAR1" + bytes(99), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_for_its_true_cause(saved, name, content, cause):
    [reject] = read_logs(saved(content, name)).rejects
    assert cause in reject.reason


def test_workbooks_with_titles_typed_cells_and_several_sheets(saved):
    header = ["Ticket #", "Date", "Time", "Author", "Comment"]
    rows = [[1001, date(2027, 1, 14), time(9, n), speaker, text] for n, (speaker, text) in enumerate(HOTEL)]
    sheets = {"About": [["Rows", 5]], "Late": [["Chats"], [], header, *rows[:2:-1], []], "Early": [header, *rows[:3]]}
    read = read_logs(saved(zipped({"chats.xlsx": workbook(sheets)}), "a.zip"))
    assert (read.conversations, read.rejects) == ({"1001": HOTEL}, [])
    assert read.events[1].timestamp.replace(tzinfo=None) == datetime(2027, 1, 14, 9, 1)
    assert ["'About'" in note for note in read.notes] == [True]


def test_parquet_with_nanoseconds_and_maps_at_any_depth(saved):
    kind = pa.struct([("role", pa.string()), ("text", pa.binary()), ("time", pa.timestamp("ns"))])
    said = [(speaker, text.encode(), 1_799_917_200 * 10**9 + n * 1001) for n, (speaker, text) in enumerate(HOTEL)]
    labels = pa.array([[("tenant", "a")]], pa.map_(pa.string(), pa.string()))
    columns = {"chat": [7.0], "messages": pa.array([said[::-1]], pa.list_(kind)), "labels": labels}
    read = read_logs(saved(parquet(columns)), keep=["tenant=labels.tenant"])
    assert (read.conversations, read.events[0].attributes) == ({"7": HOTEL}, {"tenant": "a"})


def repeated(value, count):
    return pa.DictionaryArray.from_arrays(pa.array([0] * count), [value])


def test_a_long_value_that_parquet_repeats_is_unpacked_a_few_rows_at_a_time():
    file = io.BytesIO(parquet({"text": repeated("x" * 900_000, 4096)}))
    before = pa.total_allocated_bytes()
    rows = iter(ParquetRows(file))
    assert (len(file.getvalue()) < 1000, len(next(rows).content["text"])) == (True, 900_000)
    assert pa.total_allocated_bytes() - before < 150e6


@pytest.mark.parametrize("items", [repeated("x" * 200_000, 5000), pa.nulls(2_000_000, pa.int8())])
def test_a_parquet_row_that_unpacks_beyond_the_limit_is_refused(saved, items):
    [reject] = read_logs(saved(parquet({"messages": pa.ListArray.from_arrays([0, len(items)], items)}))).rejects
    assert "unpacks to more" in reject.reason


@pytest.mark.parametrize(
    ("start", "item", "end"),
    [
        ('{"data": [', "{}", "0]}"),
        ('{"data": [', '{"a": "%s"}', "0]}"),
        ("{", '"N": "%s"', '"z": 0}'),
        ("{", '"N": ["%s"]', '"z": 0}'),
    ],
)
def test_an_object_without_records_is_refused_at_the_limit_and_not_held_whole(saved, monkeypatch, start, item, end):
    monkeypatch.setattr("turnstate.schemas.files.documents.MAX_RECORD_CHARACTERS", 200_000)
    items = (item.replace("N", str(n)).replace("%s", "x" * 50_000) for n in range(600 if "%" in item else 50_000))
    log = saved(start + ",\n".join(items) + "," + end)
    tracemalloc.start()
    [reject] = read_logs(log).rejects
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert ("over 200,000 characters" in reject.reason, peak < 20e6) == (True, True)


def test_large_records_are_not_gathered_to_tell_their_format(saved):
    log = saved(json.dumps([{"a": "x" * 500_000}] * 80))
    tracemalloc.start()
    [reject] = read_logs(log).rejects
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert ("No text column" in reject.reason, peak < 20e6) == (True, True)


@pytest.mark.parametrize(
    "content",
    ['{"chat": 1, "role": "user", "text": "a"}\n{"a": [%s{}]}\n', '[\n{"a": [%s{}]}]', "chat,role,text\n%s\n"],
)
def test_a_record_of_countless_small_values_is_refused_unparsed(saved, monkeypatch, content):
    for module in ("entries", "documents"):
        monkeypatch.setattr(f"turnstate.schemas.files.{module}.MAX_RECORD_VALUES", 1000)
    monkeypatch.setattr("turnstate.schemas.files.entries._HEAD_CHARACTERS", 1000)
    reject = read_logs(saved(content % ("{}," * 200_000))).rejects[0]
    assert "over 1,000 values" in reject.reason or (reject.record.endswith("…") and len(reject.record) < 100_000)


def test_a_full_disk_stops_the_run_and_is_not_blamed_on_the_log(saved, monkeypatch):
    class Full(io.BytesIO):
        def write(self, _):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("turnstate.schemas.files.spool.TemporaryFile", lambda **_: Full())
    with pytest.raises(TurnstateError, match="TMPDIR"):
        read_logs(saved(TABLE))
