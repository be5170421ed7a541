"""MultiDoGO's support conversations, of which MultiWOZ's slots should make nothing."""

import csv
import io
import zipfile

from benchmarks.public import DATA

TRAINED_ON = ("airline", "fastfood", "media", "software")
LEFT_OUT = "finance"


def conversations(domain: str, split: str) -> list[list[str]]:
    """Each conversation's messages; the corpus has only the customer's."""
    with zipfile.ZipFile(DATA / "many-slots/multidogo.zip") as archive:
        table = io.StringIO(archive.read(f"{domain}/{split}.tsv").decode())
    found: dict[str, list[str]] = {}
    for row in csv.DictReader(table, delimiter="\t"):
        found.setdefault(row["conversationId"], []).append(row["utterance"])
    return list(found.values())
