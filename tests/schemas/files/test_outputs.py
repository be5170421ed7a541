from datetime import UTC, datetime
from pathlib import Path

import pytest
from msgspec.structs import replace

from turnstate.schemas.files.outputs import encoding_for, read_output
from turnstate.schemas.outputs import Change, Summary, Update

NINE = datetime(2027, 1, 14, 9, tzinfo=UTC)
STATE, KEPT = {"area": "north"}, {"channel": "=web", "tenant": 'a, "b"'}
UPDATE = Update("c", "s", 1, 1, "message", "m", NINE, STATE, {"area": 0.5}, [Change("area", None, "north")], "toy")
SUMMARY = Summary("c", "s", "open", 1, 1, 0, NINE, NINE, 0.0, STATE, {"area": 0.5}, "toy")


@pytest.mark.parametrize("suffix", [".jsonl", ".csv", ".csv.gz", ".parquet"])
@pytest.mark.parametrize(
    "rows",
    [
        [replace(UPDATE, text="-1;\n2", attributes=KEPT), UPDATE],
        [SUMMARY, replace(SUMMARY, last_speaker="system", unanswered="@ann: which day?", attributes=KEPT)],
    ],
)
def test_every_field_comes_back_from_every_kind_of_file(tmp_path, suffix, rows):
    encoding = encoding_for(path := tmp_path / f"out{suffix}", type(rows[0]))
    appended = tmp_path / "rows"
    appended.write_bytes(encoding.header(["area"]) + encoding.join([encoding.rows(rows, ["area"])], [0, 1]))
    encoding.finish(appended).rename(path)
    assert [row for _, row in read_output(path)] == rows


def test_parquet_of_the_first_release_opens():
    folder = Path(__file__).parent / "format-1"
    updates = [row for _, row in read_output(folder / "updates.parquet")]
    [(_, summary)] = read_output(folder / "summaries.parquet")
    assert (updates[0].timestamp, updates[0].text) == (NINE, "I need a cheap hotel in the north")
    assert Change("hotel-area", None, "north") in updates[0].changes
    assert (summary.state, summary.turns, summary.attributes) == (updates[-1].state, 3, {})
