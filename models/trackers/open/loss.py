"""The open tracker's loss on a batch of dialogues. It needs no more than each turn's state as its label."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from turnstate.models.text import words
from turnstate.models.text.tokens import TurnTokenizer
from turnstate.models.trackers.open import network as open_tracker
from turnstate.models.trackers.open.moves import MAX_SPAN_TOKENS
from turnstate.models.trackers.open.tagging import NameTagging
from turnstate.models.trackers.settings import TrackerSettings
from turnstate.models.training.batches import DialogueBatch, log_loss
from turnstate.models.training.ontology import Example, find, prefixes

ONE_STEP_SHARE = 0.5  # of the loss that starts from the last turn's label, not from the model's own belief
TAG_COST = 0.1
NOTE_COST = 0.03  # keeps offers rare, and with them the stored state and the work for each turn
# Some labels are wrong or cannot be reached. The loss gives up on one that is less likely than a floor, which rises
# from low, so that rare moves are still learned, to high, so that bad labels are not memorised.
_FIRST_FLOOR, _FLOOR, _FLOOR_REACHED = 1e-5, 1e-2, 0.35
_NEVER = -1e4


class Augmented(NamedTuple):
    """An example as one epoch varies it."""

    example: Example
    new_names: dict[str, str]  # the home slot of each name that was swapped in
    is_exact: bool = False  # written with its labels, so that the loss must give up on none of them


class OpenLoss:
    def __init__(self, settings: TrackerSettings, tokenizer: TurnTokenizer, tagging: NameTagging | None) -> None:
        self.settings, self.tokenizer, self.tagging, self.floor = settings, tokenizer, tagging, _FIRST_FLOOR
        self.slot_number = {slot: number for number, slot in enumerate(settings.slots)}
        self.known_number = {
            words.key(words.split(value, settings.english)): n for n, value in enumerate(settings.known_values())
        }
        places, real = settings.known_table()
        self.known_mask = np.full((len(places), len(settings.known_values())), _NEVER, np.float32)
        self.known_mask[np.nonzero(real)[0], places[real]] = 0

    def __call__(self, network: Any, augmented: Sequence[Augmented]) -> Tensor:
        examples = [one.example for one in augmented]
        batch = DialogueBatch(examples, self.tokenizer, network)
        # Beliefs need only cover the values that a dialogue's labels use, numbered from 1.
        numbering = [
            {key: n for n, key in enumerate(dict.fromkeys(k for turn in example for k in turn.state.values()), 1)}
            for example in examples
        ]
        size = 1 + max(map(len, numbering))
        labels = batch.put(self._labels(batch, numbering))  # (turns, slots)

        tokens = network.encoder(*batch.inputs)
        slots, topic_inputs, starts, ends = network.read_tokens(tokens, batch.inputs[1])
        mistagged = self._tagging_loss(network, batch, tokens, augmented)
        topics = [torch.zeros(len(examples), self.settings.topic_width, device=batch.device)]
        for turn in batch.grid(topic_inputs).unbind(1):
            topics.append(network.recur(turn, topics[-1]))
        stacked = torch.stack(topics, 1)  # (dialogues, 1 + most turns, topic)
        slots, gates = network.decide(slots, batch.rows(stacked[:, :-1]), batch.rows(stacked[:, 1:]))
        moves, known = network.choose(slots)

        with torch.autocast(batch.device.type, enabled=False):
            mention = self._mention(batch, numbering, size, known.float(), starts.float(), ends.float())
            change, note = gates.float().sigmoid().split(1, -1)
            inputs = (change, note, moves.float().softmax(-1), mention, functional.one_hot(labels, size).float())
            from_own, from_label = map(batch.rows, open_tracker.dst_rnn(*map(batch.grid, inputs)))
            floors = np.array([_FIRST_FLOOR if one.is_exact else self.floor for one in augmented], np.float32)
            floor = batch.put(floors[batch.owner, None, None])
            own = log_loss(from_own, labels, batch.labelled, floor)
            one_step = log_loss(from_label, labels, batch.labelled & batch.follows_label, floor)
            costs = NOTE_COST * note.sum() + TAG_COST * mistagged
            return own.lerp(one_step, ONE_STEP_SHARE) + costs / len(note)

    def _tagging_loss(self, network: Any, batch: DialogueBatch, tokens: Tensor, augmented: Sequence[Augmented]) -> Any:
        if self.tagging is None:
            return 0
        tags = self.tagging.tags(batch.tokens, [augmented[owner].new_names for owner in batch.owner.tolist()])
        return functional.cross_entropy(network.tagger(tokens).float(), batch.put(tags), reduction="sum")

    def before_step(self, done: float) -> None:
        self.floor = _FIRST_FLOOR * (_FLOOR / _FIRST_FLOOR) ** min(1, done / _FLOOR_REACHED)

    def _labels(self, batch: DialogueBatch, numbering: Sequence[dict[str, int]]) -> Any:
        labels = np.zeros((len(batch.turns), len(self.slot_number)), np.int64)
        for row, turn, owner in zip(labels, batch.turns, batch.owner.tolist(), strict=True):
            for slot, key in turn.state.items():
                row[self.slot_number[slot]] = numbering[owner][key]
        return labels

    def _mention(
        self,
        batch: DialogueBatch,
        numbering: Sequence[dict[str, int]],
        size: int,
        known: Tensor,
        starts: Tensor,
        ends: Tensor,
    ) -> Tensor:
        """How likely each slot's mention is each labelled value, over all ways to say it: (turns, slots, size)."""
        tokens, put = batch.tokens, batch.put
        reach = tokens.grid(np.arange(len(tokens.lengths)))
        known = known + put(self.known_mask)  # (turns, slots, known values)
        start_scores = starts[put(reach)].masked_fill(put(~tokens.starts_word[reach, None]), _NEVER)
        total = known.logsumexp(2).logaddexp(start_scores.logsumexp(1))  # (turns, slots)

        places = np.full((len(numbering), size), -1)
        for row, numbers in zip(places, numbering, strict=True):
            row[1 : 1 + len(numbers)] = [self.known_number.get(key, -1) for key in numbers]
        places = places[batch.owner, None]
        scores = known.gather(2, put(np.maximum(places, 0)).expand(-1, known.shape[1], -1))
        by_name = (scores - total[..., None]).exp() * put(places >= 0)

        turns, firsts, lasts, values = _spans(batch, numbering)
        window, allowed = tokens.span_ends(firsts, MAX_SPAN_TOKENS)
        end_total = ends[put(window)].masked_fill(put(~allowed[..., None]), _NEVER).logsumexp(1)
        p = (starts[put(firsts)] - total[put(turns)] + ends[put(lasts)] - end_total).exp()  # (spans, slots)
        by_span = p.new_zeros(len(total) * size, p.shape[1]).index_add(0, put(turns * size + values), p)
        return by_name + by_span.unflatten(0, (-1, size)).transpose(1, 2)


