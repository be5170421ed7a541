"""What a reply bundle's config holds, and what decoding must know of an architecture."""

from typing import NamedTuple

import msgspec

from turnstate.models.replies.reading import Reader

VOCABULARY = "vocabulary.json"


class Decoding(NamedTuple):
    read: Reader
    states: int  # how many of `encode`'s outputs each step replaces
    drafts: int


class ReplySettings(msgspec.Struct, omit_defaults=True):
    """How a bundle was trained."""

    epochs: int
    seed: int
    hops: int | None = None
    knowledge_attention: bool = True
