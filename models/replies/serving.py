"""Serves a reply bundle on one CPU core through ONNX Runtime, without torch."""

from collections.abc import Sequence
from functools import partial

import msgspec

from turnstate.models.bundle import Bundle
from turnstate.models.interface import ReplyRequest, Suggestion
from turnstate.models.replies.decoding import Engine, suggestion, write_replies
from turnstate.models.replies.settings import VOCABULARY, Decoding
from turnstate.models.replies.vocabulary import Vocabulary
from turnstate.models.runtime.cpu import Graphs


class Replier:
    def __init__(self, bundle: Bundle, decoding: Decoding) -> None:
        self.name, self.decoding = bundle.name, decoding
        self.vocabulary = msgspec.json.decode(bundle.read(VOCABULARY), type=Vocabulary)
        graphs = Graphs(bundle)
        self.engine = Engine(partial(graphs.run, "encode"), partial(graphs.run, "step"), self.decoding.states)

    def suggest(self, requests: Sequence[ReplyRequest]) -> list[Suggestion]:
        # One at a time: padding to a batch-mate's size would change the sums' rounding, and now and then a word.
        return [self._suggest(request) for request in requests]

    def _suggest(self, request: ReplyRequest) -> Suggestion:
        reading = self.decoding.read(self.vocabulary, self.vocabulary.context(request))
        (words,) = write_replies(self.engine, self.vocabulary, [reading], self.decoding.drafts)
        return suggestion(words, request.rows)
