import json
import re

import pytest
from typer.testing import CliRunner

from tests.support.standin import StandInTracker
from tests.support.teacher import completion, echo, failure, stand_in_teacher
from turnstate.cli import app
from turnstate.models.datasets import read_dialogues
from turnstate.models.nn.embedder import load_embedder
from turnstate.models.training.teacher.endpoint import Endpoint, completions_url
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.formats.records import LogOptions
from turnstate.schemas.slots import read_slots
from turnstate.worker.backfill.report import Watcher
from turnstate.worker.labelling.label import LabelJob, label
from turnstate.worker.labelling.transcripts import read_transcripts

SLOTS = {"area": None, "food": None}


class Tracker(StandInTracker):
    def advance(self, turns):
        super().advance(turns)
        for turn in turns:
            del turn.after.state["trail"]
        return 0


class NameTracker(Tracker):
    """Takes what follows `food=` to be private."""

    def mask(self, text, belief):
        return re.sub(belief.state["food"], "[private]", text) if "food" in belief.state else text


@pytest.fixture
def server():
    with stand_in_teacher() as server:
        yield server


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def write(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))


def events(**conversations):
    """Messages are joined by |. One that starts with > is the system's, and one with ! is a control event."""
    for id, said in conversations.items():
        for text in said.split("|"):
            speaker = "system" if text.startswith(">") else "user"
            message = {"speaker": speaker, "text": text.lstrip(">")}
            yield {"conversation_id": id} | ({"type": text[1:]} if text.startswith("!") else message)


def run(folder, *logs, server=None, slots=SLOTS, sample=100, tracker=Tracker, **conversations):
    write(folder / "log.jsonl", events(**conversations))
    teacher = server and Endpoint(completions_url(server.url), "teacher", concurrency=1)
    job = LabelJob(["log.jsonl", *logs], read_slots({"slots": slots}), folder / "out.jsonl", sample, teacher)
    label(job, tracker, lambda: load_embedder("cpu", 1), Watcher())
    return {dialogue.id: dialogue.turns for dialogue in read_dialogues(job.out, "train")}


def states(turns):
    return [turn.state for turn in turns]


def test_the_tracker_labels_and_signs(folder):
    turns = run(folder, a=">Hi.|>Where?|area=north|food=soup")["a"]
    assert states(turns) == [{"area": "north"}, {"area": "north", "food": "soup"}]
    assert [(turn.system, turn.labelled_by) for turn in turns] == [("Hi. Where?", Tracker().name), ("", Tracker().name)]


def test_dialogues_follow_the_lifecycle(folder):
    found = run(folder, a="one|wrong|!rewind|two|!reset|three|!end|four", b="secret|!erase", c=">Anyone?")
    assert {id: [turn.user for turn in turns] for id, turns in found.items()} == {
        "a": ["one", "two"],
        "a#2": ["three"],
        "a#3": ["four"],
    }


def test_a_sample_holds_whole_conversations_whatever_the_order(folder):
    said = list(events(**{f"c{n}": "first|second" if n % 4 else ">nobody answers" for n in range(2000)}))
    samples = []
    for order in (said, sorted(said, key=lambda event: event["text"])):
        write(folder / "log.jsonl", order)
        read = read_transcripts(["log.jsonl"], LogOptions(), Watcher(), size=400)
        assert {tuple(turn.user for turn in dialogue.turns) for dialogue in read.dialogues} == {("first", "second")}
        assert read.total == pytest.approx(1500, rel=0.1)
        samples.append(read.dialogues)
    assert samples[0] == samples[1]


def test_the_sample_finds_rare_requests_and_growing_it_pays_only_for_the_new(folder, server):
    rare = {"key": "I forgot my password", "tent": "The tent has a hole", "job": "Are you hiring chefs?"}
    conversations = {f"c{n}": f"Where is my order AB-{10000 + n}?" for n in range(60)} | rare
    few = run(folder, server=server, sample=8, **conversations)
    assert len(few) == 8
    assert rare.keys() <= few.keys()
    assert few.keys() < run(folder, server=server, sample=12, **conversations).keys()
    assert len(server.bodies) == 12


def test_a_correction_in_the_output_wins_and_is_built_on(folder):
    conversations = {"a": "area=nroth|food=soup|area=east", "b": "food=rice"}
    run(folder, **conversations)
    out = folder / "out.jsonl"
    out.write_text(out.read_text().replace('{"area":"nroth"}', '{"area":"north"}'))
    for _ in range(2):
        turns = run(folder, **conversations)["a"]
        assert states(turns) == [{"area": "north"}, {"area": "north", "food": "soup"}, {"area": "east", "food": "soup"}]
        assert [turn.by_person for turn in turns] == [True, False, False]
    assert run(folder, c="another log").keys() == {"a", "c"}


