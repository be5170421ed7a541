import gzip
import json
import zipfile

import pytest

from tests.support.public_data import public
from turnstate.models.datasets import read_dialogues
from turnstate.models.interface import Belief
from turnstate.models.trackers import scoring
from turnstate.schemas.errors import TurnstateError


def labelled(name, **state):
    return {"id": name, "turns": [{"user": "hello", "state": state}]}


def write(path, *entries):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(map(json.dumps, entries)))
    return path


def ids(path, split):
    return [dialogue.id for dialogue in read_dialogues(path, split, required=False)]


@pytest.mark.parametrize(
    ("name", "split", "dialogues", "turns"),
    [
        ("woz2", "train", 600, 2536),
        ("woz2", "dev", 200, 830),
        ("woz2", "test", 400, 1646),
        ("multiwoz", "test", 999, 7368),
        ("kvret", "dev", 302, 790),
        ("kvret/kvret_dataset_public.zip", "test", 304, 821),
        ("crosswoz", "test", 500, 4238),
    ],
)
def test_public_data_has_the_published_counts(name, split, dialogues, turns):
    found = read_dialogues(public(f"data/{name}"), split)
    assert (len(found), sum(len(dialogue.turns) for dialogue in found)) == (dialogues, turns)


def test_multiwoz_own_layout_mostly_agrees_with_the_preprocessed_copy():
    copy = {d.id.removesuffix(".json"): d for d in read_dialogues(public("data/multiwoz"), "dev")}
    own = read_dialogues(public("data/multiwoz-extra/val.json.zip"))
    same = [a.state == b.state for d in own if d.id in copy for a, b in zip(d.turns, copy[d.id].turns, strict=False)]
    assert len(same) > 7000
    assert sum(same) / len(same) > 0.6


def test_multiwoz_zip_is_split_by_its_lists(tmp_path):
    metadata = {
        "hotel": {"book": {"booked": [], "day": "Monday"}, "semi": {"area": "not mentioned", "type": "dont care"}}
    }
    log = {"log": [{"text": "hi", "metadata": {}}, {"text": "yes?", "metadata": metadata}]}
    with zipfile.ZipFile(path := tmp_path / "MultiWOZ_2.1.zip", "w") as archive:
        archive.writestr("MultiWOZ_2.1/data.json", json.dumps({f"{name}.json": log for name in "abc"}))
        archive.writestr("MultiWOZ_2.1/valListFile.txt", "b.json\n")
        archive.writestr("MultiWOZ_2.1/testListFile.txt", "c.json\n")
        archive.writestr("__MACOSX/MultiWOZ_2.1/._data.json", "\0")
    assert [ids(path, split) for split in ("train", "dev", "test")] == [["a.json"], ["b.json"], ["c.json"]]
    assert read_dialogues(path)[0].turns[0].state == {"hotel-book day": "monday", "hotel-type": "dontcare"}


def test_schema_guided_folders_carry_state_across_services(tmp_path):
    def user(text, service, values):
        return {
            "speaker": "USER",
            "utterance": text,
            "frames": [{"service": service, "state": {"slot_values": values}}],
        }

    system = {"speaker": "SYSTEM", "utterance": "March 2nd?", "frames": []}
    turns = [
        user("a bus tomorrow", "Buses_1", {"date": ["tomorrow"]}),
        system,
        user("yes", "Buses_1", {"date": ["March 2nd", "tomorrow"]}),
        system,
        user("a hotel in the East", "hotel", {"hotel-area": ["East"]}),
    ]
    write(tmp_path / "train/dialogues_001.json", [{"dialogue_id": "1_0", "services": [], "turns": turns}])
    write(tmp_path / "train/schema.json", [{"service_name": "Buses_1", "slots": []}])
    (dialogue,) = read_dialogues(tmp_path, "train")
    date = {"Buses_1-date": "tomorrow"}
    assert [turn.state for turn in dialogue.turns] == [date, date, date | {"hotel-area": "east"}]
    assert dialogue.turns[1].system == "March 2nd?"


