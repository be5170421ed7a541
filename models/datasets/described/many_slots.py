"""Smaller public corpora with many kinds of slot. Most label single messages, and give names but no descriptions."""

import csv
import io
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from zipfile import ZipFile

from turnstate.models.datasets.described.annotated import AnnotatedDialogue, AnnotatedTurn, DescribedSlot, Spellings

Message = tuple[str, str, dict[str, Spellings]]  # its domain, text and values
MULTIDOGO_DOMAINS = ("airline", "fastfood", "media", "software")  # finance is too close to the benchmarks' banking
_FEWEST_LABELS = 12
_SHORTEST_MESSAGE = 3  # words; a bare answer means nothing without its question
# Names that say too little to be told from a description.
_OBSCURE = {
    *("object_select", "object_part_of_series_type", "spatial_relation", "current_location", "playlist_owner"),
    *("entity_name", "music_item", "object_type", "object_location_type", "datacategoryvalues", "password"),
    *("player_setting", "podcast_descriptor", "music_descriptor", "transport_descriptor", "personal_info"),
}
_BRACKETED = re.compile(r"\[(\w+) : ([^\]]+)\]")


def snips(folder: Path) -> list[AnnotatedDialogue]:
    messages: list[Message] = []
    for name, text in zipped_texts(folder / "snips.zip", r"train_.*\.json"):
        for entry in json.loads(text)[intent := name.split("_")[1]]:
            values: dict[str, Spellings] = {p["entity"]: [p["text"].strip()] for p in entry["data"] if "entity" in p}
            messages.append((intent, "".join(part["text"] for part in entry["data"]), values))
    return _single_turns(messages)


def home_assistant(folder: Path) -> list[AnnotatedDialogue]:
    messages: list[Message] = []
    for _, text in zipped_texts(folder / "home-assistant.zip", r"(?!alarm|general).*\.csv"):
        for row in csv.DictReader(io.StringIO(text), delimiter=";"):
            values: dict[str, Spellings] = {k: [v] for k, v in _BRACKETED.findall(row["answer_annotation"])}
            messages.append((row["scenario"], _BRACKETED.sub(r"\2", row["answer_annotation"]), values))
    return _single_turns(messages)


def chatter(folder: Path) -> list[str]:
    """Messages to a home assistant that name no value, and so are beside the point of any slot."""
    found = zipped_texts(folder / "home-assistant.zip", r"(general_[jpqre]|qa_|datetime_|weather_|audio_).*\.csv")
    rows = (row["answer_annotation"] for _, text in found for row in csv.DictReader(io.StringIO(text), delimiter=";"))
    return [message for message in rows if "[" not in message]


def multidogo(folder: Path) -> list[AnnotatedDialogue]:
    messages: list[Message] = []
    for name, text in zipped_texts(folder / "multidogo.zip", rf"({'|'.join(MULTIDOGO_DOMAINS)})/train\.tsv"):
        for row in csv.DictReader(io.StringIO(text), delimiter="\t"):
            tagged = list(zip(row["utterance"].split(), (row["slot-labels"] or "").split(), strict=False))
            runs = [(tag, " ".join(word for word, _ in run)) for tag, run in groupby(tagged, lambda pair: pair[1])]
            if sum(tag == "O" for _, tag in tagged) >= _SHORTEST_MESSAGE:
                messages.append((name.partition("/")[0], row["utterance"], {t: [v] for t, v in runs if t != "O"}))
    return _single_turns(messages)


def seal_tools(folder: Path) -> list[AnnotatedDialogue]:
    files = dict(zipped_texts(folder / "seal-tools.zip", r".*\.jsonl"))
    tools = {tool["api_name"]: tool["parameters"] for tool in map(json.loads, files.pop("tool.jsonl").splitlines())}
    found = []
    for entry in (json.loads(line) for text in files.values() for line in text.splitlines()):
        for call in entry["calling"] if len(entry["query"]) < 330 else ():
            slots = {
                name: DescribedSlot([(name, re.sub(r"\s*\(.*", "", parameter["description"]))])
                for name, parameter in tools[call["api"]].items()
            }
            state: dict[str, Spellings] = {name: [str(value)] for name, value in call["parameters"].items()}
            found.append(AnnotatedDialogue(slots, [AnnotatedTurn("", entry["query"], state)]))
    return found


def hr_multiwoz(folder: Path) -> list[AnnotatedDialogue]:
    found = []
    for _, text in zipped_texts(folder / "hr-multiwoz.zip", r".*\.jsonl"):
        for entry in map(json.loads, text.splitlines()):
            said = [line.partition(":")[2].strip() for line in entry["utterance"]]
            state, turns = dict[str, Spellings](), []
            for system, user, new in zip(said[::2], said[1::2], entry["state"], strict=False):
                state = state | {slot: [str(value)] for slot, value in new.items()}
                turns.append(AnnotatedTurn(system, user, state))
            if len(said) == 2 * len(entry["state"]):
                found.append(AnnotatedDialogue({slot: DescribedSlot([(slot, "")]) for slot in state}, turns))
    return found


def _single_turns(messages: Iterable[Message]) -> list[AnnotatedDialogue]:
    distinct = {text: (domain, values) for domain, text, values in messages}
    counts = Counter((domain, slot) for domain, values in distinct.values() for slot in values)
    slots = defaultdict[str, dict[str, DescribedSlot]](dict)
    for (domain, slot), count in counts.items():
        if count >= _FEWEST_LABELS and slot not in _OBSCURE:
            slots[domain][slot] = DescribedSlot([(slot, "")], domain)
    return [AnnotatedDialogue(slots[d], [AnnotatedTurn("", text, values)]) for text, (d, values) in distinct.items()]


def zipped_texts(path: Path, pattern: str) -> Iterator[tuple[str, str]]:
    with ZipFile(path) as archive:
        for name in sorted(filter(re.compile(pattern).fullmatch, archive.namelist())):
            yield name, archive.read(name).decode(errors="replace")
