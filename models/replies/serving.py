"""Serves a reply bundle on one CPU core through ONNX Runtime, without torch."""

from collections.abc import Sequence
from functools import partial

import msgspec

from turnstate.models.bundle import Bundle
from turnstate.models.interface import ReplyModel, ReplyRequest, Suggestion
from turnstate.models.replies.architectures import ARCHITECTURES, VOCABULARY
from turnstate.models.replies.decoding import Engine, suggestion, write_replies
from turnstate.models.replies.vocabulary import Vocabulary
from turnstate.models.runtime.cpu import Graphs
from turnstate.schemas.errors import TurnstateError


class Replier:
    def __init__(self, bundle: Bundle) -> None:
        if bundle.config.arch not in ARCHITECTURES:
            raise TurnstateError(
                f"{bundle.folder} has the unknown architecture {bundle.config.arch}: upgrade Turnstate."
            )
        self.name = bundle.name
        self.architecture = ARCHITECTURES[bundle.config.arch]
        self.vocabulary = msgspec.json.decode(bundle.read(VOCABULARY), type=Vocabulary)
        graphs = Graphs(bundle)
        self.engine = Engine(partial(graphs.run, "encode"), partial(graphs.run, "step"), self.architecture.states)

    def suggest(self, requests: Sequence[ReplyRequest]) -> list[Suggestion]:
        # One at a time: padding to a batch-mate's size would change the sums' rounding, and now and then a word.
        return [self._suggest(request) for request in requests]

    def _suggest(self, request: ReplyRequest) -> Suggestion:
        reading = self.architecture.read(self.vocabulary, self.vocabulary.scene(request))
        (words,) = write_replies(self.engine, self.vocabulary, [reading], self.architecture.drafts)
        return suggestion(words, request.rows)


def serve_replies(bundle: Bundle) -> ReplyModel:
    return Replier(bundle)
