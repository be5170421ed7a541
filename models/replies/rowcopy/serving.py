"""Serves Rowcopy."""

from functools import partial

from turnstate.models.replies.rowcopy.reader import read
from turnstate.models.replies.serving import Replier
from turnstate.models.replies.settings import Decoding

DECODING = Decoding(read, states=2, drafts=8)
serve = partial(Replier, decoding=DECODING)
