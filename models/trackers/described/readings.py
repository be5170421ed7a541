"""What a turn says of each slot, and the DST-RNN's moves that follow from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from turnstate.models.trackers.beliefs import LEAST_CHANGE, LEAST_WEIGHT, SURE, UNSET, Candidates, Hidden, Move
from turnstate.models.trackers.described.cues import MEANS_ALL

_LEAST_OFFER = 0.1


@dataclass(slots=True)
class Reading:
    """What one turn says of one slot."""

    takes: Candidates
    accept: float = 0.0
    clear: float = 0.0
    offers: Candidates = field(default_factory=dict)
    private_texts: list[str] = field(default_factory=list)

    def change(self) -> float:
        return sum(self.takes.values()) + self.clear


def call_off(readings: dict[int, Reading], held: Sequence[int], message: str) -> None:
    """A message that clears one `held` slot and means the whole request clears all that it gives no new value."""
    clear = max((readings[slot].clear for slot in held if slot in readings), default=0.0)
    if clear > 0.5 and MEANS_ALL.search(message):
        for slot in held:
            reading = readings.setdefault(slot, Reading({}))
            reading.accept, reading.clear = 0.0, max(reading.clear, clear * (1 - sum(reading.takes.values())))


def moves_of(slot: int, reading: Reading, hidden: Hidden) -> Iterator[Move]:
    is_offered = slot in slots_on_offer(hidden)
    accept = reading.accept if is_offered and reading.accept > LEAST_WEIGHT else 0.0
    change = min(1.0, reading.change() + accept)
    if change > LEAST_CHANGE:
        mention = {value: SURE * weight for value, weight in reading.takes.items()}
        yield Move(slot, 1 - change, mention, 1.0, reading.clear, [(slot, True, accept)] if accept else [])
    if change > 0.5:
        if is_offered:  # it has been taken up or passed over
            yield Move(slot, 1.0, {UNSET: SURE}, 0.0, note=1.0)
    elif (note := min(1.0, sum(reading.offers.values()))) > _LEAST_OFFER:
        yield Move(slot, 1.0, {value: SURE * p / note for value, p in reading.offers.items()}, 0.0, note=note)


def likeliest(candidates: Candidates) -> tuple[str, float]:
    value = max(candidates, key=candidates.__getitem__, default=UNSET)
    return value, candidates[value] / SURE if value else 0.0


def slots_on_offer(hidden: Hidden) -> list[int]:
    return [slot for slot, candidates in hidden.offers.items() if any(candidates)]


def firm(likely: dict[str, float], is_set: bool) -> dict[str, float]:
    """A reason is set once some value more likely fits than not, and later talk must be far clearer to replace it."""
    fits = sum(likely.values())
    weight = max(0.0, 5 * (fits - 0.8)) if is_set else (fits > 0.5) * (1 + fits) / 2
    return {value: min(1.0, weight) * p / fits for value, p in likely.items()} if weight else {}
