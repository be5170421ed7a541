"""Trains the Key-Value Retrieval Network."""

from functools import partial

from turnstate.models.replies.kvrn.network import KeyValueRetrievalNetwork
from turnstate.models.replies.kvrn.serving import DECODING
from turnstate.models.replies.settings import ReplySettings
from turnstate.models.replies.training import Defaults, train_replies
from turnstate.models.replies.vocabulary import Vocabulary


def build(vocabulary: Vocabulary, settings: ReplySettings) -> KeyValueRetrievalNetwork:
    return KeyValueRetrievalNetwork(vocabulary, settings.knowledge_attention)


DEFAULTS = Defaults(DECODING, build, epochs=8, batch_size=32, learning_rate=8e-3, weight_decay=0.01, canonical=True)
train = partial(train_replies, DEFAULTS)
