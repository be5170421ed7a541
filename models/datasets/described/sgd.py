"""Schema-Guided Dialogue (Rastogi et al. 2020), with the reworded schemas of SGD-X (Lee et al. 2022)."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import msgspec

from turnstate.models.datasets.described.annotated import AnnotatedDialogue, AnnotatedTurn, DescribedSlot, Spellings

_REWORDINGS = ("v1", "v2", "v3", "v4", "v5")
_KINDS = {
    "date": "date",
    "time": "time",
    "place": "city|location|origin|destination|area",
    "count": "number|passengers|size|travelers|stops",
    "name": "name|artist|album|direct",
}
_BOOLEANS = {"True": "yes", "False": "no"}


def services(
    folder: Path, split: str, *, reworded: bool = False, results: bool = False
) -> dict[str, dict[str, DescribedSlot]]:
    """Each service's slots that an intent takes. `results` adds those, such as a rating, that no state holds."""
    schemas = [_read(ZipFile(folder / "sgd.zip"), f"{split}/schema.json")]
    schemas += [_read(ZipFile(folder / "sgd-x.zip"), f"{v}/{split}/schema.json") for v in _REWORDINGS if reworded]
    found = {}
    for versions in zip(*schemas, strict=True):
        name = versions[0]["service_name"]
        taken = {s for intent in versions[0]["intents"] for s in (*intent["required_slots"], *intent["optional_slots"])}
        found[name] = {
            slot["name"]: DescribedSlot(
                [(wording["name"], wording["description"]) for wording in (slot, *others)],
                domain=name.partition("_")[0],
                options=_spellings(slot["possible_values"]) if slot["is_categorical"] else (),
                kind=next((kind for kind, names in _KINDS.items() if re.search(names, slot["name"])), ""),
            )
            for slot, *others in zip(*(version["slots"] for version in versions), strict=True)
            if results or slot["name"] in taken
        }
    return found


def dialogues(folder: Path, split: str, *, unseen_only: bool = False) -> Iterator[tuple[str, AnnotatedDialogue]]:
    """Each dialogue once for each of its services. `unseen_only` keeps those about one service that train lacks."""
    is_train = split == "train"
    slots, seen = services(folder, split, reworded=is_train, results=is_train), services(folder, "train")
    archive = ZipFile(folder / "sgd.zip")
    for file in sorted(name for name in archive.namelist() if name.startswith(f"{split}/dialogues")):
        for entry in _read(archive, file):
            for service in entry["services"]:
                if not unseen_only or (len(entry["services"]) == 1 and service not in seen):
                    results = slots[service].keys() - seen[service].keys() if is_train else set()
                    yield service, AnnotatedDialogue(slots[service], list(_turns(entry["turns"], service, results)))


def _turns(turns: list[Any], service: str, results: set[str]) -> Iterator[AnnotatedTurn]:
    system, offers, before = "", dict[str, Spellings](), dict[str, Spellings]()
    reported, ever_offered = set[str](), set[str]()
    for turn in turns:
        frame = next((frame for frame in turn["frames"] if frame["service"] == service), None)
        if turn["speaker"] == "SYSTEM":
            system, offers, reported = turn["utterance"], _acts(frame, "OFFER", "CONFIRM"), set(_acts(frame, "INFORM"))
            ever_offered.update(offers)
        elif frame:
            state: dict[str, Spellings] = {s: _spellings(values) for s, values in frame["state"]["slot_values"].items()}
            discussed = reported.union(_acts(frame, "REQUEST"))
            # A value that comes over from another service stands nowhere in this service's turns.
            carried = state.keys() - before.keys() - ever_offered - _acts(frame, "INFORM", "SELECT").keys()
            yield AnnotatedTurn(system, turn["utterance"], state, offers, carried | (results - discussed), discussed)
            before = state


def _acts(frame: Any, *kinds: str) -> dict[str, Spellings]:
    return {act["slot"]: _spellings(act["values"]) for act in frame["actions"] if act["act"] in kinds} if frame else {}


def _spellings(values: list[str]) -> list[str]:
    return [_BOOLEANS.get(value, value) for value in values]


def _read(archive: ZipFile, name: str) -> Any:
    return msgspec.json.decode(archive.read(name))
