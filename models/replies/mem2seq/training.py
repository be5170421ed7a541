"""Trains Mem2Seq."""

from functools import partial

from turnstate.models.replies.mem2seq.network import Mem2Seq
from turnstate.models.replies.mem2seq.serving import DECODING
from turnstate.models.replies.settings import ReplySettings
from turnstate.models.replies.training import Defaults, train_replies
from turnstate.models.replies.vocabulary import Vocabulary

HOPS = 3


def build(vocabulary: Vocabulary, settings: ReplySettings) -> Mem2Seq:
    return Mem2Seq(vocabulary, settings.hops or HOPS)


DEFAULTS = Defaults(DECODING, build, epochs=6, batch_size=32, learning_rate=5e-3, weight_decay=0.05, hops=HOPS)
train = partial(train_replies, DEFAULTS)
