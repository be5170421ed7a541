"""What serving must know of each reply architecture, and what a reply bundle's config holds."""

from typing import NamedTuple

import msgspec

from turnstate.models.replies.kvrn import reader as kvrn_reader
from turnstate.models.replies.mem2seq import reader as mem2seq_reader
from turnstate.models.replies.reading import Reader
from turnstate.models.replies.rowcopy import reader as rowcopy_reader

VOCABULARY = "vocabulary.json"


class Architecture(NamedTuple):
    read: Reader
    states: int  # how many of `encode`'s outputs each step replaces
    drafts: int


ARCHITECTURES = {
    "kvrn": Architecture(kvrn_reader.read, states=2, drafts=1),
    "mem2seq": Architecture(mem2seq_reader.read, states=1, drafts=1),
    "rowcopy": Architecture(rowcopy_reader.read, states=2, drafts=8),
}


class ReplySettings(msgspec.Struct, omit_defaults=True):
    """How a bundle was trained."""

    epochs: int
    seed: int
    hops: int | None = None
    knowledge_attention: bool = True
