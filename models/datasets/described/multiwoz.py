"""MultiWOZ 2.1's dialogues about one domain (Budzianowski et al. 2018; Eric et al. 2020), in lower case."""

from collections.abc import Iterator
from pathlib import Path

from turnstate.models.datasets import read_dialogues
from turnstate.models.datasets.described.annotated import AnnotatedDialogue, AnnotatedTurn, DescribedSlot

_AREA = ("the part of town", "north", "south", "east", "west", "centre")
# A description, and then any listed values. Restaurants and trains are left out, since tests have them.
_DOMAINS: dict[str, dict[str, tuple[str, ...]]] = {
    "attraction": {
        "type": ("the kind of attraction that is wanted",),
        "name": ("the name of the attraction",),
        "area": _AREA,
    },
    "hotel": {
        "area": _AREA,
        "pricerange": ("how much it may cost", "cheap", "moderate", "expensive"),
        "book day": ("the day of arrival",),
        "book people": ("how many people stay",),
        "book stay": ("how many nights they stay",),
    },
    "taxi": {"departure": ("where the taxi picks them up",), "destination": ("where the taxi takes them",)},
}


def dialogues(folder: Path) -> Iterator[AnnotatedDialogue]:
    """Of the train split, a domain at a time."""
    train = read_dialogues(folder, "train")
    for domain, described in _DOMAINS.items():
        slots = {name: DescribedSlot([(name, text)], options=options) for name, (text, *options) in described.items()}
        for dialogue in train:
            if {slot.partition("-")[0] for turn in dialogue.turns for slot in turn.state or ()} == {domain}:
                states = (
                    {name: (turn.state or {}).get(f"{domain}-{name}") for name in slots} for turn in dialogue.turns
                )
                turns = [
                    AnnotatedTurn(
                        turn.system, turn.user, {name: value.split("|") for name, value in state.items() if value}
                    )
                    for turn, state in zip(dialogue.turns, states, strict=True)
                ]
                yield AnnotatedDialogue(slots, turns, offers_labelled=False)
