"""Serves the described tracker."""

import msgspec
from xxhash import xxh3_64_hexdigest

from turnstate.models.bundle import Bundle
from turnstate.models.runtime import Outputs
from turnstate.models.runtime.opening import open_runtime
from turnstate.models.trackers.described.decoder import Decoder
from turnstate.models.trackers.described.pairs import PairTokenizer
from turnstate.models.trackers.described.settings import DescribedSettings
from turnstate.models.trackers.described.topics import Topics
from turnstate.models.trackers.described.tracker import DescribedTracker
from turnstate.models.trackers.settings import TOKENIZER
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.slots import Slots

READ: Outputs = ("turn", "token")
SCREEN: Outputs = ("token",)


def serve(bundle: Bundle, device: str, threads: int | None, slots: Slots | None) -> DescribedTracker:
    settings = bundle.settings(DescribedSettings)
    if not (slots := slots or settings.slots):
        raise TurnstateError(f"{bundle.config.label} tracks the slots that you describe: give it --slots FILE.")
    decoder = Decoder(settings, open_runtime(bundle, device, threads, READ, f"{__package__}.network", screen=SCREEN))
    # Beliefs are stored by slot number, so other slots make another model.
    name = f"{bundle.config.label}@{xxh3_64_hexdigest(msgspec.json.encode([bundle.name, slots]))[:8]}"
    tokenizer = PairTokenizer(bundle.read(TOKENIZER).decode())
    return DescribedTracker(name, slots, tokenizer, decoder, Topics(slots, device, threads))
