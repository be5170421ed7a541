"""Reads the catalogues: the project's own, and those of the public corpora in `many-slots/`."""

import csv
import io
import json
import random
import re
from collections import defaultdict
from pathlib import Path

from turnstate.models.datasets.described.many_slots import MULTIDOGO_DOMAINS, zipped_texts
from turnstate.models.datasets.described.written import written_domains
from turnstate.models.datasets.written_files import documents
from turnstate.schemas.slots import Value

Catalogue = dict[str, Value]  # each reason's `examples` are all of its messages
_HELD_OUT_DESKS = (
    *("business software", "streaming service", "university", "rented homes", "city services", "web hosting"),
    *("car hire", "smart home devices", "event tickets", "gym", "marketplace sellers", "trains"),
)
_HELD_OUT_EVERY = 4
_MESSAGES = 25  # of each public reason that is held out
_MULTIDOGO_CHATTER = ("openinggreeting", "closinggreeting", "thankyou", "confirmation", "rejection", "contentonly")
_MULTIDOGO_NAMES = (
    *("change seat assignment", "get boarding pass", "book flight", "get seat info", "order drink", "order pizza"),
    *("order burger", "order salad", "order dessert", "order side", "start service", "get information", "view bills"),
    *("report broken software", "software update", "expense report", "start order", "check server status"),
)


def close_reasons(*, held_out: bool = False) -> list[Catalogue]:
    """Written catalogues of twenty to fifty reasons that are easily confused."""
    desks = (entry for named in documents("reasons") for entry in named.items())
    chosen = (desk for name, desk in desks if (name in _HELD_OUT_DESKS) == held_out)
    return [{name: Value(examples=says.split(" | ")) for name, says in desk.items()} for desk in chosen]


def domain_reasons(*, held_out: bool = False) -> list[Catalogue]:
    """The few described reasons of each written domain."""
    domains = [*written_domains(), *written_domains(held_out=True)]
    chosen = (domain for number, domain in enumerate(domains, 1) if (number % _HELD_OUT_EVERY == 0) == held_out)
    return [{name: Value(r.describe, r.says) for name, r in domain.reasons.items()} for domain in chosen]


def seal_tools(folder: Path) -> list[Catalogue]:
    """A catalogue for each field of tools, with the requests that call one tool."""
    texts = dict(zipped_texts(folder / "seal-tools.zip", r".*\.jsonl"))
    tools = {tool["api_name"]: tool for tool in map(json.loads, texts.pop("tool.jsonl").splitlines())}
    fields = defaultdict[str, Catalogue](dict)
    for entry in (json.loads(line) for text in texts.values() for line in text.splitlines()):
        tool = tools[entry["calling"][0]["api"]]
        field = tool["field"].partition("/")[0]
        if len(entry["calling"]) == 1 and len(entry["query"]) < 120 and not re.search("Financ|Bank", tool["field"]):
            fields[field].setdefault(tool["api_name"], Value(tool["api_description"])).examples.append(entry["query"])
    return list(fields.values())


def home_assistant(folder: Path) -> Catalogue:
    found = {}
    for name, text in zipped_texts(folder / "home-assistant.zip", r"(?!general).*\.csv"):
        messages = (row["answer_from_anno"] for row in csv.DictReader(io.StringIO(text), delimiter=";"))
        found[name.removesuffix(".csv")] = Value(examples=list(dict.fromkeys(filter(None, messages))))
    return found


def multidogo(folder: Path, split: str) -> tuple[list[Catalogue], list[str]]:
    """Each domain's catalogue, and the distinct messages that give no reason."""
    names = {name.replace(" ", ""): name for name in _MULTIDOGO_NAMES}
    catalogues, chatter = [], []
    for _, text in zipped_texts(folder / "multidogo.zip", rf"({'|'.join(MULTIDOGO_DOMAINS)})/{split}\.tsv"):
        catalogue = defaultdict[str, Value](Value)
        for row in {row["utterance"]: row for row in csv.DictReader(io.StringIO(text), delimiter="\t")}.values():
            if row["intent"] in _MULTIDOGO_CHATTER:
                chatter.append(row["utterance"])
            # The corpus also gives a bare answer the intent that it serves.
            elif (name := names.get(row["intent"].removesuffix("intent"))) and len(row["utterance"].split()) > 3:
                catalogue[name].examples.append(row["utterance"])
        catalogues.append(dict(catalogue))
    return catalogues, list(dict.fromkeys(chatter))


def held_out_groups(folder: Path) -> list[list[Catalogue]]:
    """The catalogues that tuning never sees, by source. The small domains are also merged, into a slot of some 150."""
    rng, domains = random.Random(0), domain_reasons(held_out=True)
    public = [
        [{name: Value(examples=rng.sample(v.examples, min(len(v.examples), _MESSAGES))) for name, v in found.items()}]
        for found in (home_assistant(folder), _merged(multidogo(folder, "dev")[0]))
    ]
    return [*public, close_reasons(held_out=True), domains + [_merged(domains)] * (len(domains) // 2)]


def _merged(catalogues: list[Catalogue]) -> Catalogue:
    return {name: value for catalogue in catalogues for name, value in catalogue.items()}
