"""`turnstate eval`, for any architecture."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import orjson

from turnstate.models import extras
from turnstate.models.architectures import architecture_of
from turnstate.models.bundle import open_bundle
from turnstate.models.loading import load_reply_model
from turnstate.models.trackers.evaluation import evaluate_trackers
from turnstate.models.trackers.tables import print_comparison, print_report
from turnstate.schemas.errors import TurnstateError


def print_scores(
    references: Sequence[str],
    data: Path,
    split: str,
    device: str,
    threads: int | None,
    slots: Path | None,
    *,
    as_json: bool,
) -> None:
    kinds = {architecture_of(open_bundle(reference)).kind for reference in references}
    if len(kinds) > 1:
        raise TurnstateError("Trackers and reply models have no measure in common: score them apart.")
    are_trackers, are_several = "tracker" in kinds, len(references) > 1
    if slots and not are_trackers:
        raise TurnstateError("--slots is for trackers, not for reply models.")
    if are_trackers:
        scores = evaluate_trackers(references, data, split, device, threads, slots)
    else:
        scores = {"models": [_reply_scores(reference, data, split) for reference in references]}
    shown = scores if are_several else scores["models"][0]
    if as_json or not are_trackers:
        option = orjson.OPT_SERIALIZE_NUMPY | orjson.OPT_NON_STR_KEYS | (0 if as_json else orjson.OPT_INDENT_2)
        print(orjson.dumps(shown, default=list, option=option).decode())  # `list` is for named tuples
    elif are_several:
        print_comparison(shown)
    else:
        print_report(shown)


def _reply_scores(reference: str, data: Path, split: str) -> dict[str, Any]:
    extras.require("train", "Scoring replies")
    from turnstate.models.replies.scoring import score_replies

    model = load_reply_model(reference)
    return {"model": model.name} | score_replies(model, data, split)
