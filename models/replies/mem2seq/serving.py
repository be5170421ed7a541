"""Serves Mem2Seq."""

from functools import partial

from turnstate.models.replies.mem2seq.reader import read
from turnstate.models.replies.serving import Replier
from turnstate.models.replies.settings import Decoding

DECODING = Decoding(read, states=1, drafts=1)
serve = partial(Replier, decoding=DECODING)
