"""What a team could assemble with no labels: a SQuAD reader, asked about every slot on every turn.

It borrows Turnstate's typed values and closed sets, which favours it.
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
LEAST_PROBABILITY = 0.6
_LONGEST_ANSWER = 12


@cache
def _reader() -> tuple[Any, Any]:
    return AutoTokenizer.from_pretrained(READER), AutoModelForQuestionAnswering.from_pretrained(READER).eval()


@cache
@torch.no_grad()
def _answers(questions: tuple[str, ...], context: str) -> list[tuple[float, tuple[int, int]]]:
    tokenizer, model = _reader()
    inputs = tokenizer(list(questions), [context] * len(questions), padding=True, truncation=True, return_tensors="pt")
    outside = torch.tensor([[part != 1 for part in inputs.sequence_ids(row)] for row in range(len(questions))])
    scores = model(input_ids=inputs.input_ids, attention_mask=inputs.attention_mask)
    starts, ends = (logits.masked_fill(outside, -1e4).softmax(1) for logits in (scores.start_logits, scores.end_logits))
    best = (starts[:, :, None] * ends[:, None]).triu().tril(_LONGEST_ANSWER).flatten(1).max(1)
    spans = (divmod(place, outside.shape[1]) for place in best.indices.tolist())
    return [
        (p, (inputs.token_to_chars(row, first).start, inputs.token_to_chars(row, last).end))
        for row, (p, (first, last)) in enumerate(zip(best.values.tolist(), spans, strict=True))
    ]


class SquadTracker:
    name, mask = "squad", None

    def __init__(self, slots: Slots) -> None:
        self.slots = [slot.name for slot in slots.slots]
        self._questions = tuple(f"What is {slot.description or name_as_words(slot.name)}?" for slot in slots.slots)
        tokenizer = PairTokenizer(_reader()[0].backend_tokenizer.to_str())
        self._askers = [asker_for(slot, slots, tokenizer) for slot in slots.slots]

    def advance(self, turns: Sequence[Turn]) -> int:
        for turn in turns:
            state, confidence = dict(turn.before.state), dict(turn.before.confidence)
            context = f"{turn.system} {turn.user}"
            for slot, asker, (p, span) in zip(
                self.slots, self._askers, _answers(self._questions, context), strict=True
            ):
                # The reader always answers, so the surest answer so far stands.
                is_surest = p > max(LEAST_PROBABILITY, confidence.get(slot, 0)) and span[0] > len(turn.system)
                if is_surest and (value := asker.value(context, span, turn.moment)):
                    state[slot], confidence[slot] = value, p
            turn.after.state, turn.after.confidence = state, confidence
        return 0
