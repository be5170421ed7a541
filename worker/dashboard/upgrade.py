"""Makes a new store's tables, or brings those of an earlier format up to date."""

import logging
from contextlib import closing, suppress
from pathlib import Path

import msgspec

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.dashboard.database import COUNT, ID, TEXT, Database, arrow_table, connect, script
from turnstate.worker.dashboard.labels import LabelFile
from turnstate.worker.dashboard.search import searchable
from turnstate.worker.dashboard.transcripts import read_transcripts

STORE_FORMAT = 2
_CONVERSATIONS_AT_ONCE = 20_000

_log = logging.getLogger(__name__)


def prepare(database: Database, path: Path, labels: LabelFile) -> None:
    """Call inside a transaction: an upgrade that is cut short leaves the store as it was."""
    found = _stored_format(database, path)
    if found is None:
        database.execute(script("schema") + script("additions"))
        database.execute("INSERT INTO store VALUES (?, 1)", [STORE_FORMAT])
    elif found == 1:
        _log.warning("Upgrading %s to store format %d.", path, STORE_FORMAT)
        database.execute(script("additions") + script("upgrade"))
        _index_words(database)
        _move_labels(database, path, labels)


def upgrade_labelled_neighbours(own: Path, labels: LabelFile) -> None:
    """Format 1 kept labels in each store, and a new backfill gets a new store: the old ones must hand theirs over."""
    others = [path for path in own.parent.glob("*.duckdb") if path.is_file() and not path.samefile(own)]
    for path in sorted(others, key=lambda path: -path.stat().st_mtime):
        # One that is in use, or damaged, has its turn when it is opened.
        with suppress(TurnstateError), closing(connect(path)) as database:
            if _stored_format(database, path) == 1 and database.execute("FROM labels LIMIT 1").fetchall():
                prepare(database.begin(), path, labels)
                database.commit()


def _stored_format(database: Database, path: Path) -> int | None:
    tables = [name for (name,) in database.execute("SHOW TABLES").fetchall()]
    if not tables:
        return None
    if "store" not in tables:
        raise TurnstateError(f"{path} is a database of another program.")
    [(found, *_)] = database.execute("FROM store").fetchall()
    if found > STORE_FORMAT:
        raise TurnstateError(f"{path} has store format {found}, newer than this version's: upgrade turnstate.")
    return int(found)


def _index_words(database: Database) -> None:
    [(end,)] = database.execute("SELECT next_conversation FROM store").fetchall()
    for start in range(0, end, _CONVERSATIONS_AT_ONCE):
        rows = database.execute(
            """SELECT conversation, seq, conversation_id, state, text, system_text FROM updates
            JOIN conversations USING (conversation) WHERE conversation >= ? AND conversation < ? ORDER BY 1, 2""",
            [start, start + _CONVERSATIONS_AT_ONCE],
        ).fetchall()
        words, before = [], set[tuple[int, str]]()
        for number, seq, conversation_id, state, text, system_text in rows:
            names = {(number, name) for name in (conversation_id, *msgspec.json.decode(state).values())}
            new_names = [name for _, name in names - before]
            words.append((number, seq, searchable(text, new_names), searchable(system_text)))
            before = names
        database.register("indexed", arrow_table({"number": ID, "seq": COUNT, "user": TEXT, "system": TEXT}, words))
        database.execute("INSERT INTO words FROM indexed")


def _move_labels(database: Database, path: Path, labels: LabelFile) -> None:
    rows = database.execute("FROM labels").fetchall()
    states = {(number, seq): msgspec.json.decode(state) for number, seq, state in rows}
    with labels.transaction():
        labels.erase(database.execute("FROM erasures").fetchall())
        for transcript in read_transcripts(database, labels, {number for number, _ in states}):
            about = transcript.about
            for turn in transcript.turns:
                state = states.get((about["conversation"], turn.seq))
                if state is not None and turn.message and not turn.label:
                    labels.put(transcript.new_label(turn, state), about["id_hash"])
                elif state is not None and state != turn.best_state:
                    _log.warning("A label in %s gives way to a later one of the same message.", path)
