"""What the open tracker's network, loss and decoder agree on."""

# The ways to change a slot. From COPY on: every slot's belief, then every slot's offer.
CLEAR, MENTION, OWN_OFFER, COPY = range(4)
MAX_SPAN_TOKENS = 24
