"""Reads a pair that recurs, as a bot's prompt and "yes" do, only once."""

from collections.abc import Callable, Sequence

from xxhash import xxh3_128_digest

from turnstate.models.trackers.described.decoder import Answer
from turnstate.models.trackers.described.pairs import Pair

_MOST_PAIRS = 100_000


class AnswerCache:
    """It holds digests and places in the text, and never the text."""

    def __init__(self, answers: Callable[[Sequence[Pair]], dict[int, Answer]]) -> None:
        self._answers = answers
        self._known: dict[object, Answer | None] = {}

    def __call__(self, pairs: Sequence[Pair]) -> dict[int, Answer]:
        if len(self._known) > _MOST_PAIRS:
            self._known.clear()
        passages = {id(passage): passage for _, passage in pairs}
        digests = {key: xxh3_128_digest(passage.tokens.tobytes()) for key, passage in passages.items()}
        keys = [(q.wording, q.screened, *q.options.values(), digests[id(passage)]) for q, passage in pairs]
        new = {key: pair for key, pair in zip(keys, pairs, strict=True) if key not in self._known}
        answers = self._answers(list(new.values()))
        self._known.update((key, answers.get(place)) for place, key in enumerate(new))
        found = ((place, self._known[key]) for place, key in enumerate(keys))
        return {place: Answer(one.moves.copy(), one.takes, one.offers) for place, one in found if one}
