"""Matches messages by meaning with the values of long lists, and of lists whose values are described."""

from collections.abc import Sequence

from turnstate.models.text.names import name_as_words
from turnstate.models.trackers.described.pairs import MAX_OPTIONS
from turnstate.schemas.slots import Slot, Slots

_WORDS_OF_A_REASON = 1.8  # on average; shorter values are things that people name
_SUGGESTED = 0.15


def is_reason(slot: Slot) -> bool:
    """Whether its values say what a message is about, and so need not stand in it."""
    if any(value.description or value.examples for value in slot.values.values()):
        return True
    count = len(slot.values)
    return (
        count > MAX_OPTIONS
        and sum(len(name_as_words(value).split()) for value in slot.values) > _WORDS_OF_A_REASON * count
    )


class Topics:
    def __init__(self, slots: Slots, device: str, threads: int | None) -> None:
        self.reason_slots = [number for number, slot in enumerate(slots.slots) if is_reason(slot)]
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
            for by_slot, likely in zip(matches, reasons.match(embeddings), strict=True):
                by_slot[slot] = {value: p for value, p in likely.items() if p > least}
        return matches
