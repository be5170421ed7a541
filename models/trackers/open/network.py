"""The open tracker: a DST-RNN whose input may be a value that it has never seen.

Each turn, each slot keeps its belief (the DST-RNN's e), or clears it, takes what the turn mentions, or copies
another belief. A mention is a known value or a span of the text. A second DST-RNN per slot notes mentions that
were only offered, so that the user can accept them turns later.

The four stages run apart when serving, because only `recur` needs the turns in order.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from turnstate.models.bundle import Bundle
from turnstate.models.nn.encoder import Block, Dropout, Encoder
from turnstate.models.nn.layouts import Even, Layout
from turnstate.models.runtime.int8 import load_weights
from turnstate.models.trackers.open.moves import CLEAR, COPY, MENTION, OWN_OFFER
from turnstate.models.trackers.settings import TrackerSettings

HEADS = 4
SUMMARY_WIDTH = 12  # how much of each slot the topic sees, and how much of the topic each slot gets to itself


class OpenTracker(nn.Module):
    def __init__(self, settings: TrackerSettings, encoder: Encoder) -> None:
        super().__init__()
        slots, token = len(settings.slots), settings.encoder.width
        width, topic = settings.head_width, settings.topic_width
        self.encoder = encoder
        self.dropout = Dropout()
        # read
        self.slot_queries = nn.Parameter(torch.zeros(slots, width))
        self.slot_identities = nn.Parameter(torch.zeros(slots, width))
        self.token_keys, self.token_values, self.token_roles = (nn.Linear(token, width) for _ in range(3))
        self.starts, self.ends = nn.Linear(width, slots, bias=False), nn.Linear(width, slots, bias=False)
        self.sentence = nn.Linear(token, width)
        self.slot_norm = nn.LayerNorm(width)
        self.summary = nn.Linear(width, SUMMARY_WIDTH)
        self.topic_input = nn.Linear(slots * SUMMARY_WIDTH + width, 3 * topic)
        # recur
        self.topic_step = nn.Linear(topic, 3 * topic)
        # decide
        self.recall = nn.Linear(2 * topic, (slots * SUMMARY_WIDTH) + width)
        self.own_recall = nn.Linear(SUMMARY_WIDTH, width)
        self.mix = Block(width, HEADS, 2 * width)
        self.gates = nn.Linear(width, 2)
        # choose
        self.moves = nn.Linear(width, COPY + 2 * slots)
        self.known = nn.Linear(width, len(settings.known_values()))
        with torch.no_grad():
            self.gates.bias.fill_(-3)
            self.moves.bias.fill_(-3)[MENTION] = 2

    def read(self, inputs: Tensor, layout: Layout) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """For each turn, its slots' features and its input to the topic; for each token, start and end scores."""
        return self.read_tokens(self.encoder(inputs, layout), layout)

    def read_tokens(self, tokens: Tensor, layout: Layout) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        tokens = self.dropout(tokens)  # (tokens, encoder width)
        sentence = self.sentence(layout.first(tokens))  # (turns, width)
        pooled = layout.pool(self.slot_queries, self.token_keys(tokens), self.token_values(tokens), HEADS)
        slots = self.slot_norm(pooled + sentence[:, None] + self.slot_identities)  # (turns, slots, width)
        summaries = functional.gelu(self.summary(slots)).flatten(1)  # (turns, slots * SUMMARY_WIDTH)
        roles = functional.gelu(self.token_roles(tokens))  # (tokens, width)
        return slots, self.topic_input(torch.cat([summaries, sentence], 1)), self.starts(roles), self.ends(roles)

    def recur(self, turn: Tensor, topic: Tensor) -> Tensor:
        """One GRU step, from (turns, 3 * topic) and (turns, topic) to (turns, topic)."""
        (turn_reset, turn_keep, turn_new), (reset, keep, new) = turn.chunk(3, 1), self.topic_step(topic).chunk(3, 1)
        new = torch.tanh(turn_new + torch.sigmoid(turn_reset + reset) * new)
        return new + torch.sigmoid(turn_keep + keep) * (topic - new)

    def decide(self, slots: Tensor, topic_before: Tensor, topic: Tensor) -> tuple[Tensor, Tensor]:
        """The slots' features in context, and each slot's log-odds of changing and of noting an offer."""
        turns, count, width = slots.shape
        recalled = self.recall(self.dropout(torch.cat([topic_before, topic], 1)))  # (turns, width + slots * summary)
        own = self.own_recall(recalled[:, width:].reshape(turns, count, SUMMARY_WIDTH))  # (turns, slots, width)
        mixed = self.mix((slots + own + recalled[:, None, :width]).flatten(0, 1), Even(turns, count))
        return mixed.reshape(turns, count, width), self.gates(mixed).reshape(turns, count, 2)

    def choose(self, slots: Tensor) -> tuple[Tensor, Tensor]:
        """From (…, width) to scores of the ways to change, (…, COPY + 2 * slots), and of the known values."""
        return self.moves(slots), self.known(slots)


def load_network(bundle: Bundle) -> OpenTracker:
    settings = bundle.settings(TrackerSettings)
    network = OpenTracker(settings, Encoder(settings.encoder))
    # Bundles from before the layer was renamed call it "glimpse".
    load_weights(network, {name.replace("glimpse.", "summary."): array for name, array in bundle.weights().items()})
    return network.eval()


def dst_rnn(change: Tensor, note: Tensor, moves: Tensor, mention: Tensor, labels: Tensor) -> tuple[Tensor, Tensor]:
    """Beliefs over each dialogue's labelled values, with "unset" first: (dialogues, turns, slots, values).

    `mention` and `labels` have that shape too; `change` and `note` end in 1, and `moves` in COPY + 2 * slots.
    Returns the beliefs reached from the model's own earlier ones, and those reached in one step from the `labels`.
    """
    unset = torch.zeros_like(mention[:, 0])
    unset[..., 0] = 1
    offers = [unset]
    for noted, mentioned in zip(note.unbind(1)[:-1], mention.unbind(1), strict=False):
        offers.append(offers[-1].lerp(mentioned, noted))
    offered = torch.stack(offers, 1)  # (dialogues, turns, slots, values), as they stand before each turn

    slots, is_value = change.shape[2], 1 - unset[0, 0]
    moves = change * moves
    copy_beliefs, copy_offers = moves[..., COPY:].split(slots, -1)  # each (dialogues, turns, slots, slots)
    accepted = copy_offers @ offered + moves[..., OWN_OFFER, None] * offered
    # Copying from something unset changes nothing.
    e = 1 - change + accepted[..., :1]
    x = accepted * is_value + moves[..., MENTION, None] * mention + moves[..., CLEAR, None] * unset[:, None]

    def step(h: Tensor, x: Tensor, e: Tensor, copy: Tensor) -> Tensor:
        copied = copy @ h
        return x.addcmul(copied, is_value).addcmul(e + copied[..., :1], h)

    beliefs = [unset]
    for turn in zip(x.unbind(1), e.unbind(1), copy_beliefs.unbind(1), strict=True):
        beliefs.append(step(beliefs[-1], *turn))
    return torch.stack(beliefs[1:], 1), step(torch.cat([unset[:, None], labels[:, :-1]], 1), x, e, copy_beliefs)
