"""Serves the distilled tracker."""

from turnstate.models.bundle import Bundle
from turnstate.models.runtime import Outputs
from turnstate.models.runtime.opening import open_runtime
from turnstate.models.trackers.described.pairs import PairTokenizer
from turnstate.models.trackers.described.settings import DescribedSettings
from turnstate.models.trackers.described.topics import Topics
from turnstate.models.trackers.described.tracker import DescribedTracker
from turnstate.models.trackers.distilled.decoder import DistilledDecoder
from turnstate.models.trackers.settings import TOKENIZER
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.slots import Slots

OUTPUTS: Outputs = ("turn", "turn", "token")


def serve(bundle: Bundle, device: str, threads: int | None, slots: Slots | None) -> DescribedTracker:
    settings, tokenizer = bundle.settings(DescribedSettings), PairTokenizer(bundle.read(TOKENIZER).decode())
    if settings.slots is None or slots not in (None, settings.slots):
        raise TurnstateError(f"{bundle.name} has learned another slots file: leave out --slots, or train again.")
    runtime = open_runtime(bundle, device, threads, OUTPUTS, f"{__package__}.network")
    decoder = DistilledDecoder(settings, runtime, tokenizer)
    topics = Topics(settings.slots, device, threads, decoder.heads.reasons)
    return DescribedTracker(bundle.name, settings.slots, tokenizer, decoder, topics)
