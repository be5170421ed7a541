"""Each tracker's loss on a batch of dialogues. Neither needs more than each turn's state as its label."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from turnstate.models.runtime.eager import network_inputs
from turnstate.models.text import words
from turnstate.models.text.tokens import TokenBatch, TurnTokenizer
from turnstate.models.trackers.open import network as open_tracker
from turnstate.models.trackers.open.tagging import NameTagging
from turnstate.models.trackers.q2sm import network as q2sm
from turnstate.models.trackers.settings import MAX_SPAN_TOKENS, TrackerSettings
from turnstate.models.training.ontology import Lesson, find, prefixes

ONE_STEP_SHARE = 0.5  # of the loss that starts from the last turn's label, not from the model's own belief
TAG_COST = 0.1
NOTE_COST = 0.03  # keeps offers rare, and with them the stored state and the work for each turn
# Some labels are wrong or cannot be reached. The loss gives up on one that is less likely than a floor, which rises
# from low, so that rare moves are still learned, to high, so that bad labels are not memorised.
_FIRST_FLOOR, _FLOOR, _FLOOR_REACHED = 1e-5, 1e-2, 0.35
_NEVER = -1e4


class Drill(NamedTuple):
    """A lesson as one epoch varies it."""

    lesson: Lesson
    new_names: dict[str, str]  # the home slot of each name that was swapped in


class _Batch:
    """Dialogues as tokens, with the places of their turns in a (dialogues, turns) grid."""

    def __init__(self, lessons: Sequence[Lesson], tokenizer: TurnTokenizer, network: nn.Module) -> None:
        self.device = next(network.parameters()).device
        self.tokens: TokenBatch = tokenizer.encode((system, user) for lesson in lessons for system, user, _ in lesson)
        self.inputs = network_inputs(self.tokens, self.device)
        sizes = np.array([len(lesson) for lesson in lessons])
        self.owner = np.repeat(np.arange(len(lessons)), sizes)
        real = np.arange(sizes.max()) < sizes[:, None]
        self._places = self.put(np.flatnonzero(real))
        self._turn_at = self.put((real.cumsum() - 1).reshape(real.shape))

    def put(self, array: Any) -> Tensor:
        return torch.from_numpy(np.asarray(array)).to(self.device, non_blocking=True)

    def grid(self, rows: Tensor) -> Tensor:
        return rows.index_select(0, self._turn_at.flatten()).unflatten(0, self._turn_at.shape)

    def rows(self, grid: Tensor) -> Tensor:
        return grid.flatten(0, 1).index_select(0, self._places)


def _surprise(beliefs: Tensor, labels: Tensor, floor: float) -> Tensor:
    return -(beliefs.gather(2, labels[..., None]) + floor).log().sum() / len(labels)


class Q2SMLoss:
    def __init__(self, settings: TrackerSettings, tokenizer: TurnTokenizer) -> None:
        self.tokenizer, self.unset = tokenizer, max(map(len, settings.known))
        self.columns = {
            slot: {words.key(words.split(value)): self.unset - len(known) + i for i, value in enumerate(known)}
            for slot, known in zip(settings.slots, settings.known, strict=True)
        }

    def beliefs(self, network: Any, lessons: Sequence[Lesson], cell: Callable[[Tensor], Tensor]) -> Tensor:
        batch = _Batch(lessons, self.tokenizer, network)
        (x,) = network.read(*batch.inputs)
        with torch.autocast(batch.device.type, enabled=False):
            return batch.rows(cell(batch.grid(x)))

    def __call__(
        self, network: Any, lessons: Sequence[Lesson], cell: Callable[[Tensor], Tensor] = q2sm.dst_rnn
    ) -> Tensor:
        beliefs = self.beliefs(network, lessons, cell)
        labels = [
            [columns.get(state.get(slot, ""), self.unset) for slot, columns in self.columns.items()]
            for lesson in lessons
            for *_, state in lesson
        ]
        return _surprise(beliefs, torch.tensor(labels, device=beliefs.device), 1e-12)


class OpenLoss:
    def __init__(self, settings: TrackerSettings, tokenizer: TurnTokenizer, tagging: NameTagging) -> None:
        self.settings, self.tokenizer, self.tagging, self.floor = settings, tokenizer, tagging, _FIRST_FLOOR
        self.slot_number = {slot: number for number, slot in enumerate(settings.slots)}
        self.known_number = {words.key(words.split(v)): n for n, v in enumerate(settings.known_values())}
        places, real = settings.known_table()
        self.known_mask = np.full((len(places), len(settings.known_values())), _NEVER, np.float32)
        self.known_mask[np.nonzero(real)[0], places[real]] = 0

    def __call__(self, network: Any, drills: Sequence[Drill]) -> Tensor:
        lessons = [drill.lesson for drill in drills]
        batch = _Batch(lessons, self.tokenizer, network)
        # Beliefs need only cover the values that a dialogue's labels use, numbered from 1.
        numbering = [
            {key: n for n, key in enumerate(dict.fromkeys(k for *_, state in lesson for k in state.values()), 1)}
            for lesson in lessons
        ]
        size = 1 + max(map(len, numbering))
        labels = batch.put(self._labels(lessons, numbering))

        tokens = network.encoder(*batch.inputs)
        slots, topic_inputs, starts, ends = network.read_tokens(tokens, batch.inputs[1])
        tags = batch.put(self.tagging.tags(batch.tokens, [drills[owner].new_names for owner in batch.owner.tolist()]))
        mistagged = functional.cross_entropy(network.tagger(tokens).float(), tags, reduction="sum")
        topics = [torch.zeros(len(lessons), self.settings.topic_width, device=batch.device)]
        for turn in batch.grid(topic_inputs).unbind(1):
            topics.append(network.recur(turn, topics[-1]))
        stacked = torch.stack(topics, 1)
        slots, gates = network.decide(slots, batch.rows(stacked[:, :-1]), batch.rows(stacked[:, 1:]))
        moves, known = network.choose(slots)

        with torch.autocast(batch.device.type, enabled=False):
            mention = self._mention(batch, numbering, size, known.float(), starts.float(), ends.float())
            change, note = gates.float().sigmoid().split(1, -1)
            inputs = (change, note, moves.float().softmax(-1), mention, functional.one_hot(labels, size).float())
            own, one_step = (
                _surprise(batch.rows(h), labels, self.floor) for h in open_tracker.dst_rnn(*map(batch.grid, inputs))
            )
            return own.lerp(one_step, ONE_STEP_SHARE) + (NOTE_COST * note.sum() + TAG_COST * mistagged) / len(note)

    def before_step(self, done: float) -> None:
        self.floor = _FIRST_FLOOR * (_FLOOR / _FIRST_FLOOR) ** min(1, done / _FLOOR_REACHED)

    def _labels(self, lessons: Sequence[Lesson], numbering: Sequence[dict[str, int]]) -> Any:
        labels = np.zeros((sum(map(len, lessons)), len(self.slot_number)), np.int64)
        states = ((state, numbers) for lesson, numbers in zip(lessons, numbering, strict=True) for *_, state in lesson)
        for row, (state, numbers) in zip(labels, states, strict=True):
            for slot, key in state.items():
                row[self.slot_number[slot]] = numbers[key]
        return labels

    def _mention(
        self, batch: _Batch, numbering: Sequence[dict[str, int]], size: int, known: Tensor, starts: Tensor, ends: Tensor
    ) -> Tensor:
        """How likely each slot's mention is each labelled value, over all ways to say it: (turns, slots, size)."""
        tokens, put = batch.tokens, batch.put
        reach = tokens.grid(np.arange(len(tokens.lengths)))
        known = known + put(self.known_mask)
        start_scores = starts[put(reach)].masked_fill(put(~tokens.starts_word[reach, None]), _NEVER)
        total = known.logsumexp(2).logaddexp(start_scores.logsumexp(1))

        places = np.full((len(numbering), size), -1)
        for row, numbers in zip(places, numbering, strict=True):
            row[1 : 1 + len(numbers)] = [self.known_number.get(key, -1) for key in numbers]
        places = places[batch.owner, None]
        scores = known.gather(2, put(np.maximum(places, 0)).expand(-1, known.shape[1], -1))
        by_name = (scores - total[..., None]).exp() * put(places >= 0)

        turns, firsts, lasts, values = _spans(batch, numbering)
        window, allowed = tokens.span_ends(firsts, MAX_SPAN_TOKENS)
        end_total = ends[put(window)].masked_fill(put(~allowed[..., None]), _NEVER).logsumexp(1)
        p = (starts[put(firsts)] - total[put(turns)] + ends[put(lasts)] - end_total).exp()
        by_span = p.new_zeros(len(total) * size, p.shape[1]).index_add(0, put(turns * size + values), p)
        return by_name + by_span.unflatten(0, (-1, size)).transpose(1, 2)


def _spans(batch: _Batch, numbering: Sequence[dict[str, int]]) -> tuple[Any, Any, Any, Any]:
    """Every span that spells a labelled value: its turn, first token, last token and the value's number."""
    tokens, beginnings = batch.tokens, [prefixes(numbers) for numbers in numbering]
    found, words_before = [], 0
    for turn, (text, owner) in enumerate(zip(tokens.words, batch.owner.tolist(), strict=True)):
        for first, last, key in find(numbering[owner], beginnings[owner], text):
            found.append((turn, words_before + first, words_before + last, numbering[owner][key]))
        words_before += len(text)
    turns, firsts, lasts, values = np.array(found, np.int64).reshape(-1, 4).T
    firsts, lasts = tokens.word_starts[firsts], tokens.word_starts[lasts + 1] - 1
    usable = (lasts - firsts < MAX_SPAN_TOKENS) & (tokens.stretch[firsts] == tokens.stretch[lasts])
    return turns[usable], firsts[usable], lasts[usable], values[usable]