def test_labels_from_the_dashboard_win_and_are_not_paid_for(folder, server):
    reviewed = [
        {"id": "a#7.1", "turns": [{"user": "food=soup", "state": {"food": "stew"}}]},
        {"id": "b#8.1", "turns": [{"user": "food=rice", "state": {}}]},
    ]
    write(folder / "reviewed.jsonl", reviewed)
    found = run(folder, "reviewed.jsonl", server=server, a="food=soup|area=east", b="food=rice")
    assert {id: states(turns) for id, turns in found.items()} == {
        "a": [{"food": "stew"}, {"area": "east", "food": "stew"}],
        "b": [{}],
    }
    assert len(server.bodies) == 1


def test_a_label_stays_with_its_own_session(folder):
    write(folder / "out.jsonl", [{"id": "a#2", "turns": [{"user": "hi", "state": {"food": "mine"}}]}])
    found = run(folder, a="hi|food=soup|!end|hi|food=rice")
    assert states(found["a"]) == [{}, {"food": "soup"}]
    assert states(found["a#2"]) == [{"food": "mine"}, {"food": "rice"}]


@pytest.mark.parametrize("content", ['{"id": "a", "turns": [{"user": "hi", "state": {"a": }}]}', '{"text": "a log"}'])
def test_an_output_that_cannot_be_read_is_left_alone(folder, content):
    (folder / "out.jsonl").write_text(content)
    with pytest.raises(TurnstateError, match="line 1"):
        run(folder, a="hi")
    assert (folder / "out.jsonl").read_text() == content


def test_labels_written_during_a_run_are_not_lost(folder, server):
    mine = [{"id": "z", "turns": [{"user": "hi", "state": {}}]}]
    server.answer = lambda body: write(folder / "out.jsonl", mine) or echo(body)
    with pytest.raises(TurnstateError, match="edited during"):
        run(folder, server=server, a="hi")
    assert run(folder, server=server, a="hi").keys() == {"a", "z"}


def test_private_values_reach_neither_the_teacher_nor_any_file(folder, server):
    slots = {
        "area": None,
        "food": {"description": "the customer's name", "private": True},
        "email": {"type": "email", "private": True},
        "born": {"type": "date", "private": True},
    }
    found = run(
        folder,
        server=server,
        slots=slots,
        tracker=NameTracker,
        a=">Welcome, Zelda.|area=east|food=Zelda email=zz@example.com|I was born on 3 May 1980",
        b=">Your name, please?|quentin blake|>Thanks, Quentin.|bye",
    )
    assert found["a"][-1].state == {"area": "east", "email": "[private]", "food": "[private]"}
    everything = server.heard + "".join(path.read_text() for path in folder.glob("out.*"))
    assert not re.search("zelda|zz@|1980|quentin|blake", everything, re.IGNORECASE)


def test_a_private_value_that_only_the_teacher_finds_is_masked_in_every_file(folder, server):
    found = run(folder, server=server, slots={"food": {"private": True}}, a=">Is it Nuts?|food=nuts")
    assert [(t.system, t.user, t.state) for t in found["a"]] == [
        ("Is it [private]?", "food=[private]", {"food": "[private]"})
    ]
    assert "nuts" not in "".join(path.read_text() for path in folder.glob("out.*")).lower()
    assert run(folder, server=server, slots={"food": {"private": True}}, a=">Is it Nuts?|food=nuts") == found
    assert len(server.bodies) == 1


def command(folder, *arguments):
    (folder / "slots.json").write_text(json.dumps({"slots": SLOTS}))
    (folder / "log.csv").write_text("chat;who;said\na;guest;food=soup\nb;guest;food=rice\n")
    columns = "--conversation-column chat --speaker-column who --text-column said --user-role guest"
    return CliRunner().invoke(app, [*f"label log.csv --slots slots.json --out out.jsonl {columns}".split(), *arguments])


def test_the_command_tells_what_it_used_and_asks_again_only_for_what_failed(folder, server, monkeypatch):
    monkeypatch.setenv("TURNSTATE_TEACHER_KEY", "sk-secret")
    teacher = "--teacher-url", server.url, "--teacher-model", "big"
    server.script = [completion(None, refusal="No.")]
    first = command(folder, *teacher)
    assert first.exit_code == 3
    assert "200 tokens in and 20 out" in first.output
    assert "refused" in first.output
    second = command(folder, *teacher)
    assert (second.exit_code, len(server.bodies)) == (0, 3)
    assert [d.turns[0].labelled_by for d in read_dialogues(folder / "out.jsonl", "train")] == ["big", "big"]
    assert server.headers[0]["Authorization"] == "Bearer sk-secret"


def test_a_run_that_stops_leaves_the_output_as_it_was(folder, server):
    before = run(folder, a="food=soup")
    server.answer = lambda body: failure(401)
    with pytest.raises(TurnstateError):
        run(folder, server=server, a="food=soup")
    assert read_dialogues(folder / "out.jsonl", "train")[0].turns == before["a"]


@pytest.mark.parametrize("options", ["--teacher-model big", "--teacher-concurrency 2", "--keep who", "--out out.csv"])
def test_options_that_cannot_work_are_refused(folder, options):
    assert isinstance(command(folder, *options.split()).exception, TurnstateError)
