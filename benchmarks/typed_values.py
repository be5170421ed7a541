"""Typed values on NLU++: the share of labelled times, dates and amounts that are resolved exactly.

python -m benchmarks.typed_values [--dev] [--misses]

The rules were developed on folds 0 to 9 (--dev), and folds 10 to 19 are the test. The reader is given the labelled span
and a slot with only a type. NLU++ resolves each span on its own, so it takes "since February" for next year's, and
both ends of "the 3rd to the 6th of January" for different months. The second column therefore reads the span alone.
"""

import argparse
import json
import time
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any
from zipfile import ZipFile

from benchmarks.public import DATA
from turnstate.models.text.values import value_reader
from turnstate.schemas.slots import Slot, Slots, SlotType

MOMENT = datetime(2022, 3, 15, 9, tzinfo=UTC).timestamp()  # the corpus's "now"
TYPES: dict[str, SlotType] = {"amount_of_money": "money"}
TYPES |= dict.fromkeys(("date", "date_from", "date_to"), "date") | dict.fromkeys(
    ("time", "time_from", "time_to"), "time"
)


def published(kind: str, value: dict[str, Any]) -> str:
    if kind == "date":
        return "{year:04}-{month:02}-{day:02}".format(**value)
    if kind == "time":
        return "{hour:02}:{minute:02}".format(**value)
    amount, currency = value.values()
    return f"{amount:.2f}".removesuffix(".00") + ("" if currency == "ambiguous" else f" {currency}")


def labelled(folds: range) -> Iterator[tuple[SlotType, str, int, int, str]]:
    """Every span that has a resolved value; the corpus gives none for "some days ago"."""
    with ZipFile(DATA / "unseen/polyai.zip") as archive:
        for name in (f"nlupp/data/{domain}/fold{fold}.json" for domain in ("banking", "hotels") for fold in folds):
            for message in json.loads(archive.read(name)):
                for slot, label in message.get("slots", {}).items():
                    if (kind := TYPES.get(slot)) and isinstance(label.get("value"), dict):
                        yield kind, message["text"], label["span"][0], label["span"][1], published(kind, label["value"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dev", action="store_true")
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    readers = {kind: value_reader(Slot(kind, type=kind), Slots(date_order="DMY")) for kind in set(TYPES.values())}
    spans = list(labelled(range(10) if options.dev else range(10, 20)))
    texts = {text for _, text, *_ in spans}
    started = time.process_time()
    for text in texts:
        for reader in readers.values():
            reader.candidates(text)
    microseconds = 1e6 * (time.process_time() - started) / len(texts) / len(readers)

    results = defaultdict[str, list[tuple[bool, bool, bool]]](list)
    for kind, text, start, end, wanted in spans:
        value = readers[kind].value(text, start, end, MOMENT)
        alone = readers[kind].value(text[start:end], 0, end - start, MOMENT)
        for row in (kind, "all"):
            results[row].append((value == wanted, alone == wanted, value is not None))
        if options.misses and value != wanted:
            print(f"{text[:start]}[{text[start:end]}]{text[end:]}: {value}, alone {alone}, labelled {wanted}")
    print("| Type | Spans | Exact in the message | Exact alone | Given a value |\n|---|---|---|---|---|")
    for row in ("time", "date", "money", "all"):
        shares = (f"{100 * sum(column) / len(column):.1f}" for column in zip(*results[row], strict=True))
        print(f"| {row} | {len(results[row])} | {' | '.join(shares)} |")
    print(f"Candidates take {microseconds:.0f} µs of CPU time for each message and slot.")


if __name__ == "__main__":
    main()
