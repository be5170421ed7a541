"""Serves the Key-Value Retrieval Network."""

from functools import partial

from turnstate.models.replies.kvrn.reader import read
from turnstate.models.replies.serving import Replier
from turnstate.models.replies.settings import Decoding

DECODING = Decoding(read, states=2, drafts=1)
serve = partial(Replier, decoding=DECODING)
