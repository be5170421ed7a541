"""A teacher's accuracy on SGD dev: python -m benchmarks.teacher URL MODEL [--per-service 1] [--services 17]"""

import argparse
import json
import random
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import msgspec

from benchmarks.jobs import RESULTS
from benchmarks.public import DATA
from tests.support.interleaving import interleaved
from turnstate.models.datasets import formats, read_dialogues
from turnstate.models.interface import Belief
from turnstate.models.text.words import spell_label
from turnstate.models.trackers.scoring import joint_accuracy, labels, slot_f1
from turnstate.schemas.labelled import Dialogue


def slots_of(service: Any) -> dict[str, Any]:
    """Those that an intent takes. The others, such as a rating, are never part of a state."""
    taken = {name for intent in service["intents"] for name in (*intent["required_slots"], *intent["optional_slots"])}
    return {
        slot["name"]: {"description": slot["description"]}
        | ({"values": slot["possible_values"]} if slot["is_categorical"] else {})
        for slot in service["slots"]
        if slot["name"] in taken
    }


def labelled_by_teacher(service: Any, dialogues: list[Dialogue], teacher: list[str], folder: Path) -> list[Belief]:
    """Runs `turnstate label`. A turn that it leaves without a label counts as an empty state."""
    name = service["service_name"]
    log, slots, out = (folder / f"{name}{ending}" for ending in (".log", ".yaml", ".jsonl"))
    log.write_bytes(msgspec.json.Encoder().encode_lines(interleaved(dialogues)))
    slots.write_text(json.dumps({"about": service["description"], "slots": slots_of(service)}))
    out.unlink(missing_ok=True)
    subprocess.run([sys.executable, "-m", "turnstate", "label", log, "--slots", slots, "--out", out, *teacher])
    written = read_dialogues(out, "train") if out.exists() else []
    states = {(d.id, place): turn.state or {} for d in written for place, turn in enumerate(d.turns)}
    return [
        Belief(
            state={f"{name}-{slot}": spell_label(value.lower()) for slot, value in states.get((d.id, n), {}).items()}
        )
        for d in dialogues
        for n in range(len(d.turns))
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url")
    parser.add_argument("model")
    parser.add_argument("--per-service", type=int, default=1)
    parser.add_argument("--services", type=int, default=17)
    arguments = parser.parse_args()
    teacher = ["--teacher-url", arguments.url, "--teacher-model", arguments.model]

    archive, by_service = ZipFile(DATA / "sgd/sgd.zip"), defaultdict[str, list[Dialogue]](list)
    for file in sorted(name for name in archive.namelist() if name.startswith("dev/dialogues")):
        for entry in json.loads(archive.read(file)):
            if len(entry["services"]) == 1:
                by_service[entry["services"][0]].append(formats.dialogue("sgd", "", entry))
    services = [one for one in json.loads(archive.read("dev/schema.json")) if one["service_name"] in by_service]
    random.Random(0).shuffle(services)
    (folder := RESULTS / "teacher").mkdir(parents=True, exist_ok=True)  # the answers kept here let a run resume
    dialogues, beliefs = [], []
    for service in services[: arguments.services]:
        own = by_service[service["service_name"]]
        random.Random(0).shuffle(own)
        dialogues += own[: arguments.per_service]
        beliefs += labelled_by_teacher(service, own[: arguments.per_service], teacher, folder)
    states, truths = [belief.state for belief in beliefs], labels(dialogues, beliefs)
    print(
        f"{len(dialogues)} dialogues, {len(states)} turns: joint accuracy {100 * joint_accuracy(states, truths):.1f},"
        f" slot F1 {100 * slot_f1(states, truths):.1f}"
    )


if __name__ == "__main__":
    main()
