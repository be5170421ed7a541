"""The network behind sentence embeddings: the mean of an encoder's token vectors."""

from collections.abc import Sequence
from pathlib import Path

from torch import Tensor, nn

from turnstate.models.bundle import Bundle, write_bundle
from turnstate.models.nn.embedder import ARCH, OUTPUTS, EmbedderSettings, SentenceTokenizer
from turnstate.models.nn.encoder import Encoder
from turnstate.models.nn.layouts import Layout
from turnstate.models.nn.shape import EncoderShape
from turnstate.models.runtime.eager import EagerRuntime
from turnstate.models.runtime.export import export, read_stage
from turnstate.models.runtime.int8 import load_weights, to_int8
from turnstate.models.trackers.settings import TOKENIZER

_OUTLIERS = 8  # a few channels are ten times the rest, and would turn the vectors by a cosine of 0.97


class MeanPooled(nn.Module):
    def __init__(self, shape: EncoderShape, encoder: Encoder) -> None:
        super().__init__()
        self.shape, self.encoder = shape, encoder

    def read(self, inputs: Tensor, layout: Layout) -> tuple[Tensor]:
        return (self.pool(self.encoder(inputs, layout), layout),)

    def pool(self, tokens: Tensor, layout: Layout) -> Tensor:
        """From (tokens, width) to (texts, width). A query of zeros attends evenly, which is the mean in any layout."""
        return layout.pool(tokens.new_zeros(1, self.shape.width), tokens, tokens, self.shape.heads)[:, 0]


def load_network(bundle: Bundle) -> MeanPooled:
    shape = bundle.settings(EmbedderSettings).encoder
    network = MeanPooled(shape, Encoder(shape))
    load_weights(network, bundle.weights())
    return network.eval()


def write_embedder(network: MeanPooled, tokenizer_json: str, typical_texts: Sequence[str], out: Path) -> Bundle:
    """Export in int8, with activation scales set on `typical_texts`."""
    batch = SentenceTokenizer(tokenizer_json).encode(typical_texts)
    small = to_int8(network, lambda: EagerRuntime(network.eval()).read(batch), _OUTLIERS)
    weights, graphs = export(small, {"read": read_stage(OUTPUTS)})
    files = {**graphs, TOKENIZER: tokenizer_json.encode()}
    return write_bundle(out, ARCH, EmbedderSettings(network.shape), weights, files)
