"""What the networks share: one softmax over the spoken words and then the sources."""

import torch
from torch import Tensor

from turnstate.models.replies.vocabulary import UNKNOWN

NEVER = -1e4


def mask(allowed: Tensor) -> Tensor:
    """To add to scores."""
    return torch.where(allowed, 0.0, NEVER)


def reply_loss(scores: Tensor, source_tokens: Tensor, reply: Tensor) -> Tensor:
    """Cross-entropy of the summed probability of every choice that gives the right token, where there is one."""
    spoken = torch.arange(scores.shape[2] - source_tokens.shape[1], device=reply.device).expand(len(reply), -1)
    right = reply[..., None] == torch.cat([spoken, source_tokens], 1)[:, None]
    likelihood = (scores.log_softmax(-1) + mask(right)).logsumexp(-1)
    counted = (reply > UNKNOWN) & (likelihood > NEVER / 2)
    return -(likelihood * counted).sum() / counted.sum()
