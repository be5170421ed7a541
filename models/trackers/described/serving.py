"""Serves the described tracker."""

import msgspec
from xxhash import xxh3_64_hexdigest

from turnstate.models.bundle import Bundle
from turnstate.models.runtime import Outputs
from turnstate.models.runtime.cpu import CpuRuntime
from turnstate.models.runtime.opening import open_runtime
from turnstate.models.trackers.described.decoder import Decoder
from turnstate.models.trackers.described.pairs import PairTokenizer
from turnstate.models.trackers.described.reranking import load_reranker
from turnstate.models.trackers.described.screening import ScreeningDecoder
from turnstate.models.trackers.described.settings import DescribedSettings
from turnstate.models.trackers.described.topics import Topics
from turnstate.models.trackers.described.tracker import DescribedTracker
from turnstate.models.trackers.settings import TOKENIZER
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.slots import Slots

READ: Outputs = ("turn", "token")


def serve(bundle: Bundle, device: str, threads: int | None, slots: Slots | None) -> DescribedTracker:
    settings = bundle.settings(DescribedSettings)
    if not (slots := slots or settings.slots):
        raise TurnstateError(f"{bundle.config.label} tracks the slots that you describe: give it --slots FILE.")
    runtime = open_runtime(bundle, device, threads, READ, f"{__package__}.network")
    if settings.screen_thresholds and isinstance(runtime, CpuRuntime):
        decoder: Decoder = ScreeningDecoder(settings, runtime)
    else:
        decoder = Decoder(settings, runtime)
    # Beliefs are stored by slot number, so other slots make another model.
    name = f"{bundle.config.label}@{xxh3_64_hexdigest(msgspec.json.encode([bundle.name, slots]))[:8]}"
    tokenizer = PairTokenizer(bundle.read(TOKENIZER).decode())
    return DescribedTracker(name, slots, tokenizer, decoder, Topics(slots, device, threads), load_reranker(bundle))
