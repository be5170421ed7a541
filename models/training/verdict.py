"""Says what a newly trained tracker is worth, and no more than the held-out labels show."""

import sys
from collections.abc import Sequence

import msgspec

from turnstate.models.interface import TrackerModel
from turnstate.models.trackers import comparison, scoring
from turnstate.models.trackers.tables import points
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.labelled import Dialogue, LabelledTurn


def tell_verdict(
    new: TrackerModel, start: TrackerModel | None, dev: Sequence[Dialogue], held_out: Sequence[Dialogue]
) -> None:
    """Raises if `new` is worse than `start`. Only `held_out` can show it to be better: `dev` chose its epoch."""
    dialogues = held_out or dev
    beliefs = scoring.predict(new, dialogues)
    share, low, high = comparison.joint_accuracy(dialogues, beliefs)
    which = "held-out dialogues" if held_out else "dialogues that chose the epoch"
    _say(f"Joint accuracy on the {len(dialogues):,} {which}: {share:.1%} (95% interval {low:.0%} to {high:.0%}).")
    if teachers := sorted({turn.labelled_by for one in dialogues for turn in one.turns if turn.labelled_by}):
        _say(f"Labels there are by {', '.join(teachers)}, so this measures agreement with a model.")
    if start is None:
        if len(dialogues) < comparison.ENOUGH_DIALOGUES:
            _say("These are too few to tell how good the tracker is: score it on more with `turnstate eval`.")
        return
    # A tracker agrees with its own labels, so on those nothing could match it.
    fair = [Dialogue(one.id, [_unless_by(start, turn) for turn in one.turns]) for one in dialogues]
    if not any(turn.state is not None for one in fair for turn in one.turns):
        agreement = scoring.slot_f1([belief.state for belief in beliefs], scoring.labels(dialogues, beliefs))
        _say(f"It follows {start.name} with a slot F1 of {agreement:.1%}. Only other labels can tell which is better.")
        return
    gain = comparison.compare(fair, beliefs, scoring.predict(start, dialogues))
    gains = f"joint accuracy {points(gain.joint_accuracy)}, slot F1 {points(gain.slot_f1)}"
    _say(f"Against {start.name}, in points: {gains}.")
    if gain.verdict == "worse":
        raise TurnstateError(f"{new.name} is worse than its starting point: keep using {start.name}.")
    if not held_out or gain.verdict == "too few":
        _say("There are too few labelled dialogues to tell which is better: that takes about 100.")
    elif gain.verdict == "better":
        _say(f"{new.name} is better than its starting point.")
    else:
        _say(f"These labels show no clear gain over {start.name}.")


def _unless_by(model: TrackerModel, turn: LabelledTurn) -> LabelledTurn:
    """The part of a name after @ changes with every edit of the slots file."""
    is_own = (turn.labelled_by or "").partition("@")[0] == model.name.partition("@")[0]
    return msgspec.structs.replace(turn, state=None) if is_own else turn


def _say(sentence: str) -> None:
    print(sentence, file=sys.stderr)
