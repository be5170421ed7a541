import csv
import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from tests.support.deployment import ROOT
from tests.support.teacher import completion, stand_in_teacher
from turnstate.cli import app
from turnstate.models.discovery import shapes
from turnstate.models.discovery.clustering import cluster, unit
from turnstate.models.discovery.openings import opening
from turnstate.models.discovery.report import slots_file
from turnstate.models.nn.embedder import load_embedder
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.labelled import Dialogue, LabelledTurn
from turnstate.schemas.slots import compile_pattern, read_slots
from turnstate.worker.backfill.report import Watcher
from turnstate.worker.labelling.discover import examine

CHATS = ROOT / "examples/own-tracker/chats.csv"


@pytest.fixture(scope="module")
def embedder():
    return load_embedder("cpu", 1)


def dialogue(said):
    """Turns are joined by |, and the system's words end with >."""
    turns = (turn.rpartition(">") for turn in said.split("|"))
    return Dialogue("d", [LabelledTurn(system=system, user=user, state=None) for system, _, user in turns])


def draft(embedder, tmp_path, said, groups=None):
    findings = examine(list(map(dialogue, said)), embedder, Watcher(), groups, 0)
    (tmp_path / "draft.yaml").write_text(text := slots_file(findings, "UTC", None))
    return findings, text, {slot.name: slot for slot in read_slots(tmp_path / "draft.yaml").slots}


def discover(*arguments):
    return CliRunner().invoke(app, ["discover", "--threads", "1", *map(str, arguments)])


def test_clustering_keeps_distinct_clouds_apart():
    rng = np.random.default_rng(0)
    truth = np.repeat(np.arange(6), [100, 60, 40, 30, 20, 20])
    vectors = unit((rng.normal(size=(6, 64))[truth] + rng.normal(size=(len(truth), 64)) * 0.7).astype(np.float32))
    for found in (cluster(vectors, 80), cluster(vectors, 6, exactly=True)):
        assert len(set(zip(found, truth, strict=True))) == found.max() + 1 <= 8


@pytest.mark.parametrize(
    ("said", "wanted"),
    [
        ("Hi!|How can I help?>I have a question|Yes?>Where is order AB-12345?|thanks a lot", "Where is order …?"),
        ("Hello, my name is Ana Sample. I want a refund|Why?>too small", "I want a refund"),
        ("Your name, please?>ana|Order?>My order number is 12345|And?>the tent is torn", "the tent is torn"),
        ("hello|ok thanks", ""),
        ("我的订单12345还没到", "我的订单…还没到"),
    ],
)
def test_an_opening_is_the_request_alone(said, wanted):
    assert opening(dialogue(said)) == wanted


def test_the_sample_log_gives_its_reasons_and_values(tmp_path):
    result = discover(CHATS, "--out", tmp_path / "slots.yaml")
    assert result.exit_code == 0
    slots = {slot.name: slot for slot in read_slots(tmp_path / "slots.yaml").slots}
    assert 5 <= len(slots["reason"].values) <= 15
    assert sum(map(int, re.findall(r"\((\d+) conv", result.stdout.partition("What they tell")[0]))) == 80
    assert slots["order number"].pattern == r"TS-\d{5}"
    assert {(slot.type, slot.private) for slot in slots.values()} == {
        ("values", False),
        ("pattern", False),
        ("money", False),
        ("date", False),
        ("email", True),
        ("text", True),
    }
    assert "after: What is your order number?" in result.stdout


def test_no_personal_data_is_in_the_draft(embedder, tmp_path):
    people = ["Maria Kowalski", "tom okafor", "Rose Hill", "Xiadani Quispe", "priya"]
    said = [
        text.format(name=name, n=40000 + 977 * place)
        for place, name in enumerate(people * 3)
        for text in (
            "My name is {name} and my parcel is late|Thanks {name}, what is the order number?>AB-{n}",
            "send the refund to {name}, 12 larkspur road, or call +44 20 794{n}",
            "I cannot log in as u{n}@example.com, my password is sunshine",
        )
    ]
    _, text, slots = draft(embedder, tmp_path, said)
    assert not re.search(
        rf"\b({'|'.join(' '.join(people).split())}|larkspur|sunshine)\b|@|\d{{4}}", text, re.IGNORECASE
    )
    assert all(word in text for word in ("parcel is late", "refund", "log in"))
    assert slots["email"].private and slots["phone"].private


