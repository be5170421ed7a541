"""Training's options, and a tracker's defaults, which follow from the data."""

from dataclasses import dataclass, replace

from turnstate.schemas.slots import Slots

ENGLISH_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
MUCH_DATA = 2000  # dialogues
SLIM_INNER = 1024


@dataclass(frozen=True)
class Recipe:
    """An empty or zero option is chosen from the data."""

    arch: str = "open"
    encoder: str = ""
    layers: int = 0
    inner: int = 0  # units in each feed-forward layer
    epochs: int = 0
    batch_size: int = 0  # dialogues
    learning_rate: float = 0.0
    hops: int = 0
    no_knowledge_attention: bool = False
    start: str = ""  # the bundle to go on from
    slots: Slots | None = None
    seed: int = 0
    device: str = "auto"

    def completed(self, count: int, english: bool) -> "Recipe":
        """With the defaults for `count` dialogues."""
        # Much data makes up for a shallow, slim encoder, which then trains and serves several times as fast.
        slim = not self.encoder and count > MUCH_DATA
        return replace(
            self,
            encoder=self.encoder or (ENGLISH_ENCODER if english else MULTILINGUAL_ENCODER),
            layers=self.layers or (0 if self.encoder else 2 if slim else 6),
            inner=self.inner or (SLIM_INNER if slim and self.arch == "open" else 0),
            epochs=self.epochs or min(40, max(9, round(300 / count**0.5))),
            batch_size=self.batch_size or min(16, max(4, count // 75)),
        )

    def identity(self) -> "Recipe":
        """What a resumed run must share with the interrupted one."""
        return replace(self, device="")
