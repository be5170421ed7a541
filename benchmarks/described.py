"""The described tracker on domains that it has no labels of, beside a SQuAD reader; and its speed."""

import argparse
import random
import time
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from benchmarks.peers.every_slot import EverySlot
from benchmarks.public import CASES, DATA
from turnstate.models.datasets import read_dialogues
from turnstate.models.datasets.described import sgd
from turnstate.models.datasets.described.chats import chat_domains
from turnstate.models.datasets.described.composing import Composer
from turnstate.models.datasets.described.fillers import Fillers
from turnstate.models.datasets.described.written import REASON, written_domains
from turnstate.models.interface import TrackerModel
from turnstate.models.loading import load_tracker
from turnstate.models.trackers import scoring
from turnstate.models.trackers.described.held_out import scored_turns
from turnstate.schemas.slots import Slots, read_slots

STAR = DATA / "unseen/star"
STAR_TASKS = {
    "dev": ("ride_status", "meeting_schedule"),
    "test": ("apartment_schedule", "doctor_followup", "trip_directions"),
}
TEN_SLOTS = {
    "reason": {
        "values": {"booking": "wants an appointment", "status": "asks how things stand", "help": "needs advice"}
    },
    "name": {"description": "the customer's own name"},
    "place": {"description": "where they want to go"},
    "urgency": {"description": "how urgent it is", "values": ["low", "normal", "high"]},
    "order id": {"description": "the order number", "pattern": r"[A-Z]{2}-\d{5}"},
    "day": {"description": "the day of the visit", "type": "date"},
    "time": {"description": "the time of the visit", "type": "time"},
    "amount": {"description": "what was paid", "type": "money"},
    "email": {"description": "the customer's e-mail address", "type": "email"},
    "phone": {"description": "the customer's phone number", "type": "phone"},
}
Loader = Callable[[Slots], TrackerModel]


def schema_guided(load: Loader, split: str, every: int) -> None:
    dialogues = [dialogue for _, dialogue in sgd.dialogues(DATA / "sgd", split, unseen_only=True)][::every]
    turns, states, truths = zip(*scored_turns(dialogues, load), strict=True)
    confidence = [turn.after.confidence[slot] for turn, state in zip(turns, states, strict=True) for slot in state]
    right = [
        truth.get(slot) == value for state, truth in zip(states, truths, strict=True) for slot, value in state.items()
    ]
    _print(f"SGD {split}", len(dialogues), states, truths)
    print(f"  calibration error {scoring.calibration_error(confidence, right):.3f}")


def written(load: Loader, split: str, every: int) -> None:
    """Model-written domains that training leaves out. They share its general phrases, and are for choosing only."""
    fillers, rng = Fillers(), random.Random(0)
    dialogues = [Composer(domain, fillers, rng).compose() for domain in written_domains(held_out=True) * 20][::every]
    _, *found = zip(*scored_turns(dialogues, load), strict=True)
    states, truths = ([{slot: v for slot, v in state.items() if slot != REASON} for state in side] for side in found)
    _print("Held-out written domains", len(dialogues), states, truths)


def chats(load: Loader, split: str, every: int) -> None:
    """Model-written chats of domains that BERT's training leaves out. The reranker has seen them."""
    dialogues = [dialogue for domain in chat_domains(held_out=True)[::every] for dialogue in domain.dialogues()]
    _, states, truths = zip(*scored_turns(dialogues, load), strict=True)
    _print("Held-out written chats", len(dialogues), states, truths)


def star(load: Loader, split: str, every: int) -> None:
    count, states, truths = 0, [], []
    for task in STAR_TASKS[split]:
        dialogues = read_dialogues(STAR / f"{task}.jsonl")[::every]
        beliefs = scoring.predict(load(read_slots(STAR / f"{task}.yaml")), dialogues)
        states += (found := [belief.state for belief in beliefs])
        truths += (labels := scoring.labels(dialogues, beliefs))
        count += len(dialogues)
        _print(f"  {task}", len(dialogues), found, labels)
    _print(f"STAR {split}", count, states, truths)


def language(load: Loader, split: str, every: int) -> None:
    """Awkward messages, model-written and model-labelled with no sight of the training templates."""
    dialogues = read_dialogues(CASES / "tours.jsonl")
    model, right = load(read_slots(CASES / "tours.yaml")), Counter[str]()
    for dialogue in dialogues:
        beliefs = scoring.predict(model, [dialogue])
        right[dialogue.id.rpartition("-")[0]] += beliefs[-1].state == scoring.labels([dialogue], beliefs)[-1]
    print(f"Awkward messages: {right.total()} of {len(dialogues)} right, {dict(right)}")


def speed(load: Loader, split: str, every: int) -> None:
    """On people's chats, with each distinct turn once, so that nothing is answered from the cache."""
    dialogues = [d for task in STAR_TASKS[split] for d in read_dialogues(STAR / f"{task}.jsonl")][::every]
    seen: set[tuple[str, str]] = set()
    for dialogue in dialogues:
        dialogue.turns = [t for t in dialogue.turns if not ((t.system, t.user) in seen or seen.add((t.system, t.user)))]
    slots, states = read_slots({"slots": TEN_SLOTS}), []
    for name, model in (("Turnstate", load(slots)), ("asking about every slot", EverySlot(load(slots)))):
        started, used = time.perf_counter(), time.process_time()
        states.append([belief.state for belief in scoring.predict(model, dialogues)])
        wall, cpu = time.perf_counter() - started, time.process_time() - used
        each = f"{len(seen) / wall:.0f} a second, {1000 * cpu / len(seen):.1f} ms of CPU each"
        print(f"Ten slots, {len(seen):,} turns, {name}: {each}", flush=True)
    print(f"  they agree with a slot F1 of {100 * scoring.slot_f1(*states):.1f}")


def _print(title: str, count: int, states: Sequence[Any], truths: Sequence[Any]) -> None:
    joint, f1 = scoring.joint_accuracy(states, truths), scoring.slot_f1(states, truths)
    print(f"{title}, {count} dialogues: joint {100 * joint:.1f}, slot F1 {100 * f1:.1f}", flush=True)


def main() -> None:
    measures = {"sgd": schema_guided} | {
        measure.__name__: measure for measure in (star, written, chats, language, speed)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", default=list(measures), help=", ".join(measures))
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    parser.add_argument("--every", type=int, default=1, help="take every nth dialogue")
    parser.add_argument("--model", help="a bundle, or `squad` for the peer")
    parser.add_argument("--device", default="auto")
    parser.add_argument("--threads", type=int)
    options = parser.parse_args()

    def load(slots: Slots) -> TrackerModel:
        if options.model == "squad":
            from benchmarks.peers.squad import SquadTracker

            return SquadTracker(slots, last_turns_only=name != "sgd")
        return load_tracker(options.model, options.device, options.threads, slots)

    for name in options.measures:
        measures[name](load, options.split, options.every)


if __name__ == "__main__":
    main()
