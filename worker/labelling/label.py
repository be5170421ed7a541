"""Labels logs: read, pick, mask, ask a tracker or a teacher, and write."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

import msgspec

from turnstate.models.interface import Belief, TrackerModel
from turnstate.models.nn.embedder import Embedder
from turnstate.models.trackers.scoring import predict
from turnstate.models.training.teacher.endpoint import Endpoint
from turnstate.models.training.teacher.labelling import Teacher
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.formats.records import LogOptions
from turnstate.schemas.labelled import Dialogue
from turnstate.schemas.slots import Slots
from turnstate.worker.backfill.report import Watcher
from turnstate.worker.core.rules import Rules
from turnstate.worker.labelling.output import check_output, replace_file
from turnstate.worker.labelling.people import State, filled_in, labelled_by_people, with_peoples_labels
from turnstate.worker.labelling.privacy import Privacy
from turnstate.worker.labelling.progress import counting
from turnstate.worker.labelling.teaching import teacher_client
from turnstate.worker.labelling.transcripts import read_transcripts
from turnstate.worker.labelling.variety import varied

POOL = 10_000  # conversations from which a sample is picked
_DIALOGUES_PER_PASS = 32


@dataclass(frozen=True)
class LabelJob:
    logs: Sequence[str]
    slots: Slots
    out: Path
    sample: int
    teacher: Endpoint | None = None
    reading: LogOptions = field(default_factory=LogOptions)
    idle_seconds: float = Rules.idle_seconds
    seed: int = 0


def label(
    job: LabelJob, load_tracker: Callable[[], TrackerModel], load_embedder: Callable[[], Embedder], watcher: Watcher
) -> bool:
    """Whether every record could be used and every turn got a label."""
    check_output(job.out, (".jsonl", ".ndjson"))
    labelled_by_people(job.out)  # fails now, rather than once the work is done
    privacy = Privacy(job.slots)
    tracker = load_tracker() if not job.teacher or privacy.needs_tracker else None
    read = read_transcripts(
        job.logs,
        job.reading,
        watcher,
        size=max(POOL, job.sample),
        seed=job.seed,
        idle_seconds=job.idle_seconds,
        outputs=[job.out],
    )
    # The pick must not depend on what people have labelled since the last run, or others would be paid for.
    came_labelled = {dialogue.id for dialogue in read.labelled}
    picked = [dialogue for dialogue in read.dialogues if dialogue.id not in came_labelled]
    if len(picked) > job.sample:
        watcher.step("Picking a varied sample")
        picked = varied(picked, job.sample, load_embedder(), job.seed)
    as_it_was = labelled_by_people(job.out)
    by_people, others = with_peoples_labels(picked, [*read.labelled, *as_it_was])
    done = [dialogue for dialogue in by_people if all(turn.by_person for turn in dialogue.turns)]
    dialogues = [dialogue for dialogue in by_people if not all(turn.by_person for turn in dialogue.turns)] + others

    wanted = len(dialogues)
    dialogues += done
    beliefs = list(_beliefs(tracker, dialogues, watcher)) if tracker else [[] for _ in dialogues]
    dialogues = [privacy.masked(dialogue, tracker, own) for dialogue, own in zip(dialogues, beliefs, strict=True)]
    if job.teacher:
        model, states = (
            job.teacher.model,
            _ask_teacher(job, job.teacher, dialogues[:wanted], watcher) + [[]] * len(done),
        )
    else:
        assert tracker
        model, states = tracker.name, [[belief.state for belief in own] for own in beliefs]

    results = [filled_in(*privacy.sealed(*pair), model) for pair in zip(dialogues, states, strict=True)]
    if labelled_by_people(job.out) != as_it_was:
        raise TurnstateError(f"{job.out} was edited during this run, and is left as it is: run the command again.")
    kept = [dialogue for dialogue in results if any(turn.state is not None for turn in dialogue.turns)]
    replace_file(job.out, msgspec.json.Encoder().encode_lines(kept))
    watcher.note(_closing_count(job, kept, model, read.total, estimated=read.total > len(read.dialogues)))
    if read.counts.rejected:
        watcher.note(f"{read.counts.rejected:,} records or files could not be used.")
    return not read.counts.rejected and all(turn.state is not None for result in results for turn in result.turns)


def _beliefs(tracker: TrackerModel, dialogues: Sequence[Dialogue], watcher: Watcher) -> Iterator[list[Belief]]:
    finished = counting(watcher, "Tracking", len(dialogues))
    for first in range(0, len(dialogues), _DIALOGUES_PER_PASS):
        some = dialogues[first : first + _DIALOGUES_PER_PASS]
        beliefs = iter(predict(tracker, some))
        yield from (list(islice(beliefs, len(dialogue.turns))) for dialogue in some)
        finished(len(some))


def _ask_teacher(
    job: LabelJob, endpoint: Endpoint, dialogues: Sequence[Dialogue], watcher: Watcher
) -> list[list[State]]:
    with teacher_client(endpoint, job.out, watcher) as client:
        teacher = Teacher(client, job.slots)
        watcher.note(f"Sending {len(dialogues):,} conversations to {endpoint.model} at {endpoint.host}.")
        finished = counting(watcher, "Labelling", len(dialogues), client.usage)
        states = teacher.label(dialogues, finished)
    if teacher.values_dropped:
        watcher.note(
            f"Dropped {teacher.values_dropped:,} of its {teacher.values_given:,} values, "
            "which did not fit their slot or stand in the conversation."
        )
    for cause, count in teacher.failures.most_common():
        watcher.note(f"{count:,} conversations lack labels, because a request was {cause}.")
    return states


def _closing_count(job: LabelJob, written: Sequence[Dialogue], model: str, total: int, *, estimated: bool) -> str:
    turns = [turn for dialogue in written for turn in dialogue.turns if turn.state is not None]
    by_people = sum(turn.by_person for turn in turns)
    unset = [slot.name for slot in job.slots.slots if not any(slot.name in (turn.state or ()) for turn in turns)]
    return (
        f"Wrote {len(written):,} conversations to {job.out}, from logs that hold {'about ' * estimated}{total:,}: "
        f"{len(turns) - by_people:,} turns labelled by {model} and {by_people:,} by people."
    ) + (f" No label sets {', '.join(unset)}." if unset else "")
