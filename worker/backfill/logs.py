"""Every format that can be tracked: the logs' own, and the labelled ones that `train` reads."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from turnstate.models.datasets import formats as labelled
from turnstate.schemas.errors import BadEventError
from turnstate.schemas.events import Event
from turnstate.schemas.files.reading import FORMATS, LogReader
from turnstate.schemas.formats.records import Format, LogOptions, Piece, Record
from turnstate.schemas.labelled import Dialogue

OnLabels = Callable[[Dialogue], None]
_MAX_BATCH_BYTES = 64 << 20
_MARKS = {"labelled": "user", "woz": "transcript", "multiwoz": "text"}
_FOREIGN = ("role", "speaker", "sender", "from", "author", "assistant", "bot", "agent", "response")


def _is_labelled(format: str, record: Record) -> bool:
    said = record.get("turns") or record.get("dialogue") or record.get("log") or record.get("messages")
    if not isinstance(said, list) or labelled.recognise([record]) != format:
        return False
    # Any log may call its list `turns`, `dialogue` or `log`.
    keys = {key for turn in said[:10] if isinstance(turn, dict) for key in turn}
    return format not in _MARKS or (_MARKS[format] in keys and keys.isdisjoint(_FOREIGN))


def _labelled_events(format: str, on_labels: OnLabels | None, record: Record, name: str) -> Iterator[Event]:
    try:
        dialogue = labelled.dialogue(format, name, record)
    except labelled.BadLabelsError as error:
        raise BadEventError(str(error)) from None
    if on_labels and format == "labelled":
        on_labels(dialogue)
    for turn in dialogue.turns:
        if turn.system:
            yield Event(dialogue.id, "system", turn.system)
        yield Event(dialogue.id, "user", turn.user, timestamp=turn.timestamp or None)
    yield Event(dialogue.id, type="end")


def log_reader(options: LogOptions, on_labels: OnLabels | None = None) -> LogReader:
    """`on_labels` gets each dialogue in our own labelled format, whose events leave the labels out."""
    # Labelled ones come first, since CrossWOZ also looks like OpenAI chat.
    formats = {
        name: Format(partial(_is_labelled, name), partial(_labelled_events, name, on_labels))
        for name in labelled.FORMATS
    }
    return LogReader(options, formats | FORMATS)


def batched(pieces: Iterable[Piece], full: int) -> Iterator[list[Piece]]:
    """The first batches are small, so that results come at once. The same logs always give the same batches."""
    batch: list[Piece] = []
    wanted, items, size = 1, 0, 0
    for piece in pieces:
        batch.append(piece)
        items += len(piece.events) + len(piece.rejects) + 1
        size += sum(map(len, piece.events)) + sum(len(reject.record or "") for reject in piece.rejects)
        if items >= wanted or size >= _MAX_BATCH_BYTES:
            yield batch
            batch, wanted, items, size = [], min(4 * items, full), 0, 0
    if batch:
        yield batch
