"""How a MultiWOZ tracker copes with typed text, unseen names, off-topic talk and awkward language.

python -m benchmarks.robustness [--model M] [--split dev]
"""

import argparse
import gzip
import json
import random
import re
from difflib import get_close_matches

from benchmarks import multidogo
from benchmarks.public import CASES, DATA
from turnstate.models import DEFAULT_MODEL
from turnstate.models.datasets import read_dialogues
from turnstate.models.interface import Belief, TrackerModel, Turn
from turnstate.models.loading import load_tracker
from turnstate.models.trackers import scoring
from turnstate.schemas.labelled import Dialogue, LabelledTurn

NAME_SLOTS = ("attraction-name", "hotel-name", "restaurant-name", "taxi-departure", "taxi-destination")
# Model-written parts of names, made another way than training's random names are.
FIRSTS = {
    "dev": (
        "ashcombe|red lantern|mcallister's|heronsgate|new orleans|golden pheasant|la lanterna|kowalski|"
        "seven stars|mill pond|prince albert|kyoto|saffron walk|thornbury|big easy|crown and anchor|"
        "montebello|glenavon|fairweather|green olive|wharfside|uncle tony's|finch|brackenridge|al dente|"
        "cumberland|stonehaven|whitlock|willow bank|de la rue|rosalind|white hart|nakamura|ivy cottage|"
        "sir isaac|marrakesh|lakeview|bread and butter|eastleigh|black swan"
    ),
    "test": (
        "marlowe|blue heron|o'donnell's|kestrel|old brewery|silver birch|casa verde|zhivago|three crowns|port meadow|"
        "lady margaret|osaka|tamarind|harrowgate|little saigon|fox and hound|bellavista|dunmore|copperfield|amber leaf|"
        "quayside|mama rosa's|wren|hollybush|el farolito|northumbria|saltmarsh|pemberton|juniper tree|van der berg"
    ),
}
KINDS = {
    "hotel": ["", " inn", " hotel", " lodge", " guest house", " suites", " manor", " court hotel"],
    "restaurant": ["", "", " bistro", " grill", " kitchen", " tavern", " brasserie", " noodle house"],
    "attraction": [" gallery", " museum", " gardens", " hall", " playhouse", " college", " arts centre", " abbey"],
}


def with_unseen_names(dialogues: list[Dialogue], split: str) -> tuple[list[Dialogue], list[Dialogue]]:
    """The dialogues whose every labelled name is a venue that the text spells out: as they are, and renamed."""
    venues = {
        venue["name"].lower().removeprefix("the ").replace("'", ""): kind
        for kind in KINDS
        for venue in json.loads(gzip.decompress((DATA / f"multiwoz-extra/db/{kind}_db.json.gz").read_bytes()))
    }
    del venues["place"], venues["junction"]  # also plain words
    pattern = re.compile(rf"\b({'|'.join(map(re.escape, sorted(venues, key=len, reverse=True)))})\b")
    rng, kept, renamed = random.Random(0), [], []
    for dialogue in dialogues:
        said = sorted({name for turn in dialogue.turns for name in pattern.findall(f"{turn.system} | {turn.user}")})
        labelled = {turn.state[slot] for turn in dialogue.turns for slot in NAME_SLOTS if slot in turn.state}
        if not said or not labelled <= set(said):
            continue
        firsts = rng.sample(FIRSTS[split].split("|"), len(said))
        new = {name: first + rng.choice(KINDS[venues[name]]) for name, first in zip(said, firsts, strict=True)}

        def rename(text: str, new: dict[str, str] = new) -> str:
            return pattern.sub(lambda found: new[found[0]], text)

        turns = [
            LabelledTurn(
                system=rename(t.system), user=rename(t.user), state={s: new.get(v, v) for s, v in t.state.items()}
            )
            for t in dialogue.turns
        ]
        kept.append(dialogue)
        renamed.append(Dialogue(dialogue.id, turns))
    return kept, renamed


