"""What the described tracker's bundle says about its network. Reading it needs no torch."""

import msgspec

from turnstate.models.nn.shape import EncoderShape
from turnstate.schemas.slots import Slots

# Scores of a whole pair. The first four compete with every token's TAKE score, and the last with every OFFER score.
KEEP, ACCEPT, DONTCARE, CLEAR, NO_OFFER = range(5)
# Scores of a token: a value that the user wants starts here, one that the system offers does, a value ends, or goes on.
TAKE, OFFER, END, INSIDE = range(4)
SCREENED_LAYERS = 4


class DescribedSettings(msgspec.Struct, kw_only=True):
    encoder: EncoderShape
    screen_thresholds: tuple[float, ...] = ()  # a CPU drops a pair whose log-odds after a layer are lower
    keep_bias: float = 0.5  # training sees far more changes than conversations hold
    take_biases: tuple[float, float, float] = (0.0, 0.0, 0.0)  # for a listed value, the system's words and the user's
    calibration: tuple[float, float] = (1.0, 0.0)  # scale and shift of a belief's log-odds
    slots: Slots | None = None  # those that it was tuned for
    reasons: list[str] | None = None  # of those, the contact reasons
