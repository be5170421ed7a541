"""Every view by name, with what the page around it needs."""

from collections.abc import Callable

from turnstate.models.text.words import DONTCARE
from turnstate.worker.dashboard.analytics import Subject, View, corrections, funnel, overview, slots
from turnstate.worker.dashboard.conversation import conversation
from turnstate.worker.dashboard.database import fetch
from turnstate.worker.dashboard.listing import conversations
from turnstate.worker.dashboard.review import review
from turnstate.worker.dashboard.selection import Selection

_SUGGESTED = 50


def suggestions(selection: Selection) -> View:
    """What a box for a value offers: the slots file's list, or else values from labels and then the commonest."""
    choices, store = selection.choices, selection.store
    subject = Subject("attribute", choices.attribute) if choices.attribute else Subject("slot", choices.slot or "")
    if subject.kind == "slot" and (listed := store.vocabulary.choices(subject.name)):
        return {"values": [*listed, DONTCARE]}
    common = fetch(
        selection.reader,
        f"""SELECT value FROM {subject.values()} WHERE contains(lower(value), lower(trim($search)))
        GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT {_SUGGESTED}""",
        name=subject.name,
        search=choices.search,
    )
    labelled = [label.state.get(subject.name, "") for label in store.labels.read() if subject.kind == "slot"]
    labelled = [value for value in labelled if value and choices.search.strip().lower() in value.lower()]
    return {"values": list(dict.fromkeys([*(row["value"] for row in common), *labelled[-_SUGGESTED:]]))}


VIEWS: dict[str, Callable[[Selection], View]] = {
    view.__name__: view
    for view in (overview, slots, funnel, corrections, conversations, conversation, review, suggestions)
}


def show(name: str, selection: Selection) -> View:
    view = VIEWS[name](selection)
    if name == "suggestions":
        return view
    [known] = fetch(
        selection.reader,
        """SELECT NOT EXISTS (FROM conversations) AS is_empty,
        EXISTS (FROM slot_values) AND NOT EXISTS (FROM changes) AS lacks_updates,
        ARRAY(SELECT DISTINCT slot FROM slots ORDER BY 1) AS slots,
        ARRAY(SELECT DISTINCT domain FROM slots WHERE domain != '' ORDER BY 1) AS domains,
        ARRAY(SELECT DISTINCT name FROM attributes ORDER BY 1) AS attributes""",
    )
    declared = selection.store.vocabulary.declared
    labelled = {slot for label in selection.store.labels.read() for slot in label.state} if _edits(name) else set()
    known["slots"] = list(dict.fromkeys([*declared, *sorted({*known["slots"], *labelled})]))
    known["descriptions"] = {name: slot.description for name, slot in declared.items()}
    nothing = not _edits(name) and not selection.rows("SELECT 1 FROM conversations LIMIT 1")
    return view | {"store": known, "nothing": nothing, "cut": selection.cut}


def _edits(name: str) -> bool:
    return name in ("conversation", "review")
