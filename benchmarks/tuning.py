"""What labels add to a slots file: a few of people's, or many of the described tracker's own."""

import argparse
import json
import random
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from zipfile import ZipFile

import msgspec

from benchmarks.public import DATA
from turnstate.models.datasets import read_dialogues
from turnstate.models.datasets.described import sgd
from turnstate.models.datasets.described.annotated import AnnotatedDialogue
from turnstate.models.interface import TrackerModel
from turnstate.models.loading import load_tracker
from turnstate.models.trackers import scoring
from turnstate.models.trackers.described.held_out import scored_turns, slots_file
from turnstate.models.training.job import train_bundle
from turnstate.models.training.recipe import Recipe
from turnstate.schemas.labelled import Dialogue, LabelledTurn
from turnstate.schemas.slots import Slots, read_slots

# Untyped, because the labels are the words as typed.
RESTAURANT_SLOTS = {
    "date": {"description": "the day of the table booking"},
    "time": {"description": "the time of the table booking"},
    "people": {"description": "how many people the table is for"},
    "first_name": {"description": "the customer's first name"},
    "last_name": {"description": "the customer's last name"},
}
WOZ_SLOTS = {
    "food": {"description": "the kind of food that is wanted"},
    "area": {"description": "the part of town", "values": ["north", "south", "east", "west", "centre"]},
    "price range": {"description": "how much it may cost", "values": ["cheap", "moderate", "expensive"]},
}


def trained(arch: str, dialogues: list[Dialogue], slots: Slots, seed: int, start: str | None) -> TrackerModel:
    """As `turnstate train` does it, which also holds some of the labels out."""
    with tempfile.TemporaryDirectory() as folder:
        data, named = Path(folder, "labelled.jsonl"), (Dialogue(str(n), d.turns) for n, d in enumerate(dialogues))
        data.write_bytes(msgspec.json.Encoder().encode_lines(named))
        out = Path(folder, "out")
        train_bundle([data], out, Recipe(arch=arch, slots=slots, seed=seed, start=start or ""))
        return load_tracker(out)


def restaurant_messages(name: str) -> list[Dialogue]:
    dialogues = []
    for entry in json.loads(ZipFile(DATA / "unseen/polyai.zip").read(f"span_extraction/restaurant8k/{name}.json")):
        text, asked = entry["userInput"].get("text", ""), entry.get("context", {}).get("requestedSlots", [])
        spans = {label["slot"]: label["valueSpan"] for label in entry.get("labels", [])}
        state = {slot: text[span.get("startIndex", 0) : span["endIndex"]].lower() for slot, span in spans.items()}
        bare = {slot: [value.strip(" .,")] for slot, value in state.items()}  # many spans end on the sentence's stop
        # The data names the slots that were asked for, and not the question.
        question = f"{' and '.join(asked).replace('_', ' ')}?" if asked else ""
        dialogues.append(Dialogue(name, [LabelledTurn(system=question, user=text, state=state, alternatives=bare)]))
    return dialogues


def restaurants(seed: int, options: argparse.Namespace) -> None:
    """Dev is the rest of the train split."""
    slots, pool = read_slots({"slots": RESTAURANT_SLOTS}), restaurant_messages("train_0")
    random.Random(seed).shuffle(pool)
    scored = (restaurant_messages("test") if options.split == "test" else pool[128:])[:: options.every]
    tuned = trained("described", pool[:128], slots, seed, options.model)
    before = "" if seed else f"{_f1(load_tracker(options.model, slots=slots), scored):.1f} with no labels, "
    print(f"Restaurants8k, {len(scored)} messages: slot F1 {before}{_f1(tuned, scored):.1f} with 128", flush=True)


