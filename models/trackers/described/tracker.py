"""The described tracker as it serves: turns to pairs, pairs to answers, answers to the DST-RNN's moves."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from turnstate.models.interface import Belief, Turn
from turnstate.models.text import english, words
from turnstate.models.trackers.beliefs import (
    BeliefUpdater,
    Candidates,
    Hidden,
    Standing,
    origins_of,
)
from turnstate.models.trackers.described.answer_cache import AnswerCache
from turnstate.models.trackers.described.askers import asker_for, whole_words
from turnstate.models.trackers.described.competition import compete
from turnstate.models.trackers.described.cues import WITHDRAWS, corrected_names
from turnstate.models.trackers.described.decoder import Answer, Decoder, Mention
from turnstate.models.trackers.described.options import Claim, Context
from turnstate.models.trackers.described.pairs import DECLINES, Pair, PairTokenizer, Passage
from turnstate.models.trackers.described.privacy import Masker, digests_of, is_masked, with_words
from turnstate.models.trackers.described.readings import Reading, call_off, firm, likeliest, moves_of, slots_on_offer
from turnstate.models.trackers.described.settings import ACCEPT, CLEAR, DONTCARE, KEEP
from turnstate.models.trackers.described.topics import Topics
from turnstate.schemas.labelled import PRIVATE
from turnstate.schemas.slots import Slots

_TURNS_PER_PASS = 512
_OWN_FORM_ODDS = 40  # for an unset slot, of a value that the user typed and that fits no other slot
_LEAST_PRIVATE = 0.1  # a span is masked even if it is only this likely to be a private value


class _Asked(NamedTuple):
    row: int
    slot: int
    pair: Pair
    has_candidates: bool
    may_withdraw: bool


class DescribedTracker:
    def __init__(
        self,
        name: str,
        slots: Slots,
        tokenizer: PairTokenizer,
        decoder: Decoder,
        topics: Topics,
        rerank: Callable[[Context], None] | None = None,
    ) -> None:
        self.name, self.decoder, self._topics, self.rerank = name, decoder, topics, rerank
        asked = {number: slot for number, slot in enumerate(slots.slots) if number not in topics.reason_slots}
        known = [text for slot in asked.values() for text in (slot.name, slot.description, *slot.values)]
        self.tokenizer = tokenizer.mending([*known, *english.WEEKDAYS])
        self.slots: Sequence[str] = [slot.name for slot in slots.slots]
        self._private = {slot.name for slot in slots.slots if slot.private}
        self._masker = Masker(slots)
        self.mask: Callable[[str, Belief], str] | None = self._masker if self._private else None
        self._askers = {number: asker_for(slot, slots, tokenizer) for number, slot in asked.items()}
        self._answers = AnswerCache(decoder.answers)
        self._updater = BeliefUpdater(name, self.slots, decoder.settings.calibration)

    def advance(self, turns: Sequence[Turn]) -> int:
        waves = _waves(turns) if self._masker.remembered else [turns]
        passes = (
            wave[first : first + _TURNS_PER_PASS] for wave in waves for first in range(0, len(wave), _TURNS_PER_PASS)
        )
        return sum(map(self._advance, passes))

    def _advance(self, turns: Sequence[Turn]) -> int:
        origins = origins_of(turns, self._resume)
        matches = self._topics.match([turn.user for turn in turns])  # for each turn, by slot

        asked, offered, cut = list[_Asked](), list[set[int]](), 0
        for row, (turn, origin) in enumerate(zip(turns, origins, strict=True)):
            system = self.mask(turn.system, turn.before) if self.mask else turn.system
            passages, was_cut = self.tokenizer.passages(system, turn.user)
            offered.append(set(offered[origin] if isinstance(origin, int) else slots_on_offer(origin[1])))
            asked += (each for passage in passages for each in self._ask(row, passage, matches[row], offered[row]))
            cut += was_cut

        answered: list[list[tuple[_Asked, Answer]]] = [[] for _ in turns]
        for place, answer in self._answers([each.pair for each in asked]).items():
            answered[asked[place].row].append((asked[place], answer))

        reached: list[Standing] = []
        for turn, origin, answers, matched in zip(turns, origins, answered, matches, strict=True):
            before, hidden = reached[origin] if isinstance(origin, int) else origin
            read = self._read(answers, turn, before.state, hidden)
            call_off(read, [slot for slot in self._askers if self.slots[slot] in before.state], turn.user)
            for slot in self._topics.reason_slots:
                read[slot] = Reading(self._published(slot, firm(matched[slot], self.slots[slot] in before.state)))
            moves = [move for slot, reading in read.items() for move in moves_of(slot, reading, hidden)]
            digests = with_words(hidden.topic, (text for reading in read.values() for text in reading.private_texts))
            reached.append((turn.after, self._updater.step(before, hidden, moves, digests, turn.after)))
        return cut

    def adopt(self, belief: Belief) -> Belief:
        (before, hidden), adopted = self._resume(belief), Belief()
        self._updater.step(before, hidden, [], hidden.topic, adopted)
        return adopted

    def _resume(self, belief: Belief) -> Standing:
        if belief.model == self.name:
            return self._updater.resume(belief)
        # A slot may have been made private since.
        hidden_values = {
            s: value for s, value in belief.state.items() if s in self._private and value != words.DONTCARE
        }
        state = belief.state | dict.fromkeys(hidden_values, PRIVATE)
        before, hidden = self._updater.resume(Belief(belief.model, state, belief.confidence))
        if remembered := self._masker.remembered:
            hidden.topic = with_words(digests_of(belief), (v for s, v in hidden_values.items() if s in remembered))
        return before, hidden

    def _ask(
        self, row: int, passage: Passage, matched: dict[int, dict[str, float]], offered: set[int]
    ) -> Iterator[_Asked]:
        """A pair for each slot that could move. `offered` gains the slots for which this turn may make an offer."""
        withdraws = bool(WITHDRAWS.search(passage.text, passage.user_start))
        for slot, asker in self._askers.items():
            if question := asker.question_about(passage.text, list(matched.get(slot, ()))):
                if passage.user_start > 1:
                    offered.add(slot)
                yield _Asked(row, slot, Pair(question, passage), True, True)
            elif withdraws or slot in offered:
                # `offered` is only a bound, which depends on the batch; an answer that needs no offer must not count.
                yield _Asked(row, slot, Pair(asker.question(), passage), False, withdraws)

    def _read(
        self, answered: Sequence[tuple[_Asked, Answer]], turn: Turn, state: dict[str, str], hidden: Hidden
    ) -> dict[int, Reading]:
        readings: dict[int, Reading] = {}
        for _, group in groupby(answered, lambda each: id(each[0].pair.passage)):  # a long message has several
            window = list(group)
            for asked, answer in window:  # what a slot cannot take must not be kept from another
                self._resolve(asked, answer, turn.moment, self.slots[asked.slot] in state)
            compete([answer for _, answer in window], [state.get(self.slots[asked.slot]) for asked, _ in window])
            # A name is masked even where the reranker finds that it sets nothing.
            private_texts = [self._private_texts(asked, answer) for asked, answer in window]
            if self.rerank:
                claims = [self._claim(asked, answer, hidden) for asked, answer in window]
                self.rerank(Context(turn, window[0][0].pair.passage, claims, state))
            for (asked, answer), texts in zip(window, private_texts, strict=True):
                new, old = self._reading(asked, answer), readings.get(asked.slot)
                readings[asked.slot] = new if old is None or new.change() > min(old.change(), 0.5) else old
                texts += self._private_texts(asked, answer) + (old.private_texts if old else [])
                readings[asked.slot].private_texts = texts
        return readings

    def _claim(self, asked: _Asked, answer: Answer, hidden: Hidden) -> Claim:
        held, on_offer = (likeliest(side.get(asked.slot, {})) for side in (hidden.beliefs, hidden.offers))
        return Claim(self.slots[asked.slot], self._askers[asked.slot], answer, asked.may_withdraw, *held, *on_offer)

    def _reading(self, asked: _Asked, answer: Answer) -> Reading:
        def weighed(mentions: list[Mention]) -> Candidates:
            weights = defaultdict[str, float](float)
            for mention in mentions:
                weights[mention.value or ""] += mention.weight
            return self._published(asked.slot, weights)

        reading = Reading(weighed(answer.takes), answer.moves[ACCEPT], offers=weighed(answer.offers))
        if asked.may_withdraw:
            reading.clear = answer.moves[CLEAR]
            reading.takes[words.DONTCARE] = answer.moves[DONTCARE]
        return reading

    def _private_texts(self, asked: _Asked, answer: Answer) -> list[str]:
        if self.slots[asked.slot] not in self._masker.remembered:
            return []
        passage = asked.pair.passage
        spans = [m.span for m in answer.takes + answer.offers if m.span and m.weight > _LEAST_PRIVATE]
        spans += corrected_names(passage) if spans else []  # they set nothing, and are no less private
        return [passage.text[slice(*whole_words(passage.text, span))] for span in spans]

    def _resolve(self, asked: _Asked, answer: Answer, moment: float | None, is_set: bool) -> None:
        """Gives each mention its value, and counts one that has none as no change."""
        asker, text = self._askers[asked.slot], asked.pair.passage.text

        def resolved(mentions: list[Mention]) -> Iterator[Mention]:
            for weight, span, listed in mentions if asked.has_candidates else ():
                if listed:
                    places = asker.places(text, listed)  # a value that is named twice claims no one place
                    yield Mention(weight, places[0] if len(places) == 1 else None, listed)
                elif span and not is_masked(text, span) and (value := asker.value(text, span, moment)):
                    yield Mention(weight, span, value)

        answer.takes, answer.offers = list(resolved(answer.takes)), list(resolved(answer.offers))
        if DECLINES.match(text, user_start := asked.pair.passage.user_start):
            # Whatever the network makes of it, "no" takes up none of the system's words.
            answer.takes = [m for m in answer.takes if not m.span or m.span[0] >= user_start]
            answer.offers = []
        answer.moves[KEEP] = max(
            0.0, 1 - sum(answer.moves[KEEP + 1 :]) - sum(mention.weight for mention in answer.takes)
        )
        if asker.has_own_form and not is_set:
            typed = [bool(m.span and m.span[0] >= user_start) for m in answer.takes]
            answer.favour([_OWN_FORM_ODDS if by_user else 1 for by_user in typed])

    def _published(self, slot: int, weights: dict[str, float]) -> Candidates:
        return {PRIVATE: sum(weights.values())} if weights and self.slots[slot] in self._private else dict(weights)


def _waves(turns: Sequence[Turn]) -> list[list[Turn]]:
    """Every conversation's first turn, then every second: what is masked in a turn depends on those before it."""
    depths, waves = dict[int, int](), defaultdict[int, list[Turn]](list)
    for turn in turns:
        depths[id(turn.after)] = depth = depths.get(id(turn.before), -1) + 1
        waves[depth].append(turn)
    return list(waves.values())
