"""The settings of a tracker that goes on from another."""

import msgspec

from turnstate.models.text import words
from turnstate.models.trackers.settings import TrackerSettings


def inherit(new: TrackerSettings, old: TrackerSettings) -> TrackerSettings:
    """Labels that share a slot with the old tracker add to it. Labels of another domain take only its network."""
    shape = {"head_width": old.head_width, "topic_width": old.topic_width}
    if set(new.slots).isdisjoint(old.slots):
        return msgspec.structs.replace(new, **shape)
    slots = sorted({*old.slots, *new.slots})

    # Bundles from before format 3 tell neither, and kept every value of their labels.
    tells_kinds = bool(old.closed_sets or old.verbatim_slots)
    # A few new labels say less about a slot than the old ones did.
    judges = {slot: old if tells_kinds and slot in old.slots else new for slot in slots}
    verbatim = [slot for slot in slots if slot in judges[slot].verbatim_slots]
    closed = [slot for slot in slots if slot in judges[slot].closed_sets]
    known: dict[str, set[str]] = {slot: {words.DONTCARE} for slot in slots}
    for settings in (old, new):
        for slot, values in zip(settings.slots, settings.known, strict=True):
            known[slot].update(() if slot in verbatim else values)
    kept = old.values if tells_kinds else set().union(*known.values())
    return msgspec.structs.replace(
        new,
        **shape,
        slots=slots,
        known=[sorted(known[slot]) for slot in slots],
        values=sorted({*kept, *new.values}),
        time_slots=sorted({*old.time_slots, *new.time_slots}),
        closed_sets={slot: sorted({*old.closed_sets.get(slot, ()), *new.closed_sets.get(slot, ())}) for slot in closed},
        verbatim_slots=verbatim,
        common_words=sorted({*old.common_words, *new.common_words}),
        system_words=max(old.system_words, new.system_words),
    )
