"""Matches messages by meaning with the values of long lists, and of lists whose values are described."""

import re
from collections.abc import Collection, Sequence

from turnstate.models.text.names import name_as_words
from turnstate.models.trackers.described.pairs import MAX_OPTIONS
from turnstate.schemas.slots import Slot, Slots

_WORDS_OF_A_REASON = 1.8  # on average; shorter values are things that people name
_SUGGESTED = 0.15
_ABOUT_REASONS = re.compile(
    r"\b(reason|intent|topic|issue|problem|subject|purpose|motive|why|request|[ei]nquiry|query|complaint|concern)s?\b"
)
# Words that requests and complaints have, and the names of airlines, branches and products hardly ever.
_OF_A_REQUEST = re.compile(
    r"\b(not|no|n.t|cannot|unable|how|why|where|when|my|wrong|missing|lost|late|broken|forgot(ten)?|twice|help|status"
    r"|(issue|problem|question|request|error|complaint|fee|refund|return|change|update|report|order|charge)s?"
    r"|[ei]nquiry|get|add|ask|book|check|close|delete|find|pay|reset|set|track|(cancel|fail|damag|delay|renew)\w*)\b"
)
_SHARE_OF_REQUESTS = 0.12


def is_reason(slot: Slot) -> bool:
    """Whether its values say what a message is about, and so need not stand in it."""
    if not may_be_reason(slot):
        return False
    if _is_described(slot) or _ABOUT_REASONS.search(name_as_words(f"{slot.name} {slot.description}").lower()):
        return True
    requests = sum(bool(_OF_A_REQUEST.search(name_as_words(value).lower())) for value in slot.values)
    return requests >= _SHARE_OF_REQUESTS * len(slot.values)


def may_be_reason(slot: Slot) -> bool:
    count, words = len(slot.values), sum(len(name_as_words(value).split()) for value in slot.values)
    return _is_described(slot) or (count > MAX_OPTIONS and words > _WORDS_OF_A_REASON * count)


def _is_described(slot: Slot) -> bool:
    return any(value.description or value.examples for value in slot.values.values())


class Topics:
    def __init__(self, slots: Slots, device: str, threads: int | None, reasons: Collection[str] | None = None) -> None:
        """`reasons` names the contact reasons, where training has settled them."""
        self.reason_slots = [
            number
            for number, slot in enumerate(slots.slots)
            if (is_reason(slot) if reasons is None else slot.name in reasons)
        ]
        matched = {n: s for n, s in enumerate(slots.slots) if n in self.reason_slots or len(s.values) > MAX_OPTIONS}
        self._reasons = {}
        if matched:
            from turnstate.models.nn.embedder import load_embedder
            from turnstate.models.trackers.described.reasons import Reasons

            self._embedder = load_embedder(device, threads)
            self._reasons = {number: Reasons(slot, self._embedder) for number, slot in matched.items()}

    def match(self, messages: Sequence[str]) -> list[dict[int, dict[str, float]]]:
        """For each message and slot, the likely values with their probabilities."""
        matches: list[dict[int, dict[str, float]]] = [{} for _ in messages]
        if not self._reasons:
            return matches
        embeddings = self._embedder.embed(messages)
        for slot, reasons in self._reasons.items():
            least = 0 if slot in self.reason_slots else _SUGGESTED
            for by_slot, likely in zip(matches, reasons.match(messages, embeddings), strict=True):
                by_slot[slot] = {value: p for value, p in likely.items() if p > least}
        return matches
