"""Public dialogues for the benchmarks, and the events that they make."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from tests.support.interleaving import interleaved
from tests.support.public_data import SHARED
from turnstate.schemas.labelled import Dialogue

DATA = SHARED / "data"
CASES = Path(__file__).parents[1] / "tests/models/cases"


def write_events(path: Path, dialogues: Sequence[Dialogue], copies: int = 1) -> None:
    lines = msgspec.json.Encoder().encode_lines(interleaved(dialogues, prefix="<copy>"))
    with path.open("wb") as file:
        for copy in range(copies):
            file.write(lines.replace(b"<copy>", b"%d-" % copy))
