"""Finds the examples that the network still gets wrong. Few pairs hold a refused or stray value, so few draws do."""

import random
from collections.abc import Iterable
from itertools import islice

from turnstate.models.datasets.described.annotated import AnnotatedDialogue
from turnstate.models.datasets.described.fillers import Fillers
from turnstate.models.trackers.described.decoder import Answer, Decoder
from turnstate.models.trackers.described.examples import Example, examples
from turnstate.models.trackers.described.pairs import Pair, PairTokenizer, wording
from turnstate.models.trackers.described.sampling import listed, swapped
from turnstate.models.trackers.described.settings import CLEAR, DONTCARE

_LEAST_ERROR = 0.15
_PAIRS_PER_PASS = 256


class Misread:
    def __init__(
        self, dialogues: Iterable[AnnotatedDialogue], tokenizer: PairTokenizer, decoder: Decoder, fillers: Fillers
    ) -> None:
        def pair(example: Example) -> Pair:
            asked = wording(*example.slot.wordings[0], type=example.slot.type)
            question = tokenizer.question(asked, listed(example, random.Random(0)))
            return Pair(question, tokenizer.passages(example.system, example.user)[0][0])

        self._fillers = fillers
        self.pools: dict[bool, list[Example]] = {False: [], True: []}  # by whether the slot changes
        waiting = (one for dialogue in dialogues for _, one in examples(dialogue) if one.changes or not one.value)
        while some := list(islice(waiting, _PAIRS_PER_PASS)):
            answers = decoder.answers(pairs := list(map(pair, some)))
            for place, example in enumerate(some):
                if _error(example, pairs[place].passage.text, answers.get(place)) > _LEAST_ERROR:
                    self.pools[example.changes].append(example)

    def draw(self, changes: bool, rng: random.Random) -> Example:
        return swapped(rng.choice(self.pools[changes] or self.pools[not changes]), self._fillers, rng)


def _error(example: Example, text: str, answer: Answer | None) -> float:
    """The chance of a move that does not give the label."""
    if answer is None:
        return float(example.changes)
    if not example.changes:
        return sum(take.weight for take in answer.takes) + answer.moves[CLEAR] + answer.moves[DONTCARE]
    wanted = {spelling.lower() for spelling in example.value}
    taken = ((take.weight, text[slice(*take.span)] if take.span else take.value or "") for take in answer.takes)
    return 1 - sum(answer.moves[move] for move in example.credit) - sum(p for p, v in taken if v.lower() in wanted)
