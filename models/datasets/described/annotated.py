"""The one shape that all described corpora are read into."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

Spellings = Sequence[str]  # of one value; for a slot with options, the option comes first
Values = dict[str, Spellings]  # by slot


class DescribedSlot(NamedTuple):
    wordings: Sequence[tuple[str, str]]  # names with their descriptions
    domain: str = ""
    type: str = ""
    options: Sequence[str] = ()
    examples: Sequence[str] = ()
    kind: str = ""  # shared by slots whose values look alike
    as_served: str = ""  # the one wording of a team's own slot, which is not varied


class AnnotatedTurn(NamedTuple):
    system: str
    user: str
    state: Mapping[str, Spellings]
    offers: Mapping[str, Spellings] = {}  # what `system` proposes
    unlabelled: Collection[str] = ()
    discussed: Collection[str] = ()  # slots that are asked about or reported on, which is easily taken for a change


class AnnotatedDialogue(NamedTuple):
    slots: Mapping[str, DescribedSlot]
    turns: Sequence[AnnotatedTurn]
    offers_labelled: bool = True  # false where only the offers that were accepted are known
