"""Trains Rowcopy."""

from functools import partial

from turnstate.models.replies.rowcopy.network import Rowcopy
from turnstate.models.replies.rowcopy.serving import DECODING
from turnstate.models.replies.settings import ReplySettings
from turnstate.models.replies.training import Defaults, train_replies
from turnstate.models.replies.vocabulary import Vocabulary


def build(vocabulary: Vocabulary, settings: ReplySettings) -> Rowcopy:
    return Rowcopy(vocabulary)


DEFAULTS = Defaults(DECODING, build, epochs=10, batch_size=64, learning_rate=3e-3, weight_decay=0.1, speak_values=False)
train = partial(train_replies, DEFAULTS)
