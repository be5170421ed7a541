"""The command on a backfill's output, and what its server allows."""

import base64
import csv
import subprocess
import sys
from contextlib import closing
from urllib.parse import quote

import msgspec
import pytest
from typer.testing import CliRunner

from tests.support.dashboard import Dashboard
from tests.worker.dashboard import traffic
from tests.worker.dashboard.test_store import assert_exact, view
from turnstate.cli.dashboard import commands
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.events import Event
from turnstate.worker.backfill.run import Job, backfill
from turnstate.worker.dashboard.access import check_binding
from turnstate.worker.dashboard.files import open_files
from turnstate.worker.dashboard.store import Store

ODD_ID = "tenant/ann é%2F?#.csv"
EVENTS = [
    *traffic.events(31),
    *(Event(name, "user", "hotel-area=@east", timestamp=traffic.START) for name in ("=1+1", ODD_ID)),
]
PASSWORD = "a long enough pässword"


def backfilled(folder, name, **options):
    log = folder / "log.jsonl"
    log.write_bytes(msgspec.json.Encoder().encode_lines(EVENTS))
    backfill(Job(logs=[str(log)], output=folder / name, processes=1, **options), traffic.make_core)
    return folder / name


@pytest.fixture(scope="module")
def dashboard(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    with Dashboard(folder, backfilled(folder, "updates.jsonl")) as dashboard:
        yield dashboard


@pytest.mark.parametrize("name", ["updates.jsonl", "updates.csv.gz", "updates.parquet"])
def test_a_file_of_updates_gives_exact_counts(tmp_path, name):
    expected = traffic.sessions(EVENTS)
    for session in expected:
        session.ended = False  # only a summary says so
    with closing(Store(open_files([backfilled(tmp_path, name)], tmp_path))) as store:
        assert_exact(store, expected)


def test_summaries_and_updates_together_even_as_a_spreadsheet_saved_them(tmp_path):
    updates = backfilled(tmp_path, "updates.csv")
    header, *rows = csv.reader(updates.read_text().splitlines())
    with updates.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=";").writerows([["March"], [], [name.upper() for name in header], *rows, ["", ""]])
    with closing(Store(open_files([backfilled(tmp_path, "ends.jsonl", summaries=True), updates], tmp_path))) as store:
        assert_exact(store, traffic.sessions(EVENTS))