def _spans(batch: DialogueBatch, numbering: Sequence[dict[str, int]]) -> tuple[Any, Any, Any, Any]:
    """Every span that spells a labelled value: its turn, first token, last token and the value's number."""
    tokens, beginnings = batch.tokens, [prefixes(numbers) for numbers in numbering]
    found, words_before = [], 0
    for turn, (text, owner) in enumerate(zip(tokens.words, batch.owner.tolist(), strict=True)):
        for first, last, key in find(numbering[owner], beginnings[owner], text):
            # Serving widens a part of a long code to the whole, so it is enough to point at its beginning.
            if not any(word.startswith(" ") for word in text[first + 1 : last + 1]):
                starts = tokens.word_starts[words_before + first : words_before + last + 2]
                last = first + int(np.searchsorted(starts[1:] - starts[0], MAX_SPAN_TOKENS, "right")) - 1
            found.append((turn, words_before + first, words_before + last, numbering[owner][key]))
        words_before += len(text)
    turns, firsts, lasts, values = np.array(found, np.int64).reshape(-1, 4).T
    firsts, lasts = tokens.word_starts[firsts], tokens.word_starts[lasts + 1] - 1
    usable = (lasts - firsts < MAX_SPAN_TOKENS) & (tokens.stretch[firsts] == tokens.stretch[lasts])
    return turns[usable], firsts[usable], lasts[usable], values[usable]
