"""Reads a team's labelled dialogues, whose values are as published, as annotated ones, whose values are as typed."""

from collections.abc import Sequence

from turnstate.models.datasets.described.annotated import AnnotatedDialogue, AnnotatedTurn, DescribedSlot, Spellings
from turnstate.models.text.words import DONTCARE
from turnstate.models.trackers.described.askers import Asker, asker_for
from turnstate.models.trackers.described.pairs import PairTokenizer
from turnstate.models.trackers.described.topics import is_reason
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.labelled import PRIVATE, Dialogue, LabelledTurn
from turnstate.schemas.slots import Slots


def annotated(dialogues: Sequence[Dialogue], slots: Slots, tokenizer: PairTokenizer) -> list[AnnotatedDialogue]:
    labelled = {slot for dialogue in dialogues for turn in dialogue.turns for slot in turn.state or ()}
    if unknown := sorted(labelled.difference(slot.name for slot in slots.slots)):
        raise TurnstateError(f"The labels have slots that the slots file lacks: {', '.join(unknown)}.")
    askers = {slot.name: asker_for(slot, slots, tokenizer) for slot in slots.slots if not is_reason(slot)}
    described = {
        slot.name: DescribedSlot(
            [(slot.name, slot.description)],
            options=("yes", "no") if slot.type == "boolean" else list(slot.values),
            kind=slot.type,
            as_served=askers[slot.name].wording,
        )
        for slot in slots.slots
        if slot.name in askers
    }
    return [AnnotatedDialogue(described, _turns(one.turns, askers), offers_labelled=False) for one in dialogues]


def _turns(turns: Sequence[LabelledTurn], askers: dict[str, Asker]) -> list[AnnotatedTurn]:
    states, offers = [dict[str, Spellings]() for _ in turns], [dict[str, Spellings]() for _ in turns]
    unlabelled = [set(askers) for _ in turns]
    for name, asker in askers.items():
        first, before, spellings = 0, None, list[str]()
        for last, turn in enumerate(turns):
            if turn.state is None:
                continue
            label, known, changed_at = turn.state.get(name), range(first, last + 1), first
            if label != before:
                # Among turns with no label, the change is put down to the last that could have made it.
                others = (turn.alternatives or {}).get(name, [])
                said = [_said(asker, label, others, one, one.user) for one in turns[: last + 1]]
                shown = [_said(asker, label, others, one, one.system) for one in turns[: last + 1]]
                changed_at = next((at for at in reversed(known) if said[at]), last)
                for at in range(first, changed_at):
                    states[at] |= {name: spellings} if spellings else {}
                spellings = [asker.canonical(label), *said[changed_at], *shown[changed_at]] if label else []
                if not spellings[1:] and (offered := [at for at in range(changed_at) if shown[at]]):
                    offers[offered[-1]][name] = spellings = [*spellings, *shown[offered[-1]]]
                unsure = not (first == last or said[changed_at]) or (label == PRIVATE and not spellings[1:])
                known = range(0) if unsure else range(changed_at, last + 1)
            for at in range(changed_at, last + 1):
                states[at] |= {name: spellings} if spellings else {}
            for at in known:
                unlabelled[at].discard(name)
            first, before = last + 1, label
    return [AnnotatedTurn(t.system, t.user, states[at], offers[at], unlabelled[at]) for at, t in enumerate(turns)]


def _said(asker: Asker, label: str | None, others: list[str], turn: LabelledTurn, text: str) -> list[str]:
    values = [] if label in (None, DONTCARE) else [str(label), *others]
    return [typed for value in values for typed in asker.spellings(value, text, turn)]
