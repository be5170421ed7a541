"""The one registry of architectures. Each is a folder; its code is imported only when it is used."""

import pkgutil
from typing import Any, Literal, NamedTuple

from turnstate.models.bundle import Bundle
from turnstate.schemas.errors import TurnstateError


class Architecture(NamedTuple):
    """A folder whose `serving.serve` turns a bundle into a model, and whose `training.train` writes a bundle.

    A tracker has `serve(bundle, device, threads, slots)` and `train(train, dev, out, recipe)`, on labelled dialogues.
    A reply model has `serve(bundle)` and `train(data, out, recipe)`, on a path.
    """

    kind: Literal["tracker", "reply model"]
    folder: str
    options: tuple[str, ...] = ()  # the fields of a `Recipe` that it heeds, beside those that all do
    starts_from: str = ""  # the architecture that `--from` must name, if not its own

    def serve(self, bundle: Bundle, *arguments: Any) -> Any:
        return pkgutil.resolve_name(f"turnstate.models.{self.folder}.serving:serve")(bundle, *arguments)

    def train(self, *arguments: Any) -> Bundle:
        return pkgutil.resolve_name(f"turnstate.models.{self.folder}.training:train")(*arguments)


DEFAULT_ARCHITECTURE = "open"
_ENCODER_OPTIONS = ("encoder", "layers", "inner", "batch_size", "learning_rate")
ARCHITECTURES = {
    "open": Architecture("tracker", "trackers.open", (*_ENCODER_OPTIONS, "start")),
    "described": Architecture("tracker", "trackers.described", ("learning_rate", "start", "slots")),
    "distilled": Architecture(
        "tracker", "trackers.distilled", ("layers", "learning_rate", "start", "slots"), "described"
    ),
    "q2sm": Architecture("tracker", "trackers.q2sm", _ENCODER_OPTIONS),
    "rowcopy": Architecture("reply model", "replies.rowcopy"),
    "kvrn": Architecture("reply model", "replies.kvrn", ("no_knowledge_attention",)),
    "mem2seq": Architecture("reply model", "replies.mem2seq", ("hops",)),
}


def architecture_of(bundle: Bundle) -> Architecture:
    if bundle.config.arch == "sentences":
        raise TurnstateError(f"{bundle.folder} holds sentence embeddings, and neither tracks nor replies.")
    if bundle.config.arch not in ARCHITECTURES:
        raise TurnstateError(f"{bundle.folder} has the unknown architecture {bundle.config.arch}: upgrade Turnstate.")
    return ARCHITECTURES[bundle.config.arch]
