"""Loads a BERT-family encoder from the Hugging Face hub or a folder."""

import re

import torch

from turnstate.models.nn.encoder import Encoder
from turnstate.models.nn.shape import EncoderShape
from turnstate.models.text.tokens import WINDOW
from turnstate.schemas.errors import TurnstateError

# Model types that compute what BERT does, with the row at which their positions start.
_FIRST_POSITION = {"bert": 0, "distilbert": 0, "electra": 0, "roberta": 2, "xlm-roberta": 2, "camembert": 2}
_RENAMES = {
    r"embeddings\.word_embeddings": "words",
    r"embeddings\.position_embeddings": "positions",
    r"embeddings\.token_type_embeddings": "segments",
    r"embeddings\.LayerNorm": "norm",
    r"(encoder|transformer)\.layer": "blocks",
    r"attention\.(self\.query|q_lin)": "query",
    r"attention\.(self\.key|k_lin)": "key",
    r"attention\.(self\.value|v_lin)": "value",
    r"attention\.(output\.dense|out_lin)": "merge",
    r"attention\.output\.LayerNorm|sa_layer_norm": "attention_norm",
    r"intermediate\.dense|ffn\.lin1": "widen",
    r"output\.dense|ffn\.lin2": "narrow",
    r"output\.LayerNorm|output_layer_norm": "output_norm",
}


def our_name(name: str) -> str:
    """Our name for one of transformers' weights."""
    for pattern, ours in _RENAMES.items():
        name = re.sub(pattern, ours, name)
    return name


def load_pretrained(source: str, layers: int = 0) -> tuple[EncoderShape, Encoder, str]:
    """The encoder's shape, its first `layers` layers (0 for all), and its tokenizer as JSON."""
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        config = transformers.AutoConfig.from_pretrained(source)
        activation = getattr(config, "hidden_act", getattr(config, "activation", None))
        if (
            config.model_type not in _FIRST_POSITION
            or activation != "gelu"
            or getattr(config, "embedding_size", config.hidden_size) != config.hidden_size
            or config.max_position_embeddings < WINDOW + 2
        ):
            raise TurnstateError(
                f"{source} is not built like BERT; use an encoder of type {', '.join(_FIRST_POSITION)}."
            )
        model = transformers.AutoModel.from_pretrained(source, dtype=torch.float32, use_safetensors=True)
        tokenizer = transformers.AutoTokenizer.from_pretrained(source).backend_tokenizer.to_str()
    except (OSError, ValueError):
        raise TurnstateError(
            f"The encoder {source} is neither a folder nor a reachable Hugging Face model with safetensors weights."
        ) from None

    weights = {our_name(name): tensor for name, tensor in model.state_dict().items()}
    weights["positions.weight"] = weights["positions.weight"][_FIRST_POSITION[config.model_type] :][:WINDOW]
    weights["segments.weight"] = weights.get("segments.weight", torch.zeros(1, config.hidden_size))[:2].expand(2, -1)
    shape = EncoderShape(
        source=source,
        vocabulary=len(weights["words.weight"]),
        width=config.hidden_size,
        layers=min(layers or config.num_hidden_layers, config.num_hidden_layers),
        heads=config.num_attention_heads,
        inner=len(weights["blocks.0.widen.weight"]),
        epsilon=getattr(config, "layer_norm_eps", 1e-12),
    )
    encoder = Encoder(shape)
    encoder.load_state_dict({name: weights[name] for name in encoder.state_dict()})
    return shape, encoder, tokenizer