def test_multiwoz_22_has_our_slots_and_keeps_every_right_spelling(tmp_path):
    values = {"hotel-bookday": ["monday"], "hotel-name": ["acorn", "Acorn Guest House"]}
    turn = {"speaker": "USER", "utterance": "acorn", "frames": [{"service": "hotel", "state": {"slot_values": values}}]}
    (dialogue,) = read_dialogues(write(tmp_path / "d.json", [{"dialogue_id": "1", "services": [], "turns": [turn]}]))
    assert dialogue.turns[0].state == {"hotel-book day": "monday", "hotel-name": "acorn"}
    for name, accuracy in (("acorn", 1), ("acorn guest house", 1), ("avalon", 0)):
        state = {"hotel-book day": "monday", "hotel-name": name}
        belief = Belief(state=state, confidence=dict.fromkeys(state, 0.9))
        assert scoring.report([dialogue], [belief], ())["joint_accuracy"] == accuracy


def test_a_null_state_is_no_label_and_an_empty_one_is(tmp_path):
    turns = [{"user": "hi", "state": None}, {"user": "hm", "state": {}}]
    (dialogue,) = read_dialogues(write(tmp_path / "data.jsonl", {"id": "a", "turns": turns}))
    assert [turn.state for turn in dialogue.turns] == [None, {}]


def test_a_folder_with_only_a_train_file_has_no_test_split(tmp_path):
    write(tmp_path / "train.jsonl", labelled("a"))
    assert [ids(tmp_path, split) for split in ("train", "dev", "test")] == [["a"], [], []]


def test_files_as_people_save_them_read_alike(tmp_path):
    entries = [labelled("a", Area=" North "), labelled("b", people=2, wifi=True, day=None)]
    clean = read_dialogues(write(tmp_path / "clean.jsonl", *entries))
    assert [d.turns[0].state for d in clean] == [{"Area": "North"}, {"people": "2", "wifi": "yes"}]
    windows = ("\ufeff" + "\r\n\r\n".join(map(json.dumps, entries)) + "\r\n").encode()
    for name, content in {
        "a.JSONL": windows,
        "b.jsonl.gz": gzip.compress(windows),
        "c.json": json.dumps(entries, indent=2).encode(),
    }.items():
        (tmp_path / name).write_bytes(content)
        assert read_dialogues(tmp_path / name) == clean


@pytest.mark.parametrize(
    ("turn", "message"),
    [
        ({"user": "hi"}, "'state' is missing"),
        ({"user": 3, "state": {}}, "its messages must be text"),
        ({"user": "hi", "state": {"area": ["north", "south"]}}, "slot 'area' must have one value"),
        ({"user": "hi", "state": []}, "`state` must be an object"),
        ("hi", "it is not in the labelled format"),
    ],
)
def test_bad_labels_are_reported_by_dialogue_and_turn(tmp_path, turn, message):
    bad = {"id": "d2", "turns": [*labelled("")["turns"], turn]}
    with pytest.raises(TurnstateError, match=f"Dialogue d2, turn 2: {message}"):
        read_dialogues(write(tmp_path / "data.jsonl", labelled("d1"), bad))


def test_a_bad_first_dialogue_does_not_hide_its_file(tmp_path):
    write(tmp_path / "train/one.jsonl", labelled("a"))
    write(tmp_path / "train/two.jsonl", {"id": "b", "Turns": []}, labelled("c"))
    with pytest.raises(TurnstateError, match="Dialogue b, turn 1: 'turns' is missing"):
        read_dialogues(tmp_path, "train")


def test_broken_json_is_reported_by_line(tmp_path):
    (path := tmp_path / "data.jsonl").write_text(json.dumps(labelled("a")) + "\n{oops}\n")
    with pytest.raises(TurnstateError, match="line 2"):
        read_dialogues(path)