@pytest.mark.parametrize("name", ["summaries.csv", "summaries.parquet"])
def test_a_file_of_summaries_gives_final_states(tmp_path, name):
    with closing(Store(open_files([backfilled(tmp_path, name, summaries=True)], tmp_path))) as store:
        listed = view(store, "conversations")["conversations"]
    erased = {event.conversation_id for event in EVENTS if event.type == "erase"}
    found = [(r["conversation_id"], r["ended"] == "end", r["corrections"], sorted(r["state"].items())) for r in listed]
    wanted = [(s.name, s.ended, len(s.corrections()), sorted(s.state.items())) for s in traffic.sessions(EVENTS)]
    assert sorted(row for row in found if row[0] not in erased) == sorted(row for row in wanted if row[0] not in erased)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("log.jsonl", b'{"conversation_id": "c", "speaker": "user", "text": "hi"}', "line 1, is not an update"),
        ("cut.jsonl", b'\n{"cause": "mess', "line 2"),
        ("updates.parquet", b"PAR1", "cannot be read"),
        ("updates.xlsx", b"", "is not named like"),
    ],
)
def test_another_file_gets_one_sentence_and_leaves_nothing(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(TurnstateError, match=cause):
        open_files([tmp_path / name], tmp_path / "data")
    assert not list(tmp_path.glob("data/*"))


def test_csv_has_every_row_and_no_formula(dashboard):
    rows = list(csv.DictReader(dashboard.request("api/conversations/conversations.csv")[1].splitlines()))
    assert len(rows) == len(traffic.sessions(EVENTS)) > 25
    assert "'=1+1" in {row["conversation_id"] for row in rows}


@pytest.mark.parametrize(
    "query",
    [
        *("last=soon", "since=yesterday", "page=0", "below=2", "since=2025-02-01&until=2025-01-01", "until=9999-12-31"),
        *("zone=Europe", "zone=../x", "ended=no", "turns=many", "changed.a=b", "skipped=x"),
    ],
)
def test_a_bad_address_gets_one_sentence(dashboard, query):
    status, body = dashboard.request(f"api/overview?{query}")
    assert (status, body[-1], body.count("\n")) == (400, ".", 0)


def test_labels_of_the_wrong_shape_are_refused(dashboard):
    edit = {"seq": 1, "state": {}, "seen_text": "hotel-area=@east", "seen_label": None}
    for edits in ([edit | {"seq": 2}], [edit | {"state": {"slot": " "}}], [edit, 1], {"1": {}}):
        assert dashboard.request("api/labels?id=%3D1%2B1", put=edits)[0] == 400
    assert dashboard.request("api/labelled.jsonl") == (200, "")


def test_the_state_of_any_id(dashboard):
    for name in ("=1+1", ODD_ID):
        [update] = traffic.make_core().track([event for event in EVENTS if event.conversation_id == name], {}).updates
        assert dashboard.api(f"state/{quote(name, safe='')}") == update.to_dict()
    assert dashboard.request("api/state/nobody")[0] == 404


def test_only_the_owner_can_read_what_is_stored(tmp_path):
    updates, folder = backfilled(tmp_path, "updates.jsonl"), tmp_path / "dashboard"
    folder.mkdir(0o755)
    (folder / "earlier.duckdb.wal").touch(0o644)
    with Dashboard(tmp_path, updates) as dashboard:
        edit = {"seq": 1, "state": {}, "seen_text": "hotel-area=@east", "seen_label": None}
        assert dashboard.request("api/labels?id=%3D1%2B1", put=[edit])[0] == 200
        assert list(folder.glob("file-*.wal"))
        assert [path.name for path in (folder, *folder.iterdir()) if path.stat().st_mode & 0o077] == []


@pytest.mark.parametrize("content", ["", "\n"])
def test_an_empty_password_file_is_refused(tmp_path, content):
    (tmp_path / "password").write_text(content)
    options = ["--password-file", str(tmp_path / "password"), "--data-dir", str(tmp_path), "--workers", "unusable"]
    assert "password is empty" in str(CliRunner().invoke(commands, options).exception)


@pytest.mark.parametrize(
    "headers",
    [{"Sec-Fetch-Site": "cross-site"}, {"Sec-Fetch-Site": "same-site"}, {"Origin": "null"}, {"Host": "site.example"}],
)
def test_other_sites_can_neither_read_nor_post(dashboard, headers):
    assert dashboard.request("api/overview", headers)[0] == 403
    assert dashboard.request("api/labels?id=c1", headers, put={})[0] == 403


def test_another_address_needs_a_password():
    for host in ("0.0.0.0", "::", "", "dashboard.example"):
        with pytest.raises(TurnstateError, match="TURNSTATE_PASSWORD"):
            check_binding(host, None)
        check_binding(host, PASSWORD)
    with pytest.raises(TurnstateError, match="at least 12"):
        check_binding("0.0.0.0", "short")


def test_a_password_guards_all_but_the_probe(tmp_path):
    def status(path, password):
        return dashboard.request(
            path, {"Authorization": f"Basic {base64.b64encode(f'me:{password}'.encode()).decode()}"}
        )[0]

    with Dashboard(tmp_path, backfilled(tmp_path, "updates.jsonl"), env={"TURNSTATE_PASSWORD": PASSWORD}) as dashboard:
        assert [dashboard.request(path)[0] for path in ("", "api/state/c1", "healthz")] == [401, 401, 200]
        assert status("api/overview", PASSWORD) == 200
        assert [status("api/overview", "mistyped") for _ in range(31)] == [401] * 30 + [429]

        command = [sys.executable, "-m", "turnstate", "dashboard", tmp_path / "updates.jsonl", "--data-dir", tmp_path]
        second = subprocess.run([*command, "--port", "0"], capture_output=True, text=True, timeout=120)
        assert (second.returncode, "is in use" in second.stderr, second.stderr.count("\n")) == (1, True, 1)