def services(seed: int, options: argparse.Namespace) -> None:
    """The three largest unseen services of an SGD split, each cut into 20 dialogues to learn from and the rest."""
    by_service = defaultdict[str, list[AnnotatedDialogue]](list)
    for service, dialogue in sgd.dialogues(DATA / "sgd", options.split, unseen_only=True):
        by_service[service].append(dialogue)
    for service, dialogues in sorted(by_service.items(), key=lambda item: -len(item[1]))[:3]:
        random.Random(seed).shuffle(dialogues)
        slots, rest = slots_file(dialogues[0]), dialogues[20 :: options.every]
        tuned = trained("described", list(map(_labelled, dialogues[:20])), slots, seed, options.model)
        before, after = (_scores(model, rest)[0] for model in (load_tracker(options.model, slots=slots), tuned))
        print(f"{service}, {len(rest)} dialogues: joint {before:.1f} with no labels, {after:.1f} with 20", flush=True)


def distilled(seed: int, options: argparse.Namespace) -> None:
    """WOZ 2.0, which the teacher never saw. It labels the other splits, and MultiWOZ's restaurant chats up to 1,000."""
    splits = ("train", "dev") if options.split == "test" else ("train",)
    unlabelled = [one for split in splits for one in read_dialogues(DATA / "woz2", split)]
    unlabelled += islice(
        filter(_is_about_restaurants, read_dialogues(DATA / "multiwoz", "train")), 1000 - len(unlabelled)
    )
    slots, scored = read_slots({"slots": WOZ_SLOTS}), read_dialogues(DATA / "woz2", options.split)[:: options.every]
    teacher, started = load_tracker(options.model, slots=slots), time.process_time()
    turns = [turn for dialogue in unlabelled for turn in dialogue.turns]
    for turn, belief in zip(turns, scoring.predict(teacher, unlabelled), strict=True):
        turn.state, turn.alternatives, turn.labelled_by = belief.state, msgspec.UNSET, teacher.name
    student = trained("distilled", unlabelled, slots, seed, options.model)
    print(f"Labelling {len(unlabelled)} dialogues and training took {time.process_time() - started:.0f} s of CPU")
    models = {"teacher": load_tracker(options.model, slots=slots), "student": student, "multiwoz": load_tracker(None)}
    for name, model in models.items():
        started = time.process_time()
        f1, turns_scored = _f1(model, scored), sum(len(dialogue.turns) for dialogue in scored)
        speed = f"{turns_scored / (time.process_time() - started):.0f} turns a CPU second"
        print(f"{name}: {speed}" + ("" if name == "multiwoz" else f", slot F1 {f1:.1f}"), flush=True)


def _is_about_restaurants(dialogue: Dialogue) -> bool:
    """MultiWOZ took some of its dialogues from WOZ 2.0, test split included, and their ids say so."""
    domains = {slot.partition("-")[0] for turn in dialogue.turns for slot in turn.state or ()}
    return domains == {"restaurant"} and not dialogue.id.upper().startswith("WOZ")


def _labelled(dialogue: AnnotatedDialogue) -> Dialogue:
    turns = [
        LabelledTurn(
            system=turn.system,
            user=turn.user,
            state={slot: spellings[0] for slot, spellings in turn.state.items()},
            alternatives={slot: list(spellings) for slot, spellings in turn.state.items()},
        )
        for turn in dialogue.turns
    ]
    return Dialogue("", turns)


def _f1(model: TrackerModel, dialogues: Sequence[Dialogue]) -> float:
    beliefs = scoring.predict(model, dialogues)
    return 100 * scoring.slot_f1([belief.state for belief in beliefs], scoring.labels(dialogues, beliefs))


def _scores(model: TrackerModel, dialogues: Sequence[AnnotatedDialogue]) -> tuple[float, float]:
    _, states, truths = zip(*scored_turns(dialogues, lambda _: model), strict=True)
    return 100 * scoring.joint_accuracy(states, truths), 100 * scoring.slot_f1(states, truths)


def main() -> None:
    measures = {measure.__name__: measure for measure in (restaurants, services, distilled)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", default=list(measures), help=", ".join(measures))
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--every", type=int, default=1, help="take every nth dialogue")
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    parser.add_argument("--model", help="the described tracker to start from")
    options = parser.parse_args()
    for name in options.measures:
        for seed in options.seeds:
            measures[name](seed, options)


if __name__ == "__main__":
    main()
