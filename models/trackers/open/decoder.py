"""From the open tracker's scores to each turn's moves. Most slots do not move in a turn, and cost nothing here."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from turnstate.models.runtime import Array, Runtime
from turnstate.models.text.spelling import Speller
from turnstate.models.text.tokens import TokenBatch
from turnstate.models.trackers.beliefs import LEAST_CHANGE, LEAST_WEIGHT, SURE, Candidates, Move
from turnstate.models.trackers.open.moves import CLEAR, COPY, MAX_SPAN_TOKENS, MENTION, OWN_OFFER
from turnstate.models.trackers.settings import TrackerSettings
from turnstate.models.trackers.softmax import Floats, softmax

_LEAST_NOTE = 0.1
_TOPIC_STEPS = 128  # the topic is stored as int8; a power of two is exact in half precision too


class OpenDecoder:
    def __init__(self, settings: TrackerSettings, runtime: Runtime) -> None:
        self.settings, self.runtime = settings, runtime
        self._known_places, self._known_real = settings.known_table()
        self._speller = Speller(settings.values, settings.spellings(), settings.english)

    def decode(self, batch: TokenBatch, parents: Sequence[int | bytes]) -> tuple[list[list[Move]], Sequence[bytes]]:
        runtime = self.runtime
        # (turns, slots, width), (turns, 3 * topic), and twice (tokens, slots)
        features, topic_inputs, starts, ends = runtime.read(batch)
        topics_before, topics = self._topics(topic_inputs, parents)  # each (turns, topic)
        features, gates = runtime.call("decide", features, topics_before, topics)
        stored = (runtime.get(topics) * _TOPIC_STEPS).astype(np.int8)
        odds = np.exp(runtime.get(gates).clip(-30, 30))
        chances = odds / (1 + odds)  # (turns, slots, 2): of a change, and of an offer
        chances[chances < (LEAST_CHANGE, _LEAST_NOTE)] = 0
        turns, slots = np.nonzero(chances[..., 0] + chances[..., 1])  # each (moves,)
        moves: list[list[Move]] = [[] for _ in parents]
        if len(turns):
            changes, notes = chances[turns, slots].T
            ways, known = map(runtime.get, runtime.call("choose", features[runtime.put(turns), runtime.put(slots)]))
            ways = softmax(ways) * changes[:, None]  # (moves, ways)
            # Most moves only copy or clear, and need no search for spans.
            heeds = (ways[:, MENTION] > LEAST_WEIGHT) | (notes > 0)
            mentions = iter(self._mentions(batch, turns[heeds], slots[heeds], known[heeds], starts, ends))
            columns = (heeds, turns, slots, 1 - changes, ways[:, MENTION], ways[:, CLEAR], notes)
            for copied, heed, turn, slot, keep, take, clear, note in zip(
                self._copies(ways, slots), *(column.tolist() for column in columns), strict=True
            ):
                moves[turn].append(Move(slot, keep, next(mentions) if heed else {}, take, clear, copied, note))
        return moves, list(map(bytes, stored))

    def _topics(self, inputs: Array, parents: Sequence[int | bytes]) -> tuple[Array, Array]:
        """Each turn's topic before and after. Every conversation's first turn goes in one call, then every second."""
        put, count, width = self.runtime.put, len(parents), self.settings.topic_width
        # Rows below `count` receive the turns' topics, and the stored ones follow.
        stored, sources, depths = [bytes(count * width)], list[int](), list[int]()
        for parent in parents:
            if isinstance(parent, int):
                sources.append(parent)
                depths.append(depths[parent] + 1)
            else:
                sources.append(count + len(stored) - 1)
                stored.append(parent or bytes(width))
                depths.append(0)
        topics = put(np.frombuffer(b"".join(stored), np.int8).reshape(-1, width) / np.float32(_TOPIC_STEPS))
        order, before = put(np.argsort(depths, kind="stable")), put(np.array(sources))
        first = 0
        for size in np.bincount(depths).tolist():
            wave, first = order[first : first + size], first + size
            (topic,) = self.runtime.call("recur", inputs[wave], topics[before[wave]])
            topics[wave] = (topic * _TOPIC_STEPS).round().clip(-127, 127) / _TOPIC_STEPS
        return topics[before], topics[:count]

    def _mentions(
        self, batch: TokenBatch, turns: NDArray[Any], slots: NDArray[Any], known: Floats, starts: Array, ends: Array
    ) -> list[Candidates]:
        """For each (turn, slot), the likely known values and spans."""
        if not len(turns):
            return []
        put, get = self.runtime.put, self.runtime.get
        tokens = batch.grid(turns)  # (mentions, longest turn)
        span_scores = np.where(batch.starts_word[tokens], get(starts[put(tokens), put(slots[:, None])]), -np.inf)
        known_scores = np.where(
            self._known_real[slots], np.take_along_axis(known, self._known_places[slots], 1), -np.inf
        )
        p = softmax(np.concatenate([known_scores, span_scores], 1))  # (mentions, known values + longest turn)
        mentions: list[Candidates] = [{} for _ in range(len(turns))]

        owners, choices = np.nonzero(p > LEAST_WEIGHT)  # each (likely choices,)
        weights, is_known = p[owners, choices], choices < known_scores.shape[1]
        for owner, slot, choice, weight in _rows(owners, slots[owners], choices, weights, where=is_known):
            mentions[owner][self.settings.known[slot][choice]] = SURE * weight

        start_owners, start_weights = owners[~is_known], weights[~is_known]  # each (starts,)
        firsts = tokens[start_owners, choices[~is_known] - known_scores.shape[1]]
        lasts, allowed = batch.span_ends(firsts, MAX_SPAN_TOKENS)  # each (starts, MAX_SPAN_TOKENS)
        end_scores = np.where(allowed, get(ends[put(lasts), put(slots[start_owners, None])]), -np.inf)
        span_p = softmax(end_scores) * start_weights[:, None]
        spans, widths = np.nonzero(span_p > LEAST_WEIGHT)  # each (spans,)
        span_owners = start_owners[spans]
        first_words, last_words = batch.word_number[firsts[spans]], batch.word_number[lasts[spans, widths]]
        for owner, turn, slot, first, last, weight in _rows(
            span_owners, turns[span_owners], slots[span_owners], first_words, last_words, span_p[spans, widths]
        ):
            if value := self._speller.value(slot, batch.words[turn], first, last, batch.texts[turn]):
                mentions[owner][value] = mentions[owner].get(value, 0.0) + SURE * weight
        return mentions

    def _copies(self, ways: Floats, slots: NDArray[Any]) -> list[list[tuple[int, bool, float]]]:
        count = len(self.settings.slots)
        copies: list[list[tuple[int, bool, float]]] = [[] for _ in range(len(slots))]
        rows, columns = np.nonzero(ways[:, OWN_OFFER:] > LEAST_WEIGHT)
        columns += OWN_OFFER
        sources = np.where(columns == OWN_OFFER, slots[rows] + count, columns - COPY)
        for row, source, offered, weight in _rows(rows, sources % count, sources >= count, ways[rows, columns]):
            copies[row].append((source, offered, weight))
        return copies


def _rows(*columns: NDArray[Any], where: Any = slice(None)) -> "zip[tuple[Any, ...]]":
    return zip(*(column[where].tolist() for column in columns), strict=True)
