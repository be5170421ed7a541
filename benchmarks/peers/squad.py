"""What a team could assemble with no labels: a SQuAD reader, asked about every slot on the whole chat so far.

It borrows Turnstate's typed values and closed sets, which favours it. Its settings were chosen on STAR's dev tasks.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import torch
from transformers import AutoModelForQuestionAnswering, AutoTokenizer

from turnstate.models.interface import Turn
from turnstate.models.text.names import name_as_words
from turnstate.models.trackers.described.askers import asker_for
from turnstate.models.trackers.described.pairs import PairTokenizer
from turnstate.schemas.slots import Slots

READER = "distilbert/distilbert-base-cased-distilled-squad"
LEAST_PROBABILITY = 0.003
_LONGEST_ANSWER, _CANDIDATES = 8, 10


@cache
def _reader() -> tuple[Any, Any]:
    return AutoTokenizer.from_pretrained(READER), AutoModelForQuestionAnswering.from_pretrained(READER).eval()


@cache
@torch.no_grad()
def _answers(question: str, context: str) -> list[tuple[float, tuple[int, int]]]:
    tokenizer, model = _reader()
    inputs = tokenizer(question, context, truncation=True, return_tensors="pt")
    outside = torch.tensor([part != 1 for part in inputs.sequence_ids(0)])
    scores = model(input_ids=inputs.input_ids)
    starts, ends = (one[0].masked_fill(outside, -1e4).softmax(0) for one in (scores.start_logits, scores.end_logits))
    best = (starts[:, None] * ends).triu().tril(_LONGEST_ANSWER).flatten().topk(_CANDIDATES)
    spans = (divmod(place, len(outside)) for place in best.indices.tolist())
    return [
        (p, (inputs.token_to_chars(first).start, inputs.token_to_chars(last).end))
        for p, (first, last) in zip(best.values.tolist(), spans, strict=True)
        if p > 0
    ]


class SquadTracker:
    """With `last_turns_only` it saves the work on turns that are not scored."""

    name, mask = "squad", None

    def __init__(self, slots: Slots, *, last_turns_only: bool) -> None:
        self.slots, self._last_turns_only = [slot.name for slot in slots.slots], last_turns_only
        described = (slot.description or name_as_words(slot.name) for slot in slots.slots)
        self._questions = [f"{text}?" if text.startswith("wh") else f"What is {text}?" for text in described]
        tokenizer = PairTokenizer(_reader()[0].backend_tokenizer.to_str())
        self._askers = [asker_for(slot, slots, tokenizer) for slot in slots.slots]

    def advance(self, turns: Sequence[Turn]) -> int:
        continued = {id(turn.before) for turn in turns} if self._last_turns_only else set()
        for turn in turns:
            said = [turn.before.hidden.decode(), turn.system and f"Agent: {turn.system}", f"Customer: {turn.user}"]
            context, after = " ".join(filter(None, said)), turn.after
            after.state, after.confidence, after.hidden = {}, {}, context.encode()
            if id(after) in continued:
                continue
            for slot, asker, question in zip(self.slots, self._askers, self._questions, strict=True):
                for p, span in _answers(question, context):
                    value = p > LEAST_PROBABILITY and asker.value(context, span, turn.moment)
                    if value and not value.startswith(("agent", "customer")):
                        after.state[slot], after.confidence[slot] = value, p
                        break
        return 0