def fully_renamed(before: Dialogue, after: Dialogue) -> bool:
    """Whether no labelled name's first word is left. Renaming misses "king s college", and makes its label wrong."""
    firsts = {turn.state[slot].split()[0] for turn in before.turns for slot in NAME_SLOTS if slot in turn.state}
    left = {word for turn in after.turns for word in f"{turn.system} {turn.user}".split()}
    return not any(get_close_matches(first, left, 1, 0.85) for first in firsts)


def f1(model: TrackerModel, dialogues: list[Dialogue], slots: tuple[str, ...]) -> float:
    states = [belief.state for belief in scoring.predict(model, dialogues)]
    return scoring.slot_f1(
        *(
            [{s: state[s] for s in slots if s in state} for state in side]
            for side in (states, scoring.labels(dialogues))
        )
    )


def joint(model: TrackerModel, dialogues: list[Dialogue]) -> float:
    return scoring.joint_accuracy([b.state for b in scoring.predict(model, dialogues)], scoring.labels(dialogues))


def unchanged_by_off_topic(model: TrackerModel, dialogues: list[Dialogue], split: str, topic: str) -> tuple[float, int]:
    """Drivers' first messages about `topic`, from In-Car, dropped into the middle of dialogues."""
    asked = [
        turn.user
        for dialogue in read_dialogues(DATA / "kvret", split)
        for turn in dialogue.turns[:1]
        if any(slot.startswith(topic) for slot in turn.state)
    ]
    rng, beliefs = random.Random(0), scoring.predict(model, dialogues)
    turns = [Turn("", text, before, Belief()) for text in asked for before in rng.sample(beliefs, 10)]
    model.advance(turns)
    return sum(turn.before.state == turn.after.state for turn in turns) / len(turns), len(turns)


def set_by_support_chats(model: TrackerModel, split: str) -> tuple[int, int]:
    """How many conversations of a support domain that training left out ever get a slot, and of how many."""
    chats = multidogo.conversations(multidogo.LEFT_OUT, split)
    dialogues = [Dialogue("", [LabelledTurn(user=text, state={}) for text in chat]) for chat in chats]
    return sum(any(belief.state for belief in scoring.predict(model, [one])) for one in dialogues), len(chats)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--split", default="test", choices=["dev", "test"])
    options = parser.parse_args()
    model = load_tracker(options.model, "cpu")

    typed = read_dialogues(DATA / "multiwoz-extra/dev_as_typed.jsonl.gz")
    ids = {dialogue.id for dialogue in typed}
    normalised = [dialogue for dialogue in read_dialogues(DATA / "multiwoz", "dev") if dialogue.id in ids]
    print(f"Joint on {len(ids)} dev dialogues: {joint(model, normalised):.1%}; as typed {joint(model, typed):.1%}")

    dialogues = read_dialogues(DATA / "multiwoz", options.split)
    kept, renamed = with_unseen_names(dialogues, options.split)
    pairs = list(zip(kept, renamed, strict=True))
    for title, slots, chosen in (
        ("the five name slots", NAME_SLOTS, pairs),
        ("all slots", tuple(model.slots), pairs),
        ("the name slots, where no old name is left,", NAME_SLOTS, [pair for pair in pairs if fully_renamed(*pair)]),
    ):
        real, unseen = (f1(model, list(side), slots) for side in zip(*chosen, strict=True))
        print(f"F1 of {title} in {len(chosen)} {options.split} dialogues: {real:.1%}; with unseen names {unseen:.1%}")
    for topic in ("weather", "schedule"):
        share, count = unchanged_by_off_topic(model, dialogues[:200], options.split, topic)
        print(f"State unchanged by {share:.1%} of {count:,} off-topic messages ({topic})")
    noisy, count = set_by_support_chats(model, options.split)
    print(f"Any slot in {noisy} of {count} MultiDoGO {multidogo.LEFT_OUT} conversations: {noisy / count:.1%}")
    for name in ("language", "language-fresh"):
        cases = read_dialogues(CASES / f"{name}.jsonl")
        wrong = [case.id for case in cases if joint(model, [case]) < 1]
        print(f"Right in {len(cases) - len(wrong)} of {len(cases)} cases of {name}.jsonl; wrong in {', '.join(wrong)}")


if __name__ == "__main__":
    main()