def test_values_of_one_kind_are_told_apart_by_the_question(embedder, tmp_path):
    said = [
        f"my RTX4090 is broken|Your date of birth?>{n + 1} May 1980|Which delivery day?>{n + 1} June"
        f"|What is the ticket number?>{700 + n}|And your booking reference?>X{n}K{n}PQ|I have 2 of them since 2021"
        for n in range(9)
    ]
    slots = draft(embedder, tmp_path, said)[2]
    assert {name: (slot.pattern or slot.type, slot.private) for name, slot in slots.items()} == {
        "reason": ("values", False),
        "date of birth": ("date", True),
        "delivery day": ("date", False),
        "ticket number": (r"\d{3}", False),
        "booking reference": ("[A-Z0-9]{6}", False),
    }


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.sets(st.from_regex(r"[A-Ca-b0-2]{1,4}([-_/][A-Ca-b0-2]{1,4}){0,2}", fullmatch=True), min_size=1, max_size=8))
def test_a_pattern_matches_every_id_that_it_came_from(ids):
    assert all(map(compile_pattern(shapes.pattern(ids)).fullmatch, ids))


def test_menu_entries_are_groups_of_their_own(embedder, tmp_path):
    counts = {"Track my order": 500, "Cancel my order": 200, "Opening hours": 90, "Talk to an agent": 30}
    findings = draft(embedder, tmp_path, [text for text, count in counts.items() for _ in range(count)])[0]
    assert {group.examples[0]: len(group.members) for group in findings.groups} == counts


@pytest.mark.parametrize(
    "said",
    [
        ["my tent is torn"],
        ["my tent is torn", "hi", "where is my parcel"],
        ["same words"] * 50,
        ['refund: "now" #angry\x1b[2J\u2028- [a, {b}] \\ &c *d', "null", "true", "dontcare", "- \x00 ? :"] * 4,
        ["我的订单还没到", "我要退款", "🙂"] * 4,
    ],
)
@pytest.mark.parametrize("groups", [None, 1, 200])
def test_any_log_gives_a_draft_that_can_be_read(embedder, tmp_path, said, groups):
    findings, text, slots = draft(embedder, tmp_path, said, groups)
    assert {name: value.examples for name, value in slots["reason"].values.items()} == {
        group.name: group.examples for group in findings.groups
    }
    assert text.replace("\n", "").isprintable()


def test_sizes_from_a_sample_are_scaled_and_marked(tmp_path):
    with (tmp_path / "log.csv").open("w") as file:
        rows = ([n, "user", "I want a refund" if n % 4 else "I forgot my password"] for n in range(4000))
        csv.writer(file).writerows([["conversation_id", "role", "text"], *rows])
    output = discover(tmp_path / "log.csv", "--sample", 1000).stdout
    assert "a random sample of 1,000 of about 4,000 conversations" in output
    sizes = [int(size.replace(",", "")) for size in re.findall(r"\(about ([\d,]+)", output)]
    assert sizes == pytest.approx([3000, 1000], rel=0.15)


def test_the_teacher_names_groups_but_is_not_trusted_and_edits_are_safe(tmp_path):
    out = tmp_path / "slots.yaml"
    with stand_in_teacher() as server:
        server.script = [completion({"name": "Lost_Parcel", "description": "asks: where\n  private: true"})]
        server.answer = lambda body: completion({"name": "x:\n  - y", "description": ""})
        teacher = "--teacher-url", server.url, "--teacher-model", "big", "--teacher-concurrency", 1
        assert discover(CHATS, "--out", out, "--groups", 3, *teacher).exit_code == 0
    values = read_slots(out).slots[0].values
    assert (next(iter(values)), values["lost parcel"].description, len(values)) == ("lost parcel", "", 3)
    assert not re.search(r"TS-|@|Priya", server.heard)
    assert discover(CHATS, "--out", out, "--sample", 10).exit_code == 0
    out.write_text(edited := out.read_text() + "  colour: the colour wanted\n")
    assert isinstance(discover(CHATS, "--out", out).exception, TurnstateError)
    assert out.read_text() == edited
